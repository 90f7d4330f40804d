"""A small shop under its awning. Its windows show no wares, so it may be any shop."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.plot import Plot
from emphasis_core.poster.art.motifs.rooms import PAPER, inks_of
from emphasis_core.poster.art.motifs.staging import BRASS, pair, solid
from emphasis_core.poster.art.motifs.streets import far_houses, lamppost, street_sky
from emphasis_core.poster.art.motifs.townscape import LAMPLIGHT, awning
from emphasis_core.poster.art.pen import (
    CREAM,
    WOOD,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    line,
    mix,
    rect,
    scallop,
    shape,
    star,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View


def _shop(paint: Ink, cloth: Ink) -> Drawing:
    """460 wide and 340 tall."""
    glass = mix(LAMPLIGHT, PAPER, 0.35)
    window = (
        rect(72, -206, 132, 146, PAPER, corner=3),
        rect(79, -199, 118, 132, glass),
        shape("M79-110L160-199h24L79-84Z", PAPER, opacity=0.6),
        line("M138-199V-67", PAPER, 4),
        line("M80-44h116v28h-116z", darker(paint, 0.25), 3),
    )
    return (
        solid("M-224 0V-318H224V0Z", paint, 12),
        rect(-238, -338, 476, 22, darker(paint, 0.25), corner=4),
        rect(-210, -308, 420, 36, CREAM, corner=4),
        line("M-170-290H-30M30-290H170", darker(paint, 0.1), 3),
        shape(star(0, -290, 13, 4), cloth),
        pair(window),
        rect(-52, -206, 104, 206, PAPER),
        rect(-44, -198, 88, 198, darker(paint, 0.35)),
        rect(-32, -184, 64, 100, glass, corner=3),
        line("M-30-56h60v40h-60z", paint, 3),
        circle(32, -72, 5, BRASS),
        at(awning(cloth, 246, 52, 11), 0, -220),
    )


def _topiary(pot: Ink) -> Drawing:
    leaves = scallop(0, -112, 36, 9, 2.5)
    return line("M0-40V-90", WOOD, 6), solid(leaves, "#3f9d62", 12), solid("M-26-46H26L19 0H-19Z", pot, 8)


def _parade(view: View) -> Iterator[Drawing]:
    plot, inks = Plot(view), inks_of(view)
    yield from far_houses(view)
    yield plot.band(-40, "#e6dcc6")
    yield plot.put(_shop(darker(inks[2], 0.15), inks[0]), 0, -32)
    for x in plot.wings(268, 400):
        yield plot.put(_topiary(inks[0]), x, -22)
    for x in plot.wings(350, 400):
        yield plot.put(lamppost(), x, -22)


SCENERY = Scenery(
    description="A small shop under its awning",
    backdrop=street_sky,
    things=_parade,
    edge="straight",
    lettering="plain",
    general=True,
    quiet=True,
    calm=True,
    palettes=(
        "fete",
        "harbour",
        "meadow",
        "blush",
    ),
    pairings=(
        "fraunces",
        "caprasimo",
        "bricolage",
    ),
)
