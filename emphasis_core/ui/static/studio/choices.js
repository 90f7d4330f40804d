// A grid of pictures to choose from: the gallery of styles, the bundled pictures, or photos that were found.
import { send } from "./channel.js"
import { element, oneTabStop, resize } from "./dom.js"

function newGrid(parent) {
  const grid = element("div", { role: "toolbar" })
  grid.refresh = oneTabStop(grid)
  return parent.appendChild(grid)
}

const newChoice = () => element("button", { type: "button" }, element("img", { alt: "" }), element("span"))

// Each choice is { name, label, image }. A click sends the action with that name.
export function showChoices(parent, { label, action, choices, chosen, aspect }) {
  const grid = parent.querySelector(".pictures") ?? newGrid(parent)
  grid.className = `pictures of-${action}${aspect > 1 ? " wide" : ""}`
  grid.ariaLabel = label
  grid.style.setProperty("--shape", aspect)
  resize(grid, choices.length, newChoice).forEach((node, index) => {
    const { name, label, image } = choices[index]
    if (node.firstChild.src !== image) node.firstChild.src = image
    node.lastChild.textContent = node.title = label
    node.ariaPressed = name === chosen
    node.onclick = () => send({ do: action, name })
  })
  grid.refresh()
}
