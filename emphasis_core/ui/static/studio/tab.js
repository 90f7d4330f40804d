// Which poster a tab shows: the one that it showed before a reload, the link in its address, or the latest.
import { inTurn } from "./queue.js"
import * as storage from "./storage.js"

const KEY = "emphasis-studio"
const sameQuery = (one, other) => String(new URLSearchParams(one)) === String(new URLSearchParams(other))

// Writes the poster into the address, without filling the history.
export function remember(id, query) {
  // A run that ends late must not write over the address of another page.
  const here = document.querySelector(".st-key-studio_keeper")
  if (here && (history.state?.[KEY] !== id || !sameQuery(location.search, query))) {
    history.replaceState({ ...history.state, [KEY]: id }, "", `${location.pathname}?${query}`)
  }
  // Browsers that refuse storage throw at the mere mention of sessionStorage.
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ id, query }))
  } catch {}
}

function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY))
  } catch {}
}

// Gives { link }, or { record, contents, own }. A record that is not the tab's own is a copy.
export async function findWork() {
  const address = location.search.slice(1)
  const tab = recall()
  const all = (await inTurn(storage.posters)) ?? []
  // An address that the studio wrote may be an old entry of the history, so only its poster's id counts.
  const id = history.state?.[KEY] ?? (!address || sameQuery(tab?.query, address) ? (tab ?? all[0])?.id : null)
  const link = tab && id === tab.id ? tab.query : address
  const own = all.find((record) => record.id === id)
  const source = own ?? all.find((record) => sameQuery(record.query, link))
  const found = source && (await inTurn(() => storage.load(source.id)))
  if (!found) return { link }
  if (own) return { ...found, own: true }
  // A link to a stored poster opens a copy, with the files that no address can hold.
  return { ...found, record: { ...found.record, id: storage.newId(), keep: false, typed: undefined }, own: false }
}
