// Saves the files that the server has made.
import { setBusy, wish } from "./channel.js"
import { fetchFile, saveFile } from "./transfer.js"

const begun = new Set()
const saved = []

// Saves each file once, and tells the server so.
export function deliver({ downloads, session }) {
  for (const download of downloads) if (!begun.has(download.id)) save(download, session)
}

async function save({ id, name, type }, session) {
  begun.add(id)
  setBusy(id, true)
  const content = await fetchFile(session, id)
  if (content) {
    saveFile(new Blob([content], { type }), name)
    saved.push(id)
    wish({ delivered: saved.slice(-50) })
  } else begun.delete(id)
  setBusy(id, false)
}
