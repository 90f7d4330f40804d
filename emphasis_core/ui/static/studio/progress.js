// The notes that say what the browser is waiting for.
import { cancelUpload, events, unanswered, uploading } from "./channel.js"
import { setNote } from "./notes.js"

const SLOW = 700
let timer
let shown = []

function showProgress() {
  for (const name of shown) if (!uploading().some((each) => each.name === name)) setNote(`sending ${name}`, null)
  shown = uploading().map(({ name, share }) => {
    setNote(`sending ${name}`, `Sending the ${name}… ${Math.round(100 * share)}%`, "progress", ["Cancel", () => cancelUpload(name)])
    return name
  })
  const [first] = unanswered()
  const doing = { upload: `Opening the ${first?.details.name}…`, download: "Making the file…", start: "Opening your poster…" }
  timer = clearTimeout(timer)
  if (!first) return setNote("waiting", null)
  first.since ??= performance.now()
  timer = setTimeout(() => setNote("waiting", doing[first.do] ?? "Working…", "progress"), first.since + SLOW - performance.now())
}

events.addEventListener("pending", showProgress)
