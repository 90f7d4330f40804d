"""Clay lamps before a rangoli, under garlands of marigolds."""

import math
from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.nightfall import starlit
from emphasis_core.poster.art.motifs.plants import leaf
from emphasis_core.poster.art.motifs.plot import Plot, modelled
from emphasis_core.poster.art.pen import (
    CREAM,
    GOLD,
    NIGHT,
    Drawing,
    Ink,
    at,
    circle,
    clipped,
    darker,
    disc,
    ellipse,
    glow,
    group,
    joined,
    line,
    mix,
    path_of,
    polar,
    scallop,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.scene.items import Group
from emphasis_core.poster.scene.paths import Path, moved, turned

_SAFFRON, _PINK, _TEAL = "#f5821f", "#e0347c", "#14a0a0"


def _petal(inner: float, outer: float, width: float) -> str:
    swell = inner + 0.55 * (outer - inner)
    return f"M0 {-inner}C{-width} {-inner} {-width} {-swell} 0 {-outer}C{width} {-swell} {width} {-inner} 0 {-inner}Z"


def _petals(inner: float, outer: float, width: float, count: int, start: float = 0) -> Path:
    petal = path_of(_petal(inner, outer, width))
    return joined(moved(petal, turned((0, 0), (n + start) * 360 / count)) for n in range(count))


def _beads(radius: float, count: int, size: float) -> Path:
    return joined(disc(*polar(radius, n * 360 / count), size) for n in range(count))


@lru_cache(maxsize=8)
def _rangoli(one: Ink, other: Ink) -> Group:
    """Of radius 260."""
    return group(
        shape(_petals(180, 252, 40, 20, 0.5), _SAFFRON),
        shape(_petals(170, 260, 44, 20), one, edge=GOLD, weight=2.5),
        shape(_petals(202, 238, 13, 20), CREAM),
        shape(disc(0, 0, 196), other, edge=GOLD, weight=4),
        shape(_beads(184, 60, 4), CREAM),
        shape(_petals(104, 174, 36, 16), GOLD),
        shape(_petals(126, 158, 14, 16), one),
        shape(disc(0, 0, 122), "#4a0f3c", edge=CREAM, weight=3),
        shape(_beads(110, 40, 2.6), GOLD),
    )


@lru_cache(maxsize=8)
def _diya(clay: Ink) -> Group:
    """260 wide, with its flame 240 above its foot."""
    bowl, flame = (
        "M-130-92Q0-60 130-92C124-30 70 0 0 0S-124-30-130-92Z",
        "M0 0C-46-6-40-62-12-96Q2-116 2-140C26-104 62-14 0 0Z",
    )
    swags = "".join(f"M{x - 14} {-52 - x * x / 900}q14 30 28 0z" for x in range(-84, 85, 28))
    return group(
        ellipse(0, 0, 62, 9, darker(clay, 0.35)),
        ellipse(0, -92, 130, 22, darker(clay, 0.45)),
        ellipse(0, -88, 106, 13, "#e9a23b"),
        modelled(bowl, clay, 20),
        line("M-128-92Q0-58 128-92", GOLD, 7),
        shape(swags, GOLD),
        shape(joined(disc(x, -62 - x * x / 900, 3.2) for x in range(-98, 99, 14)), CREAM),
        at(
            [shape(flame, "#ff9a1f"), at(shape(flame, "#ffd84a"), scale=0.74), at(shape(flame, "#fffbe6"), scale=0.42)],
            0,
            -94,
        ),
        line("M0-88v-18", NIGHT, 4),
    )


@lru_cache(maxsize=2)
def _marigold(ink: Ink) -> Group:
    return group(shape(scallop(0, 0, 13, 8, 1.3), ink), shape(scallop(0, 0, 7, 5, 1), darker(ink, 0.12)))


def _glowing(view: View) -> Iterator[Drawing]:
    plot = Plot(view)
    yield plot.halos(0, -120, mix(view.palette.second, _SAFFRON, 0.4), 340)
    lace = joined(_petals(270 + 95 * n, 360 + 95 * n, 52, 24 + 8 * n, n / 2) for n in range(3))
    yield plot.put(line(lace, view.palette.pop, 2, opacity=0.45), 0, -120)


def _lamps(view: View) -> Iterator[Drawing]:
    plot, palette = Plot(view), view.palette
    one = palette.accent if palette.own else _PINK
    above = f"M{-plot.reach} -400H{plot.reach}V2H{-plot.reach}Z"
    sides = [at(_rangoli(_TEAL, one), x, -70, 0.56) for x in plot.wings(345, 290)]
    yield plot.put(clipped(above, sides, at(_rangoli(one, _TEAL), 0, -120, 0.99, turn=9 * view.seed)))
    yield plot.band(-58, mix(view.ground, one, 0.3))
    yield plot.put(line(f"M{-plot.reach} -58H{plot.reach}", GOLD, 3))
    yield plot.put([glow(0, -150, 130, "#ffc94a", 0.8), _diya("#c2401e")], 0, -24, 1.05)
    for n, x in enumerate(plot.wings(222, 124)):
        lamp = circle(0, -150, 90, "#ffc94a", opacity=0.2), _diya((one, "#c2401e", _TEAL)[n // 2 % 3])
        yield plot.put(lamp, x, -30, 0.5 - 0.12 * (n // 2 % 2))
    yield starlit(view, 16)


def _garlands(view: View) -> Iterator[Drawing]:
    area, flowers = view.area, (_marigold(_SAFFRON), _marigold("#ffc52e"))
    swags = max(2, round(area.width / 250))
    span, sag = area.width / swags, max(0, min(46, min((box.top for box in view.words), default=99) - area.top - 34))
    for n in range(11 * swags + 1):
        yield at(flowers[n // 2 % 2], area.left + n * span / 11, area.top + 6 + sag * math.sin(math.pi * (n % 11) / 11))
    for x in (area.left + 20, area.right - 20, area.left + 56, area.right - 56):
        most = (view.window.top - area.top) * (0.9 if min(x - area.left, area.right - x) < 30 else 0.55)
        ys = [area.top + 24 + 23 * n for n in range(int(most / 23))]
        ys = [y for y in ys if view.clear(Box(x - 12, area.top, x + 12, y + 56))]
        if ys:
            yield at(leaf("#3f9d52", 26), x, ys[-1], 0.56, turn=180)
            yield (at(flowers[n // 3 % 2], x, y) for n, y in enumerate(ys))


SCENERY = Scenery(
    description="Clay lamps, a rangoli and garlands of marigolds",
    backdrop=_glowing,
    things=_lamps,
    front=_garlands,
    ground="deep",
    edge="straight",
    lettering="plain",
    palettes=("berry", "starlight", "plum", "teal"),
    pairings=("abril", "soft-italic", "fraunces"),
)
