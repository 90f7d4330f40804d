// Fetches an edit's preview over HTTP, which is sooner than a run of the page brings it. shortcut.py is the other end.
import { shortcut } from "./channel.js"
import { painted, showPoster } from "./poster.js"

/** @typedef {{ session: string, number: number, poster: object | null }} View */

/** @type {View | undefined} */
let latest

/**
 * Previews come by two ways, so one may come after a later one.
 * @param {View} view
 */
export function showIfNewer(view) {
  if (latest?.session === view.session && latest.number >= view.number) return
  latest = view
  showPoster(view)
}

/**
 * @param {object} action
 * @param {string} session
 */
async function fetchPreview(action, session) {
  const address = new URL(`../preview/${session}`, import.meta.url)
  const response = await fetch(address, { method: "PUT", body: JSON.stringify(action) })
  const view = response.ok && (await response.json())
  if (!view || latest?.session !== session) return
  showIfNewer(view)
  await painted()
}

Object.assign(shortcut, { fetchPreview, shown: () => latest && [latest.session, latest.number] })
