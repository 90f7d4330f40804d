// Keeps the work in the browser, gives it back to each new session, and keeps the address current.
import { answered, disconnect, receive, replacesPoster, send, unanswered, waitingFor, wish } from "./channel.js"
import { deliver } from "./downloads.js"
import { setNote } from "./notes.js"
import { askToPersist } from "./persistence.js"
import { snapshot } from "./poster.js"
import { inTurn } from "./queue.js"
import * as storage from "./storage.js"
import { findWork, linkInAddress, remember } from "./tab.js"
import { fetchFile } from "./transfer.js"

const SPLIT = "Another tab has changed this poster too. Both versions are now in My posters."
const THUMBNAILS = 100
let latest // The server's last answer. A restarted server is given its record even if nothing can be stored.
let brand
let brandChanges
let contents = {} // The files of those two, by digest.
let unsentText
const saves = new Map()
const stored = new Map() // By the server's id for a poster: its record, as this tab last read or wrote it.
const thumbnails = new Map() // Of recent states, since a poster may be stored as it was earlier.

export const currentId = () => stored.get(latest?.record.id)?.id
const leaving = () => unanswered().some((action) => replacesPoster(action) || ["undo", "redo"].includes(action.do))
const filesOf = (...records) => Object.fromEntries(records.flatMap(storage.digests).map((digest) => [digest, contents[digest]]))
const stateOf = ({ work, files }) => JSON.stringify([work, files])
const rememberCurrent = () => remember(stored.get(latest.record.id)?.revision && currentId(), latest.link)

// Takes the server's answer, and says whether it is about the visitor's work.
export function keep(answer, setStateValue) {
  if (!receive(answer, setStateValue, firstAction)) return false
  if (!waitingFor("text").length && unsentText === answer.text) unsentText = undefined
  if (latest?.record.id !== answer.record.id) setNote("split", null)
  latest = answer
  contents = filesOf(answer.record, brand, answer.brand.record, ...answer.left)
  if (answer.brand.changes !== brandChanges) keepBrand(answer.brand)
  const left = answer.left.map((record) => save(record))
  if (left.length) Promise.all(left).then((all) => all.includes(false) || wish({ stored: answer.done }))
  saveCurrent()
  deliver(answer)
  return true
}

export const release = ({ page }) => disconnect(page)

// Stores a text that the server has not seen yet, or with no text, forgets it.
export function keepTyped(text) {
  unsentText = text
  // It may be meant for the poster that is about to open.
  if (text !== undefined && !leaving()) saveCurrent()
}

export async function openPoster(id) {
  await answered()
  const found = await inTurn(() => storage.load(id))
  if (!found) return
  const record = adopt(found)
  send({ do: "open", record: { ...record, typed: record.typed?.trim() ? record.typed : undefined }, files: found.contents })
}

// Gives what was deleted. The poster on screen makes way for a new one.
export async function deletePoster(id) {
  if (id === currentId()) send({ do: "new" })
  const found = await inTurn(() => storage.load(id))
  return inTurn(async () => {
    await storage.remove(id)
    for (const [key, record] of stored) if (record.id === id) stored.set(key, { id, deleted: true })
    return found
  })
}

function saveCurrent() {
  if (!latest) return
  rememberCurrent()
  const showing = latest.record.work.draft.text === latest.text
  save({ ...latest.record, typed: leaving() ? undefined : unsentText }, showing ? snapshot() : undefined)
}

// Gives the record's files, with those that only the server has, or null if one of them cannot be had.
async function allFiles(files, session) {
  for (const digest of Object.keys(files)) {
    contents[digest] = files[digest] ??= contents[digest] ?? (await fetchFile(session, digest))
  }
  return Object.values(files).every(Boolean) ? files : null
}

// Gives false if it should be tried again.
function save({ keep, ...record }, picture) {
  const [key, held, { session }] = [record.id, filesOf(record), latest]
  const turn = saves.set(key, (saves.get(key) ?? 0) + 1).get(key)
  return inTurn(async () => {
    if (turn < saves.get(key)) return false
    const files = await allFiles(held, session)
    if (!files) return false
    const before = stored.get(key)
    const same = (name) => JSON.stringify(before[name] ?? []) === JSON.stringify(record[name] ?? [])
    if (before ? ["work", "files", "typed", "downloads"].every(same) : !keep && !record.typed?.trim()) return
    if (before?.deleted && (leaving() || key !== latest.record.id)) return
    const whole = { ...record, id: before?.id ?? key, thumbnail: thumbnails.get(stateOf(record)) ?? before?.thumbnail ?? null }
    const saved = await storage.save(whole, files, before?.revision)
    stored.set(key, saved)
    askToPersist()
    setNote("storage", null)
    if (saved.id !== whole.id) setNote("split", SPLIT)
    rememberCurrent()
    // The words are safe before their picture is made.
    const thumbnail = await picture?.()
    if (thumbnail && thumbnail !== saved.thumbnail) await storage.setThumbnail(Object.assign(saved, { thumbnail }))
    if (thumbnail) noteThumbnail(saved)
  })
}

function noteThumbnail(record) {
  thumbnails.set(stateOf(record), record.thumbnail)
  if (thumbnails.size > THUMBNAILS) thumbnails.delete([...thumbnails.keys()][0])
}

function keepBrand({ changes, record }) {
  const [held, { session }] = [filesOf(record), latest]
  ;[brand, brandChanges] = [record, changes]
  inTurn(async () => {
    const files = await allFiles(held, session)
    if (files) brand = record ? await storage.save(record, files) : await storage.remove(storage.BRAND)
    else brandChanges = undefined
  })
}

// The server knows each opening of a poster by another id, so that two versions of one are never mixed up.
function adopt(found, own = true) {
  const id = found.record.id === storage.BRAND ? storage.BRAND : storage.newId()
  if (own) stored.set(id, found.record)
  if (found.record.thumbnail) noteThumbnail(found.record)
  Object.assign(contents, found.contents)
  return { ...found.record, id, thumbnail: null }
}

async function firstAction() {
  brandChanges = 0
  const found = latest ? {} : await findWork()
  const kept = await inTurn(() => storage.load(storage.BRAND))
  if (kept) brand = adopt(kept)
  const typed = leaving() ? undefined : (unsentText ?? latest?.text)
  const record = latest ? { ...latest.record, typed } : found.record && adopt(found, found.own)
  return { do: "start", record, link: found.link, brand, files: filesOf(record, brand) }
}

// A link that is pasted into the address of an open page does not load the page again.
addEventListener("hashchange", () => latest && linkInAddress() && send({ do: "link", link: linkInAddress() }))

// Another tab may have saved or deleted the brand.
addEventListener("focus", async () => {
  const found = latest && (await inTurn(() => storage.load(storage.BRAND)))
  if (found === undefined || found?.record.revision === brand?.revision) return
  brand = found && adopt(found)
  send({ do: "brand", record: brand, files: filesOf(brand) })
})
