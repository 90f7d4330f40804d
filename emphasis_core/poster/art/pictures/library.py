"""The index of the bundled art. A drawing is unpacked only when it is asked for."""

import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, lru_cache
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import RESOURCES
from emphasis_core.poster.color import Color, parse_color
from emphasis_core.poster.scene.paths import Path

ART = RESOURCES / "art"
Form = Literal["color", "line", "sign"]
_NUMBERS = {"M": 2, "L": 2, "C": 6, "Z": 0}


@dataclass(frozen=True)
class PictureInfo:
    description: str
    aspect: float
    """The width of its ink over the height, in colour."""
    palettes: tuple[str, ...]
    """Palettes that suit its subject, best first."""
    companions: tuple[str, ...]
    """Pictures that go with it in a wallpaper or a wreath."""
    natural: bool
    """Whether its own colours carry its meaning."""
    colored: bool
    """False if it exists only as a pictogram in one ink."""
    fixed: bool
    """Whether it has letters or a direction, and so is never mirrored."""
    topic: str


class Patch(NamedTuple):
    """One colour of a drawing, with its shares of the visible area and of the outline."""

    color: Color
    area: float
    outline: float


@dataclass(frozen=True, eq=False)
class Drawing:
    """Shapes whose ink fills the box from (0, 0) to (width, height)."""

    width: int
    height: int
    shapes: tuple[tuple[Path, int, bool], ...]
    """Back to front: a path, the index of its patch, and whether it fills by the even-odd rule."""
    patches: tuple[Patch, ...]
    borders: tuple[tuple[int, int, float], ...]
    """Two patches that meet, and the length of their border as a share of the outline's."""


@cache
def _index() -> dict[str, Any]:
    return json.loads((ART / "index.json").read_bytes())


@cache
def pictures() -> Mapping[str, PictureInfo]:
    """Every picture, by name."""
    topics, found = _index()["topics"], {}
    for name, (topic, fixed, color, line, _) in sorted(_index()["pictures"].items()):
        natural, palettes, companions = topics[topic]
        others = tuple(other for other in companions if other != name)
        description = f"{name.replace('-', ' ')} ({topic})"
        found[name] = PictureInfo(
            description, (color or line)[2], tuple(palettes), others, natural and bool(color), bool(color), fixed, topic
        )
    return MappingProxyType(found)


def picture_drawing(name: str, form: Form) -> Drawing:
    """A pictogram stands in for the coloured drawing of a picture that has none."""
    if name not in _index()["pictures"]:
        near = get_close_matches(name, list(_index()["pictures"]), n=3)
        hint = f" Did you mean {' or '.join(near)}?" if near else ""
        raise EmphasisError(f"There is no picture called {name!r}.{hint} `emphasis list pictures` names them all.")
    _, _, color, line, sign = _index()["pictures"][name]
    start, length, _ = {"color": color or line, "line": line, "sign": sign}[form]
    return _unpacked(start, length)


def icon_drawing(name: str) -> Drawing:
    start, length, _ = _index()["icons"][name]
    return _unpacked(start, length)


@lru_cache(maxsize=256)
def _unpacked(start: int, length: int) -> Drawing:
    with (ART / "drawings.bin").open("rb") as file:
        file.seek(start)
        stored = json.loads(zlib.decompress(file.read(length)))
    width, height = stored["size"]
    return Drawing(
        width,
        height,
        tuple((_path(commands, numbers), patch, even_odd) for patch, even_odd, commands, numbers in stored["shapes"]),
        tuple(Patch(parse_color(color), area, outline) for color, area, outline in stored["colors"]),
        tuple(map(tuple, stored["borders"])),
    )


def _path(commands: str, numbers: list[int]) -> Path:
    segments, at = [], 0
    for command in commands:
        segments.append((command, tuple(numbers[at : at + _NUMBERS[command]])))
        at += _NUMBERS[command]
    return tuple(segments)
