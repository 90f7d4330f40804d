// The row of small pages under a poster that has several.
import { button, element, oneTabStop, resize } from "./dom.js"

export const pageRow = element("div", {
  className: "pages",
  role: "toolbar",
  ariaLabel: "The poster's pages",
  hidden: true,
})
const refresh = oneTabStop(pageRow)

/**
 * @param {{ image: string }[]} pages
 * @param {number} shown
 * @param {(number: number) => void} turnTo
 */
export function showPages(pages, shown, turnTo) {
  pageRow.hidden = pages.length < 2
  resize(pageRow, pageRow.hidden ? 0 : pages.length, () => button(element("img", { alt: "" }))).forEach(
    (page, number) => {
      if (page.firstChild.src !== pages[number].image) page.firstChild.src = pages[number].image
      page.title = `Page ${number + 1} of ${pages.length}`
      page.ariaLabel = page.title
      page.ariaPressed = number === shown
      page.onclick = () => turnTo(number)
    },
  )
  refresh()
}
