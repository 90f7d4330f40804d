// The messages beside the poster, which is always in view: the server's, and the browser's own.
import { events, send } from "./channel.js"
import { button, element } from "./dom.js"
import { makeMany } from "./sharing.js"

export const notes = element("div", { className: "notes" })
const own = new Map()
const dismissed = new Set()
let fromServer = []

// There is one note for each cause. An offer is a button's label, and a function for it to call.
export function setNote(cause, text, kind = "notice", offer = null) {
  if (text) own.set(cause, { kind, text, offers: offer ? [offer] : [], key: cause })
  else if (!own.delete(cause)) return
  draw()
}

export function showMessages(messages) {
  fromServer = messages.map(({ kind, text, offers, key }) => ({
    kind,
    text,
    offers: offers.map(([label, action]) => [label, action.do === "make_many" ? makeMany : () => send(action)]),
    key: key || text,
  }))
  draw()
}

function newNote({ kind, text, key, offers }) {
  const node = element("div", { className: `message ${kind}`, role: kind === "error" ? "alert" : "status", key }, element("span"))
  node.append(...offers.map(([label], place) => button(label, () => node.offers[place][1](), { className: "link offer" })))
  if (kind !== "progress") node.append(button("×", () => dismissed.add(key) && draw(), { className: "close", ariaLabel: "Dismiss" }))
  notes[kind === "notice" && key === text ? "append" : "prepend"](node)
  notes.scrollTop = 0
  return node
}

// A message that is already showing keeps its element, so that it is read aloud once and its button can be pressed.
function draw() {
  const all = new Map([...fromServer, ...own.values()].map((message) => [message.key, message]))
  for (const key of dismissed) if (!all.delete(key)) dismissed.delete(key)
  for (const node of [...notes.children]) if (!all.has(node.key)) node.remove()
  for (const message of all.values()) {
    const node = [...notes.children].find(({ key }) => key === message.key) ?? newNote(message)
    if (node.firstChild.textContent !== message.text) node.firstChild.textContent = message.text
    node.offers = message.offers
  }
}

// The browser's reply to something that it did not send. It goes, as the server's do, at the visitor's next step.
export function explain(text, kind = "notice") {
  setNote("reply", null)
  setNote("reply", text, kind)
}

export const refuse = (text) => explain(text, "error")

events.addEventListener("sent", () => setNote("reply", null))
