// Draws the controls that controls.py describes. Each keeps its element, and so the keyboard's focus.
import { send, waitingFor } from "./channel.js"
import { button, element } from "./dom.js"
import { dropZone, tiles } from "./uploads.js"

export const slots = { found: element("div") }
const set = (name, value) => send({ do: "set", name, value })
let count = 0

// Each kind gives an element, and a function that brings it up to date.
const KINDS = {
  menu({ name, label, help }) {
    let options = []
    const input = element("select", { title: help ?? "", onchange: () => set(name, options[input.selectedIndex][0]) })
    return labelled(label, input, (control) => {
      options = control.options
      while (input.length > options.length) input.lastChild.remove()
      options.forEach(([, text], place) => {
        const option = input[place] ?? input.appendChild(new Option())
        if (option.text !== text) option.text = text
      })
      const place = options.findIndex(([value]) => value === control.value)
      if (input.selectedIndex !== place) input.selectedIndex = place
    })
  },

  field({ name, label, example }) {
    let edited = false
    const input = element("input", { type: "text", placeholder: example, autocapitalize: "off", spellcheck: false })
    input.oninput = () => (edited = true)
    input.onblur = input.onkeydown = ({ type, key }) => {
      if (!edited || (type !== "blur" && key !== "Enter")) return
      edited = false
      set(name, input.value.toWellFormed())
    }
    return labelled(label, input, ({ value, invalid }) => {
      if (!edited && input.value !== value) input.value = value
      input.ariaInvalid = invalid
    })
  },

  search({ name, label }) {
    let edited = false
    const input = element("input", { type: "search", maxLength: 200, oninput: () => (edited = true) })
    const find = () => send({ do: name, query: input.value.toWellFormed() })
    input.onkeydown = ({ key, isComposing }) => void (key === "Enter" && !isComposing && find())
    const [node, update] = labelled(label, input, ({ value }) => edited || (input.value = value))
    node.append(element("div", { className: "row" }, input, button("Find a photo", find, { className: "plain" })))
    return [node, update]
  },

  slider({ name, label, limits: [min, max] }) {
    let held = false
    const input = element("input", { type: "range", min, max, step: 0.1 })
    const output = element("span", { className: "hint" })
    const show = () => (output.textContent = `${Math.round(100 * input.value)}%`)
    input.oninput = () => (held = show())
    input.onchange = () => (held = set(name, Number(input.value)))
    const [node, update] = labelled(label, input, ({ value }) => held || ((input.value = value), show()))
    input.before(output)
    return [node, update]
  },

  color({ name, label }) {
    let held = false
    const input = element("input", { type: "color", ariaLabel: `${label} colour`, oninput: () => (held = true) })
    input.onchange = () => (held = set(name, input.value))
    input.onblur = () => (held = false)
    return labelled(label, input, ({ value }) => held || (input.value = value))
  },

  switch({ name, label }) {
    const input = element("input", { type: "checkbox", onchange: () => set(name, input.checked) })
    return [element("label", {}, input, label), ({ value }) => (input.checked = value)]
  },

  upload: dropZone,
  tiles,
  button: ({ name, action }) => [button(name, () => send(action), { className: "plain" })],
  slot: ({ name }) => [slots[name]],

  note() {
    const node = element("div", { className: "hint" })
    return [node, ({ text }) => (node.textContent = text)]
  },
}

function labelled(label, input, update) {
  input.id = `studio-control-${++count}`
  return [element("div", {}, element("label", { htmlFor: input.id }, label), input), update]
}

export function showControls(parent, controls) {
  const nodes = controls.map((control) => {
    const key = `${control.kind} ${control.name}`
    const node = [...parent.children].find((each) => each.key === key) ?? newControl(control, key)
    // A value that the server has not answered yet stays as it was set.
    if (!waitingFor("set").some(({ name }) => name === control.name)) node.update?.(control)
    return node
  })
  for (const node of [...parent.children].filter((each) => !nodes.includes(each))) {
    if (node.contains(document.activeElement)) (parent.closest("details")?.firstChild ?? parent.querySelector("input"))?.focus({ preventScroll: true })
    node.remove()
  }
  nodes.forEach((node, place) => parent.children[place] === node || parent.insertBefore(node, parent.children[place] ?? null))
}

function newControl(control, key) {
  const [node, update] = KINDS[control.kind](control)
  node.classList.add("control", `is-${control.kind}`)
  return Object.assign(node, { key, update })
}
