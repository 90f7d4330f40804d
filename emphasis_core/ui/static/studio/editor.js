// The column beside the poster: the text, its heatmap, the gallery, and the controls.
import { events, setBusy, unanswered, wish } from "./channel.js"
import { showChoices } from "./choices.js"
import { showControls, slots } from "./controls.js"
import { element } from "./dom.js"
import { heatmap, showHeatmap } from "./heatmap.js"
import { showText, writer } from "./writer.js"

// The gallery takes the server's time, so it is asked for only when the visitor has paused this long.
const PAUSE = 300
let timer, asked

const grid = (className = "") => element("div", { className: `controls ${className}` })
const [first, main, panels] = [grid("first"), grid(), element("div", { className: "panels" })]
const gallery = element("div")
const styles = element(
  "section",
  { hidden: true },
  element("div", { className: "heading" }, element("span", {}, "Other looks", element("span", { className: "hint" }, "Best first"))),
  gallery,
)
export const editor = element("div", { className: "studio editor" }, writer, first, heatmap, styles, main, panels)

export function showEditor(view, done) {
  showText(view)
  showHeatmap(view)
  showControls(first, view.controls.first)
  showControls(main, view.controls.main)
  Object.entries(view.controls.panels).forEach(([title, controls], place) => {
    const panel = panels.children[place] ?? panels.appendChild(element("details", {}, element("summary", {}, title), grid()))
    showControls(panel.lastChild, controls)
  })
  styles.hidden = !view.ready
  if (view.ready && asked !== done) askForGallery(done)
}

function askForGallery(done) {
  clearTimeout(timer)
  setBusy("gallery", true)
  timer = setTimeout(() => {
    if (!unanswered().length) wish({ gallery: (asked = done) })
    setBusy("gallery", false)
  }, PAUSE)
}

events.addEventListener("starting", () => (asked = null))

export const showGallery = (value) => showChoices(gallery, { label: "Other looks", action: "style", ...value })
export const showFound = (value) => showChoices(slots.found, { label: "Photos that were found", action: "found_photo", ...value })
