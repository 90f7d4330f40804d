"""A house behind its fence and its garden."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.plot import Plot
from emphasis_core.poster.art.motifs.rooms import PAPER, SLATE, inks_of
from emphasis_core.poster.art.motifs.staging import BRASS, solid
from emphasis_core.poster.art.motifs.streets import street_sky
from emphasis_core.poster.art.motifs.uplands import broadleaf
from emphasis_core.poster.art.pen import Drawing, Ink, circle, darker, lighter, line, rect, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View


def _house(wall: Ink, door: Ink) -> Drawing:
    """400 wide and 320 tall."""
    places = [(x, y) for x in (-136, 80) for y in (-192, -98)] + [(-28, -192)]
    return (
        solid("M84-240V-318H124V-240Z", darker(wall, 0.2), 8),
        solid("M-172 0V-216H172V0Z", wall, 14, shade=0.12),
        solid("M-198-210L-140-294H140L198-210Z", SLATE, 16),
        line("M-170-238H170M-152-266H152", lighter(SLATE, 0.16), 3),
        (
            [
                rect(x - 5, y - 5, 66, 68, PAPER, corner=3),
                rect(x, y, 56, 56, "#8fc7e3"),
                line(f"M{x + 28} {y}v56M{x} {y + 28}h56", PAPER, 4),
            ]
            for x, y in places
        ),
        shape("M-36 0V-84a36 30 0 0 1 72 0V0Z", PAPER),
        shape("M-28 0V-82a28 24 0 0 1 56 0V0Z", door),
        circle(16, -44, 4, BRASS),
    )


def _garden(view: View) -> Iterator[Drawing]:
    plot, inks = Plot(view), inks_of(view)
    yield plot.roll(-130, 20, 700, view.seed, plot.hazy("#6fb583", 0.4))
    for n, x in enumerate(plot.wings(270, 150)):
        yield plot.fitted(broadleaf(plot.hazy(("#3f9d62", "#2c7a4c")[n % 2])), x, -44, 1.25 - 0.25 * (n // 2 % 2))
    yield plot.band(-54, plot.hazy("#5aa860"))
    yield plot.put(_house(("#e9a56e", "#d9705a")[view.seed % 2], inks[2]), 0, -48)
    yield plot.put(shape("M-30-48H30L54 2H-54Z", "#e6dcc6"))
    pales = "".join(f"M{x - 7} -14v-50l7-10l7 10v50z" for x in plot.row(26) if abs(x) > 70)
    yield plot.put([line(f"M70-44H{plot.reach}M-70-44H{-plot.reach}", "#e4dccb", 7), shape(pales, PAPER)])


SCENERY = Scenery(
    description="A house behind its fence and garden",
    backdrop=street_sky,
    things=_garden,
    edge="straight",
    lettering="plain",
    quiet=True,
    calm=True,
    palettes=(
        "meadow",
        "harbour",
        "sky",
        "cream",
    ),
    pairings=(
        "fraunces",
        "bricolage",
        "jost",
    ),
)
