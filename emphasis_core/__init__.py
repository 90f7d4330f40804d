"""Emphasis Studio: find the words that matter in a short text, and set them as a poster."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from emphasis_core.analysis import analyze
    from emphasis_core.api import make_poster
    from emphasis_core.bulk.many import Pieces, make_many
    from emphasis_core.emphasis.selection import Emphasis
    from emphasis_core.errors import EmphasisError
    from emphasis_core.poster.design import Design
    from emphasis_core.poster.export import Poster
    from emphasis_core.poster.photos.brand import colors_of_logo
    from emphasis_core.reading.words import Word
    from emphasis_core.scorers import Scorer, load_scorer

__all__ = [
    "Design",
    "Emphasis",
    "EmphasisError",
    "Pieces",
    "Poster",
    "Scorer",
    "Word",
    "analyze",
    "colors_of_logo",
    "load_scorer",
    "make_many",
    "make_poster",
]

# Each name is imported on first use, so that scoring loads no typesetter and `--help` loads neither.
_HOMES = {
    "Design": "poster.design",
    "Emphasis": "emphasis.selection",
    "EmphasisError": "errors",
    "Pieces": "bulk.many",
    "Poster": "poster.export",
    "Scorer": "scorers",
    "Word": "reading.words",
    "analyze": "analysis",
    "colors_of_logo": "poster.photos.brand",
    "load_scorer": "scorers",
    "make_many": "bulk.many",
    "make_poster": "api",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
