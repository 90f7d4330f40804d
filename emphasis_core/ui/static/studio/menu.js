// A small panel that opens beside what was clicked, or on a phone at the bottom. One is open at a time.
import { button, element } from "./dom.js"

const GAP = 10
let open
const edge = (selector) => document.querySelector(selector).getBoundingClientRect()

export class Menu {
  constructor(name, ...children) {
    this.title = element("strong", { dir: "auto" }, name)
    const close = button("×", () => this.close(), { className: "close", ariaLabel: "Close" })
    this.node = element("div", { className: "studio menu", role: "dialog", ariaLabel: name })
    this.node.append(element("div", { className: "heading" }, this.title, close), ...children)
    this.node.addEventListener("keydown", (event) => event.key === "Tab" && this.wrap(event))
  }

  get isOpen() {
    return open === this
  }

  get stops() {
    return [...this.node.querySelectorAll("button, select, input")].filter((each) => !each.disabled && each.tabIndex >= 0 && each.offsetParent)
  }

  // One that opens from the poster keeps to the left of it, so as not to hide what it changes.
  open(opener) {
    closeMenu(false)
    open = this
    this.opener = opener
    opener.ariaExpanded = true
    this.node.style.setProperty("--top", `${GAP}px`)
    this.node.style.setProperty("--stage-bottom", `${Math.max(edge(".easel").bottom, edge(".notes").bottom) + GAP}px`)
    document.body.append(this.node)
    const { offsetWidth: width, offsetHeight: height } = this.node
    const near = opener.getBoundingClientRect()
    const [left, top] = opener.closest(".easel, .under") ? [edge(".easel").left - width - GAP, near.top - GAP] : [near.left, near.bottom + GAP / 2]
    this.node.style.setProperty("--left", `${Math.max(GAP, Math.min(left, innerWidth - width - GAP))}px`)
    this.node.style.setProperty("--top", `${Math.max(GAP, Math.min(top, innerHeight - height - GAP))}px`)
    this.stops[1]?.focus({ preventScroll: true })
  }

  close(refocus = true) {
    if (!this.isOpen) return
    open = null
    this.node.remove()
    this.opener.ariaExpanded = false
    this.onclose?.()
    if (refocus) this.opener.focus({ preventScroll: true })
  }

  wrap(event) {
    const stops = event.shiftKey ? this.stops.reverse() : this.stops
    if (event.target !== stops.at(-1)) return
    event.preventDefault()
    stops[0].focus()
  }
}

export const closeMenu = (refocus) => open?.close(refocus)

document.addEventListener("keydown", (event) => event.key === "Escape" && closeMenu())
// On the way down, so that the same click may open another menu.
document.addEventListener("click", ({ target }) => target.closest(".menu") || closeMenu(false), true)
