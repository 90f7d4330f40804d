// What stays in view: the poster, its buttons and the messages.
import { send } from "./channel.js"
import { button, element } from "./dom.js"
import { Menu } from "./menu.js"
import { notes, showMessages } from "./notes.js"
import { pageRow } from "./pages.js"
import { openPictureMenu } from "./picture-menu.js"
import { easel } from "./poster.js"
import { copyLink } from "./sharing.js"

const does = (label, action, properties) => button(label, () => send({ do: action }), { className: "plain", ...properties })

function icon(label, action, keys, path) {
  const node = does("", action, { className: "plain icon", ariaLabel: label, title: `${label} (${keys})` })
  node.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`
  return node
}

function enlarge() {
  zoom.textContent = stage.classList.toggle("large") ? "Shrink" : "Enlarge"
}

const formats = element("div", { className: "formats" })
const formatMenu = new Menu("More formats", formats)
const download = button("Download PNG", null, { className: "primary", disabled: true })
const more = button("More formats", () => formatMenu.open(more), { className: "plain", ariaHasPopup: "dialog" })
const share = button("Copy link", () => copyLink(share), { className: "plain", ariaHasPopup: "dialog" })
const count = element("span", { role: "status" })
const leftOut = element("div", { className: "left-out", hidden: true }, count, does("Show everything", "show_everything", { className: "link" }))
const shuffle = does("Shuffle", "shuffle", { title: "Try another look" })
const undo = icon("Undo", "undo", "Ctrl+Z", "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11")
const redo = icon("Redo", "redo", "Ctrl+Shift+Z", "m15 14 5-5-5-5M20 9H9.5a5.5 5.5 0 0 0 0 11H13")
const picture = button("Picture", () => openPictureMenu(picture), { className: "link", ariaHasPopup: "dialog" })
const automatic = does("All automatic", "automatic", { className: "link", title: "Return every choice to automatic" })
const zoom = button("Enlarge", enlarge, { className: "link zoom" })
const caption = element("span", { className: "hint" })

export const stage = element(
  "div",
  { className: "studio stage" },
  element("div", { className: "tools" }, download, more, share, shuffle, undo, redo),
  leftOut,
  easel,
  pageRow,
  element("div", { className: "under" }, caption, zoom, picture, automatic),
  notes,
)

export function showStage(view) {
  const [[kind], ...others] = view.formats
  download.textContent = `Download ${kind.toUpperCase()}`
  download.onclick = () => send({ do: "download", kind })
  if (formats.kinds !== kind) formats.replaceChildren(...others.map(formatButton))
  formats.kinds = kind
  for (const node of [download, more, share, shuffle, picture]) node.disabled = !view.ready
  const out = view.reading?.parts.filter((part) => part.out).length
  if (!out && leftOut.contains(document.activeElement)) download.focus({ preventScroll: true })
  leftOut.hidden = !out
  count.textContent = out ? `${out} ${out > 1 ? "parts of your text are" : "part of your text is"} left out` : ""
  // These keep the keyboard's focus when there is nothing left for them to do.
  undo.ariaDisabled = !view.undo
  redo.ariaDisabled = !view.redo
  automatic.ariaDisabled = view.automatic
  caption.textContent = caption.title = view.credit ? `Photo: ${view.credit}` : view.ready ? "Click a word or the picture to change it" : ""
  caption.classList.toggle("credit", Boolean(view.credit))
  showMessages(view.messages)
}

function formatButton([kind, label]) {
  function choose() {
    send({ do: "download", kind })
    formatMenu.close()
  }
  return button(label, choose, { className: "plain" })
}

// A phone's keyboard covers the page or pans it. Either way the poster must stay in what is left.
document.querySelector("meta[name=viewport]").content += ", interactive-widget=resizes-content"
for (const change of ["resize", "scroll"]) {
  visualViewport.addEventListener(change, () => {
    document.documentElement.style.setProperty("--panned", `${visualViewport.scale > 1 ? 0 : visualViewport.offsetTop}px`)
  })
}

// On a phone, the editor scrolls clear of the stage.
new ResizeObserver(() => document.documentElement.style.setProperty("--stage", `${stage.offsetHeight}px`)).observe(stage)
