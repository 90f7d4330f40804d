"""A maker's table from above: a palette, an embroidery hoop, wool, scissors and pencils."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from emphasis_core.poster.art.motifs.plants import daisy, sprig
from emphasis_core.poster.art.motifs.staging import BRASS, STEEL, pair, solid
from emphasis_core.poster.art.motifs.table import CHINA, shadow
from emphasis_core.poster.art.pen import (
    CREAM,
    GOLD,
    Drawing,
    Ink,
    at,
    blob,
    circle,
    darker,
    disc,
    group,
    joined,
    lighter,
    line,
    mix,
    polar,
    rect,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_PAINTS = ("#e2382c", "#f58420", "#fbd234", "#4aa85a", "#27b3c8", "#2c4fb8", "#b8489a")
_BEECH = "#e6b878"


def _brush(handle: Ink, paint: Ink) -> Drawing:
    stem = "M-4.6-40H4.6Q6 10 2 84Q0 88-2 84Q-6 10-4.6-40Z"
    return (
        shadow(stem, 4),
        solid(stem, handle, 3),
        shape("M-5-58C-12-72-2-80 0-92C4-80 12-72 5-58Z", "#5a3420"),
        shape("M-7-71Q-4-80 0-92Q4-80 7-71Q2-66 0-72Q-3-66-7-71Z", paint),
        solid("M-5-59H5V-38H-5Z", STEEL, 3),
    )


@lru_cache(maxsize=8)
def _palette(handle: Ink) -> Group:
    chance = Random(3)
    board = joined(
        [
            "M-92 6C-96-56-40-90 14-86C66-82 98-46 94-6C92 22 62 12 52 30C44 48 68 62 44 78C0 102-88 76-92 6Z",
            disc(18, 48, 12),
        ]
    )
    dabs = (
        at(
            [
                shape(blob(1, 1.5, 15, chance, 0.14, 9), darker(ink, 0.2)),
                shape(blob(0, 0, 14, chance, 0.12, 9), ink),
                line("M-7-1q2-7 9-6", lighter(ink, 0.6), 2.4),
            ],
            *polar(62, 126 + 35 * n),
        )
        for n, ink in enumerate(_PAINTS)
    )
    return group(
        at(shape(board, "#12202a", opacity=0.2, holes=True), 4, 6),
        shape(board, _BEECH, edge=darker(_BEECH, 0.2), weight=1.6, holes=True),
        line("M-30-8q16-22 34-14q-30 8-22 20q18-18 32-12", CHINA, 8),
        dabs,
        at(_brush(handle, _PAINTS[0]), 20, 22, 0.86, turn=-52),
        at(_brush(_PAINTS[5], _PAINTS[2]), 12, 34, 0.74, turn=-72),
    )


@lru_cache(maxsize=8)
def _hoop(thread: Ink) -> Group:
    stitches = joined([polar(72, 9 * n), polar(72, 9 * n + 4.5)] for n in range(40))
    return group(
        shadow(disc(0, 0, 90), 6),
        rect(-9, -99, 18, 14, BRASS, corner=2),
        line("M-16-95H18", darker(BRASS), 3),
        circle(0, 0, 90, _BEECH),
        line(disc(0, 0, 85), darker(_BEECH, 0.3), 1),
        circle(0, 0, 80, CHINA),
        line(stitches, thread, 1.6),
        (
            at(sprig(growth, "#3f9a5e", thread), 0, 54, 0.3, turn=turn)
            for growth, turn in (("leaf", -50), ("berry", -10), ("leaf", 30))
        ),
        at(daisy(thread, GOLD), -24, -8, 0.8),
        at(daisy(GOLD, "#8a4b26"), 24, -26, 0.7),
        at(daisy("#4f8fd8", CREAM, 5), 12, 20, 0.56),
    )


@lru_cache(maxsize=8)
def _wool(ink: Ink) -> Group:
    def wound(x: float, turn: float, count: int) -> Drawing:
        ends = [(x + 9 * n, math.sqrt(64**2 - (x + 9 * n) ** 2)) for n in range(count)]
        strands = "".join(f"M{each} {-half}q{0.3 * each * half / 64} {half} 0 {2 * half}" for each, half in ends)
        return at([line(strands, darker(ink, 0.25), 10.5), line(strands, ink, 6.4)], turn=turn)

    return group(
        line("M-72 66L62-68M-28 92L26-90", _BEECH, 5),
        shape(joined([disc(63, -69, 7), disc(26, -91, 7)]), darker(_BEECH, 0.3)),
        line("M40 50C70 84 96 50 84 30S90 0 96-4", ink, 5),
        shadow(disc(0, 0, 68), 8),
        circle(0, 0, 68, ink),
        wound(-58, 10, 14),
        wound(-32, 100, 8),
        wound(-18, 50, 5),
    )


@lru_cache(maxsize=8)
def _scissors(ink: Ink) -> Group:
    blade = "M-7 22L-8-10Q-4-62 6-94L8 22Z"
    half = (
        shadow(blade, 3),
        solid(blade, STEEL, 5),
        line("M2 20V40", ink, 12),
        line("M2 40C-2 96 46 92 38 60Q32 40 2 40Z", ink, 10),
    )
    return group(pair(at(half, turn=-15)), circle(0, 0, 4.5, darker(STEEL, 0.5)))


@lru_cache(maxsize=1)
def _pencils() -> Group:
    def pencil(ink: Ink) -> Drawing:
        body = "M-8-50H8V76H-8Z"
        return (
            shadow(body, 3),
            shape("M-8-50L0-78L8-50Z", "#f6dcae"),
            shape("M-3-68L0-79L3-68Z", ink),
            solid(body, ink, 5),
        )

    return group(
        at(pencil(ink), 19 * (n - 2), 5 * (n % 2), turn=7 * (n - 2)) for n, ink in enumerate(_PAINTS[:1] + _PAINTS[2:6])
    )


def _oddments(inks: Sequence[Ink]) -> list[Drawing]:
    holes = joined(disc(x, y, 8) for x in (-15, 15) for y in (-15, 15))
    buttons = [
        group(
            shadow(disc(0, 0, 66), 9),
            circle(0, 0, 66, ink),
            line(disc(0, 0, 48), darker(ink), 5),
            shape(holes, darker(ink, 0.55)),
        )
        for ink in inks
    ]
    spool = (
        solid("M-40-56H40V56H-40Z", inks[0]),
        line("".join(f"M-38 {16 * n - 44}l76 8" for n in range(6)), lighter(inks[0], 0.4), 3),
        line("M-48-64H48M-48 64H48", _BEECH, 20),
    )
    splash = shape(joined([blob(0, 0, 56, Random(2), 0.3, 14), disc(72, -44, 12), disc(-62, 60, 9)]), _PAINTS[4])
    return [buttons[1], splash, spool, buttons[0]]


def _mat(view: View) -> Drawing:
    rows = range(round(view.full.top), round(view.full.bottom), 56)
    crosses = "".join(f"M{x - 4} {y}h8m-4-4v8" for y in rows for x in view.across(56))
    return line(crosses, mix(view.palette.paper, view.palette.ink, 0.1), 1.8)


def _table(view: View) -> Iterator[Drawing]:
    palette = view.palette
    needlework = [_hoop("#e2485c"), _wool(palette.second)][:: -1 if view.seed % 2 else 1]
    things = [_palette(palette.accent), *needlework, _scissors(palette.accent), _pencils(), _wool(palette.pop)]
    yield from view.packed(things, _oddments((palette.second, palette.pop)), largest=350)


SCENERY = Scenery(
    description="Paints, wool and embroidery on a table, seen from above",
    backdrop=_mat,
    things=_table,
    layout="table",
    ground="light",
    edge="wave",
    lettering="plain",
    palettes=("lavender", "spearmint", "teal", "candy"),
    pairings=("caprasimo", "soft-italic", "bricolage"),
)
