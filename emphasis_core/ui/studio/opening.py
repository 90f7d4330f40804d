"""The actions that bring something in: stored work, a link, a brand, or an uploaded file."""

from collections.abc import Mapping
from typing import Any

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.export import check_files
from emphasis_core.poster.photos.decode import clean_logo, clean_photo
from emphasis_core.poster.type.fonts import own_font
from emphasis_core.saved.design_file import unpack
from emphasis_core.saved.share_link import from_link
from emphasis_core.ui.studio.history import History, Work
from emphasis_core.ui.studio.records import read_brand, read_work
from emphasis_core.ui.studio.state import EXAMPLE, Message, Studio

Record = Mapping[str, Any]
Files = Mapping[str, bytes]


def start(
    studio: Studio, files: Files, record: Record | None = None, link: str = "", brand: Record | None = None
) -> None:
    """The first action of every session. If it fails, the session starts from the example."""
    studio.restored = True
    try:
        if record:
            open_stored(studio, files, record)
        elif opened := from_link(link, default_text=EXAMPLE):
            studio.open(Work(opened.draft, opened.design))
            for problem in opened.problems:
                studio.say(Message("notice", problem))
    finally:
        studio.history = History(studio.work)
        take_brand(studio, files, brand)


def open_stored(studio: Studio, files: Files, record: Record) -> None:
    try:
        studio.open(read_work(record, files))
    except EmphasisError as error:
        raise EmphasisError(f"The stored poster cannot be opened, and stays in My posters. {error}") from error


def take_brand(studio: Studio, files: Files, record: Record | None = None) -> None:
    try:
        studio.brand = read_brand(record, files) if record else None
    except EmphasisError as error:
        studio.say(Message("error", f"The stored brand cannot be opened. {error}"))


def upload(studio: Studio, files: Files, name: str) -> None:
    """`name` is "photo", "logo", "font" or "design". Any file is let in, so that its reader can say what is wrong."""
    data = files["file"]
    if name == "photo":
        studio.restyle(photo=clean_photo(data), photo_credit="", focus=None)
        studio.errands.pop("photo", None)
    elif name == "logo":
        studio.restyle(logo=clean_logo(data))
    elif name == "font":
        own_font(data, 400)
        studio.restyle(font=data)
    else:
        saved = unpack(data)
        check_files(saved.design)
        if saved.draft:
            studio.open(Work(saved.draft, saved.design, keep=True))
        else:
            studio.leave()
            studio.change(design=saved.design)
