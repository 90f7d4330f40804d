// Loads the studio's style sheets. Nothing is drawn until they have come.

/** @param {string} name */
function load(name) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet" })
  link.href = new URL(`${name}.css`, import.meta.url).href
  document.head.append(link)
  return new Promise((resolve) => {
    link.onload = resolve
    link.onerror = resolve
  })
}

await Promise.all(["base", "editor", "menus", "stage"].map(load))
