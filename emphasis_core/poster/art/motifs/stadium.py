"""A floodlit sports ground with its crowd, and a football."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product

from emphasis_core.poster.art.motifs.outdoors import rays
from emphasis_core.poster.art.motifs.plot import Plot, modelled, strewn
from emphasis_core.poster.art.pen import (
    CREAM,
    SKINS,
    Drawing,
    Ink,
    at,
    circle,
    disc,
    group,
    joined,
    line,
    mix,
    path_of,
    rect,
    shape,
)
from emphasis_core.poster.art.view import View
from emphasis_core.poster.geometry import Point
from emphasis_core.poster.scene.items import Group

_WHITE, _PANEL = "#ffffff", "#1a2140"
_Vector = tuple[float, ...]


def _on_ball(*weighted: tuple[_Vector, float]) -> Point:
    """Where a blend of directions shows on a tilted ball. What lies behind it is drawn in to its rim."""
    x, y, z = (sum(vector[n] * weight for vector, weight in weighted) for n in range(3))
    y, z = 0.94 * y - 0.34 * z, 0.34 * y + 0.94 * z
    length = math.hypot(x, y, max(z, 0)) or 1
    return 100 * x / length, 100 * y / length


@lru_cache(maxsize=1)
def football() -> Group:
    """Of radius 100. Its dark panels lie about the corners of an icosahedron."""
    corners = [each for a, b in product((-1, 1), (-1.618, 1.618)) for each in ((0, a, b), (a, b, 0), (b, 0, a))]
    panels, seams = [], []
    for corner in (each for each in corners if 0.34 * each[1] + 0.94 * each[2] > -0.6):
        near = [each for each in corners if 0 < math.dist(each, corner) < 2.1]
        ring = [near.pop()]
        while near:
            ring.append(min(near, key=lambda each: math.dist(each, ring[-1])))
            near.remove(ring[-1])
        panels.append(
            [
                _on_ball((corner, 10), (one, 5 - n), (other, n))
                for one, other in pairwise([*ring, ring[0]])
                for n in range(5)
            ]
        )
        seams += [path_of([_on_ball((corner, 8 - n), (each, 4 + n)) for n in range(5)], closed=False) for each in ring]
    return group(
        modelled(disc(0, 0, 100), "#f8faff", 20, 0.17),
        line(joined(seams), "#8a93b0", 1.6),
        (shape(panel, _PANEL) for panel in panels),
        line("M-80-30A86 86 0 0 1-36-78", _WHITE, 5, opacity=0.6),
    )


@lru_cache(maxsize=4)
def _floodlight(steel: Ink) -> Group:
    lamps = joined(disc(20 * x - 30, 20 * y - 10, 7.5) for x in range(4) for y in range(2))
    lattice = "M-11 0" + "".join(f"L{(-1) ** n * (11 - 0.6 * n)} {-22 * n - 22}" for n in range(11))
    return group(
        line(f"M-12 0L-4-250M12 0L4-250{lattice}", steel, 3),
        circle(0, -262, 56, "#fff8d0", opacity=0.22),
        at([rect(-45, -25, 90, 50, steel, corner=7), shape(lamps, "#fff8d0")], 0, -262, turn=10),
    )


def floodlit_sky(view: View) -> Iterator[Drawing]:
    plot = Plot(view)
    yield plot.sky("#4cc3ff", 0.6)
    yield rays(plot.point(0, -170), view.full.width + view.full.height, view.palette.away(0.5), count=22, opacity=0.4)


def stadium(plot: Plot) -> Iterator[Drawing]:
    """The stands, and a mown pitch whose far edge is 165 above the floor."""
    view, reach, chance = plot.view, plot.reach, plot.view.chance("crowd")
    inks: tuple[Ink, ...] = (*view.brights[:3], CREAM)
    stand = plot.hazy("#8fb0d8", 0.1)

    def rise(x: float) -> float:
        return 1 + 0.65 * (x / reach) ** 2

    yield plot.flanks(_floodlight("#8794bd" if view.palette.dark else "#3c4c7c"), 70, -215, 1.05)
    roof = [(x, -180 - 86 * rise(x)) for x in (reach * n / 10 for n in range(-10, 11))]
    yield plot.put([shape([*roof, (reach, -160), (-reach, -160)], stand), line(roof, inks[1], 7)])
    step = max(17, reach / 42)
    seats = [
        (x + chance.uniform(-2, 2), -186 - 17 * n * rise(x) - chance.uniform(0, 4))
        for n in range(5)
        for x in plot.row(step, n % 2 / 2)
    ]
    chance.shuffle(seats)
    for n, ink in enumerate(inks):
        yield plot.put(
            shape("".join(f"M{x - 6:.0f} {y + 7:.0f}l2-8h8l2 8z" for x, y in seats[n::4]), mix(ink, stand, 0.35))
        )
    yield plot.put(
        shape("".join(f"M{x:.0f} {y - 9:.0f}l4 2v4l-4 2l-4-2v-4z" for x, y in seats), mix(SKINS[1], stand, 0.35))
    )
    yield (plot.put(rect(0, -182, 111, 19, inks[n % 4]), x) for n, x in enumerate(plot.row(110)))
    yield plot.band(-165, "#3aa04e")
    stripes = joined([(x, -165), (x + 55, -165), (2.3 * (x + 55), 4), (2.3 * x, 4)] for x in plot.row(110))
    yield plot.put([shape(stripes, "#b8f07a", opacity=0.25), line(f"M{-reach} -154H{reach}", _WHITE, 2.5)])


def confetti(view: View) -> Iterator[Group]:
    return strewn(view, [shape("M-11-5q11-5 22 0v9q-11-5-22 0z", ink) for ink in view.brights], 18, 12)
