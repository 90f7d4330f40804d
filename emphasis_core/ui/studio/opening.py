"""The actions that bring something in: a stored poster, a link, a brand, or an uploaded file."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.export import check_files
from emphasis_core.saved.design_file import unpack
from emphasis_core.saved.draft import Draft
from emphasis_core.saved.share_link import from_link
from emphasis_core.ui.studio import files as own_files
from emphasis_core.ui.studio.history import History, Work
from emphasis_core.ui.studio.posters import OpenPoster
from emphasis_core.ui.studio.records import read_brand, read_poster
from emphasis_core.ui.studio.sameness import EXAMPLE
from emphasis_core.ui.studio.state import Message, Studio

Record = Mapping[str, Any]
Files = Mapping[str, bytes]


def start(
    studio: Studio, files: Files, record: Record | None = None, link: str = "", brand: Record | None = None
) -> None:
    """The first action of every session. If it fails, the session starts from the example."""
    studio.restored = True
    take_brand(studio, files, brand)
    if record:
        open_stored(studio, files, record)
    else:
        open_link(studio, link)


def new(studio: Studio) -> None:
    studio.open(OpenPoster(History(Work(Draft(text=""), studio.fresh_design()))))


def open_link(studio: Studio, link: str) -> None:
    if opened := from_link(link, default_text=EXAMPLE):
        studio.open(OpenPoster(History(Work(opened.draft, opened.design))))
        if opened.problems:
            studio.say(Message("notice", " ".join(opened.problems)), "poster")


def open_stored(studio: Studio, files: Files, record: Record) -> None:
    """The record's `typed` is a text that the browser stored before the server had seen it."""
    try:
        poster = read_poster(record, files)
    except EmphasisError as error:
        raise EmphasisError(f"The stored poster cannot be opened, and stays in My posters. {error}") from error
    poster.history = studio.posters.history_of(poster.history.present)
    studio.open(poster)
    if isinstance(typed := record.get("typed"), str):
        studio.type(typed)


def go_back(studio: Studio, key: str) -> None:
    studio.open(_left(studio, key))


def take_design(studio: Studio, key: str) -> None:
    studio.change(design=_left(studio, key).stored.design)


def _left(studio: Studio, key: str) -> OpenPoster:
    for poster in studio.posters.left:
        if poster.key == key:
            return poster
    raise EmphasisError("That poster is no longer open. Find it in My posters.")


def take_brand(studio: Studio, files: Files, record: Record | None = None) -> None:
    try:
        studio.brand = read_brand(record, files) if record else None
    except EmphasisError as error:
        studio.say(Message("error", f"The stored brand cannot be opened. {error}"))


def upload(studio: Studio, files: Files, name: str, adding: bool = False) -> None:
    """`name` is "photo", "logo", "font" or "design". Any file is let in, so that its reader can say what is wrong."""
    contents = [files[number] for number in sorted(files, key=int)]
    if name != "design":
        own_files.put(studio, name, contents, adding=adding)
        return
    saved = unpack(contents[0])
    check_files(saved.design)
    if saved.draft:
        work = Work(saved.draft, saved.design)
        studio.open(OpenPoster(History(work), touched=True, landmark=work))
    else:
        studio.settle()
        studio.leave()
        studio.change(design=replace(saved.design, keep=studio.design.keep))
