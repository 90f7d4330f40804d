"""Wheeled bins on a pavement."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.plot import Plot
from emphasis_core.poster.art.motifs.rooms import OAK, PAPER, inks_of
from emphasis_core.poster.art.motifs.staging import IRON, footing, solid
from emphasis_core.poster.art.motifs.streets import far_houses, street_sky
from emphasis_core.poster.art.pen import Drawing, Ink, around, at, darker, group, lighter, line, rect, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group


def _bin(ink: Ink) -> Group:
    """170 wide and 250 tall."""
    arrow = line("M-18-18L-4-40Q0-45 4-40L14-23", PAPER, 8), shape("M3-20L27-32L25-6Z", PAPER)
    return group(
        footing(80),
        rect(-78, -44, 20, 44, IRON, corner=8),
        rect(58, -44, 20, 44, IRON, corner=8),
        solid("M-76-216H76L62-14q-1 10-12 10H-50q-11 0-12-10Z", ink, 18),
        rect(-76, -216, 152, 16, darker(ink, 0.25)),
        shape("M-76-228Q-70-246-50-246H50Q70-246 76-228Z", lighter(ink, 0.16)),
        rect(-86, -230, 172, 17, ink, corner=6),
        at(around(arrow, 3), -4, -118, 0.95),
    )


def _bins(view: View) -> Iterator[Drawing]:
    plot = Plot(view)
    inks = ["#2f74d0", "#2f9e5b", "#f2b01e"] if not view.palette.own else list(inks_of(view))
    yield from far_houses(view)
    yield plot.band(-58, plot.hazy("#6fb583"))
    yield plot.band(-38, "#d9d5cc")
    for n in (0, 2, 1):
        yield plot.put(_bin(inks[(n + view.seed) % 3]), 196 * (n - 1), -16, 1.22 if n == 1 else 1.04)
    bottle = "M-14 0V-52Q-14-64-6-70V-92H6V-70Q14-64 14-52V0Z"
    crate = group(
        (
            at(solid(bottle, ink, 6), 26 * n - 26, -14, turn=8 * n - 8)
            for n, ink in enumerate(("#2f8452", "#9fd6e6", "#a9642c"))
        ),
        solid("M-54-54H54L48 0H-48Z", OAK, 10),
        line("M-16-38h32", darker(OAK, 0.4), 8),
    )
    for x in plot.wings(350, 330):
        yield plot.put(crate, x, -14)


SCENERY = Scenery(
    description="Recycling bins on a pavement",
    backdrop=street_sky,
    things=_bins,
    edge="straight",
    lettering="plain",
    quiet=True,
    calm=True,
    palettes=(
        "mint",
        "meadow",
        "harbour",
        "sage",
    ),
    pairings=(
        "bricolage",
        "jost",
        "fraunces",
    ),
)
