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
