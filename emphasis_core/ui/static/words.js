// The heatmap as toggle buttons. Buttons are reused, so that keyboard focus survives each update.
export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector("#root")
  root.className = "words"
  root.dir = data.rtl ? "rtl" : "ltr"
  root.setAttribute("role", "group")
  root.setAttribute("aria-label", "Words: press one to turn its emphasis on or off")
  if (root.text !== data.text) root.changes = {}
  root.text = data.text
  while (root.children.length > data.words.length) root.lastChild.remove()
  data.words.forEach((word, index) => {
    const button = root.children[index] ?? root.appendChild(document.createElement("button"))
    const value = document.createElement("small")
    value.textContent = word.value
    button.replaceChildren(word.text, value)
    button.style.background = word.color
    button.disabled = word.fixed
    if (root.changes[index] === word.on) delete root.changes[index]
    button.setAttribute("aria-pressed", root.changes[index] ?? word.on)
    button.setAttribute("aria-label", `${word.text}, word ${index + 1}, score ${word.value}`)
    button.onclick = () => {
      // Every click not yet confirmed is sent again, since the server may skip a run.
      root.changes[index] = button.getAttribute("aria-pressed") !== "true"
      button.setAttribute("aria-pressed", root.changes[index])
      setTriggerValue("pick", { text: data.text, changes: { ...root.changes } })
    }
  })
}
