// A button for each field, which types it into the text at the caret.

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
    const untouched = text.selectionEnd === 0 && text.value !== ""
    if (untouched) text.setSelectionRange(text.value.length, text.value.length)
    text.focus()
    // Unlike setRangeText, this can be undone, and React hears of it.
    document.execCommand("insertText", false, untouched ? `\n${field}` : field)
    // Streamlit sends a text when its box loses the focus.
    requestAnimationFrame(() => button.focus())
  }
  return button
}
