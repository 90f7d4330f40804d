"""The compositions. Each module of this folder is a style, named as its file, and defines `STYLE`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.items import Item


@dataclass(frozen=True, kw_only=True)
class Style:
    description: str
    compose: Callable[[Stage], list[Item]]
    palettes: tuple[str, ...]
    backgrounds: tuple[str, ...]
    """Those that suit it. The first is the usual one."""
    centered: bool = True
    seeks_calm: bool = False
    """Whether the text moves to a photo's calm region, instead of covering the page."""


@cache
def styles() -> dict[str, Style]:
    return {module.name: import_module(f"{__name__}.{module.name}").STYLE for module in iter_modules(__path__)}
