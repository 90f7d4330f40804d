"""A barn, a tractor and sheep among fields."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.plot import Plot
from emphasis_core.poster.art.motifs.rooms import PAPER, SLATE, inks_of
from emphasis_core.poster.art.motifs.staging import IRON, footing, solid
from emphasis_core.poster.art.motifs.streets import street_sky
from emphasis_core.poster.art.motifs.uplands import broadleaf
from emphasis_core.poster.art.pen import (
    GOLD,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    disc,
    ellipse,
    line,
    rect,
    scallop,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View


def _barn(red: Ink) -> Drawing:
    """340 wide and 270 tall."""
    return (
        solid("M112 0V-214H184V0Z", "#c9cfdb", 14),
        solid("M108-212a40 40 0 0 1 80 0Z", SLATE, 10),
        solid("M-130 0V-140L-92-216L0-256L92-216L130-140V0Z", red, 16),
        line("M-142-130L-98-220L0-264L98-220L142-130", SLATE, 14),
        rect(-56, -112, 112, 112, darker(red, 0.2)),
        line("M-56-2V-112H56V-2M0-112V-2M-56-112L0-2L56-112M-56-2L0-112L56-2", PAPER, 6),
        shape(disc(0, -182, 24), SLATE, edge=PAPER, weight=6),
    )


def _tractor(ink: Ink) -> Drawing:
    tyres = (
        at([circle(0, 0, size, IRON), circle(0, 0, 0.58 * size, GOLD), circle(0, 0, 0.2 * size, IRON)], x, -size)
        for x, size in ((-44, 50), (66, 30))
    )
    return (
        footing(96),
        line("M60-96V-140", IRON, 7),
        solid("M-78-44V-164H0L14-100H84q12 0 12 12V-44Z", ink, 9),
        shape("M-66-152H-10L0-104H-66Z", "#cdeaf5"),
        rect(-88, -172, 100, 12, PAPER, corner=5),
        tyres,
    )


def _sheep() -> Drawing:
    return (
        line("M-22-20V0M18-20V0", IRON, 7),
        solid(scallop(0, -44, 36, 9, 2.6), PAPER, 7, shade=0.1),
        ellipse(38, -54, 14, 17, IRON),
        ellipse(24, -62, 9, 5, IRON),
        circle(42, -57, 2.4, PAPER),
        circle(36, -70, 9, PAPER),
    )


def _fields(view: View) -> Iterator[Drawing]:
    plot, inks = Plot(view), inks_of(view)
    yield plot.put(circle(0, 0, 96, view.palette.pop), -190, -226)
    yield plot.roll(-190, 26, 800, view.seed, plot.hazy("#8cc07a", 0.3))
    yield plot.roll(-136, 20, 620, 2 + view.seed, plot.hazy("#e9c25a"))
    for x in plot.wings(330, 170):
        yield plot.fitted(broadleaf(plot.hazy("#3f9d62")), x, -80, 0.9)
    yield plot.band(-84, plot.hazy("#5aa860"))
    yield plot.put(
        line(
            "".join(f"M{x} -74v-40" for x in plot.row(46))
            + f"M{-plot.reach} -104H{plot.reach}M{-plot.reach} -88H{plot.reach}",
            PAPER,
            4.5,
        )
    )
    yield plot.put(_barn(view.palette.accent if view.palette.own else "#d2402f"), 30, -70, 1.1)
    yield plot.put(_tractor(inks[3]), -226, -22, 0.86)
    for n, x in enumerate((170, 286, *plot.wings(420, 130))):
        yield plot.put(_sheep(), x, -24 - 12 * (n % 2), 0.9, flip=n % 3 != 1)


SCENERY = Scenery(
    description="A barn, a tractor and sheep among fields",
    backdrop=street_sky,
    things=_fields,
    edge="hill",
    palettes=(
        "fete",
        "meadow",
        "russet",
        "harbour",
    ),
    pairings=(
        "caprasimo",
        "alfa",
        "fraunces",
    ),
)
