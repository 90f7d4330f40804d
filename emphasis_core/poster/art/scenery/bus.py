"""A bus in a street."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.onlookers import sitter
from emphasis_core.poster.art.motifs.plot import Plot
from emphasis_core.poster.art.motifs.rooms import PAPER, SLATE, inks_of
from emphasis_core.poster.art.motifs.staging import footing, solid
from emphasis_core.poster.art.motifs.streets import far_houses, lamppost, road, street_sky, wheel
from emphasis_core.poster.art.motifs.townscape import LAMPLIGHT
from emphasis_core.poster.art.pen import Drawing, Ink, at, circle, darker, overlap, rect, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View


def _bus(ink: Ink, seed: int) -> Drawing:
    """560 wide and 240 tall, driving to the right."""
    body = "M-280-44V-212q0-26 26-26H236q30 0 36 34L282-120V-44q0 14-14 14H-266q-14 0-14-14Z"
    panes = [-258 + 88 * n for n in range(4)]
    return (
        footing(276),
        solid(body, ink, 12),
        shape(overlap(body, "M-290-250H290V-216H-290Z"), PAPER),
        (rect(x, -204, 78, 76, "#cdeaf5", corner=9) for x in panes),
        (at(sitter(seed + 3 * n + 1, SLATE), x + 39, -128, 0.34) for n, x in enumerate(panes)),
        rect(-280, -112, 376, 11, PAPER),
        rect(102, -204, 78, 164, SLATE, corner=7),
        shape("M108-198h30v150h-30zM144-198h30v150h-30z", "#cdeaf5"),
        shape("M192-204H244q14 0 16 16L268-122H192Z", "#cdeaf5"),
        rect(262, -86, 20, 18, LAMPLIGHT, corner=5),
        rect(-288, -48, 576, 16, SLATE, corner=7),
        (at([circle(0, 0, 48, darker(ink, 0.45)), wheel(39)], x, -39) for x in (-170, 40)),
    )


def _route(view: View) -> Iterator[Drawing]:
    plot = Plot(view)
    yield from far_houses(view)
    yield from road(view)
    for x in plot.wings(350, 300):
        yield plot.put(lamppost(), x, -54)
    yield plot.put(_bus(inks_of(view)[0], view.seed % 9), 0, -16, 1.06)


SCENERY = Scenery(
    description="A bus in a street",
    backdrop=street_sky,
    things=_route,
    edge="straight",
    lettering="plain",
    quiet=True,
    calm=True,
    palettes=(
        "meadow",
        "harbour",
        "sky",
        "fete",
    ),
    pairings=(
        "bricolage",
        "jost",
        "caprasimo",
    ),
)
