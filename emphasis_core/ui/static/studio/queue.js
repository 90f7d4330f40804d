// Work on the browser's store, one piece after another.
import { setBusy } from "./channel.js"
import { setNote } from "./notes.js"

const REFUSED =
  "This browser refuses to store your work, so a reload would lose any photo, logo or font. " +
  "Allow this site to store data or free some space, or keep a copy with More formats, then Save design."
let queue = Promise.resolve()
let queued = 0

// A failure is shown, and gives undefined.
export function inTurn(work) {
  setBusy("storing", ++queued)
  return (queue = queue
    .then(work)
    .catch(() => setNote("storage", REFUSED))
    .finally(() => setBusy("storing", --queued)))
}
