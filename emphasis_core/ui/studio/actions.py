"""Everything that a visitor can do. An action is `{"do": NAME, ...}`: the rest are the arguments of NAME here."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import MAX_SEED, SETTINGS, Design
from emphasis_core.saved.draft import Draft
from emphasis_core.saved.record import checked
from emphasis_core.ui.studio import downloads, errands, opening, settings
from emphasis_core.ui.studio.brand import Brand
from emphasis_core.ui.studio.history import Work
from emphasis_core.ui.studio.rendering import explained
from emphasis_core.ui.studio.state import Message, Studio


def apply(studio: Studio, name: str, arguments: Mapping[str, Any]) -> None:
    """A failure becomes a message, and the next action still runs."""
    try:
        _ACTIONS[name](studio, **arguments)
    except Exception as error:
        studio.say(Message("error", explained(error)))


def _words(studio: Studio, text: str, indices: Iterable[int]) -> list[int]:
    """Words of the text that was showing, as they stand now. A click may follow an edit that it had not yet seen."""
    return list(Draft(text=text, choices=dict.fromkeys(indices, True)).edited(studio.draft.text).choices)


def _text(studio: Studio, text: str) -> None:
    studio.change(draft=studio.draft.edited(text))


def _emphasis(studio: Studio, text: str, index: int, on: bool) -> None:
    for word in _words(studio, text, [index]):
        studio.change(draft=checked(studio.draft.with_choice(word, on)))


def _role(studio: Studio, text: str, start: int, stop: int, role: str) -> None:
    studio.change(draft=checked(studio.draft.with_role(_words(studio, text, range(start, stop)), role)))


def _size(studio: Studio, text: str, start: int, stop: int, size: float) -> None:
    studio.change(draft=checked(studio.draft.with_size(_words(studio, text, range(start, stop)), float(size))))


def _reset(studio: Studio, text: str, index: int, start: int, stop: int) -> None:
    part = _words(studio, text, range(start, stop))
    draft = studio.draft.with_role(part, None).with_size(part, None)
    for word in _words(studio, text, [index]):
        draft = draft.with_choice(word, None)
    studio.change(draft=draft)


def automatic(work: Work) -> Work:
    """The text, the page, the files and the QR code stay."""
    design = replace(work.design, **{name: getattr(Design, name) for name, each in SETTINGS.items() if each.look})
    return replace(work, draft=work.draft.automatic(), design=design)


def _automatic(studio: Studio) -> None:
    work = automatic(studio.work)
    studio.change(draft=work.draft, design=work.design)


def _shuffle(studio: Studio) -> None:
    studio.restyle(seed=studio.design.seed % MAX_SEED + 1)


def _undo(studio: Studio) -> None:
    # A photo that is still loading is the last change.
    if studio.errands.pop("photo", None) is None:
        studio.leave()
        studio.history.undo()


def _redo(studio: Studio) -> None:
    studio.leave()
    studio.history.redo()


def _picture(studio: Studio, name: str) -> None:
    studio.errands.pop("photo", None)
    studio.restyle(picture=name, photo=None, photo_credit="", focus=None)


def _remove(studio: Studio, name: str) -> None:
    if name == "photo":
        _picture(studio, studio.design.picture)
    else:
        studio.restyle(**{name: None})


def _found_photo(studio: Studio, name: str) -> None:
    found = next((each for each in studio.found if each.url == name), None)
    if found is None:
        raise EmphasisError("That photo is no longer among the results. Search again.")
    errands.fetch_photo(studio, found)


def _set_brand(studio: Studio, brand: Brand | None, report: str) -> None:
    studio.former_brand, studio.brand = studio.brand, brand
    studio.brand_changes += 1
    offer = ("Bring back the last one", {"do": "former_brand"}) if studio.former_brand not in (None, brand) else None
    studio.say(Message("notice", report, offer))


def _apply_brand(studio: Studio) -> None:
    if studio.brand:
        studio.change(design=studio.brand.applied_to(studio.design))


_ACTIONS: dict[str, Callable[..., object]] = {
    "start": opening.start,
    "open": opening.open_stored,
    "new": lambda studio: studio.open(Work(Draft(text=""))),
    "upload": opening.upload,
    "remove": _remove,
    "text": _text,
    "emphasis": _emphasis,
    "role": _role,
    "size": _size,
    "reset": _reset,
    "set": settings.set_control,
    "style": lambda studio, name: studio.restyle(style=name),
    "picture": _picture,
    "focus": lambda studio, focus: studio.restyle(focus=focus),
    "shuffle": _shuffle,
    "automatic": _automatic,
    "undo": _undo,
    "redo": _redo,
    "find_photos": errands.find_photos,
    "found_photo": _found_photo,
    "cancel": lambda studio, name: studio.errands.pop(name, None),
    "download": downloads.download,
    "brand": opening.take_brand,
    "save_brand": lambda studio: _set_brand(studio, Brand.of(studio.design), "Your brand is saved."),
    "forget_brand": lambda studio: _set_brand(studio, None, "Your brand is deleted."),
    "former_brand": lambda studio: _set_brand(studio, studio.former_brand, "Your last brand is back."),
    "apply_brand": _apply_brand,
}
