"""A pond among trees and reeds, with a heron, ducks and a frog."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.plot import Plot
from emphasis_core.poster.art.motifs.rooms import PAPER, SLATE
from emphasis_core.poster.art.motifs.staging import IRON, pair, solid
from emphasis_core.poster.art.motifs.streets import street_sky
from emphasis_core.poster.art.motifs.uplands import broadleaf
from emphasis_core.poster.art.pen import (
    GOLD,
    WOOD,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    ellipse,
    group,
    lighter,
    line,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_WATER = "#5db7d6"


def _heron() -> Drawing:
    """270 tall, facing left."""
    return (
        line("M0-96V0M16-96L30-52L14-4", "#c98a3a", 4.5),
        line("M-22-150C-66-170-4-214-34-246", PAPER, 17),
        solid("M-36-150C-20-190 50-170 86-84C20-74-44-100-36-150Z", "#8e9db8", 9),
        line("M-2-140Q30-136 58-100M-10-122Q14-118 36-98", "#5f6f90", 3),
        shape("M-48-254L-100-240L-46-241Z", GOLD),
        ellipse(-38, -248, 17, 12, PAPER),
        line("M-42-256Q-14-262 4-244", SLATE, 4),
        circle(-44, -249, 2.4, IRON),
    )


def _duck(body: Ink, head: Ink) -> Drawing:
    return (
        ellipse(0, 0, 56, 6, PAPER, opacity=0.5),
        solid("M-50-34Q-20-20 20-32Q46-26 38 0H-28Q-48-10-50-34Z", body, 5),
        shape("M40-54L62-48L40-43Z", GOLD),
        line("M26-28V-46", head, 17),
        circle(28, -50, 14, head),
        circle(33, -53, 2.4, IRON),
        line("M-26-18Q0-6 16-18", darker(body), 3),
    )


def _frog() -> Drawing:
    green = "#7cc242"
    return (
        ellipse(0, 0, 56, 12, "#2c7a4c"),
        pair(ellipse(26, -10, 14, 11, darker(green, 0.15))),
        ellipse(0, -22, 27, 22, green),
        pair([circle(13, -43, 10, green), circle(13, -44, 6, PAPER), circle(13, -44, 3, IRON)]),
        line("M-13-27Q0-17 13-27", darker(green, 0.6), 2.4),
    )


def _reeds() -> Group:
    stems = ((-26, 150, -9), (0, 200, 0), (24, 166, 8))
    blades = shape(
        "M-10 0Q-30-80-74-120Q-36-60-30 0ZM10 0Q34-70 76-104Q44-50 32 0ZM-4 0Q-4-90 20-140Q8-70 12 0Z", "#2c7a4c"
    )
    return group(
        blades,
        (
            at([line(f"M0 0V{-tall}", "#3f9d62", 4), line(f"M0 {50 - tall}v-34", WOOD, 14)], x / 3, turn=turn)
            for x, tall, turn in stems
        ),
    )


def _pond(view: View) -> Iterator[Drawing]:
    plot = Plot(view)
    yield plot.put(circle(0, 0, 130, view.palette.pop), 0, -220)
    yield plot.roll(-190, 18, 640, view.seed, plot.hazy("#6fb583", 0.35))
    for n, x in enumerate(plot.wings(200, 110)):
        yield plot.fitted(
            broadleaf(plot.hazy(("#3f9d62", "#2c7a4c")[n // 2 % 2], 0.15)), x, -126, 0.8 + 0.2 * (n // 2 % 2)
        )
    yield plot.band(-136, plot.hazy("#4f9f68"))
    yield plot.band(-118, plot.hazy(_WATER))
    yield plot.put(
        line("".join(f"M{x} {-100 + 26 * (n % 3)}h54" for n, x in enumerate(plot.row(84))), lighter(_WATER, 0.55), 3.5)
    )
    yield plot.put(_heron(), 110, -44, 1.12)
    yield plot.put(_duck("#b98a5e", "#1f7a58"), -90, -66)
    yield plot.put(_duck("#ffd95a", "#ffd95a"), -168, -74, 0.5)
    yield plot.put(_frog(), -216, -34, 0.9)
    for x in plot.wings(320, 230):
        yield plot.fitted(_reeds(), x, 0, 1.1, flip=x > 0)


SCENERY = Scenery(
    description="A pond with a heron, ducks and a frog",
    backdrop=street_sky,
    things=_pond,
    edge="dip",
    lettering="plain",
    palettes=(
        "meadow",
        "fete",
        "sage",
        "harbour",
    ),
    pairings=(
        "fraunces",
        "caprasimo",
        "bricolage",
    ),
)
