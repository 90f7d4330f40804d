"""Blossom, tulips and a meadow in spring."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from emphasis_core.poster.art.motifs.plants import daisy, leaf, wildflowers
from emphasis_core.poster.art.motifs.plot import Plot, in_margins, in_top_corners, merged
from emphasis_core.poster.art.motifs.uplands import broadleaf
from emphasis_core.poster.art.pen import (
    GOLD,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    disc,
    group,
    lighter,
    line,
    mix,
    polar,
    shape,
)
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_STEM = "#3f9d5a"


@lru_cache(maxsize=8)
def blossom(pale: Ink, deep: Ink) -> Group:
    """Of radius 24."""
    return group(
        shape(merged(disc(0, 0, 8), *(disc(*polar(13.5, 72 * n), 10.5) for n in range(5))), pale),
        line("".join("M0 0L{:.1f} {:.1f}".format(*polar(11, 72 * n)) for n in range(5)), deep, 2),
        circle(0, 0, 4, GOLD),
    )


@lru_cache(maxsize=8)
def blossom_bough(pale: Ink, deep: Ink, bark: Ink) -> Group:
    """For an upper left corner. Its parts are separate, so that it can follow the outline of the words."""
    twigs = (
        ((-10, 40), (70, 44)),
        ((70, 44), (140, 22)),
        ((140, 22), (220, 36)),
        ((220, 36), (310, 14)),
        ((20, 42), (44, 110)),
        ((44, 110), (26, 190)),
        ((70, 44), (118, 80)),
    )
    flowers = (
        (26, 24, 1.3),
        (80, 50, 1.2),
        (128, 16, 1),
        (178, 36, 1.1),
        (240, 24, 0.9),
        (290, 20, 0.6),
        (36, 92, 1.15),
        (120, 80, 0.7),
        (40, 146, 0.85),
        (24, 192, 0.55),
    )
    return group(
        (line(twig, bark, 9 - 1.7 * (n % 4)) for n, twig in enumerate(twigs)),
        (circle(x + 26 * size, y + 20 * size, 6, deep) for x, y, size in flowers[1::2]),
        (
            at(blossom(mix(pale, deep, 0.3 * (n % 2)), deep), x, y, size, turn=x)
            for n, (x, y, size) in enumerate(flowers)
        ),
    )


@lru_cache(maxsize=32)
def tulip(ink: Ink, height: int) -> Group:
    head = (
        shape("M-18-20Q-14-52 0-62Q14-52 18-20Z", darker(ink, 0.22)),
        shape("M0 2C30 2 34-30 26-58Q-6-44-8-10Z", darker(ink, 0.1)),
        shape("M0 2C-30 2-34-30-26-58Q8-42 12-14Q12 0 0 2Z", ink),
    )
    return group(
        line(f"M0 0Q-8 {-height / 2} 0 {-height}", _STEM, 5),
        at(leaf(_STEM, 15), 0, 0, height / 125, turn=16),
        at(leaf(darker(_STEM, 0.12), 15), 0, 0, height / 160, turn=-20, flip=True),
        at(head, 0, -height),
    )


@lru_cache(maxsize=8)
def tulips(inks: Sequence[Ink]) -> Group:
    """A clump for a left edge."""
    stems = ((4, 290, 0), (40, 215, 8), (-8, 150, -2), (78, 135, 14), (40, 84, 4))
    return group(at(tulip(inks[n % len(inks)], height), x, turn=turn) for n, (x, height, turn) in enumerate(stems))


def spring_sky(view: View) -> Iterator[Drawing]:
    plot = Plot(view)
    yield plot.halos(0, -210, plot.daylight, 240)
    yield plot.clouds()


def spring_meadow(plot: Plot) -> Iterator[Drawing]:
    view, chance = plot.view, plot.view.chance("meadow")
    phase = chance.uniform(0, 6)
    yield plot.put(circle(0, -206, 170, lighter(view.palette.pop, 0.3)))
    yield plot.roll(-186, 22, 800, phase, plot.hazy("#a5d4a8", 0.15))
    yield (
        plot.put(broadleaf(plot.hazy(("#fbc4d6", "#8fcf96")[n % 3 == 2])), x, -128, 0.56 - 0.08 * (n % 3))
        for n, x in enumerate(plot.wings(290, 110))
    )
    yield plot.roll(-142, 12, 1100, phase + 2, plot.hazy("#b9d96c"))
    yield plot.roll(-98, 10, 900, phase + 4, plot.hazy("#7cc05c"))
    yield plot.put(
        line(
            "".join(f"M{x - 6} {chance.uniform(-84, -40):.0f}l5 9l2-14l2 14l6-9" for x in plot.row(52)),
            plot.hazy("#55a24e"),
            2.5,
        )
    )
    yield (plot.put(daisy("#ffffff"), x, chance.uniform(-76, -40), 0.4) for x in plot.wings(300, 75))
    yield plot.flanks(tulips(("#ee4f6a", view.palette.pop, "#f895b4", view.brights[0])), 30, 0, 1.3)


def in_blossom(view: View) -> Iterator[Drawing]:
    yield in_top_corners(view, blossom_bough("#fbb4cb", "#dc4a7c", "#6b4030"))
    yield in_margins(view, wildflowers("#2f8452", "#f895b4", view.palette.pop))
