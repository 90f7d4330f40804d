"""A baker's table from above: a lattice pie, a fruit tart, a doughnut and biscuits."""

import math
from collections.abc import Iterator
from functools import lru_cache
from random import Random

from emphasis_core.poster.art.motifs.plants import leaf
from emphasis_core.poster.art.motifs.table import CHINA, blueberry, gingham, latte, plate, shadow, strawberry
from emphasis_core.poster.art.pen import (
    CREAM,
    Drawing,
    Ink,
    around,
    at,
    blob,
    circle,
    darker,
    disc,
    ellipse,
    group,
    joined,
    lighter,
    line,
    overlap,
    polar,
    radial,
    scallop,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_PASTRY, _BAKED = "#f3c06a", "#cf8531"


@lru_cache(maxsize=1)
def _pie() -> Group:
    cherries = [polar(19 * math.sqrt(n), n * 137.5) for n in range(200)]
    lanes, dish = [-230 + 92 * n for n in range(6)], disc(0, 0, 280)

    def strips(outlines: str) -> Drawing:
        cut = overlap(outlines, dish)
        return line(cut, "#3a0a08", 11, opacity=0.25), shape(cut, _PASTRY, edge=_BAKED, weight=3)

    woven = [(x, y) for n, x in enumerate(lanes) for m, y in enumerate(lanes) if (n + m) % 2 and math.hypot(x, y) < 270]
    crimp = ellipse(2, 2, 20, 32, "#b5661f"), ellipse(0, 0, 18, 30, "#edb259"), ellipse(-4, -3, 8, 20, "#fad590")
    pie = (
        shadow(disc(0, 0, 322), 22),
        circle(0, 0, 322, CHINA),
        circle(0, 0, 290, "#62091a"),
        (shape(joined(disc(x, y, 16) for x, y in cherries[n::2]), red) for n, red in enumerate(("#a3122a", "#c92236"))),
        shape(joined(disc(x - 5, y - 6, 3.6) for x, y in cherries), "#ffb4ac"),
        strips("".join(f"M{x - 24} -300h48v600h-48z" for x in lanes)),
        strips("".join(f"M-300 {y - 24}h600v48h-600z" for y in lanes)),
        line(
            "".join(f"M{x + side * 27} {y - 22}v44" for x, y in woven for side in (-1, 1)), "#3a0a08", 6, opacity=0.25
        ),
        shape("".join(f"M{x - 23} {y - 31}h46v62h-46z" for x, y in woven), _PASTRY),
        line("".join(f"M{x + side * 24} {y - 31}v62" for x, y in woven for side in (-1, 1)), _BAKED, 3),
        line(disc(0, 0, 284), "#c97a2a", 38),
        around(at(crimp, 285, 0, turn=-38), 46),
    )
    return at(pie, scale=0.3)


@lru_cache(maxsize=8)
def _tart(rim: Ink) -> Group:
    half = strawberry(cut=True)
    tart = (
        shadow(scallop(0, 0, 250, 36, 5), 9),
        shape(scallop(0, 0, 250, 36, 5), _BAKED),
        shape(scallop(0, 0, 238, 36, 4), _PASTRY),
        shape(disc(0, 0, 219), "#ffedb8", edge="#c97a2a", weight=5),
        around(at(half, 0, 166, 0.58), 13),
        around(at(blueberry(), 0, 203, 0.8), 13, 13.8),
        around(at(blueberry(), 0, 112), 16),
        around(at(half, 0, 62, 0.42), 6),
        circle(0, 0, 34, CHINA),
        around(at(leaf("#3c9a52", 46, veined=True), scale=0.58), 3, 10),
        blueberry(),
    )
    return group(plate(rim), at(tart, scale=0.315))


@lru_cache(maxsize=8)
def _doughnut(icing: Ink) -> Group:
    chance, ring = Random(4), disc(0, 0, 122) + disc(0, 0, 34)
    glaze = radial((0, 0), 112, darker(icing, 0.3), darker(icing, 0.15), icing, darker(icing, 0.1))
    sprinkle = [line("M-6 0H6", ink, 5) for ink in (CREAM, "#ffd23f", "#24479e", CREAM, "#b3162e")]
    doughnut = (
        at(shape(ring, "#12202a", opacity=0.2, holes=True), 9, 12),
        shape(ring, "#de9c4a", holes=True),
        shape(blob(0, 0, 107, chance, 0.055, 20) + blob(0, 0, 47, chance, 0.08, 9), glaze, holes=True),
        line("M-80-22A83 83 0 0 1-30-77", "#ffffff", 8, opacity=0.55),
        (at(sprinkle[n % 5], *polar(60 + n * 13 % 36, n * 137.5), turn=chance.uniform(0, 180)) for n in range(40)),
    )
    return at(doughnut, scale=0.78)


@lru_cache(maxsize=1)
def _biscuit() -> Group:
    chance = Random(2)
    edge, chips = blob(0, 0, 90, chance, 0.035, 14), [polar(23 * math.sqrt(n + 0.4), n * 137.5) for n in range(10)]
    cracks = "".join(
        "M{:.1f} {:.1f}q8-6 16-1".format(*polar(21 * math.sqrt(n + 0.6), n * 137.5 + 62)) for n in range(10)
    )
    return group(
        shadow(edge, 9),
        shape(edge, radial((-8, -8), 100, "#f0c47c", "#f0c47c", "#e4ab5c", "#c07a30")),
        line(cracks, "#c98b42"),
        shape(joined(blob(x, y, chance.uniform(8, 13), chance, 0.28, 6) for x, y in chips), "#4a2314"),
        shape(joined(disc(x - 3, y - 3, 2.4) for x, y in chips), "#8a5636"),
    )


def _table(view: View) -> Iterator[Drawing]:
    palette = view.palette
    china = palette.second if palette.dark else palette.ink
    large = [_pie(), _tart(china)][:: -1 if view.seed % 2 else 1]
    berries = group(at(blueberry(), -35, -25, 2.2), at(blueberry(), 40, 30, 2))
    laid = view.packed(
        [*large, _doughnut(lighter(palette.second, 0.35)), latte(china), _biscuit()],
        [strawberry(), berries, strawberry(cut=True)],
    )
    if laid:
        # The cloth lies under the first dish, pushed away from the middle of the page.
        (x, y), side = laid[0].matrix[4:], 2.1 * math.hypot(*laid[0].matrix[:2]) * 100
        away = 0.22 * side * (1 if x > view.middle else -1), 0.22 * side * (1 if y > view.area.center[1] else -1)
        yield at(gingham(palette.second, side), x + away[0], y + away[1], turn=14)
    yield from laid


SCENERY = Scenery(
    description="A pie, a tart and biscuits on a table, seen from above",
    things=_table,
    layout="table",
    ground="light",
    edge="wave",
    lettering="plain",
    palettes=("spearmint", "blush", "lemon", "sky"),
    pairings=("fraunces", "caprasimo", "soft-italic"),
)
