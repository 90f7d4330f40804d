// The preview, with a button over each word and over the picture.
import { button, element, oneTabStop, placeAt, resize } from "./dom.js"
import { makeDraggable, showFocusPad } from "./focus.js"
import { openPictureMenu } from "./picture-menu.js"
import { openWordMenu } from "./word-menu.js"

// A word answers within this many pixels, so that small print is a target of 44 too.
const REACH = 22
const THUMBNAIL = 240
let last = {} // The latest small picture, and the preview that it was made from.

const image = element("img", { alt: "Preview of the poster", draggable: false })
const words = element("div", { className: "spots", role: "toolbar", ariaLabel: "Words on the poster. Arrow keys move between them." })
const picture = button("", null, { className: "picture-spot", ariaHasPopup: "dialog" })
const refresh = oneTabStop(words)
const sheet = element("div", { className: "sheet", hidden: true }, element("div", { className: "st-key-preview" }, image), words, picture)
const empty = element("div", { className: "hint" }, "The poster will appear here.")
export const easel = element("div", { className: "easel" }, sheet, empty)

makeDraggable(picture, sheet)
picture.addEventListener("click", (event) => {
  const word = wordNear(event, REACH / 3)
  if (word) word.click()
  else openPictureMenu(picture)
})
image.onclick = (event) => wordNear(event, REACH)?.click()

function wordNear({ clientX: x, clientY: y, detail }, reach) {
  const distance = (spot) => {
    const box = spot.getBoundingClientRect()
    return Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom))
  }
  const [nearest] = [...words.children].sort((a, b) => distance(a) - distance(b))
  return detail && nearest && distance(nearest) <= reach ? nearest : null
}

export function showPoster({ poster }) {
  sheet.hidden = !poster
  empty.hidden = Boolean(poster)
  showFocusPad(poster?.photo)
  if (!poster) return
  if (image.src !== poster.image) image.src = poster.image
  document.documentElement.style.setProperty("--aspect", poster.aspect)
  picture.hidden = !poster.picture
  picture.classList.toggle("photo", Boolean(poster.photo))
  picture.ariaLabel = poster.photo ? "The photo. Arrow keys move its focus." : "Change the picture"
  if (poster.picture) placeAt(picture, poster.picture)
  words.dir = poster.rtl ? "rtl" : "ltr"
  resize(words, poster.words.length, () => button("", null, { ariaHasPopup: "dialog" })).forEach((spot, number) => {
    const { index, box, text, role } = poster.words[number]
    placeAt(spot, box)
    spot.ariaLabel = `Change “${text}” (${role.toLowerCase()})`
    spot.onclick = () => openWordMenu(index, spot)
  })
  refresh()
}

// Gives a function that makes a small picture of the poster as it is now, or null if none is showing.
export function snapshot() {
  const source = sheet.isConnected && !sheet.hidden && image.src
  return async () => {
    if (!source) return null
    if (last.source !== source) last = { source, small: await shrink(source) }
    return last.small
  }
}

async function shrink(source) {
  const copy = element("img", { src: source })
  await copy.decode()
  const scale = THUMBNAIL / Math.max(copy.width, copy.height)
  const canvas = element("canvas", { width: Math.ceil(copy.width * scale), height: Math.ceil(copy.height * scale) })
  Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(copy, 0, 0, canvas.width, canvas.height)
  return canvas.toDataURL("image/jpeg", 0.8)
}
