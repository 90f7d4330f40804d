"""Everything that a visitor can do. An action is `{"do": NAME, ...}`: the rest are the arguments of NAME here."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import MAX_SEED, SETTINGS, Design
from emphasis_core.ui.studio import downloads, errands, files, opening, parts, settings
from emphasis_core.ui.studio.brand import Brand
from emphasis_core.ui.studio.history import Work
from emphasis_core.ui.studio.records import read_brand
from emphasis_core.ui.studio.rendering import explained
from emphasis_core.ui.studio.state import Message, Studio


def apply(studio: Studio, name: str, arguments: Mapping[str, Any]) -> None:
    """A failure becomes a message, and the next action still runs."""
    try:
        if name in _CHANGES:
            studio.settle()
        (_CHANGES | _OTHERS)[name](studio, **arguments)
    except Exception as error:
        studio.say(Message("error", explained(error)))


def automatic(work: Work) -> Work:
    """The text, the page, the files and the QR code stay."""
    design = replace(work.design, **{name: getattr(Design, name) for name, each in SETTINGS.items() if each.look})
    return replace(work, draft=work.draft.automatic(), design=design)


def _automatic(studio: Studio) -> None:
    work = automatic(studio.work)
    studio.change(draft=work.draft, design=work.design)


def _undo(studio: Studio) -> None:
    # A photo that is still loading is the last change.
    if studio.errands.pop("photo", None) is None:
        studio.leave()
        studio.posters.travel("undo")


def _redo(studio: Studio) -> None:
    studio.leave()
    studio.posters.travel("redo")


def _picture(studio: Studio, name: str) -> None:
    studio.errands.pop("photo", None)
    studio.restyle(picture=name, photo=None)


def _found_photo(studio: Studio, name: str) -> None:
    found = next((each for each in studio.found if each.url == name), None)
    if found is None:
        raise EmphasisError("That photo is no longer among the results. Search again.")
    errands.fetch_photo(studio, found)


def _set_brand(studio: Studio, brand: Brand | None, report: str) -> None:
    studio.former_brand, studio.brand = studio.brand, brand
    studio.brand_changes += 1
    offers = () if studio.former_brand in (None, brand) else (("Bring back the last one", {"do": "former_brand"}),)
    studio.say(Message("notice", report, offers))


def _apply_brand(studio: Studio) -> None:
    if studio.brand:
        studio.change(design=studio.brand.applied_to(studio.design))


_CHANGES: dict[str, Callable[..., object]] = {
    "emphasis": parts.set_emphasis,
    "role": parts.set_role,
    "size": parts.set_size,
    "split": parts.split,
    "join": parts.join,
    "kept": parts.set_kept,
    "show_everything": parts.show_everything,
    "reset": parts.reset,
    "remove": files.remove,
    "put_first": files.put_first,
    "focus": files.set_focus,
    "set": settings.set_control,
    "style": lambda studio, name: studio.restyle(style=name),
    "picture": _picture,
    "shuffle": lambda studio: studio.restyle(seed=studio.design.seed % MAX_SEED + 1),
    "automatic": _automatic,
    "take_design": opening.take_design,
    "found_photo": _found_photo,
    "apply_brand": _apply_brand,
}
"""Those that change the poster on screen, other than its text."""
_OTHERS: dict[str, Callable[..., object]] = {
    "start": opening.start,
    "open": opening.open_stored,
    "link": opening.open_link,
    "new": opening.new,
    "back": opening.go_back,
    "upload": opening.upload,
    "text": Studio.type,
    "undo": _undo,
    "redo": _redo,
    "find_photos": errands.find_photos,
    "cancel": lambda studio, name: studio.errands.pop(name, None),
    "download": downloads.download,
    "make_many": lambda studio: setattr(studio, "making_many", True),
    "brand": opening.take_brand,
    "restore_brand": lambda studio, files, record: _set_brand(studio, read_brand(record, files), "Your brand is back."),
    "save_brand": lambda studio: _set_brand(studio, Brand.of(studio.design), "Your brand is saved."),
    "forget_brand": lambda studio: _set_brand(studio, None, "Your brand is deleted."),
    "former_brand": lambda studio: _set_brand(studio, studio.former_brand, "Your last brand is back."),
}
