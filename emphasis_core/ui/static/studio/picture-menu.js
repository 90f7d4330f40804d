// The menu for the poster's picture: suggestions, a search, and for a photo its focus.
import { send, wish } from "./channel.js"
import { showChoices } from "./choices.js"
import { button, element } from "./dom.js"
import { chosenPhoto, focusPad } from "./focus.js"
import { Menu } from "./menu.js"

const PAUSE = 250
let timer

function find() {
  clearTimeout(timer)
  wish({ pictures: search.value.toWellFormed() })
}

const search = element("input", {
  type: "search",
  placeholder: "Search, such as cake or bicycle",
  ariaLabel: "Search for a picture",
  maxLength: 100,
  oninput() {
    clearTimeout(timer)
    timer = setTimeout(find, PAUSE)
  },
})
search.addEventListener("keydown", (event) => event.key === "Enter" && find())
const found = element("div", { className: "found" })
const caption = element("div", { className: "hint", role: "status" }, "Looking…")
const choose = (label, name) => button(label, () => send({ do: "picture", name }), { className: "plain" })
const [automatic, none] = [choose("Automatic", "auto"), choose("No picture", "none")]
const removePhoto = button("Remove the photo", () => send({ do: "remove", name: "photo", number: chosenPhoto() }), { className: "plain" })
const menu = new Menu("Picture", focusPad, removePhoto, element("div", { className: "row" }, automatic, none), search, caption, found)
menu.node.classList.add("picture-menu")
menu.onclose = () => {
  clearTimeout(timer)
  wish({ pictures: null })
}

export function openPictureMenu(opener) {
  search.value = ""
  menu.open(opener)
  find()
}

export function showPictureMenu({ ready, picture, photos: photo }) {
  if (!ready) return menu.close(false)
  if (!photo && document.activeElement === removePhoto) search.focus()
  removePhoto.hidden = !photo
  automatic.parentNode.hidden = photo
  automatic.ariaPressed = picture === "auto"
  none.ariaPressed = picture === "none"
}

export function showPictures(pictures) {
  caption.textContent = pictures.caption
  showChoices(found, { label: "Pictures", action: "picture", ...pictures })
}
