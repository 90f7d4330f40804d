// The text box. It sends its text at each pause in typing, and before any other action.
import { events, send, setBusy, unanswered } from "./channel.js"
import { button, element } from "./dom.js"
import { keepTyped } from "./keeper.js"
import { refuse } from "./notes.js"
import { makeMany } from "./sharing.js"
import { openShelf } from "./shelf.js"

const PAUSE = 350
// A text that is too long for a poster stays whole in the box, to be shortened there. Only this many are refused.
const MOST_CHARACTERS = 100_000
const box = element("textarea", { id: "studio-text", rows: 3, disabled: true, placeholder: "Type or paste the words for your poster" })
let timer
let unsent = false
let accepted = ""
let over // How the unsent text took the place of everything in the box, if it did.

function startNew() {
  send({ do: "new" })
  box.value = accepted = ""
  box.focus()
}

export const writer = element(
  "div",
  { className: "writer" },
  element(
    "div",
    { className: "heading" },
    element("label", { htmlFor: box.id }, "Your text"),
    button("New poster", startNew, { className: "link" }),
    button("My posters", openShelf, { className: "link" }),
    button("Make many", makeMany, { className: "link", title: "Fill this poster from a spreadsheet, or number it" }),
  ),
  box,
)

export function showText({ text }) {
  box.disabled = false
  // An answer to an earlier action must not take back what was typed after it.
  if (unsent || unanswered().length) return
  const [before, after] = [box.value, text.replace(/\r\n?/g, "\n")]
  if (before === after) return
  // The server changed it, as Undo does. The caret goes to the end of what changed.
  keepTyped(undefined)
  let tail = 0
  while (tail < Math.min(before.length, after.length) && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  box.value = accepted = after
  box.setSelectionRange(after.length - tail, after.length - tail)
  grow()
}

const typed = () => box.value.toWellFormed()

function commit() {
  clearTimeout(timer)
  if (!unsent) return
  unsent = false
  send({ do: "text", text: typed(), over })
  over = undefined
  setBusy("typing", false)
}

function edited(event) {
  if (box.value.length > MOST_CHARACTERS) {
    refuse(`That text has ${box.value.length.toLocaleString("en")} characters, far more than a poster holds. Paste a shorter one.`)
    box.value = accepted
    return
  }
  accepted = box.value
  clearTimeout(timer)
  setBusy("typing", (unsent = true))
  keepTyped(typed())
  grow()
  // Phone keyboards compose each word, so a pause inside one counts too, if it is longer.
  timer = setTimeout(commit, event.isComposing ? 3 * PAUSE : PAUSE)
}

// For browsers without CSS's field-sizing.
function grow() {
  if (CSS.supports("field-sizing", "content")) return
  box.style.height = "auto"
  box.style.height = `${box.scrollHeight + 2}px`
}

function noteReplacing({ inputType, data }) {
  if (!box.value || inputType.startsWith("history") || box.selectionStart > 0 || box.selectionEnd < box.value.trimEnd().length) return
  // What was in the box is a poster's last state, so the server must see it.
  commit()
  over = /Paste|Drop/.test(inputType) || (inputType === "insertText" && data?.length > 2) ? "pasted" : "typed"
}

box.addEventListener("beforeinput", noteReplacing)
box.addEventListener("input", edited)
box.addEventListener("blur", commit)
events.addEventListener("acting", commit)
box.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && commit())

// The text shares one history with everything else. Other fields keep the browser's own undo.
box.addEventListener("beforeinput", (event) => {
  const step = { historyUndo: "undo", historyRedo: "redo" }[event.inputType]
  if (!step) return
  event.preventDefault()
  send({ do: step })
})

document.addEventListener("keydown", (event) => {
  const key = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : { KeyZ: "z", KeyY: "y" }[event.code]
  if (!box.isConnected || !(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return
  if (event.target.matches?.("input:is([type=text], [type=search])")) return
  event.preventDefault()
  send({ do: key === "y" || event.shiftKey ? "redo" : "undo" })
})
