"""A basket of apples, pumpkins and wheat in autumn fields, under falling leaves."""

from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.plot import Plot, in_margins, in_top_corners, strewn
from emphasis_core.poster.art.motifs.produce import apple, basket, pumpkin
from emphasis_core.poster.art.motifs.uplands import broadleaf
from emphasis_core.poster.art.pen import (
    Drawing,
    Ink,
    at,
    circle,
    darker,
    group,
    joined,
    lighter,
    line,
    path_of,
    rect,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group
from emphasis_core.poster.scene.paths import moved, turned

_TINTS = ("#c8401e", "#ee8a1e", "#e9b23a", "#9c2f1c")


@lru_cache(maxsize=8)
def _maple(ink: Ink) -> Group:
    half = "L9-28L18-32L14-10L27-21L30-13L44-15L38 0L44 5L22 18L24 27L0 23Z"
    return group(
        at(shape(f"M0-46{half}", ink), 0.4, flip=True),
        shape(f"M0-46{half}", darker(ink, 0.12)),
        line("M0 42V-30M0 18L28-6M0 18L-28-6", darker(ink, 0.4), 2),
    )


@lru_cache(maxsize=1)
def _sheaf() -> Group:
    grain = path_of("M0 0Q-9-10 0-24Q9-10 0 0Z")
    grains = [
        moved(moved(grain, turned((0, 0), 30 * side)), (1, 0, 0, 1, 0, -110 - 12 * n))
        for n in range(6)
        for side in (-1, 1)
    ]
    ear = (
        line("M0 90V-190", "#c98f2e", 3),
        shape(joined([*grains, moved(grain, (1, 0, 0, 1, 0, -178))]), "#e9a92e", edge="#96592a", weight=1.2),
    )
    return group(
        (at(ear, 0, -90, 1 - 0.14 * (n % 2), turn=8 * n) for n in (-4, 4, -3, 3, -2, 2, -1, 1, 0)),
        rect(-13, -100, 26, 16, _TINTS[0], corner=5),
    )


@lru_cache(maxsize=1)
def _crop() -> Group:
    reds = ("#d22f2a", "#a9c23f", "#e8552c")
    heap = ((-48, -196), (30, -202), (-98, -142), (-22, -146), (50, -148), (108, -136))
    grapes = [
        (104 + 19 * (m - count / 2), -122 + 17 * n) for n, count in enumerate((4, 4, 3, 2, 1)) for m in range(count)
    ]
    return group(
        line("M-132-116C-140-340 140-340 132-116", "#96592a", 15),
        (at(apple(reds[n % 3]), x, y, turn=x / 4) for n, (x, y) in enumerate(heap)),
        basket(),
        at(_maple("#6f8a34"), 116, -136, 0.7, turn=50),
        ([circle(x, y, 12, "#5c2a66"), circle(x - 3, y - 4, 3.5, "#a878b0")] for x, y in grapes),
    )


@lru_cache(maxsize=1)
def _bough() -> Group:
    leaves = (
        (20, 28, 1.2),
        (96, 10, 1.05),
        (168, 26, 0.9),
        (236, 8, 0.8),
        (14, 108, 1.0),
        (78, 76, 0.85),
        (300, 16, 0.6),
        (18, 180, 0.7),
    )
    return group(
        at(_maple(_TINTS[n % 4]), x, y, size, turn=110 + 47 * n % 110) for n, (x, y, size) in enumerate(leaves)
    )


def _sky(view: View) -> Iterator[Drawing]:
    plot = Plot(view)
    yield plot.halos(0, -220, plot.daylight, 240)
    yield plot.clouds()


def _fields(view: View) -> Iterator[Drawing]:
    plot, chance = Plot(view), view.chance()
    phase = chance.uniform(0, 6)
    yield plot.put(circle(0, -196, 180, lighter(view.palette.pop, 0.62)))
    yield plot.roll(-196, 22, 800, phase, plot.hazy("#c98a6a", 0.25))
    yield (plot.put(broadleaf(plot.hazy(_TINTS[n % 3], 0.2)), x, -140, 0.42) for n, x in enumerate(plot.wings(250, 74)))
    yield plot.roll(-152, 8, 1100, phase + 2, plot.hazy("#ecc060"))
    yield plot.put(line("".join(f"M{x} -138L{1.7 * x} -80" for x in plot.row(38)), plot.hazy("#d39a3c"), 4))
    yield plot.flanks(broadleaf(plot.hazy("#d9531e")), 34, -76, 1.6)
    yield plot.roll(-86, 8, 900, phase + 4, plot.hazy("#8a8f3a"))
    yield plot.put(_sheaf(), 215, -56, 0.98, turn=6)
    for n, x in enumerate(x for x in plot.wings(440, 150) if abs(x) < plot.half - 50):
        yield plot.put(pumpkin(("#f7e6c4", "#f58220", "#6f9a5a")[n % 3]), x, -40, chance.uniform(0.4, 0.6))
    yield plot.put(pumpkin(), -222, -42, 0.98)
    yield plot.put(_crop(), 0, -34, 1.08)
    yield plot.put(pumpkin("#f7e6c4"), 236, -32, 0.52)
    yield plot.put(pumpkin("#6f9a5a"), -322, -32, 0.38)
    yield plot.put(apple("#d22f2a"), 150, -56, 0.7, turn=20)
    yield strewn(view, [at(_maple(ink), scale=0.6) for ink in _TINTS], 8, 30)


def _leaves(view: View) -> Iterator[Drawing]:
    yield in_top_corners(view, _bough())
    yield in_margins(view, at(_bough(), turn=-90))


SCENERY = Scenery(
    description="A basket of apples, pumpkins and wheat under autumn leaves",
    backdrop=_sky,
    things=_fields,
    front=_leaves,
    palettes=("russet", "fete", "espresso", "cream"),
    pairings=("fraunces", "caprasimo", "soft-italic"),
)
