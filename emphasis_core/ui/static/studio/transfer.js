// Moves files between the browser and its session on the server. exchange.py is the other end.

/**
 * One file of an action.
 * @typedef {object} Parcel
 * @property {string} id
 * @property {Blob} content
 * @property {number} [share] How much of it has been sent.
 * @property {string} [arrivedAt] The session that has it.
 * @property {XMLHttpRequest} [request]
 */

/** @type {(session: string, name: string) => URL} */
const address = (session, name) => new URL(`../files/${session}/${name}`, import.meta.url)

/**
 * Sends a parcel unless it is on its way. `changed` is called as it goes, and with a status if it fails.
 * @param {Parcel} parcel
 * @param {string} session
 * @param {(status?: number) => void} changed
 */
export function sendParcel(parcel, session, changed) {
  if (parcel.request || parcel.arrivedAt === session) return
  // Unlike fetch, it reports the progress of an upload.
  const request = new XMLHttpRequest()
  parcel.request = request
  request.upload.onprogress = ({ loaded }) => {
    parcel.share = loaded / parcel.content.size
    changed()
  }
  request.onloadend = () => {
    parcel.request = undefined
    if (request.status === 204) parcel.arrivedAt = session
    changed(request.status === 204 ? undefined : request.status)
  }
  request.open("PUT", address(session, parcel.id))
  request.send(parcel.content)
}

/**
 * Gives nothing if the server no longer has the file, or cannot be reached.
 * @param {string} session
 * @param {string} name
 * @returns {Promise<ArrayBuffer | undefined>}
 */
export async function fetchFile(session, name) {
  try {
    const response = await fetch(address(session, name))
    return response.ok ? await response.arrayBuffer() : undefined
  } catch {
    return undefined
  }
}

/**
 * Saves a file to the visitor's downloads.
 * @param {Blob} content
 * @param {string} name
 */
export function saveFile(content, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name })
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}
