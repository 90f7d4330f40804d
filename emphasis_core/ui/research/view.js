// Shows the page's view in the address bar without filling the history, and scrolls up when a page is turned.
export default function ({ data, parentElement }) {
  history.replaceState(history.state, "", location.pathname + (data.query && `?${data.query}`))
  const before = parentElement.emphasisTurns ?? data.turns
  parentElement.emphasisTurns = data.turns
  if (data.turns > before) document.querySelector(".brand")?.scrollIntoView({ block: "center" })
  if (data.file && window.emphasisDelivered !== data.run) {
    window.emphasisDelivered = data.run
    const bytes = Uint8Array.from(atob(data.file.content), (character) => character.charCodeAt(0))
    const href = URL.createObjectURL(new Blob([bytes], { type: data.file.type }))
    Object.assign(document.createElement("a"), { href, download: data.file.name }).click()
    setTimeout(() => URL.revokeObjectURL(href), 60_000)
  }
}
