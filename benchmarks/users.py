"""Twenty tabs of Chromium editing at once. Run `python -m benchmarks.users`."""

import base64
from pathlib import Path
from typing import Any

from benchmarks.common import fresh_texts, report
from emphasis_core import Design, make_poster
from tests.browser import chromium, serve, settle

TABS, ROUNDS = 20, 3
# Typed by script, since only one tab has the keyboard.
EDIT = """(text) => {
  const box = document.querySelector("textarea")
  box.value = text
  box.dispatchEvent(new Event("input", { bubbles: true }))
  setTimeout(() => box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true, bubbles: true })))
}"""
SHOWN = (
    "(text) => document.querySelector('textarea').value === text && document.documentElement.dataset.busy === 'false'"
)


def is_wrong(page: Any, text: str) -> bool:
    """Whether the tab has an error, or a preview or a download that is not its own text's poster."""
    settle(page)
    preview = base64.b64decode(page.locator(".st-key-preview img").get_attribute("src").partition(",")[2])
    with page.expect_download() as started:
        page.get_by_role("button", name="Download PNG").click()
    errors = page.locator('.message.error, [data-testid="stException"]').count()
    return (
        bool(errors)
        or not preview == Path(started.value.path()).read_bytes() == make_poster(text, Design(keep="auto")).to_bytes()
    )


def main() -> None:
    wrong = 0
    with serve() as url, chromium() as browser:
        context = browser.new_context(viewport={"width": 900, "height": 600})
        context.set_default_timeout(180_000)
        pages = [context.new_page() for _ in range(TABS)]
        for page in pages:
            page.goto(url)
            settle(page)
        for number in range(ROUNDS):
            work = list(zip(pages, fresh_texts(TABS, number * TABS), strict=True))
            for page, text in work:
                page.evaluate(EDIT, text)
            for page, text in work:
                page.wait_for_function(SHOWN, arg=text, polling=250)
            wrong += sum(is_wrong(page, text) for page, text in work)
    report(f"wrong tabs among {TABS * ROUNDS} checked", wrong, 0)


if __name__ == "__main__":
    main()
