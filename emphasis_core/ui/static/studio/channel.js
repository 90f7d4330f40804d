// Carries what the visitor does to the server, in order and exactly once. keeper.py is the other end.
//
// Streamlit may skip a run, and the server may restart. So each action has a number, and is sent again with every
// later one until the server says that it is done. A new session is first sent the work to start from.
// An action's files travel ahead of it as parcels, a piece at a time.
import { newId } from "./storage.js"

const PIECE = 2_000_000
const POLL = 400
const LEAVING = 10_000
// Other work replaces the poster after these, so what came before them is answered, and stored, first.
export const replacesPoster = ({ do: name, details }) => ["new", "open"].includes(name) || (name === "upload" && details.name === "design")

let session, post, starting, poll, paused, lastSent
let pending = []
let uploads = [] // Actions that join the others only when their file has arrived, so that typing need not wait.
let received = {}
let [count, seen, serial, answered] = [0, 0, 0, 0]
const wishes = { held: [], delivered: [], gallery: null, pictures: null }
const reasons = new Set()

export const events = new EventTarget()
export const unanswered = () => pending
export const waitingFor = (name) => pending.filter((action) => action.do === name).map((action) => action.details)
export const uploading = () => uploads.map((action) => ({ ...action.details, share: shareSent(action) }))

// Says whether something is unfinished, on the root element.
export function setBusy(reason, busy) {
  reasons[busy ? "add" : "delete"](reason)
  document.documentElement.dataset.busy = reasons.size > 0
}

// `files` has base64 contents by name.
function prepare({ do: name, files, ...details }) {
  const parcels = files && Object.entries(files).map(([file, content]) => ({ file, content, id: newId() }))
  return { do: name, details, parcels: parcels?.filter(({ content }) => content !== undefined), seen }
}

export function send(action) {
  // What is typed and not yet sent comes first, so that every action applies to the text in the box.
  if (action.do !== "text") events.dispatchEvent(new Event("acting"))
  const prepared = prepare(action)
  if (replacesPoster(prepared)) uploads = []
  // The later choice of a photo wins, though the earlier one is still on its way.
  if (["found_photo", "picture"].includes(action.do)) uploads = uploads.filter(({ details }) => details.name !== "photo")
  events.dispatchEvent(new Event("sent"))
  pending.push({ ...prepared, n: ++count })
  flush()
}

export function upload(name, content) {
  events.dispatchEvent(new Event("sent"))
  cancelUpload(name)
  uploads.push(prepare({ do: "upload", name, files: { file: content } }))
  flush()
}

export function cancelUpload(name) {
  uploads = uploads.filter(({ details }) => details.name !== name)
  flush()
}

// Tells the server what the browser has or wants. Unlike an action, only the latest wish counts.
export function wish(changes) {
  Object.assign(wishes, changes)
  flush()
}

// Takes note of the server's answer, and says whether it is about the visitor's work.
// `firstAction` gives what a new session starts from.
export function receive(answer, setStateValue, firstAction) {
  // What was posted as the page changed may have gone nowhere.
  if (post?.page !== answer.page && answered < serial) lastSent = null
  if (post?.page !== answer.page) paused = clearTimeout(paused)
  post = Object.assign((batch) => setStateValue("batch", batch), { page: answer.page })
  if (answer.session !== session) start(answer, firstAction)
  if (starting) return false
  pending = pending.filter((action) => action.n > answer.done)
  ;({ received, done: seen, serial: answered } = answer)
  clearTimeout(poll)
  if (answer.waiting && answered === serial) poll = setTimeout(() => flush(true), POLL)
  // After the caller has stored this answer's record.
  queueMicrotask(flush)
  return Boolean(answer.record)
}

// Posts whatever is unanswered, again.
export function resume() {
  paused = clearTimeout(paused)
  flush(true)
}

export function disconnect(page) {
  if (post?.page === page) post = null
}

// A batch that followed a click on another page's link would ask for this page again.
document.addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey }) => {
  if (!target.closest(".st-key-masthead a:not(.st-key-here *)") || ctrlKey || metaKey || shiftKey) return
  clearTimeout(paused)
  paused = setTimeout(resume, LEAVING)
}, true)

async function start(answer, firstAction) {
  session = answer.session
  setBusy("starting", true)
  events.dispatchEvent(new Event("starting"))
  const mine = (starting = firstAction())
  const first = prepare(await mine)
  if (starting !== mine) return
  ;({ received, done: count, serial } = answer)
  const earlier = pending.filter((action) => action.do !== "start")
  pending = [first, ...earlier].map((action) => ({ ...action, seen: 0, n: ++count }))
  starting = wishes.gallery = null
  seen = 0
  flush(true)
  setBusy("starting", false)
}

const unsent = (action) => action.parcels?.find(({ id, content }) => (received[id] ?? 0) < content.length)
const shareSent = ({ parcels: [{ id, content }] }) => (received[id] ?? 0) / (content.length || 1)

function flush(again) {
  while (uploads.length && !unsent(uploads[0]) && !starting) pending.push({ ...uploads.shift(), n: ++count })
  if (post && !starting && !paused) {
    const batch = nextBatch()
    const summary = JSON.stringify({ ...batch, actions: batch.actions.at(-1)?.n, piece: [batch.piece?.id, batch.piece?.at] })
    const idle = JSON.stringify({ ...batch, actions: undefined, piece: [null, null] })
    // That the server has done every action is no news to it.
    if (again || (summary !== lastSent?.summary && summary !== lastSent?.idle)) {
      lastSent = { summary, idle }
      post({ ...batch, serial: ++serial })
    }
  }
  setBusy("waiting", pending.length || uploads.length || answered < serial)
  events.dispatchEvent(new Event("pending"))
}

function nextBatch() {
  const all = [...pending, ...uploads]
  const held = pending.findIndex((action, place) => unsent(action) || (place && replacesPoster(action)))
  const ids = (parcels) => parcels && Object.fromEntries(parcels.map(({ file, id }) => [file, id]))
  const parcel = all.map(unsent).find(Boolean)
  const at = received[parcel?.id] ?? 0
  return {
    session,
    ...wishes,
    parcels: all.flatMap(({ parcels }) => parcels ?? []).map(({ id }) => id),
    actions: pending.slice(0, held < 0 ? undefined : held).map((action) => ({ ...action, parcels: ids(action.parcels) })),
    piece: parcel && { id: parcel.id, at, content: parcel.content.slice(at, at + PIECE) },
  }
}
