// A grid of pictures to choose from.
export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector("#root")
  root.className = data.wide ? "pictures wide" : "pictures"
  while (root.children.length > data.pictures.length) root.lastChild.remove()
  data.pictures.forEach(([label, source], index) => {
    const button = root.children[index] ?? root.appendChild(document.createElement("button"))
    if (!button.firstChild) button.append(new Image(), document.createElement("span"))
    if (button.firstChild.src !== source) button.firstChild.src = source
    button.firstChild.alt = ""
    button.lastChild.textContent = button.title = label
    button.setAttribute("aria-pressed", index === data.chosen)
    button.onclick = () => setTriggerValue("pick", { index })
  })
}
