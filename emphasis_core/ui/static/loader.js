// Loads the studio's style sheets and modules from their text, so that they need no build step and no route of their own.
export default async function ({ data: sources }) {
  const loading = (window.emphasisStudio ??= Promise.withResolvers())
  if (loading.started) return
  loading.started = true
  for (const [name, textContent] of Object.entries(sources)) {
    if (name.endsWith(".css")) document.head.append(Object.assign(document.createElement("style"), { textContent }))
  }
  const addresses = {}
  // Modules must not import each other in a circle, since each needs the addresses of those that it imports.
  function address(name) {
    const linked = () => sources[name].replace(/from "\.\/(.+)"/g, (_, other) => `from "${address(other)}"`)
    return (addresses[name] ??= URL.createObjectURL(new Blob([linked(), `\n//# sourceURL=${name}`], { type: "text/javascript" })))
  }
  loading.resolve((await import(address("main.js"))).mount)
}
