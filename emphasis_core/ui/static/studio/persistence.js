// Asks the browser not to delete the stored posters by itself, and says how sure that is.

let asked = false

/** A browser may ask the visitor, so this waits until there is a poster to keep. */
export function askToPersist() {
  if (!asked) navigator.storage?.persist?.().catch(() => false)
  asked = true
}

/** @returns {Promise<string>} */
export async function howSure() {
  return (await navigator.storage?.persisted?.().catch(() => false))
    ? "This browser has agreed to keep them until you clear this site's data."
    : "This browser may delete them when space runs short, and Safari does after a week away. Back them up."
}
