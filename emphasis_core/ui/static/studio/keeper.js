// Keeps the work in the browser, gives it back to each new session, and keeps the address current.
import { disconnect, receive, replacesPoster, send, unanswered, waitingFor, wish } from "./channel.js"
import { deliver } from "./downloads.js"
import { setNote } from "./notes.js"
import { snapshot } from "./poster.js"
import { inTurn } from "./queue.js"
import * as storage from "./storage.js"
import { findWork, remember } from "./tab.js"

let current // The record on screen, which a restarted server is given even if nothing can be stored.
let brand
let brandChanges
let contents = {} // The files of those two, by digest.
let unsentText
let saves = 0
const stored = new Map() // By the server's id for a poster: its record, as this tab last read or wrote it.

export const currentId = () => stored.get(current?.id)?.id
const leaving = () => unanswered().some((action) => replacesPoster(action) || ["undo", "redo"].includes(action.do))
const filesOf = (...records) => Object.fromEntries(records.flatMap(storage.digests).map((digest) => [digest, contents[digest]]))
const hasFiles = (record) => Object.values(filesOf(record)).every(Boolean)

// Takes the server's answer, and says whether it is about the visitor's work.
export function keep(answer, setStateValue) {
  if (!receive(answer, setStateValue, firstAction)) return false
  Object.assign(contents, answer.contents)
  if (!waitingFor("text").length && unsentText === answer.record.work.draft.text) unsentText = undefined
  if (current?.id !== answer.record.id) unsentText = undefined
  current = answer.record
  if (answer.brand.changes !== brandChanges && hasFiles(answer.brand.record)) keepBrand(answer.brand)
  if (!waitingFor("open").length) contents = filesOf(current, brand, answer.brand.record)
  const held = Object.keys(contents).filter((digest) => contents[digest])
  saveCurrent()
  wish({ held: held.sort(), delivered: deliver(answer.downloads) })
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
  const found = await inTurn(() => storage.load(id))
  if (found) send({ do: "open", record: adopt(found), files: found.contents })
}

// Gives what was deleted. The poster on screen makes way for a new one.
export async function deletePoster(id) {
  const shown = id === currentId()
  if (shown) send({ do: "new" })
  const [known] = [...stored].find(([, record]) => record.id === id) ?? []
  const found = await inTurn(() => storage.load(id))
  await inTurn(() => storage.remove(id))
  // Undo may bring it back, and it is then stored afresh.
  if (known) stored.set(known, { id, deleted: true })
  return found
}

function saveCurrent() {
  if (!current) return
  const { keep, ...record } = { ...current, typed: leaving() ? undefined : unsentText }
  const files = filesOf(record)
  const wanted = keep || record.typed !== undefined
  const picture = snapshot()
  const turn = ++saves
  remember(currentId() ?? record.id, record.query)
  if (!hasFiles(record)) return
  inTurn(async () => {
    const before = stored.get(record.id)
    const same = (name) => JSON.stringify(before[name]) === JSON.stringify(record[name])
    if (before ? ["work", "files", "typed"].every(same) : !wanted) return
    if ((turn < saves && record.id === current.id) || (before?.deleted && (leaving() || record.id !== current.id))) return
    const whole = { ...record, id: before?.id ?? record.id, thumbnail: before?.thumbnail ?? null }
    const saved = await storage.save(whole, files, before?.revision)
    stored.set(record.id, saved)
    setNote("storage", null)
    remember(currentId() ?? current.id, current.query)
    // The words are safe before their picture is made.
    const thumbnail = await picture()
    if (thumbnail && thumbnail !== saved.thumbnail) await storage.setThumbnail(Object.assign(saved, { thumbnail }))
  })
}

function keepBrand({ changes, record }) {
  ;[brand, brandChanges] = [record, changes]
  const files = filesOf(record)
  inTurn(async () => (brand = record ? await storage.save(record, files) : await storage.remove(storage.BRAND)))
}

function adopt(found, own = true) {
  if (own) stored.set(found.record.id, found.record)
  Object.assign(contents, found.contents)
  return { ...found.record, thumbnail: null }
}

async function firstAction() {
  brandChanges = 0
  const found = current ? {} : await findWork()
  const kept = await inTurn(() => storage.load(storage.BRAND))
  if (kept) brand = adopt(kept)
  const record = current ? { ...current, typed: leaving() ? undefined : unsentText } : found.record && adopt(found, found.own)
  return { do: "start", record, link: found.link, brand, files: filesOf(record, brand) }
}

// Another tab may have saved or deleted the brand.
addEventListener("focus", async () => {
  const found = current && (await inTurn(() => storage.load(storage.BRAND)))
  if (found === undefined || found?.record.revision === brand?.revision) return
  brand = found && adopt(found)
  send({ do: "brand", record: brand, files: filesOf(brand) })
})
