"""Walkers with packs and sticks on a path below the mountains."""

from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.athletes import Pose, athlete, outfits
from emphasis_core.poster.art.motifs.plot import Plot, footing
from emphasis_core.poster.art.motifs.uplands import upland_sky, uplands, verges
from emphasis_core.poster.art.pen import CREAM, WOOD, Drawing, Ink, at, darker, group, line, rect, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_STEP = Pose(
    (0, -148),
    (8, -230),
    (16, -270),
    (((-14, -184), (-26, -144)), ((26, -186), (70, -188))),
    (((32, -84), (58, -16), -14), ((-12, -80), (-52, -26), 30)),
)


@lru_cache(maxsize=8)
def _pack(ink: Ink) -> Group:
    bag = (
        rect(-58, -196, 22, 34, darker(ink), corner=7),
        rect(-48, -240, 52, 86, ink, corner=16),
        rect(-50, -242, 52, 28, darker(ink, 0.2), corner=12),
        line("M-36-222V-196", CREAM, 4),
    )
    return group(at(bag, -18, turn=4), line("M68-204L98-2", WOOD, 5))


@lru_cache(maxsize=1)
def _fingerpost() -> Group:
    return group(
        rect(-6, -190, 12, 190, darker(WOOD), corner=3),
        shape("M-16-178H58L74-164L58-150H-16ZM16-140H-52L-68-126L-52-112H16Z", "#c98a4b"),
        line("M4-164H48M-42-126H-4", CREAM, 4),
    )


def _ramble(view: View) -> Iterator[Drawing]:
    plot, inks = Plot(view), view.brights
    kits = outfits(view, "hat", "tail", "curls", "short", covered=True)
    yield uplands(view, "#f0d59a", peaks=True)
    yield plot.put(_fingerpost(), 290, -76, 0.9)
    party = [
        (90, 1.06),
        (-90, 1.0),
        (-245, 0.68),
        *((x, 0.85) for x in plot.wings(520, 230) if abs(x) < plot.half - 130),
    ]
    for n, (x, size) in enumerate(party):
        yield plot.put([footing(70), athlete(_STEP, kits[n % 4], _pack(inks[(n + 1) % 3]))], x, -36, size)


SCENERY = Scenery(
    description="Walkers on a path below mountains",
    backdrop=upland_sky,
    things=_ramble,
    front=verges,
    palettes=("meadow", "fete", "russet", "harbour"),
    pairings=("alfa", "caprasimo", "fraunces"),
)
