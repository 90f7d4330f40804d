// Which poster a tab shows: the link in its address, the poster that the address names, the one before a reload, or the latest.
import { setNote } from "./notes.js"
import { inTurn } from "./queue.js"
import * as storage from "./storage.js"

const KEY = "emphasis-studio"
const ELSEWHERE =
  "This address names a poster that is not stored in this browser. If someone sent it to you, ask them to use Copy link."
const sameQuery = (one, other) => String(new URLSearchParams(one)) === String(new URLSearchParams(other))
// The release's Bulk page kept its settings in the address, and those are no link.
const isLinks = ([name]) => name !== "poster" && !name.startsWith("bulk_")

export const linkInAddress = () => (new URLSearchParams(location.hash.slice(1)).has("link") ? location.hash.slice(1) : "")

// Names the stored poster in the address, without filling the history. The address holds nothing of its text.
export function remember(id, link) {
  // A run that ends late must not write over the address of another page.
  const here = document.querySelector(".st-key-studio_keeper")
  const query = String(new URLSearchParams(id ? { poster: id } : {}))
  if (here && (location.hash || !sameQuery(location.search, query))) {
    history.replaceState({ ...history.state, [KEY]: undefined }, "", location.pathname + (query && `?${query}`))
  }
  // Browsers that refuse storage throw at the mere mention of sessionStorage.
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ id, link }))
  } catch {}
}

function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY))
  } catch {}
}

// Gives { link }, or { record, contents, own }. A record that is not the tab's own is a copy.
export async function findWork() {
  if (linkInAddress()) return { link: linkInAddress() }
  const named = new URLSearchParams(location.search).get("poster") ?? history.state?.[KEY]
  const address = String(new URLSearchParams([...new URLSearchParams(location.search)].filter(isLinks)))
  const tab = recall()
  const all = (await inTurn(storage.posters)) ?? []
  const byId = (id) => all.find((record) => record.id === id)
  if (named && !address && !byId(named) && named !== tab?.id) setNote("address", ELSEWHERE)
  const own = byId(named) ?? (address ? undefined : tab ? byId(tab.id) : all[0])
  const source = own ?? all.find((record) => address && sameQuery(record.query, address))
  const found = source && (await inTurn(() => storage.load(source.id)))
  if (!found) return { link: address || tab?.link }
  if (own) return { ...found, own: true }
  // A link to a stored poster opens a copy, with the files that no address can hold.
  return { ...found, record: { ...found.record, keep: false, typed: undefined }, own: false }
}
