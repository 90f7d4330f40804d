// Each part of the studio carries only this, so that the code itself, which loader.js provides, travels once.
export default async function (part) {
  const mount = await (window.emphasisStudio ??= Promise.withResolvers()).promise
  return mount(part)
}
