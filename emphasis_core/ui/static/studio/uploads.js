// The controls that take files: a place to choose or drop them, and a row of the photos or logos that are in use.
import { send, upload } from "./channel.js"
import { button, element, resize } from "./dom.js"
import { refuse } from "./notes.js"

/** @typedef {{ name: string, limit: number, most: number }} Takes */

/**
 * It names no file types, so that a file of the wrong one reaches the server, which says what is wrong.
 * @param {string} label
 * @param {Takes} takes
 * @param {() => number} [kept] How many present files the new ones follow. Without it, they replace those.
 */
function chooser(label, { name, limit, most }, kept) {
  const input = element("input", { type: "file", ariaLabel: label, multiple: most > 1 })
  input.onchange = () => {
    /** @type {File[]} */
    const files = [...input.files]
    const large = files.find((file) => file.size > limit)
    const count = files.length + (kept?.() ?? 0)
    if (large) refuse(`The ${name} “${large.name}” is larger than ${limit / 1e6} MB. Choose a smaller file.`)
    else if (count > most) refuse(`A poster takes at most ${most} ${name}s, not ${count}.`)
    else if (files.length) upload(name, files, Boolean(kept))
    input.value = ""
  }
  return input
}

/** @param {Takes & { label: string, formats: string }} control */
export function dropZone(control) {
  const about = `${control.formats}, up to ${control.limit / 1e6} MB`
  const choose = element("span", { className: "link" }, "Choose", element("span", {}, " or drop a file"))
  const input = chooser(control.label, control)
  input.title = about
  const hint = element("span", { className: "hint" }, about)
  return [element("div", {}, element("strong", {}, control.label), choose, hint, input)]
}

/** @param {Takes} control */
export function tiles(control) {
  const { name, most } = control
  const row = element("div", { className: "row" })
  const input = chooser(`Add another ${name}`, control, () => row.children.length)
  const add = element("div", { className: "add", title: input.ariaLabel }, "+", input)
  const newTile = () => element("div", { className: "tile" }, button(element("img", { alt: "" })), button("×"))

  /** @param {{ images: string[] }} shown */
  function update({ images }) {
    add.hidden = images.length >= most
    resize(row, images.length, newTile).forEach((tile, number) => {
      const [first, remove] = tile.children
      const which = images.length > 1 ? `${name} ${number + 1}` : `the ${name}`
      if (first.firstChild.src !== images[number]) first.firstChild.src = images[number]
      Object.assign(first, { ariaLabel: `Put ${which} first`, title: number ? "Put it first" : "", disabled: !number })
      Object.assign(remove, { ariaLabel: `Remove ${which}`, title: `Remove ${which}`, className: "close" })
      first.onclick = () => send({ do: "put_first", name, number })
      remove.onclick = () => send({ do: "remove", name, number })
    })
  }
  return [element("div", {}, row, add), update]
}
