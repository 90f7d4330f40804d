"""The studio's slow work: searching for photos, fetching one, and making every size. The page stays usable meanwhile.

There is one errand of each name. A new one replaces the last, whose result is then never used.
"""

from collections.abc import Callable
from typing import Any

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.photos import openverse
from emphasis_core.ui.studio import files
from emphasis_core.ui.studio.state import Download, Message, Studio
from emphasis_core.ui.tasks import Progress, Task


def _begin(studio: Studio, name: str, task: Task) -> None:
    studio.lasting.pop(name, None)
    studio.errands[name] = task


def find_photos(studio: Studio, query: str) -> None:
    studio.found = []
    _begin(studio, "search", Task(lambda _: openverse.search(query), label="Searching Openverse…", heavy=False))


def fetch_photo(studio: Studio, found: openverse.Found) -> None:
    task = Task(lambda _: (openverse.download(found), found.credit), label="Loading the photo…", heavy=False)
    _begin(studio, "photo", task)


def make_file(studio: Studio, work: Callable[[Progress], Download], *, total: int, label: str) -> None:
    _begin(studio, "file", Task(work, total=total, label=label))


def collect(studio: Studio) -> None:
    """Use the results of the errands that have ended. A failure may come at any moment, so its message lasts."""
    for name, task in list(studio.errands.items()):
        if task.running:
            continue
        del studio.errands[name]
        try:
            if task.error:
                raise EmphasisError(task.error)
            _use(studio, name, task.result)
        except EmphasisError as error:
            studio.say(Message("error", str(error)), name)


def _use(studio: Studio, name: str, result: Any) -> None:
    if name == "search":
        studio.found = result
    elif name == "photo":
        photo, credit = result
        files.put(studio, "photo", [photo], adding=len(studio.design.photos) > 1, credit=credit)
    else:
        studio.deliver(result)


def progress_messages(studio: Studio) -> list[Message]:
    return [
        Message("progress", task.progress.text, (("Cancel", {"do": "cancel", "name": name}),), name)
        for name, task in studio.errands.items()
    ]
