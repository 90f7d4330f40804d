// The heatmap: a toggle for each word, grouped by part, all in one tab stop.
import { send } from "./channel.js"
import { button, element, oneTabStop, resize } from "./dom.js"
import { isOn, openWordMenu } from "./word-menu.js"

const parts = element("div", { className: "words", role: "toolbar", ariaLabel: "Emphasis of each word. Arrow keys move between words." })
const refresh = oneTabStop(parts)
const scale = element("span")
export const heatmap = element(
  "div",
  { className: "heatmap", hidden: true },
  element(
    "div",
    { className: "heading" },
    element("span", {}, "Emphasis", element("span", { className: "hint" }, "Click a word to turn it on or off, or × to leave a part out")),
  ),
  parts,
  element(
    "div",
    { className: "heading" },
    element("span", { className: "scale" }, scale, "0", element("i"), "1"),
    button("Download heatmap", () => send({ do: "download", kind: "heatmap" }), { className: "link" }),
  ),
)

const newPart = () =>
  element(
    "div",
    { className: "part", role: "group" },
    button("", null, { className: "role", ariaHasPopup: "dialog" }),
    element("div"),
    button("", null, { className: "keeping" }),
  )

const setKept = ({ text }, { start, stop }, kept) => send({ do: "kept", text, start, stop, kept })

export function showHeatmap({ reading, roles }) {
  heatmap.hidden = !reading
  if (!reading) return
  parts.dir = reading.rtl ? "rtl" : "ltr"
  scale.textContent = `${reading.scale}:`
  heatmap.style.setProperty("--ramp", reading.ramp)
  resize(parts, reading.parts.length, newPart).forEach((group, number) => {
    const part = reading.parts[number]
    const [role, words, keeping] = group.children
    group.ariaLabel = role.textContent = roles[part.role]
    role.ariaLabel = `${roles[part.role]}: change the role or size of part ${number + 1}`
    role.onclick = () => openWordMenu(part.start, role)
    group.classList.toggle("out", part.out)
    keeping.hidden = reading.parts.length < 2 && !part.out
    keeping.textContent = part.out ? "Put back" : "×"
    keeping.title = part.out ? "" : "Leave this part out"
    keeping.ariaLabel = `${part.out ? "Put back" : "Leave out"} part ${number + 1}`
    keeping.onclick = () => setKept(reading, part, part.out)
    resize(words, part.stop - part.start, () => button("")).forEach((toggle, offset) => showWord(toggle, reading, part, part.start + offset))
  })
  refresh()
}

function showWord(toggle, reading, part, index) {
  const word = reading.words[index]
  toggle.replaceChildren(word.text, element("small", {}, word.value))
  toggle.style.background = word.out ? "" : word.color
  toggle.className = word.out ? "out" : ""
  toggle.disabled = word.fixed
  toggle.ariaPressed = isOn(reading, index)
  toggle.ariaLabel = `${word.text}, word ${index + 1}, ${word.out ? "left out" : `score ${word.value}`}`
  toggle.onclick = () => {
    if (word.out) return setKept(reading, part, true)
    toggle.ariaPressed = toggle.ariaPressed !== "true"
    send({ do: "emphasis", text: reading.text, index, on: toggle.ariaPressed === "true" })
  }
}
