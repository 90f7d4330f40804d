"""Scenes and still lifes. Each module of this folder defines a `SCENERY`, which becomes a style of its name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Literal, NamedTuple

from emphasis_core.poster.art.ink import in_outline, recolored
from emphasis_core.poster.art.pen import Drawing, items_of
from emphasis_core.poster.art.view import View
from emphasis_core.poster.catalogue import Catalogue
from emphasis_core.poster.palettes import Surface
from emphasis_core.poster.scene.items import Item
from emphasis_core.poster.scene.outlines import covers

_AIR = 7
"""The least distance between a word and a thing."""


def _nothing(view: View) -> Drawing:
    return None


@dataclass(frozen=True, kw_only=True)
class Scenery:
    description: str = ""
    backdrop: Callable[[View], Drawing] = _nothing
    """What passes behind the words, such as a sky. Its colours are calmed until the words can be read on them."""
    things: Callable[[View], Drawing]
    """The subject. An item of it that touches a word is left out whole."""
    front: Callable[[View], Drawing] = _nothing
    """The same, but in front of the ground."""
    layout: Literal["vista", "table", "wreath"] = "vista"
    """The subject stands between the title and the details, lies beside the words, or surrounds them."""
    ground: Surface = "strong"
    """What the details lie on."""
    edge: Literal["straight", "dip", "hill", "wave", "slant"] = "dip"
    lettering: Literal["plain", "shadow", "outline", "extruded"] = "shadow"
    emblem: bool = False
    """Whether it draws `View.emblem` itself, so that the picture needs no room of its own."""
    arched: bool = False
    """Whether a short kicker is set on an arc."""
    window: float = 36
    """How tall a vista's window is under a short text, in units."""
    inset: float = 8
    """How far a wreath reaches inside the margins, in units."""
    palettes: tuple[str, ...] = ()
    pairings: tuple[str, ...] = ()
    quiet: bool = False
    """Whether it suits a solemn text."""
    general: bool = False
    """Whether it shows a kind of occasion and no subject, so that a style without a scene may do as well."""
    calm: bool = False
    """Whether it suits a closure."""


class Layers(NamedTuple):
    backdrop: tuple[Item, ...]
    things: tuple[Item, ...]
    front: tuple[Item, ...]


@cache
def sceneries() -> Mapping[str, Scenery]:
    return Catalogue((each.name for each in iter_modules(__path__)), lambda n: import_module(f"{__name__}.{n}").SCENERY)


def drawn(scenery: Scenery, view: View, *, low_ink: bool) -> Layers:
    """Its layers, made safe for the words."""

    def clear(drawing: Drawing, *, of_details: bool) -> tuple[Item, ...]:
        boxes = [box.grown(_AIR) for box in (*view.words, view.details if of_details else None) if box]
        items = (item for item in items_of(drawing) if not any(covers(item, box) for box in boxes))
        return tuple(map(in_outline, items) if low_ink else items)

    backdrop = () if low_ink else items_of(scenery.backdrop(view))
    return Layers(
        tuple(recolored(item, view.palette.kept_calm) for item in backdrop),
        clear(scenery.things(view), of_details=False),
        clear(scenery.front(view), of_details=True),
    )
