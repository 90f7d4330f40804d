// The preview, with a button over each word and over the picture.
import { button, element, oneTabStop, placeAt, resize } from "./dom.js"
import { choosePhoto, makeDraggable, onArrow, showPhotos } from "./focus.js"
import { showPages } from "./pages.js"
import { openPictureMenu } from "./picture-menu.js"
import { openWordMenu } from "./word-menu.js"

// A word answers within this many pixels, so that small print is a target of 44 too.
const REACH = 22
const THUMBNAIL = 240
let last = {} // The latest small picture, and the preview that it was made from.
let shown // The poster, and the number of its page that is large.

const image = element("img", { alt: "Preview of the poster", draggable: false })
const words = element("div", { className: "spots", role: "toolbar", ariaLabel: "Words on the poster. Arrow keys move between them." })
const pictures = element("div")
const refresh = oneTabStop(words)
const sheet = element("div", { className: "sheet", hidden: true }, element("div", { className: "st-key-preview" }, image), words, pictures)
const empty = element("div", { className: "hint" }, "The poster will appear here.")
export const easel = element("div", { className: "easel" }, sheet, empty)

makeDraggable(pictures, sheet)

function newPictureSpot() {
  const spot = button("", null, { className: "picture-spot", ariaHasPopup: "dialog", onkeydown: onArrow })
  spot.onfocus = () => choosePhoto([...pictures.children].indexOf(spot))
  spot.onclick = (event) => {
    const word = wordNear(event, REACH / 3)
    spot.onfocus()
    if (word) word.click()
    else openPictureMenu(spot)
  }
  return spot
}

image.onclick = (event) => wordNear(event, REACH)?.click()

function wordNear({ clientX: x, clientY: y, detail }, reach) {
  const distance = (spot) => {
    const box = spot.getBoundingClientRect()
    return Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom))
  }
  const [nearest] = [...words.children].sort((a, b) => distance(a) - distance(b))
  return detail && nearest && distance(nearest) <= reach ? nearest : null
}

export function showPoster({ poster }, turned = shown?.turned) {
  sheet.hidden = !poster
  empty.hidden = Boolean(poster)
  shown = { poster, turned: turned < poster?.pages.length ? turned : 0 }
  const page = poster?.pages[shown.turned]
  showPages(poster?.pages ?? [], shown.turned, (number) => showPoster({ poster }, number))
  showPhotos(page?.photos ?? [], poster?.drag)
  if (!poster) return
  if (image.src !== page.image) image.src = page.image
  document.documentElement.style.setProperty("--aspect", poster.aspect)
  const boxes = page.picture ? [page.picture] : page.photos.map(({ box }) => box)
  resize(pictures, boxes.length, newPictureSpot).forEach((spot, number) => {
    spot.classList.toggle("photo", !page.picture)
    spot.ariaLabel = page.picture ? "Change the picture" : `${boxes.length > 1 ? `Photo ${number + 1}` : "The photo"}. Arrow keys move its focus.`
    placeAt(spot, boxes[number])
  })
  words.dir = poster.rtl ? "rtl" : "ltr"
  resize(words, page.words.length, () => button("", null, { ariaHasPopup: "dialog" })).forEach((spot, number) => {
    const { index, box, text, role } = page.words[number]
    placeAt(spot, box)
    spot.ariaLabel = `Change “${text}” (${role.toLowerCase()})`
    spot.onclick = () => openWordMenu(index, spot)
  })
  refresh()
}

export const painted = () => image.decode()

// Gives a function that makes a small picture of the poster as it is now, or null if none is showing.
export function snapshot() {
  const source = sheet.isConnected && shown?.poster?.pages[0].image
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
