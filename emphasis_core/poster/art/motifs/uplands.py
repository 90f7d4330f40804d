"""Mountains, woods and a way that winds down through them."""

import math
from collections.abc import Iterator
from functools import lru_cache
from random import Random

from emphasis_core.poster.art.motifs.outdoors import tree
from emphasis_core.poster.art.motifs.plants import wildflowers
from emphasis_core.poster.art.motifs.plot import Plot, in_margins, strewn
from emphasis_core.poster.art.pen import (
    CREAM,
    WOOD,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    group,
    lighter,
    line,
    mix,
    overlap,
    polar,
    rect,
    scallop,
    shape,
)
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group, Shape


@lru_cache(maxsize=16)
def conifer(ink: Ink) -> Group:
    """200 tall."""
    side = "L22-150L12-152L36-104L22-108L48-58L30-62L58-16Q24-10 0-16Z"
    return group(
        rect(-5, -20, 10, 22, darker(ink, 0.5)),
        at(shape(f"M0-200{side}", ink), 0.5, flip=True),
        shape(f"M0-200{side}", darker(ink, 0.22)),
    )


@lru_cache(maxsize=8)
def _peak(ink: Ink) -> Group:
    rock = "M-260 0L-120-110L-92-100L0-200L70-128L96-136L260 0Z"
    return group(
        shape(rock, ink),
        shape(overlap(rock, "M-90-210H90V-120L44-136L26-112L0-140L-30-116L-44-138L-90-120Z"), lighter(ink, 0.75)),
        shape("M0-200L-14-140L18-100L-6-56L30 0H260L96-136L70-128Z", "#1c2050", opacity=0.2),
    )


@lru_cache(maxsize=4)
def gull(ink: Ink) -> Shape:
    return shape("M0 4Q-10-12-26-4Q-10-16 0-3Q12-18 28-9Q12-12 0 4Z", ink)


def upland_sky(view: View) -> Iterator[Drawing]:
    plot = Plot(view)
    yield plot.halos(0, -250, plot.daylight)
    yield plot.clouds()


def uplands(view: View, way: Ink, *, peaks: bool = False, marked: bool = False) -> Iterator[Drawing]:
    """The way crosses the foreground, and feet on it stand 44 above the floor."""
    plot, chance = Plot(view), view.chance("uplands")
    phase, reach, far = chance.uniform(0, 6), plot.reach, mix("#6f93b8", view.palette.second, 0.2)
    yield plot.put(circle(0, -248, 132, view.palette.pop))
    for x in plot.row(560, 0.5) if peaks else ():
        yield plot.fitted(_peak(plot.hazy(far, 0.15)), x, -170, chance.uniform(0.95, 1.15))
    if not peaks:
        yield plot.roll(-255, 34, 820, math.pi / 2, plot.hazy(far, 0.4))
    yield plot.roll(-208, 20, 700, phase, plot.hazy("#5fa596", 0.12))
    for n, x in enumerate(plot.row(max(30, reach / 30))):
        if math.sin(x / 90 + phase) > 0.1:
            yield plot.put(
                conifer(plot.hazy("#3d8578", 0.1)), x, -198 + 20 * math.sin(x / 111.4 + phase), 0.2 + 0.04 * (n % 3)
            )
    yield plot.roll(-168, 18, 1000, phase + 2.5, plot.hazy("#b5cd62"))
    yield plot.roll(-124, 14, 1300, phase + 5, plot.hazy("#74b356"))
    bend = "M150-160C90-150 330-146 330-120C330-100 200-92 120-80H330C400-96 410-128 350-140C290-152 150-152 168-160Z"
    yield plot.put(shape(bend, plot.hazy(way, 0.15)))
    yield (
        plot.put(tree(plot.hazy("#3b8c55"), slim=n % 2 == 0), x, -104, 0.55) for n, x in enumerate(plot.wings(450, 130))
    )
    yield plot.flanks(conifer(plot.hazy("#2b7a5c")), 78, -92, 1.1)
    yield plot.flanks(conifer(plot.hazy("#1c6049")), 8, -78, 2.1)
    yield plot.put(shape(f"M{-reach} -76Q0-96 {reach} -82V4H{-reach}Z", plot.hazy(way)))
    if marked:
        yield plot.put(line("".join(f"M{x} -52h50" for x in plot.row(110)), CREAM, 4))
    else:
        grit = "".join(f"M{x} {chance.uniform(-70, -20):.0f}h{chance.uniform(3, 18):.0f}" for x in plot.row(26))
        yield plot.put(line(grit, darker(plot.hazy(way), 0.14), 3))
    yield strewn(view, [gull(view.palette.ink)], 4, 28, turn=15)


def verges(view: View) -> Iterator[Group]:
    return in_margins(view, wildflowers("#2f8452", view.brights[0], view.palette.pop))


@lru_cache(maxsize=16)
def broadleaf(ink: Ink) -> Group:
    """A tree with enough detail to stand near. 220 tall."""
    chance = Random(6)
    masses = ((-26, -122, 50, 0.2), (34, -112, 46, 0.2), (4, -168, 50, 0.0), (-38, -140, 34, 0.0), (30, -140, 36, 0.08))
    flecks = "".join(
        "M{:.0f} {:.0f}q5 6 10 0".format(*polar(11.5 * math.sqrt(n), n * 137.5, -4, -142)) for n in range(1, 24)
    )
    return group(
        shape("M-11 0Q-4-50-22-96H-10L0-66L12-96H22Q6-50 11 0Z", darker(WOOD, 0.3)),
        (shape(scallop(x, y, radius, chance.choice((8, 9)), 2), darker(ink, shade)) for x, y, radius, shade in masses),
        line(flecks, lighter(ink, 0.3), 2),
    )
