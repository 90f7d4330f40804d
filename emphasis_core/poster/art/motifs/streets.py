"""A quiet street, for what a town tells its residents."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.neighbours import townhouse
from emphasis_core.poster.art.motifs.plot import Plot
from emphasis_core.poster.art.motifs.rooms import SLATE
from emphasis_core.poster.art.motifs.staging import IRON, STEEL, footing, solid
from emphasis_core.poster.art.motifs.townscape import LAMPLIGHT
from emphasis_core.poster.art.motifs.uplands import broadleaf
from emphasis_core.poster.art.pen import CREAM, Drawing, circle, darker, group, line, mix, overlap, rect, shape
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

TARMAC, SAFETY = "#4a5068", "#f26b21"


def street_sky(view: View) -> Iterator[Drawing]:
    plot = Plot(view)
    yield plot.sky(plot.daylight, 0.9)
    yield plot.clouds()


def far_houses(view: View) -> Iterator[Drawing]:
    """Pale, so that what stands before them is the subject."""
    plot, palette = Plot(view), view.palette
    for n, x in enumerate(plot.row(100, 0.5)):
        depth = 0.16 + 0.07 * ((n + view.seed) % 3)
        wall, roof = (
            mix(palette.paper, palette.second if n % 2 else palette.fill("strong"), each)
            for each in (depth, depth + 0.16)
        )
        yield plot.fitted(townhouse(wall, roof, n % 3), x, -50, 0.8 + 0.14 * min(1, abs(x) / plot.half) ** 2)
    for x in plot.wings(400, 260):
        yield plot.fitted(broadleaf(plot.hazy("#3f9d62")), x, -52, 1.1)


def road(view: View) -> Iterator[Drawing]:
    plot = Plot(view)
    yield plot.band(-62, "#d9d5cc")
    yield plot.band(-46, TARMAC)
    yield plot.put(shape("".join(f"M{x} -20h52l-5 5h-52z" for x in plot.row(110)), "#f3efe4"))


def lamppost() -> Group:
    """230 tall."""
    return group(
        line("M0 0V-190", SLATE, 5),
        rect(-7, -30, 14, 30, SLATE, corner=3),
        shape("M-9-188L-15-216H15L9-188Z", LAMPLIGHT, edge=SLATE, weight=3),
        shape("M-19-216L0-232L19-216Z", SLATE),
    )


def cone() -> Group:
    """110 tall."""
    body = "M-8-110H8L34-10H-34Z"
    return group(
        footing(44),
        solid(body, SAFETY, 9),
        shape(overlap(body, "M-40-84H40v18H-40zM-40-50H40v18H-40z"), CREAM),
        rect(-46, -12, 92, 12, darker(SAFETY), corner=3),
    )


def wheel(radius: float) -> Drawing:
    return circle(0, 0, radius, IRON), circle(0, 0, 0.55 * radius, STEEL), circle(0, 0, 0.2 * radius, TARMAC)
