"""A cup on a sports ground, among the balls and bats of many games."""

import math
from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.athletes import SPRINT, STRIDE, athlete, outfits
from emphasis_core.poster.art.motifs.plot import Plot, footing, modelled
from emphasis_core.poster.art.motifs.stadium import confetti, floodlit_sky, football, stadium
from emphasis_core.poster.art.pen import (
    CREAM,
    GOLD,
    Drawing,
    Ink,
    at,
    disc,
    ellipse,
    group,
    joined,
    lighter,
    line,
    overlap,
    rect,
    shape,
    star,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_DULL = "#c9821a"


@lru_cache(maxsize=4)
def _cup(ribbon: Ink) -> Group:
    """320 tall."""
    return group(
        footing(100),
        line("M-70-280C-150-300-140-196-52-178M70-280C150-300 140-196 52-178", _DULL, 13),
        line("M-70-283C-150-303-140-199-52-181M70-283C150-303 140-199 52-181", GOLD, 7),
        shape("M-116-236q-14 50 2 96l14-14 16 8q-22-40-18-96zM116-236q14 50-2 96l-14-14-16 8q22-40 18-96z", ribbon),
        modelled("M-14-150H14Q8-84 52-62H-52Q-8-84-14-150Z", GOLD, 12),
        modelled("M-84-306H84C84-200 56-150 0-138C-56-150-84-200-84-306Z", GOLD, 28),
        rect(-92, -320, 184, 18, lighter(GOLD, 0.35), corner=9),
        rect(-26, -138, 52, 14, lighter(GOLD, 0.35), corner=7),
        line("M-62-284Q-60-220-40-186", CREAM, 8, opacity=0.65),
        shape(star(0, -234, 36), CREAM),
        modelled("M-66-64H66V-16H78V0H-78V-16H-66Z", "#2a2f55", 18),
        rect(-36, -50, 72, 26, GOLD, corner=4),
    )


@lru_cache(maxsize=1)
def _balls() -> tuple[Group, Group, Group]:
    """For basketball, rugby and tennis, each of radius 100."""
    seams = "M-99 0Q0 22 99 0M0-99Q-22 0 0 99M-72-68Q-30 0-72 68M72-68Q22 0 72 68"
    oval_ball = "M-100 0C-70-80 70-80 100 0C70 80-70 80-100 0Z"
    return (
        group(modelled(disc(0, 0, 100), "#f08228", 22), line(seams, "#4a1f10", 4)),
        group(
            modelled(oval_ball, "#a9532c", 16),
            shape(overlap(oval_ball, "M-70-70h14v140h-14zM56-70h14v140h-14z"), CREAM),
            line("M-34-20H34M-24-30v20M-8-30v20M8-30v20M24-30v20", CREAM, 5),
        ),
        group(modelled(disc(0, 0, 100), "#dcec4a", 22), line("M-72-64Q-10 0-72 64M72-64Q10 0 72 64", CREAM, 10)),
    )


@lru_cache(maxsize=4)
def _racket(ink: Ink) -> Group:
    head = ellipse(0, -220, 58, 76, ink).path
    chords = [(n * 13, math.sqrt(1 - (n * 13 / 58) ** 2) * 76) for n in range(-4, 5)]
    rungs = [(n * 13, math.sqrt(1 - (n * 13 / 76) ** 2) * 58) for n in range(-5, 6)]
    strings = "".join(f"M{x} {-220 - y}v{2 * y}" for x, y in chords) + "".join(
        f"M{-x} {y - 220}h{2 * x}" for y, x in rungs
    )
    return group(
        line(strings, CREAM, 2), line(joined([head, "M-34-158L0-86L34-158"]), ink, 10), line("M0-88V0", "#2a2f55", 16)
    )


@lru_cache(maxsize=4)
def _bat(grip: Ink) -> Group:
    return group(
        modelled("M-22 0V-180L-7-202H7L22-180V0Q0 10-22 0Z", "#f0cf92", 14),
        line("M0-200V-286", grip, 15),
        rect(-22, -160, 44, 14, grip),
    )


def _kit(view: View) -> Iterator[Drawing]:
    plot, inks, (basket, rugby, tennis) = Plot(view, 760), view.brights, _balls()
    yield stadium(plot)
    kits = outfits(view, "tail", "curls", "short")
    for n, x in enumerate(x for x in plot.wings(490, 200) if abs(x) < plot.half - 60):
        yield plot.put([footing(70), athlete((SPRINT, STRIDE)[n // 2 % 2], kits[n % 3])], x, -60, 0.7, flip=x > 0)
    yield plot.put(_racket(inks[1]), -92, -60, turn=-33)
    yield plot.put(_bat(inks[1]), 130, -62, turn=27)
    yield plot.put(_cup(inks[1]), 0, -44, 1.03)
    for ball, x, radius, turn in (
        (basket, 262, 78, 20),
        (football(), -178, 72, 0),
        (rugby, 138, 74, -14),
        (tennis, -292, 27, 30),
    ):
        rest = 0.62 * radius if ball is rugby else radius
        yield plot.put(
            [footing(0.9 * radius), at(ball, 0, -rest, radius / 100, turn=turn)], x, -52 if ball is basket else -38
        )


SCENERY = Scenery(
    description="A cup, balls and bats on a sports ground",
    backdrop=floodlit_sky,
    things=_kit,
    front=confetti,
    edge="straight",
    palettes=("meadow", "lemon", "harbour", "fete"),
    pairings=("alfa", "bowlby", "anton"),
)
