// Streamlit drops what is posted while its connection is down. It tells a component of that only through this attribute.
import { resume } from "./channel.js"
import { setNote } from "./notes.js"

const STATE = "data-test-connection-state"
const app = document.querySelector(`[${STATE}]`)

new MutationObserver(() => {
  const connected = app.getAttribute(STATE) === "CONNECTED"
  setNote("connection", !connected && "The connection to the server is lost. The poster will catch up when it is back.")
  if (connected) resume()
}).observe(app, { attributeFilter: [STATE] })

// Streamlit's dialog about the lost connection would take the keyboard, so it is closed before the next key.
let typingIn
document.addEventListener("focusin", ({ target }) => target.closest(".studio") && (typingIn = target))
new MutationObserver(() => {
  const close = app.getAttribute(STATE) !== "CONNECTED" && document.querySelector('[data-testid="stDialog"] button[aria-label="Close"]')
  if (!close || !document.querySelector(".stage")) return
  close.click()
  queueMicrotask(() => typingIn?.focus({ preventScroll: true }))
}).observe(document.body, { childList: true, subtree: true })
