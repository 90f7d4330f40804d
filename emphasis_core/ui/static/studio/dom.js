// Small helpers for building the page. Text always goes in as text, never as markup.

export function element(tag, properties = {}, ...children) {
  const node = document.createElement(tag)
  for (const [name, value] of Object.entries(properties)) node[name] = value
  node.append(...children)
  return node
}

export const button = (label, onclick, properties = {}) => element("button", { type: "button", onclick, ...properties }, label)

// Adds or removes children until there are `count`. Those that stay keep the keyboard's focus.
export function resize(parent, count, make) {
  while (parent.children.length > count) parent.lastChild.remove()
  while (parent.children.length < count) parent.append(make())
  return [...parent.children]
}

export function placeAt(node, [left, top, right, bottom]) {
  const percent = (share) => `${100 * share}%`
  Object.assign(node.style, { left: percent(left), top: percent(top), width: percent(right - left), height: percent(bottom - top) })
}

export const middle = (node) => {
  const box = node.getBoundingClientRect()
  return [box.left + box.width / 2, box.top + box.height / 2]
}

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }

// Makes a group's buttons one tab stop, with arrow keys between them. Call the result after the buttons change.
export function oneTabStop(group) {
  const buttons = () => [...group.querySelectorAll("button:enabled:not([hidden])")]
  let current
  function refresh() {
    const all = buttons()
    if (!all.includes(current)) current = all.find((each) => each.ariaPressed === "true") ?? all[0]
    for (const each of all) each.tabIndex = each === current ? 0 : -1
  }
  group.addEventListener("focusin", ({ target }) => {
    current = target
    refresh()
  })
  group.addEventListener("keydown", (event) => {
    const all = buttons()
    const [across, down] = ARROWS[event.key] ?? []
    let next = { Home: all[0], End: all.at(-1) }[event.key]
    if (across) next = all[all.indexOf(event.target) + (group.dir === "rtl" ? -across : across)] ?? event.target
    if (down) next = inNextRow(event.target, all, down)
    if (!next || event.altKey || event.metaKey) return
    event.preventDefault()
    next.focus()
  })
  return refresh
}

function inNextRow(from, all, down) {
  const [x, y] = middle(from)
  const distance = (each) => Math.abs(middle(each)[0] - x) + 20 * Math.abs(middle(each)[1] - y)
  const beyond = all.filter((each) => (middle(each)[1] - y) * down > from.offsetHeight / 2)
  return beyond.sort((a, b) => distance(a) - distance(b))[0] ?? from
}
