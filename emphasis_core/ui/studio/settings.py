"""What a new value in one of the page's controls does to the work."""

from dataclasses import replace
from typing import Any

from emphasis_core.errors import EmphasisError, unknown_name
from emphasis_core.poster.color import to_hex
from emphasis_core.poster.palettes import PALETTES
from emphasis_core.poster.sizes import find_size, size_name
from emphasis_core.saved.record import checked
from emphasis_core.scorers import list_scorers
from emphasis_core.ui.studio.state import Studio

CUSTOM = "custom"
COLORS = ("paper", "ink_color", "accent")


def set_control(studio: Studio, name: str, value: Any) -> None:
    """Most controls are named after a field of the Design or the Draft."""
    if name == "qr":
        _set_qr(studio, value)
    elif name in ("size", "typed_size"):
        _set_size(studio, value)
    elif name in COLORS:
        studio.restyle(colors=tuple((dict(zip(COLORS, colors_of(studio), strict=True)) | {name: value}).values()))
    elif name == "top":
        # The number is exact, so it replaces the words that were chosen by hand.
        studio.change(draft=checked(replace(studio.draft, top=value, choices={})))
    elif name == "scorer":
        if value not in (names := [info.name for info in list_scorers()]):
            raise unknown_name("scorer", value, names)
        studio.change(draft=replace(studio.draft, scorer=value))
    elif name in ("purpose", "marks"):
        studio.change(draft=checked(replace(studio.draft, **{name: value})))
    else:
        studio.restyle(**{name: value})


def colors_of(studio: Studio) -> tuple[str, ...]:
    """The background, text and accent colours that show."""
    palette = preview.palette if (preview := studio.shown().preview) else PALETTES["cream"]
    return studio.design.colors or tuple(map(to_hex, (palette.paper, palette.ink, palette.accent)))


def _set_qr(studio: Studio, link: str) -> None:
    studio.refused.pop("qr", None)
    try:
        studio.restyle(qr=link.strip() or None)
    except EmphasisError as error:
        studio.refused["qr"] = link, f"The poster has no QR code. {error}"
        studio.restyle(qr=None)


def _set_size(studio: Studio, typed: str) -> None:
    studio.refused.pop("typed_size", None)
    if typed == CUSTOM:
        size = find_size(studio.design.size)
        typed = "{:g}x{:g}mm".format(*size.paper_mm) if size.paper_mm else f"{size.width}x{size.height}"
    try:
        studio.restyle(size=size_name(typed))
    except EmphasisError as error:
        studio.refused["typed_size"] = typed, str(error)
