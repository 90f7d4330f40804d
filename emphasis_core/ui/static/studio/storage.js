// The visitor's posters and brand, in IndexedDB. docs/formats.md describes what is stored.
//
// A record names its photo, logo and font by digest. Their contents are stored once, however many records use them.

const NAME = "emphasis-studio"
const VERSION = 1
export const BRAND = "brand"
let opened

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result)
    request.onerror = () => reject(request.error)
  })

async function open() {
  const request = indexedDB.open(NAME, VERSION)
  request.onupgradeneeded = () => {
    request.result.createObjectStore("records", { keyPath: "id" })
    request.result.createObjectStore("files")
  }
  const database = await result(request)
  database.onversionchange = database.onclose = () => {
    database.close()
    opened = null
  }
  return database
}

async function transact(mode, work) {
  const transaction = (await (opened ??= open())).transaction(["records", "files"], mode)
  const finished = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve
    transaction.onabort = () => reject(transaction.error)
  })
  const working = work(transaction.objectStore("records"), transaction.objectStore("files")).catch((error) => {
    if (!transaction.error) transaction.abort()
    throw error
  })
  return (await Promise.all([working, finished]))[0]
}

export const digests = (record) => Object.values(record?.files ?? {})
export const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("")

// Records of version 1 have their files in base64.
const asBytes = (content) => (typeof content === "string" ? Uint8Array.from(atob(content), (each) => each.charCodeAt(0)) : content)

export const everything = () =>
  transact("readonly", async (records, files) => {
    const [keys, all] = [await result(files.getAllKeys()), await result(files.getAll())]
    return { records: await result(records.getAll()), contents: Object.fromEntries(keys.map((key, at) => [key, asBytes(all[at])])) }
  })

// Gives how many of the records were new. None takes the place of a stored one.
export const addMissing = (others, contents) =>
  transact("readwrite", async (records, files) => {
    const all = await result(records.getAll())
    const state = ({ work, files, typed }) => JSON.stringify([work, files, typed])
    const [states, ids] = [new Set(all.map(state)), new Set(all.map(({ id }) => id))]
    const missing = others.filter((record) => !states.has(state(record)))
    for (const record of missing) {
      for (const digest of digests(record)) if (!(await result(files.count(digest)))) files.put(contents[digest], digest)
      records.put({ ...record, id: ids.has(record.id) ? newId() : record.id })
    }
    return missing.length
  })

// Newest first.
export async function posters() {
  const all = await transact("readonly", (records) => result(records.getAll()))
  return all.filter((record) => record.id !== BRAND).sort((a, b) => b.updated - a.updated)
}

// Gives { record, contents }, or null if there is no such record.
export const load = (id) =>
  transact("readonly", async (records, files) => {
    const record = await result(records.get(id))
    if (!record) return null
    const contents = {}
    for (const digest of digests(record)) contents[digest] = asBytes(await result(files.get(digest)))
    return { record, contents }
  })

// Gives the record as stored. If another tab has changed it since `revision`, both are kept: this one gets a new id.
export const save = (record, contents, revision) =>
  transact("readwrite", async (records, files) => {
    const before = await result(records.get(record.id))
    const clash = before && record.id !== BRAND && before.revision !== revision
    const stored = { ...record, id: clash ? newId() : record.id, revision: newId(), updated: Date.now() }
    for (const digest of digests(stored)) {
      if (contents[digest] && !(await result(files.count(digest)))) files.put(contents[digest], digest)
    }
    records.put(stored)
    if (digests(before).some((digest) => !digests(stored).includes(digest))) await dropUnused(records, files)
    return stored
  })

export const setThumbnail = ({ id, revision, thumbnail }) =>
  transact("readwrite", async (records) => {
    const record = await result(records.get(id))
    if (record?.revision === revision) records.put({ ...record, thumbnail })
  })

export const remove = (id) =>
  transact("readwrite", async (records, files) => {
    records.delete(id)
    await dropUnused(records, files)
  })

async function dropUnused(records, files) {
  const used = (await result(records.getAll())).flatMap(digests)
  for (const digest of await result(files.getAllKeys())) if (!used.includes(digest)) files.delete(digest)
}
