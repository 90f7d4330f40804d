"""The studio's slow work: searching for photos, fetching one, and making every size. The page stays usable meanwhile.

There is one errand of each name. A new one replaces the last, whose result is then never used.
"""

from collections.abc import Callable
from typing import Any

from emphasis_core.poster.photos import openverse
from emphasis_core.ui.studio.state import Download, Message, Studio
from emphasis_core.ui.tasks import Progress, Task


def find_photos(studio: Studio, query: str) -> None:
    studio.found = []
    studio.errands["search"] = Task(lambda _: openverse.search(query), label="Searching Openverse…", heavy=False)


def fetch_photo(studio: Studio, found: openverse.Found) -> None:
    def work(_: Progress) -> dict[str, Any]:
        return {"photo": openverse.download(found), "photo_credit": found.credit, "focus": None}

    studio.errands["photo"] = Task(work, label="Loading the photo…", heavy=False)


def make_file(studio: Studio, work: Callable[[Progress], Download], *, total: int, label: str) -> None:
    studio.errands["file"] = Task(work, total=total, label=label)


def collect(studio: Studio) -> None:
    """Use the results of the errands that have ended."""
    for name, task in list(studio.errands.items()):
        if task.running:
            continue
        del studio.errands[name]
        if task.error:
            studio.say(Message("error", task.error))
        elif name == "search":
            studio.found = task.result
        elif name == "photo":
            studio.restyle(**task.result)
        else:
            studio.deliver(task.result)


def progress_messages(studio: Studio) -> list[Message]:
    return [
        Message("progress", task.progress.text, ("Cancel", {"do": "cancel", "name": name}))
        for name, task in studio.errands.items()
    ]
