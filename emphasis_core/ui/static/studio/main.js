// The studio's parts in the browser. Python mounts each by name, and calls this again whenever its value changes.
import {} from "./connection.js"
import { editor, showEditor, showFound, showGallery } from "./editor.js"
import { keep, release } from "./keeper.js"
import { closeMenu } from "./menu.js"
import { showPictureMenu, showPictures } from "./picture-menu.js"
import {} from "./progress.js"
import { noteLink } from "./sharing.js"
import { showIfNewer } from "./shortcut.js"
import { showStage, stage } from "./stage.js"
import {} from "./styles.js"
import { showWordMenu } from "./word-menu.js"

const place = (node, parent) => node.parentNode === parent || parent.append(node)

// A part may give a function, which is called when the visitor leaves the page.
const PARTS = {
  stage(value, { parentElement }) {
    place(stage, parentElement)
    if (value) showIfNewer(value)
    return () => parentElement.isConnected || closeMenu(false)
  },
  editor: (_, { parentElement }) => void place(editor, parentElement),
  keeper(answer, { parentElement, setStateValue }) {
    const ours = keep(answer, setStateValue)
    if (ours) noteLink(answer)
    if (ours && answer.view) for (const show of [showStage, showEditor, showWordMenu, showPictureMenu]) show(answer.view, answer.done)
    return () => parentElement.isConnected || release(answer)
  },
  gallery: showGallery,
  pictures: showPictures,
  found: showFound,
}

export const mount = (component) => PARTS[component.data.part](component.data.value, component)
