"""Pylons that carry their lines over fields to some houses."""

from collections.abc import Iterator
from itertools import pairwise

from emphasis_core.poster.art.motifs.plot import Plot
from emphasis_core.poster.art.motifs.rooms import PAPER, inks_of
from emphasis_core.poster.art.motifs.staging import pair
from emphasis_core.poster.art.motifs.streets import street_sky
from emphasis_core.poster.art.motifs.townscape import house
from emphasis_core.poster.art.motifs.uplands import broadleaf
from emphasis_core.poster.art.pen import CREAM, Drawing, Ink, circle, lighter, line, mix
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View


def _pylon(ink: Ink) -> Drawing:
    """300 tall."""
    levels = [(0, 52), (-70, 36), (-130, 23), (-180, 16), (-225, 12), (-262, 9)]
    braces = "".join(f"M{-a} {y}L{b} {z}H{-b}L{a} {y}" for (y, a), (z, b) in pairwise(levels))
    half = "M52 0L23-130L9-262L0-300M16-180H84L14-204M12-236H64L9-258M80-180v14M60-236v14"
    return line(braces, ink, 2.4), pair(line(half, ink, 4.5))


def _grid(view: View) -> Iterator[Drawing]:
    plot, inks = Plot(view), inks_of(view)
    steel = mix(view.palette.ink, view.palette.paper, 0.15)
    yield plot.put(circle(0, 0, 130, view.palette.pop), 0, -190)
    yield plot.roll(-150, 24, 760, view.seed, plot.hazy("#6fb583", 0.4))
    yield plot.roll(-96, 16, 560, 2 + view.seed, plot.hazy("#4f9f68", 0.1))
    for x in plot.row(480, 0.5):
        lines = "".join(f"M{side * out} {y}q240 70 480 0" for out, y in ((80, -166), (60, -222)) for side in (-1, 1))
        yield plot.put([line(lines, steel, 1.5), _pylon(steel)], x, -70)
    yield plot.band(-40, plot.hazy("#35895a"))
    for n, x in enumerate((-108, -36, 36, 108, *plot.wings(370, 72))):
        yield plot.put(house(n % 4, lighter(inks[n % 4], 0.2), CREAM, PAPER), x, -22, 0.66)
    for x in plot.wings(180, 480):
        yield plot.put(broadleaf(plot.hazy("#2c7a4c")), x, -16, 0.5)


SCENERY = Scenery(
    description="Pylons and their lines over a village",
    backdrop=street_sky,
    things=_grid,
    edge="straight",
    lettering="plain",
    quiet=True,
    calm=True,
    palettes=(
        "harbour",
        "sky",
        "cream",
        "meadow",
    ),
    pairings=(
        "inter",
        "bricolage",
        "jost",
    ),
)
