// "My posters": the work stored in this browser, to reopen, duplicate or delete.
import { backUp, restore } from "./backup.js"
import { answered, events, unanswered } from "./channel.js"
import { button, element } from "./dom.js"
import { currentId, deletePoster, openPoster } from "./keeper.js"
import { howSure } from "./persistence.js"
import { inTurn } from "./queue.js"
import * as storage from "./storage.js"

const list = element("ul")
const status = element("div", { className: "hint", role: "status" })
const close = button("×", () => shelf.close(), { className: "close", ariaLabel: "Close" })
const safety = element("span", { className: "hint" })
const backup = element("input", { type: "file", ariaLabel: "Restore from a backup" })
backup.onchange = async () => {
  const [file] = backup.files
  if (file) draw(await restore(file))
  backup.value = ""
}
const foot = element(
  "div",
  { className: "foot" },
  safety,
  button("Back up", async () => draw(await backUp()), { className: "plain", title: "Save all posters and your brand in one file" }),
  element("div", { className: "chooser" }, "Restore", backup),
)
const shelf = element(
  "dialog",
  { className: "studio shelf", ariaLabel: "My posters" },
  element("div", {}, element("div", { className: "heading" }, element("strong", {}, "My posters"), close), status, list, foot),
)
shelf.addEventListener("click", ({ target }) => target === shelf && shelf.close())
shelf.onkeydown = (event) => event.stopPropagation()

export async function openShelf() {
  events.dispatchEvent(new Event("acting"))
  const settled = unanswered().length && answered()
  await draw()
  document.body.append(shelf)
  shelf.showModal()
  // What was typed last may have started a new poster.
  if (!settled) return
  await settled
  list.replaceChildren(...((await inTurn(storage.posters)) ?? []).map(card))
}

async function draw(...news) {
  safety.textContent = await inTurn(howSure)
  const records = await inTurn(storage.posters)
  let note = records?.length ? "Kept in this browser only, newest first." : "Posters are kept here as soon as you change them."
  if (!records) note = "This browser refuses to store your posters."
  status.replaceChildren(...(news.length ? news : [note]))
  list.replaceChildren(...(records ?? []).map(card))
  if (shelf.open) (status.querySelector("button") ?? close).focus()
}

function card(record) {
  const title = record.title || "Untitled"
  const date = new Date(record.updated).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })
  const open = button("", () => reopen(record.id), { className: "open", ariaLabel: `Open “${title}”` })
  open.append(element("div", {}, record.thumbnail ? element("img", { src: record.thumbnail, alt: "" }) : ""), element("span", { dir: "auto" }, title))
  const tool = (label, act) => button(label, () => act(record.id, title), { className: "link", ariaLabel: `${label} “${title}”` })
  return element(
    "li",
    { ariaCurrent: record.id === currentId() },
    open,
    element("div", { className: "hint" }, date),
    element("div", { className: "row" }, tool("Duplicate", duplicate), tool("Delete", remove)),
  )
}

function reopen(id) {
  shelf.close()
  openPoster(id)
}

async function duplicate(id, title) {
  const copy = await inTurn(async () => {
    const { record, contents } = await storage.load(id)
    return storage.save({ ...record, id: storage.newId(), downloads: [] }, contents)
  })
  draw(copy ? `Made a copy of “${title}”.` : "This browser refused to store a copy.")
}

async function remove(id, title) {
  const found = await deletePoster(id)
  const putBack = () => inTurn(() => storage.save(found.record, found.contents)).then(() => draw())
  draw(`Deleted “${title}”. `, found ? button("Put it back", putBack, { className: "link" }) : "")
}
