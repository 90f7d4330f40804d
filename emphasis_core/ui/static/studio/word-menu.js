// The menu for one word: its emphasis, and the role and size of its part.
import { send, waitingFor } from "./channel.js"
import { button, element } from "./dom.js"
import { Menu } from "./menu.js"

const SIZES = [0.5, 0.65, 0.8, 1, 1.25, 1.5, 2]
const SCOPES = { part: "Its whole part", rest: "This word and those after it", word: "This word alone" }
let reading, index
let given // The role that was chosen since the menu opened, with the part as it was before that.

// A click shows at once, and holds until the server has answered it.
export const isOn = ({ text, words }, word) =>
  waitingFor("emphasis").findLast((action) => action.text === text && action.index === word)?.on ?? words[word].on

const field = (label, control) => element("label", { className: "field" }, element("span", {}, label), Object.assign(control, { ariaLabel: label }))
const options = (labels) => Object.entries(labels).map(([value, label]) => new Option(label, value))
const act = (kind, details) => send({ do: kind, text: reading.text, ...details })
const part = () => reading.parts.find(({ start, stop }) => start <= index && index < stop)

function span() {
  const { start, stop } = given ?? part()
  return { part: { start, stop }, rest: { start: index, stop }, word: { start: index, stop: index + 1 } }[scope.value]
}

function giveRole() {
  const instead = Boolean(given)
  given = { ...(given ?? part()), role: role.value }
  act("role", { role: role.value, instead, ...span() })
}

function changePart(kind, details) {
  given = undefined
  act(kind, { start: part().start, stop: part().stop, ...details })
}

function splitOrJoin() {
  given = undefined
  if (index === part().start) changePart("join")
  else act("split", { index })
}

function resize(step) {
  const now = waitingFor("size").at(-1)?.size ?? part().size
  const size = step > 0 ? SIZES.find((each) => each > now) : SIZES.findLast((each) => each < now)
  if (size) act("size", { size, start: part().start, stop: part().stop })
}

const emphasis = element("input", { type: "checkbox", onchange: () => act("emphasis", { index, on: emphasis.checked }) })
const role = element("select", { onchange: giveRole })
const scope = element("select", { onchange: () => given && giveRole() }, ...options(SCOPES))
const size = element("output")
const automatic = button("Back to automatic", () => changePart("reset", { index }), { className: "plain" })
const stuck = element("div", { className: "hint stuck", role: "status" })
const divide = button("", splitOrJoin, { className: "plain" })
const keeping = button("", () => changePart("kept", { kept: part().out }), { className: "plain" })
const menu = new Menu(
  "Change a word",
  element("label", { className: "field" }, element("span", {}, "Emphasised"), emphasis),
  field("Role", role),
  field("Give it to", scope),
  element(
    "div",
    { className: "field", role: "group", ariaLabel: "Size of its part" },
    element("span", {}, "Size"),
    element(
      "div",
      { className: "stepper" },
      button("−", () => resize(-1), { className: "plain", ariaLabel: "Smaller" }),
      size,
      button("+", () => resize(1), { className: "plain", ariaLabel: "Larger" }),
    ),
  ),
  stuck,
  divide,
  element("div", { className: "row" }, keeping, automatic),
)

export function openWordMenu(word, opener) {
  if (!reading?.words[word]) return
  index = word
  scope.value = "part"
  given = undefined
  draw()
  menu.open(opener)
}

export function showWordMenu(view) {
  if (view.reading?.text !== reading?.text || view.reading?.words.length !== reading?.words.length) menu.close(false)
  if (!role.length) role.append(...options(view.roles))
  reading = view.reading
  if (menu.isOpen) draw()
}

function draw() {
  menu.title.textContent = reading.words[index].text
  emphasis.checked = isOn(reading, index)
  emphasis.disabled = reading.words[index].fixed
  if (!waitingFor("role").length) role.value = part().role
  size.value = `${Math.round(100 * part().size)}%`
  stuck.textContent = part().stuck
  divide.hidden = index === 0
  divide.textContent = index === part().start ? "Join to the part before" : "Start a new part here"
  keeping.textContent = part().out ? "Put back" : "Leave out"
}
