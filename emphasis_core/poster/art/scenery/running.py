"""Runners on a trail through the hills."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.athletes import SPRINT, STRIDE, athlete, outfits
from emphasis_core.poster.art.motifs.plot import Plot, footing
from emphasis_core.poster.art.motifs.uplands import upland_sky, uplands
from emphasis_core.poster.art.pen import Drawing
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View


def _race(view: View) -> Iterator[Drawing]:
    plot, kits = Plot(view), outfits(view, "tail", "curls", "short", "tail", "short")
    yield uplands(view, "#f0d59a")
    for n, x in enumerate(plot.wings(235, 215)):
        if abs(x) < plot.half - 90:
            runner = athlete(
                (STRIDE, SPRINT)[n // 2 % 2], kits[(1, 4, 2, 3)[n % 4]]._replace(top=view.brights[(1, 3, 2, 0)[n % 4]])
            )
            yield plot.put([footing(70), runner], x, -54 - 6 * (n % 2), 0.84 - 0.06 * (n % 3))
    yield plot.put([footing(80), athlete(SPRINT, kits[0])], 0, -30, 1.15)


SCENERY = Scenery(
    description="Runners on a trail through hills at sunrise",
    backdrop=upland_sky,
    things=_race,
    edge="slant",
    palettes=("fete", "meadow", "harbour", "lemon"),
    pairings=("bowlby", "anton", "soft-italic"),
)
