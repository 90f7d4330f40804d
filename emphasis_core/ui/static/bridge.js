// Keeps the address shareable, and the preview live while typing.
const PAUSE = 450

export default function ({ data }) {
  history.replaceState(history.state, "", `${location.pathname}?${data.query}`)
  if (window.emphasisTyping) return
  window.emphasisTyping = true
  let timer
  const schedule = (event) => {
    const box = event.target
    if (!box.matches?.(".st-key-studio_text textarea")) return
    clearTimeout(timer)
    if (event.isComposing) return
    timer = setTimeout(() => {
      // Streamlit commits a text area only on blur or on Ctrl+Enter.
      const keys = { key: "Enter", code: "Enter", keyCode: 13, ctrlKey: true, bubbles: true, cancelable: true }
      if (document.activeElement === box) box.dispatchEvent(new KeyboardEvent("keydown", keys))
    }, PAUSE)
  }
  document.addEventListener("input", schedule)
  document.addEventListener("compositionend", schedule)
}
