// One file that holds every poster and the brand. It is a MIME multipart body, which the browser writes and reads.
import { send } from "./channel.js"
import { inTurn } from "./queue.js"
import * as storage from "./storage.js"
import { saveFile } from "./transfer.js"

const INDEX = "emphasis-backup-1"
const NOT_A_BACKUP = "That is no backup, or it is damaged. Choose a file that Back up saved."

/** @typedef {{ id: string, work: object, files: Record<string, string>, thumbnail?: string, typed?: string }} Stored */
/** @typedef {{ records: Stored[], contents: Record<string, ArrayBuffer> }} Backup */

/** @type {(count: number) => string} */
const posters = (count) => `${count} poster${count === 1 ? "" : "s"}`

/** @returns {Promise<string>} What to tell the visitor. */
export async function backUp() {
  const all = /** @type {Backup | undefined} */ (await inTurn(storage.everything))
  if (!all?.records.length) return "There is nothing to back up yet."
  const form = new FormData()
  form.append(INDEX, JSON.stringify(all.records))
  for (const [digest, content] of Object.entries(all.contents)) form.append(digest, new Blob([content]))
  const content = new Blob([await new Response(form).blob()], { type: "application/octet-stream" })
  saveFile(content, `posters-${new Date().toISOString().slice(0, 10)}.emphasis-backup`)
  const brand = all.records.some((record) => record.id === storage.BRAND)
  return `Backed up ${posters(all.records.length - Number(brand))}${brand ? " and your brand" : ""}.`
}

/**
 * Adds what this browser lacks. A stored poster is never replaced: a different version of it is added as a copy.
 * @param {File} file
 * @returns {Promise<string>} What to tell the visitor.
 */
export async function restore(file) {
  const backup = await read(file).catch(() => null)
  if (!backup) return NOT_A_BACKUP
  const { records, contents } = backup
  const theirs = records.filter((record) => record.id !== storage.BRAND)
  const added = await inTurn(() => storage.addMissing(theirs, contents))
  if (added === undefined) return "This browser refused to store the posters."
  const brand = records.find((record) => record.id === storage.BRAND)
  if (brand) {
    const files = Object.fromEntries(Object.values(brand.files).map((digest) => [digest, contents[digest]]))
    send({ do: "restore_brand", record: brand, files })
  }
  const known = added < theirs.length ? ` This browser already had ${posters(theirs.length - added)}.` : ""
  return `Restored ${posters(added)}${brand ? " and your brand" : ""}.${known}`
}

/** @param {File} file */
async function read(file) {
  const boundary = (await file.slice(2, 80).text()).split("\r\n")[0]
  const headers = { "Content-Type": `multipart/form-data; boundary=${boundary}` }
  const form = await new Response(file, { headers }).formData()
  /** @type {Stored[]} */
  const records = JSON.parse(String(form.get(INDEX)))
  /** @type {Record<string, ArrayBuffer>} */
  const contents = {}
  for (const record of records) {
    if (typeof record.id !== "string" || !record.work) throw new TypeError(NOT_A_BACKUP)
    // The page loads no picture from an address that a file names.
    if (!record.thumbnail?.startsWith("data:image/")) record.thumbnail = undefined
    for (const digest of Object.values(record.files)) {
      contents[digest] ??= await /** @type {File} */ (form.get(digest)).arrayBuffer()
    }
  }
  return { records, contents }
}
