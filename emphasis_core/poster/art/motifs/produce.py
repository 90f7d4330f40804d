"""Vegetables, fruit, sunflowers and a basket, seen from the side."""

import math
from functools import lru_cache

from emphasis_core.poster.art.motifs.plants import leaf
from emphasis_core.poster.art.motifs.plot import footing, modelled
from emphasis_core.poster.art.pen import (
    NIGHT,
    WOOD,
    Ink,
    at,
    circle,
    disc,
    ellipse,
    group,
    joined,
    lighter,
    line,
    mix,
    path_of,
    polar,
    rect,
    scallop,
    shape,
)
from emphasis_core.poster.scene.items import Group
from emphasis_core.poster.scene.paths import moved, turned

_GREEN, _CANE = "#3f9d52", "#d39a4e"


@lru_cache(maxsize=8)
def pumpkin(ink: Ink = "#f58220") -> Group:
    """240 wide and 200 tall."""
    ribs = ((68, 52, 76, 0.2), (38, 52, 83, 0.09))
    return group(
        footing(116),
        modelled("M-14-156Q-4-184-16-200L6-206Q20-182 16-156Z", "#5c7a34", 8),
        (
            ellipse(side * x, -83, across, down, mix(ink, "#7a1f08", shade + 0.06 * side))
            for x, across, down, shade in ribs
            for side in (-1, 1)
        ),
        ellipse(0, -82, 44, 84, ink),
        line("M-22-132q-8 14-10 34M-62-134q-10 12-13 30", lighter(ink, 0.4), 5),
    )


@lru_cache(maxsize=8)
def apple(ink: Ink) -> Group:
    """Of radius 40, about its centre."""
    return group(
        line("M0-26q0-14 6-22", WOOD, 4),
        at(leaf(_GREEN, 34), 3, -36, 0.32, turn=62),
        modelled("M0-28C24-46 46-22 39 6C34 30 16 42 0 36C-16 42-34 30-39 6C-46-22-24-46 0-28Z", ink, 9),
        line("M-27-6q0-12 9-16", lighter(ink, 0.55), 4),
    )


@lru_cache(maxsize=1)
def sunflower() -> Group:
    """A head of radius 70."""
    petal = path_of("M0-24Q-17-48 0-72Q17-48 0-24Z")
    rings = (joined(moved(petal, turned((0, 0), 24 * n + start)) for n in range(15)) for start in (12, 0))
    seeds = joined(disc(*polar(3.9 * math.sqrt(n), n * 137.5), 1.7) for n in range(4, 50))
    return group(map(shape, rings, ("#ee9a14", "#ffc72e")), circle(0, 0, 32, "#4f2814"), shape(seeds, "#a8692c"))


@lru_cache(maxsize=1)
def cabbage() -> Group:
    """130 wide."""
    outer = (
        shape("M4 0C-50 6-74-34-62-76C-30-74 0-44 4 0Z", "#3d8f6a"),
        line("M-6-8Q-30-24-52-62M-26-27l-22-4M-32-35l0-18", "#a5d8b0", 2),
    )
    return group(
        shape(scallop(0, -56, 50, 9, 2), "#2f7558"),
        modelled(disc(0, -48, 39), "#b5dc8c", 10),
        line("M-26-72Q10-66 8-16M28-70Q12-66 4-48", "#7ab46c", 2.5),
        outer,
        at(outer, flip=True),
    )


@lru_cache(maxsize=2)
def root(*, beet: bool = False) -> Group:
    """A carrot or a beetroot, with its shoulders at the origin."""
    if beet:
        tops = (
            at([line("M0 0V-40", "#a82458", 3), at(leaf(_GREEN, 36), 0, -24, 0.55)], turn=turn) for turn in (-28, 26, 0)
        )
        return group(tops, modelled("M0-6C40-6 34 40 6 50L0 72L-5 50C-34 40-40-6 0-6Z", "#b8285c", 9))
    tops = (at(leaf("#62b552", 17), 0, 0, 0.72, turn=turn) for turn in (-32, 28, -12, 8))
    return group(
        tops,
        modelled("M-17 4Q0-14 17 4Q12 50 0 84Q-12 50-17 4Z", "#f5872a", 7),
        line("M-14 18h12M4 32h8M-9 46h8", "#c25a14", 2),
    )


@lru_cache(maxsize=1)
def basket() -> Group:
    """300 wide and 120 tall. What it holds is drawn first."""
    weave = "".join(
        f"M{(x + 17 * (n % 2)) * (1 - 0.045 * n)} {-90 + 16 * n}h{20 - n}"
        for n in range(6)
        for x in range(-128, 104, 34)
    )
    return group(
        footing(140),
        shape("M-144-110H144Q136-30 104 0H-104Q-136-30-144-110Z", "#96592a"),
        line(weave, _CANE, 11),
        shape("M96-110H144Q136-30 104 0H70Q94-40 96-110Z", NIGHT, opacity=0.16),
        rect(-154, -122, 308, 24, lighter(_CANE, 0.2), corner=12),
        line("".join(f"M{x} -100l12-20" for x in range(-142, 140, 18)), "#a8692c", 3),
    )
