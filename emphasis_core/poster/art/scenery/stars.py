"""A telescope on a hill, under the moon and the planets."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.nightfall import starlit
from emphasis_core.poster.art.motifs.plot import Plot
from emphasis_core.poster.art.motifs.rooms import OAK, PAPER, inks_of
from emphasis_core.poster.art.motifs.staging import BRASS, STEEL, solid
from emphasis_core.poster.art.motifs.uplands import conifer
from emphasis_core.poster.art.pen import CREAM, Drawing, Ink, at, circle, disc, joined, line, mix, rect, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View


def _night(view: View) -> Drawing:
    return Plot(view).sky(view.palette.second, 0.6)


def _telescope(ink: Ink) -> Drawing:
    """300 tall, pointing up to the right."""
    tube = (
        rect(-150, -12, 50, 24, BRASS, corner=3),
        rect(-108, -23, 110, 46, PAPER, corner=4),
        rect(-4, -31, 140, 62, PAPER, corner=4),
        rect(-4, 12, 140, 19, STEEL),
        rect(122, -38, 34, 76, ink, corner=6),
        rect(-14, -34, 20, 68, ink, corner=4),
    )
    return (
        line("M0-160L-70 0M0-160L70 0M0-160V-6M-38-72H38", OAK, 10),
        circle(0, -164, 19, BRASS),
        at(tube, 0, -204, turn=-28),
    )


def _sky(view: View) -> Iterator[Drawing]:
    plot, inks = Plot(view), inks_of(view)
    yield from starlit(view, 60)
    craters = joined(disc(*each) for each in ((-24, -20, 14), (22, 8, 19), (-14, 34, 9), (20, -38, 7)))
    yield plot.put(
        [circle(0, 0, 96, CREAM, opacity=0.16), solid(disc(0, 0, 74), CREAM, 12, shade=0.1), shape(craters, "#e6d6ae")],
        220,
        -280,
    )
    ringed = (
        line("M-66 0a66 15 0 0 1 132 0", CREAM, 6),
        solid(disc(0, 0, 38), inks[0], 9),
        line("M-66 0a66 15 0 0 0 132 0", CREAM, 6),
    )
    yield plot.put(ringed, -250, -290, turn=-18)
    yield plot.roll(-110, 24, 700, view.seed, mix(view.palette.second, view.ground, 0.55))
    for n, x in enumerate(plot.wings(230, 62)):
        yield plot.put(conifer(mix(view.palette.second, view.ground, 0.8)), x, -30, 0.55 + 0.14 * (n % 3))
    yield plot.band(-40, mix(view.palette.second, view.ground, 0.8))
    yield plot.put(_telescope(inks[0]), -50, -24, 1.08)


SCENERY = Scenery(
    description="A telescope under the moon and the planets",
    backdrop=_night,
    things=_sky,
    edge="hill",
    ground="deep",
    lettering="plain",
    palettes=(
        "cosmos",
        "starlight",
        "midnight",
        "plum",
    ),
    pairings=(
        "soft-italic",
        "bricolage",
        "abril",
    ),
)
