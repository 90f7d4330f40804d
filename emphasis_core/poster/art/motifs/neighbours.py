"""Friendly people from the waist up, and the houses of a street."""

from functools import lru_cache
from typing import NamedTuple

from emphasis_core.poster.art.motifs.athletes import limb
from emphasis_core.poster.art.motifs.plot import modelled
from emphasis_core.poster.art.pen import (
    CREAM,
    SKINS,
    Drawing,
    Ink,
    Outline,
    at,
    circle,
    darker,
    disc,
    group,
    joined,
    lighter,
    line,
    overlap,
    rect,
    scallop,
    shape,
)
from emphasis_core.poster.scene.items import Group

_DARK, _SILVER = "#2a1a18", "#e9e6e4"


class Neighbour(NamedTuple):
    skin: Ink
    hair: Ink
    behind: Outline | None
    """The hair, or the scarf, behind the face."""
    fringe: Outline
    beard: Ink | None = None
    glasses: bool = False
    veiled: bool = False


_CROP = "M-43-2C-56-70 56-70 43-2L36-26Q10-24-8-36Q-20-24-36-24Z"
_PARTED = "M-44 0C-50-68 50-68 44 0Q20-12 6-34Q-14-10-44 0Z"
_LINE = "M-42-8C-46-64 46-64 42-8Q32-34 0-34T-42-8Z"
NEIGHBOURS = (
    Neighbour(SKINS[3], _DARK, scallop(0, -20, 62, 11, 2.5), _LINE),
    Neighbour(SKINS[0], _SILVER, scallop(0, -12, 52, 9, 2.5), _PARTED, glasses=True),
    Neighbour(SKINS[2], "#e9972c", None, "M-44 0C-70-56-20-84 4-76C40-80 66-46 44 0Q20-14 0-36Q-20-14-44 0Z", _DARK),
    Neighbour(SKINS[0], "#c4501f", "M-48-10C-50-72 50-72 48-10L58 76Q0 96-58 76Z", _PARTED),
    Neighbour(SKINS[1], _DARK, None, _CROP, glasses=True),
    Neighbour(
        SKINS[2],
        "#d8487c",
        "M-52-4C-54-78 54-78 52-4Q50 40 62 70Q0 128-62 70Q-50 40-52-4Z",
        "M-43 2C-46-66 46-66 43 2Q34-32 0-35Q-34-32-43 2Z",
        veiled=True,
    ),
    Neighbour(SKINS[4], _SILVER, None, "M-42 2Q-48-24-34-34L-35 2ZM42 2Q48-24 34-34L35 2Z", _SILVER),
    Neighbour(SKINS[1], "#4a2a1a", disc(-40, -44, 22) + disc(40, -44, 22), _PARTED),
    Neighbour(SKINS[0], "#d9a040", None, _CROP),
)


def _face(who: Neighbour) -> Drawing:
    skin = who.skin
    return (
        None if who.veiled else shape(disc(-41, 4, 9) + disc(41, 4, 9), darker(skin, 0.08)),
        shape("M-40-6C-40-60 40-60 40-6C40 30 22 47 0 47S-40 30-40-6Z", skin),
        shape("M-40 4Q-32 22-18 15Q0 9 18 15Q32 22 40 4C44 74-44 74-40 4Z", who.beard)
        if who.beard
        else shape(disc(-25, 15, 8) + disc(25, 15, 8), "#ea5a50", opacity=0.3),
        shape(who.fringe, who.hair),
        shape(disc(-15, -2, 4) + disc(15, -2, 4), _DARK),
        line("M-21-13q6-5 12-2M21-13q-6-5-12-2", darker(skin, 0.6), 2.2),
        line("M-4 11q4 4 8 0", darker(skin, 0.3), 2.4),
        shape("M-14 21H14Q12 36 0 36T-14 21Z", "#7a1f24"),
        shape("M-12 22H12L10 27H-10Z", "#ffffff"),
        line(joined([disc(-16, -1, 13), disc(16, -1, 13), "M-3-2h6"]), "#27305a", 2.6) if who.glasses else None,
    )


def _wave(sleeve: Ink, skin: Ink) -> Drawing:
    fingers = "M-9-6L-15-28M-3-8L-5-35M4-8L6-35M9-5L15-28M-8 6L-23-4"
    hand = line(fingers, skin, 8), circle(0, 0, 15, skin), line("M0 8V26", skin, 18)
    return at(hand, 104, -44, turn=8), shape(limb(((50, 90), 21), ((94, 48), 18), ((100, -8), 14)), darker(sleeve, 0.1))


@lru_cache(maxsize=64)
def neighbour(who: Neighbour, top: Ink, pattern: int, waist: float, *, tilt: float = 0, waving: bool = False) -> Group:
    """The face, of radius 40, is at the origin, and the body ends at `waist`."""
    body = f"M-76 {waist}L-72 110Q-68 64-18 58H18Q68 64 72 110L76 {waist}Z"
    stripes = "".join(f"M-80 {y}h160v9h-160z" for y in range(86, 260, 26))
    dots = joined(disc(x + y % 2 * 13, 84 + 24 * y, 4) for x in range(-65, 70, 26) for y in range(7))
    behind = at(shape(who.behind, darker(who.hair, 0.1)), turn=tilt) if who.behind else None
    return group(
        None if who.veiled else behind,
        _wave(top, who.skin) if waving else None,
        modelled(body, top, 18, 0.14),
        shape(overlap(body, (stripes, dots)[pattern]), lighter(top, 0.7)) if pattern < 2 else None,
        line(f"M-50 120V{waist}M50 120V{waist}", darker(top, 0.25), 2.5),
        behind
        if who.veiled
        else [shape("M-26 58Q0 106 26 58Z", CREAM), shape("M-16 30V60Q0 86 16 60V30Z", darker(who.skin, 0.14))],
        at(_face(who), turn=tilt),
    )


@lru_cache(maxsize=32)
def townhouse(wall: Ink, roof: Ink, kind: int) -> Group:
    """120 wide and 340 tall."""
    tops = (
        "M-62-278L0-340L62-278Z",
        "M-62-270L-48-312H16V-334H34V-312H48L62-270Z",
        "M-62-284V-300H-30V-318H30V-300H62V-284Z",
    )
    places = [(x, y) for x in (-40, 12) for y in (-256, -190, -124)]
    return group(
        rect(-60, -286, 120, 290, wall),
        rect(48, -286, 12, 290, darker(wall, 0.08)),
        shape(tops[kind], roof),
        shape("".join(f"M{x} {y}h28v40h-28z" for x, y in places), lighter(wall, 0.75)),
        line("".join(f"M{x + 14} {y}v40M{x} {y + 18}h28M{x - 3} {y + 42}h34" for x, y in places), roof, 2.5),
        shape("M-16 4v-44a16 16 0 0 1 32 0V4Z", roof),
    )
