// Setting a photo's focus: by dragging it on the poster, by pointing at a small copy, or with the arrow keys.
import { send, waitingFor } from "./channel.js"
import { ARROWS, element, placeAt } from "./dom.js"
import { explain } from "./notes.js"

const STEP = 0.05
const LEAST_DRAG = 5
const clamp = (value, low, high) => Math.min(Math.max(value, low), Math.max(low, high))
let photo // { image, window }: a small copy, and the part of it that the poster shows, in shares.
let [photos, number, draggable] = [[], 0, false]

export const chosenPhoto = () => number

const extent = () => [photo.window[2] - photo.window[0], photo.window[3] - photo.window[1]]
const centre = () => waitingFor("focus").findLast((action) => action.number === number)?.focus ?? extent().map((side, axis) => photo.window[axis] + side / 2)
// Beyond these limits the crop would not move, and the next step back would seem to do nothing.
const inside = (point) => point.map((share, axis) => clamp(share, extent()[axis] / 2, 1 - extent()[axis] / 2))

function setFocus(point) {
  if (extent().every((side) => side > 0.99)) return explain("The whole photo shows here, so there is nothing to move.")
  send({ do: "focus", number, focus: point.map((share) => Math.round(1000 * clamp(share, 0, 1)) / 1000) })
}

export function onArrow(event) {
  if (!photo || !ARROWS[event.key]) return
  event.preventDefault()
  setFocus(inside(centre().map((share, axis) => share + STEP * ARROWS[event.key][axis])))
}

const frame = element("i")
const copy = element("img", { alt: "", draggable: false })
const pad = element("button", { type: "button", ariaLabel: "The photo's focus. Arrow keys move it.", onkeydown: onArrow }, copy, frame)
export const focusPad = element("div", { className: "focus-pad" }, pad, element("div", { className: "hint" }, "Click what matters, or drag the photo on the poster."))

pad.onclick = (event) => {
  const box = copy.getBoundingClientRect()
  if (event.detail) setFocus([(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height])
}

export function showPhotos(shown, drag) {
  ;[photos, draggable] = [shown, drag]
  choosePhoto(number)
}

export function choosePhoto(chosen) {
  number = photos[chosen] ? chosen : 0
  photo = photos[number]
  focusPad.hidden = !photo
  if (!photo) return
  if (copy.src !== photo.image) copy.src = photo.image
  placeAt(frame, photo.window)
}

// `spots` has a button over each photo, in `sheet`. A drag may also begin on a word that lies over a photo.
// While it lasts, a copy of the photo follows the pointer.
export function makeDraggable(spots, sheet) {
  const ghost = element("img", { alt: "", draggable: false })
  let spot, from, moved
  function target(event) {
    const shift = [(event.clientX - from[0]) / spot.offsetWidth, (event.clientY - from[1]) / spot.offsetHeight]
    return inside(centre().map((share, axis) => share - shift[axis] * extent()[axis]))
  }
  sheet.onpointerdown = ({ clientX: x, clientY: y, button }) => {
    moved = false
    spot = document.elementsFromPoint(x, y).find((each) => each.parentNode === spots)
    if (spot) choosePhoto([...spots.children].indexOf(spot))
    from = photo && draggable && !button && spot && [x, y]
  }
  sheet.onpointermove = (event) => {
    if (!from || !event.buttons || (!moved && Math.hypot(event.clientX - from[0], event.clientY - from[1]) < LEAST_DRAG)) return
    if (!moved) spot.append(Object.assign(ghost, { src: photo.image }))
    moved = true
    sheet.setPointerCapture(event.pointerId)
    const [left, top] = target(event).map((share, axis) => 0.5 - share / extent()[axis])
    placeAt(ghost, [left, top, left + 1 / extent()[0], top + 1 / extent()[1]])
  }
  sheet.onpointerup = sheet.onpointercancel = (event) => {
    if (from && moved && event.type === "pointerup") setFocus(target(event))
    from = null
    ghost.remove()
  }
  sheet.addEventListener("click", (event) => moved && event.detail && event.stopPropagation(), true)
}
