// Keeps the page's table and settings in this tab, and hands them to a server that no longer knows them.
const KEY = "emphasis-bulk"

/**
 * @param {{
 *   data: { session: string, snapshot: object | null },
 *   setStateValue: (name: string, value: unknown) => void,
 * }} component The snapshot is null until the server has what was kept.
 */
export default function ({ data, setStateValue }) {
  let snapshot = null
  try {
    if (data.snapshot) sessionStorage.setItem(KEY, JSON.stringify(data.snapshot))
    else snapshot = JSON.parse(sessionStorage.getItem(KEY) ?? "null")
  } catch {
    // A browser that stores nothing starts afresh.
  }
  if (!data.snapshot) setStateValue("kept", { session: data.session, snapshot })
}
