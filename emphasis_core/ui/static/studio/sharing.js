// Copy link and Make many: the two ways of passing on the poster that is on screen.
import { answered, events, send } from "./channel.js"
import { element } from "./dom.js"
import { Menu } from "./menu.js"

/** @type {{ link: string, record: { files: object } }} */
let latest

const field = element("input", { type: "text", readOnly: true, ariaLabel: "Link to this poster" })
const status = element("div", { className: "hint", role: "status" })
const menu = new Menu("Share this poster", field, status)
field.onfocus = () => field.select()

/** @param {typeof latest} answer */
export function noteLink(answer) {
  latest = answer
}

/** @param {HTMLElement} opener */
export async function copyLink(opener) {
  events.dispatchEvent(new Event("acting"))
  const link = answered().then(() => new URL(`#${latest.link}`, location.origin + location.pathname).href)
  const copying = copy(link)
  field.value = await link
  const done = (await copying) ? "The link is copied." : "Copy this link."
  const files = Object.keys(latest.record.files).length ? " It holds no photo, logo or font." : ""
  status.textContent = `${done} Whoever has it can read the whole text, with any parts that are left out.${files}`
  menu.open(opener)
}

/**
 * Safari lets only the click itself write to the clipboard, so that is given a promise. Plain http has no clipboard.
 * @param {Promise<string>} link
 */
async function copy(link) {
  try {
    const text = link.then((address) => new Blob([address], { type: "text/plain" }))
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })])
    return true
  } catch {
    return false
  }
}

export async function makeMany() {
  send({ do: "make_many" })
  await answered()
  const bulk = /** @type {HTMLElement | null} */ (document.querySelector('.st-key-masthead a[href$="bulk"]'))
  bulk?.click()
}
