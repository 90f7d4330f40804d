// A button for each field, which types it into the text at the caret.

/** The boxes in which the visitor has put the caret. In any other, a field goes on a line of its own at the end. */
const visited = new WeakSet()
document.addEventListener("focusin", ({ target }) => target && visited.add(target))

/** @param {{ data: string[], parentElement: HTMLElement }} component The data has the fields, with their braces. */
export default function ({ data, parentElement }) {
  const row = parentElement.querySelector(".fields") ?? parentElement.appendChild(document.createElement("div"))
  row.className = "fields"
  row.replaceChildren(...data.map(button))
}

/** @param {string} field */
function button(field) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: field, dir: "auto" })
  button.onclick = () => {
    /** @type {HTMLTextAreaElement | null} */
    const text = document.querySelector(".st-key-bulk_text textarea")
    if (!text) return
    const atEnd = !visited.has(text)
    if (atEnd) text.setSelectionRange(text.value.length, text.value.length)
    const before = text.value.slice(0, text.selectionStart)
    const space = atEnd && /.$/.test(before) ? "\n" : before.endsWith("}") ? " " : ""
    text.focus()
    // Unlike setRangeText, this can be undone, and React hears of it.
    document.execCommand("insertText", false, space + field)
    // Streamlit sends a text when its box loses the focus.
    requestAnimationFrame(() => button.focus())
  }
  return button
}
