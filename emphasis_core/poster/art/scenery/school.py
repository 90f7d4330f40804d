"""A schoolhouse with a bell tower, between giant pencils, and children on their way in."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from emphasis_core.poster.art.motifs.athletes import Pose, athlete, outfits
from emphasis_core.poster.art.motifs.plot import Plot, footing, in_top_corners
from emphasis_core.poster.art.motifs.uplands import broadleaf
from emphasis_core.poster.art.pen import (
    CREAM,
    GOLD,
    NIGHT,
    WOOD,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    disc,
    group,
    lighter,
    line,
    mix,
    rect,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.geometry import Point
from emphasis_core.poster.scene.items import Group

_GLASS, _ROOF = "#bfe6f2", "#34406b"
_SKIP = Pose(
    (0, -148),
    (6, -228),
    (12, -268),
    (((40, -196), (76, -214)), ((-26, -192), (-30, -150))),
    (((34, -86), (52, -16), -10), ((-14, -80), (-58, -30), 38)),
)


def _windows(places: Sequence[Point]) -> Drawing:
    return (
        shape("".join(f"M{x - 15} {y}v-30a15 15 0 0 1 30 0v30z" for x, y in places), _GLASS, edge=CREAM, weight=4),
        line("".join(f"M{x} {y}v-44M{x - 15} {y - 24}h30M{x - 19} {y + 2}h38" for x, y in places), CREAM, 2.5),
    )


@lru_cache(maxsize=4)
def _schoolhouse(door: Ink) -> Group:
    brick, chance = "#d4603c", Random(2)
    courses = "".join(f"M{chance.uniform(-205, 190):.0f} {-8 * chance.randrange(1, 16)}h13" for _ in range(70))
    return group(
        rect(-212, -140, 424, 140, darker(brick, 0.12)),
        line(courses, darker(brick, 0.28), 3),
        shape("M-226-138L-192-190H192L226-138Z", _ROOF),
        line("M-212-155H212M-200-172H200", lighter(_ROOF, 0.14), 2),
        line("M-226-137H226", CREAM, 6),
        rect(-24, -268, 48, 56, CREAM),
        shape("M-14-226v-22a14 14 0 0 1 28 0v22z", _ROOF),
        shape("M-11-234q4-4 4-12a7 7 0 0 1 14 0q0 8 4 12z", GOLD),
        shape("M-34-266L0-298L34-266Z", _ROOF),
        rect(72, -136, 16, 136, NIGHT, opacity=0.2),
        shape("M-74 0V-172L0-226L74-172V0Z", brick),
        line("M-84-166L0-227L84-166", CREAM, 9),
        shape(disc(0, -166, 27), "#ffffff", edge=_ROOF, weight=4),
        line("M0-184V-166H-13", _ROOF, 3.5),
        _windows([(side * x, y) for side in (-1, 1) for x in (114, 174) for y in (-16, -78)]),
        shape("M-36-8V-80a36 36 0 0 1 72 0V-8Z", door, edge=CREAM, weight=7),
        shape("M-30-80a30 30 0 0 1 60 0z", _GLASS),
        line("M0-112V-8M-34-78H34M-8-42v6M8-42v6", CREAM, 3),
        rect(-54, -9, 108, 10, CREAM, corner=3),
    )


@lru_cache(maxsize=16)
def _pencil(ink: Ink, length: float) -> Group:
    top = -length
    return group(
        shape([(-22, top + 62), (0, top), (22, top + 62), (22, top + 76), (-22, top + 76)], "#f5d6a0"),
        shape([(-8, top + 22), (0, top), (8, top + 22)], darker(ink, 0.1)),
        (
            shape(f"M{x} 40V{top + 62}q7.3 14 14.7 0V40Z", shade)
            for x, shade in ((-22, lighter(ink, 0.22)), (-7.3, ink), (7.3, darker(ink, 0.2)))
        ),
    )


@lru_cache(maxsize=4)
def _pencils(inks: Sequence[Ink]) -> Group:
    marks = "".join(f"M22 {-12 * n}h{-20 if n % 5 == 0 else -10}" for n in range(25))
    return group(
        at([rect(-24, -304, 48, 340, "#f5c86a", corner=4), line(marks, WOOD, 2)], 10, turn=6),
        at(_pencil(inks[0], 400), -18, turn=-1),
        at(_pencil("#3f9d62", 250), 44, turn=14),
        at(_pencil(inks[2], 170), 70, turn=25),
        at(_pencil(inks[1], 215), -4, turn=-2),
    )


@lru_cache(maxsize=8)
def _satchel(ink: Ink) -> Group:
    return group(rect(-68, -236, 62, 80, ink, corner=20), rect(-76, -198, 26, 36, darker(ink), corner=8))


@lru_cache(maxsize=4)
def _dart(ink: Ink) -> Group:
    trail = "M8 120q16 2 26-6M48 102q8-10 10-22M60 66q2-10 12-16"
    return group(
        line(trail, ink, 2.5),
        shape("M76 22L176 16L104 72Z", lighter(ink, 0.75), edge=ink),
        shape("M92 42L176 16L88 62Z", ink),
    )


def _sky(view: View) -> Iterator[Drawing]:
    plot, full = Plot(view), view.full
    squares = "".join(f"M{x} {full.top}V{view.floor}" for x in view.across(40))
    squares += "".join(f"M{full.left} {y}H{full.right}" for y in range(int(full.top), int(view.floor), 40))
    yield line(squares, mix(view.palette.paper, view.palette.second, 0.16), 2)
    yield plot.clouds()


def _yard(view: View) -> Iterator[Drawing]:
    plot, inks = Plot(view, 760), view.brights
    yield plot.put(circle(0, -170, 205, view.palette.pop))
    yield plot.roll(-150, 18, 900, math.pi / 2, plot.hazy("#a9cf78"))
    yield (
        plot.put(broadleaf(plot.hazy("#4a9e58")), x, -84, 0.86 - 0.16 * (n // 2 % 2))
        for n, x in enumerate(plot.wings(262, 125))
    )
    yield plot.band(-88, plot.hazy("#74b356"))
    yield plot.put(shape("M-50-80H50L190 4H-190Z", plot.hazy("#f5dfa0")))
    yield plot.put(_schoolhouse(darker(inks[1], 0.1)), 0, -78)
    kits = outfits(view, "tail", "curls", "short", "curls", "tail")
    for n, x in enumerate(x for x in plot.wings(130, 112) if abs(x) < plot.half - 200):
        yield plot.put(
            [footing(70), athlete(_SKIP, kits[n % 5], _satchel(inks[(n + 2) % 3]), head=1.6)],
            x,
            -28,
            0.44 - 0.04 * (n % 3),
            flip=x > 0,
        )
    yield plot.flanks(_pencils(inks), 44, 0, 1.25)
    yield list(in_top_corners(view, _dart(view.palette.ink), 1))[:1]


SCENERY = Scenery(
    description="A schoolhouse between giant pencils, on squared paper",
    backdrop=_sky,
    things=_yard,
    edge="straight",
    palettes=("lemon", "meadow", "harbour", "fete"),
    pairings=("caprasimo", "fredoka", "alfa"),
)
