"""From an edit of a six-line flyer with a scene to its preview, in Chromium. Run `python -m benchmarks.preview`."""

import statistics
import sys
import tempfile
from pathlib import Path
from typing import Any

from benchmarks.common import report
from emphasis_core import Design, make_poster
from emphasis_core.poster.styles import styles
from tests.browser import chromium, open_page, serve, settle

EDITS, WARM_UP = 54, 10
# Each edit changes the last number, so that no cache has seen the text.
FLYER = (
    "Oak Lane School\nSummer Fair\nSaturday 21 June, 12-4pm\nThe school field, Oak Lane\n"
    "Cakes, games and a raffle\nTickets from room {}"
)
# From the key press that commits, until the browser has loaded the image with the new address.
WATCH = """() => {
  window.elapsed = new Promise((resolve) => {
    let start
    document.addEventListener("keydown", (event) => { if (event.key === "Enter") start ??= performance.now() }, true)
    document.addEventListener("load", (event) => {
      if (event.target.matches(".st-key-preview img")) resolve(performance.now() - start)
    }, true)
  })
}"""


def edit(page: Any, text: str) -> float:
    page.evaluate(WATCH)
    page.get_by_label("Your text").fill(text)
    page.keyboard.press("Control+Enter")
    elapsed = float(page.evaluate("window.elapsed"))
    settle(page)
    return elapsed


def main() -> None:
    texts = [FLYER.format(number + 1) for number in range(WARM_UP + EDITS)]
    if not styles()[make_poster(texts[0], Design(keep="auto")).design.style].scenic:
        sys.exit("The flyer no longer gets a scene, and this measures an edit with one behind the words.")
    bare = [
        sys.executable,
        "-m",
        "streamlit",
        "run",
        Path(__file__).with_name("bare_page.py"),
        "--server.port",
        "{port}",
    ]
    bare += ["--server.headless", "true", "--server.address", "127.0.0.1", "--browser.gatherUsageStats", "false"]
    with tempfile.TemporaryDirectory() as folder:
        for text in ["0", *texts]:
            make_poster(text).save(Path(folder, f"{text.split()[-1]}.png"))
        with serve() as studio, serve(bare, env={"POSTERS": folder}) as plain, chromium() as browser:
            pages = [open_page(browser, url) for url in (studio, plain)]
            pairs = [[edit(page, text) for page in pages] for text in texts][WARM_UP:]
    mine, other = (statistics.median(times) for times in zip(*pairs, strict=True))
    report("edit of a flyer to its preview / a bare page", mine / other, 1.5, f"{mine:.0f} ms, {other:.0f} ms")


if __name__ == "__main__":
    main()
