"""The actions on a poster's own photos, logos and font. Each photo keeps its focus and its credit."""

from collections.abc import Sequence
from typing import NamedTuple

from emphasis_core.poster.design import SETTINGS, Design, Point
from emphasis_core.poster.settings import as_tuple
from emphasis_core.saved.archive import cleaned
from emphasis_core.ui.studio.state import Studio


class _File(NamedTuple):
    data: bytes
    focus: Point | None = None
    credit: str = ""


def _files(design: Design, name: str) -> list[_File]:
    if name != "photo":
        return [_File(data) for data in as_tuple(getattr(design, name))]
    credits = design.photo_credit.split("\n") + [""] * len(design.photos)
    return [_File(*each) for each in zip(design.photos, design.focuses, credits, strict=False)]


def _set(studio: Studio, name: str, files: Sequence[_File]) -> None:
    contents = [each.data for each in files]
    if name == "photo":
        credits = "\n".join(each.credit for each in files).rstrip("\n")
        studio.restyle(photo=contents, focus=[each.focus for each in files], photo_credit=credits)
    else:
        studio.restyle(**{name: contents})


def put(studio: Studio, name: str, contents: Sequence[bytes], *, adding: bool = False, credit: str = "") -> None:
    """The files take the place of the present ones, or with `adding` follow them."""
    studio.settle()
    present = _files(studio.design, name) if adding else []
    SETTINGS[name].values.checked(name, [*(each.data for each in present), *contents])
    _set(studio, name, [*present, *(_File(cleaned(name, data), None, " ".join(credit.split())) for data in contents)])
    if name == "photo":
        studio.errands.pop("photo", None)


def remove(studio: Studio, name: str, number: int = 0) -> None:
    _set(studio, name, [each for at, each in enumerate(_files(studio.design, name)) if at != number])


def put_first(studio: Studio, name: str, number: int) -> None:
    files = _files(studio.design, name)
    _set(studio, name, [*files[number : number + 1], *files[:number], *files[number + 1 :]])


def set_focus(studio: Studio, focus: Point, number: int = 0) -> None:
    photos = enumerate(_files(studio.design, "photo"))
    _set(studio, "photo", [each._replace(focus=focus) if at == number else each for at, each in photos])
