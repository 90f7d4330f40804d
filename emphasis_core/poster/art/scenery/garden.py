"""A vegetable plot with a watering can, a greenhouse and sunflowers by the fence."""

from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.plants import daisy, leaf, sprig
from emphasis_core.poster.art.motifs.plot import Plot, modelled, strewn
from emphasis_core.poster.art.motifs.produce import cabbage, root, sunflower
from emphasis_core.poster.art.motifs.uplands import broadleaf, verges
from emphasis_core.poster.art.pen import (
    CREAM,
    GOLD,
    NIGHT,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    disc,
    ellipse,
    group,
    joined,
    lighter,
    line,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_SOIL = "#5e3a26"


@lru_cache(maxsize=4)
def _watering_can(ink: Ink) -> Group:
    """About its middle, with the rose on the right."""
    deep = darker(ink, 0.22)
    return group(
        line("M-62-38C-140-60-136 52-68 44M-44-60C-40-124 40-124 44-60", deep, 12),
        shape("M58 54L168-52L158-62L56 8Z", deep),
        at([shape("M0-8L30-26V26L0 8Z", GOLD), ellipse(30, 0, 8, 27, lighter(GOLD, 0.4))], 158, -52, turn=-42),
        modelled("M-58-62H58L70 62Q0 78-70 62Z", ink, 22),
        ellipse(0, -62, 58, 11, darker(ink, 0.45)),
        line("M-60-38Q0-24 60-38M-67 44Q0 60 67 44", lighter(ink, 0.45), 4),
        at(daisy(), -4, 10, 0.9),
    )


@lru_cache(maxsize=1)
def _greenhouse() -> Group:
    frame = "M-90 0V-100L0-160L90-100V0Z"
    return group(
        shape(frame, "#b7e2dc"),
        (at(sprig("leaf", "#62ab84"), x, 0, 0.3) for x in (-62, 50)),
        shape("M-70-20L20-146L44-130L-34-20Z", "#ffffff", opacity=0.4),
        line(f"{frame}M-90-100H90M-56 0V-122M56 0V-122M-24 0V-144M24 0V-144M-90-52H-24M24-52H90", "#ffffff", 4),
    )


@lru_cache(maxsize=1)
def _sunflowers() -> Group:
    def plant(x: float, y: float, size: float) -> Drawing:
        leaves = (
            at(leaf("#2f8452", 40, veined=True), x - 6, y * share, 0.72, turn=turn)
            for share, turn in ((0.25, 62), (0.45, -58), (0.64, 54))
        )
        return line(f"M{x - 6} 0Q{x - 12} {y / 2} {x} {y}", "#2a7046", 7), leaves, at(sunflower(), x, y, size)

    return group(plant(0, -370, 0.95), plant(62, -235, 0.72), plant(-14, -170, 0.6))


@lru_cache(maxsize=4)
def _butterfly(ink: Ink) -> Group:
    wing = shape("M0 0C6-30 34-26 26-4Q22 2 12 3C28 16 10 28 0 4Z", ink), circle(16, -11, 4, CREAM)
    return group(wing, at(wing, flip=True), line("M0-8V12", NIGHT, 3.5))


def _sky(view: View) -> Iterator[Drawing]:
    plot = Plot(view)
    yield plot.halos(-60, -240, plot.daylight)
    yield plot.clouds()


def _plot(view: View) -> Iterator[Drawing]:
    plot, inks, chance = Plot(view), view.brights, view.chance()
    yield plot.put(circle(-40, -230, 146, view.palette.pop))
    yield plot.roll(-215, 16, 800, chance.uniform(0, 6), plot.hazy("#8fc48c", 0.15))
    yield (
        plot.put(broadleaf(plot.hazy("#5aa574", 0.15)), x, -150, 0.62 + 0.1 * (n % 3))
        for n, x in enumerate(plot.wings(420, 170))
    )
    pickets = "".join(f"M{x} -110v-76l10-13l10 13v76z" for x in plot.row(31))
    yield plot.put(
        [line(f"M{-plot.reach} -172H{plot.reach}", plot.hazy("#e2d5b8"), 9), shape(pickets, plot.hazy(CREAM))]
    )
    yield plot.put(_greenhouse(), -max(262, min(420, plot.half - 190)), -132)
    yield plot.band(-136, plot.hazy("#74b356"))
    yield plot.roll(-98, 3, 90, 0, _SOIL)
    yield plot.put(
        shape(
            joined(disc(x, chance.uniform(-84, -10), chance.uniform(1.5, 4)) for x in plot.row(13)),
            lighter(_SOIL, 0.18),
        )
    )
    for n, x in enumerate(x for x in plot.row(74) if abs(x) < plot.half - 60):
        crop = (root(), root(beet=True), root(), at(cabbage(), 0, 22, 0.78))[(n + view.seed) % 4]
        yield plot.put(crop, x, -100, 0.88, turn=chance.uniform(-6, 6))
    spray = "".join(
        f"M{92 + 5 * n + 16 * m + 5 * n * m} {-244 - 9 * n + 27 * m + 2 * m * m}l{4 + n} 11"
        for n in range(4)
        for m in range(3)
    )
    yield plot.put(line(spray, "#2fa5dc", 5.5), 38, 46, 1.12)
    yield plot.put(_watering_can(inks[view.seed % 2]), -62, -250, 1.05, turn=26)
    yield plot.flanks(_sunflowers(), 46, -92, 1.1)
    yield strewn(view, [_butterfly(ink) for ink in inks[:3]], 5, 28, turn=40)


SCENERY = Scenery(
    description="A vegetable plot with a watering can and sunflowers",
    backdrop=_sky,
    things=_plot,
    front=verges,
    edge="straight",
    palettes=("meadow", "fete", "mint", "cream"),
    pairings=("soft-italic", "caprasimo", "fraunces"),
)
