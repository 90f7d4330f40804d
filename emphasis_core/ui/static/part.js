// Each part of the studio carries only this, so that the code itself travels once, and is cached.
export default async function (part) {
  const { mount } = await import(new URL(part.data.code, document.baseURI))
  return mount(part)
}
