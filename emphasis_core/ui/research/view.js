// Shows the page's view in the address bar without filling the history, and scrolls up when a page is turned.
export default function ({ data, parentElement }) {
  history.replaceState(history.state, "", location.pathname + (data.query && `?${data.query}`))
  const before = parentElement.emphasisTurns ?? data.turns
  parentElement.emphasisTurns = data.turns
  if (data.turns > before) document.querySelector(".brand")?.scrollIntoView({ block: "center" })
}
