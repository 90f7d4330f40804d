"""Skies, hills, trees, flags and passers-by."""

import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from emphasis_core.poster.art.pen import (
    CREAM,
    SKINS,
    Ink,
    Paint,
    at,
    blob,
    circle,
    darker,
    disc,
    ellipse,
    group,
    joined,
    line,
    overlap,
    polar,
    rect,
    shape,
    smooth,
)
from emphasis_core.poster.art.view import View
from emphasis_core.poster.geometry import Box, Point
from emphasis_core.poster.scene.items import Group, Shape

CORD = "#5a3420"


def wash(box: Box, paint: Paint) -> Shape:
    return rect(box.left, box.top, box.width, box.height, paint)


def rays(center: Point, reach: float, ink: Ink, *, count: int = 30, opacity: float = 0.4) -> Shape:
    step = 360 / count
    ends = ([polar(reach, (n + side) * step - 90, *center) for side in (-0.25, 0.25)] for n in range(count))
    return shape(joined([center, *pair] for pair in ends), ink, opacity=opacity)


def hill(view: View, level: float, rise: float, length: float, phase: float, ink: Ink) -> Shape:
    """Rolling land across the page, from about `level` down to under the ground."""
    crest = [(x, hill_top(view, level, rise, length, phase, x)) for x in view.across(length / 8)]
    foot = ("L", (crest[-1][0], view.floor + 4)), ("L", (crest[0][0], view.floor + 4)), ("Z", ())
    return shape((*smooth(crest, closed=False), *foot), ink)


def hill_top(view: View, level: float, rise: float, length: float, phase: float, x: float) -> float:
    return level + rise * math.sin(2 * math.pi * (x - view.middle) / length + phase)


@lru_cache(maxsize=32)
def cloud(ink: Ink) -> Shape:
    """240 wide."""
    return shape("M-120 0a30 30 0 0 1 36-28a44 44 0 0 1 72-26a36 36 0 0 1 60 20a28 28 0 0 1 38 14q30 0 36 20z", ink)


@lru_cache(maxsize=32)
def tree(ink: Ink, *, slim: bool = False) -> Group:
    """110 tall, or 150 if slim."""
    crown = (
        "M0-150C22-120 30-70 24-44Q18-20 0-20Q-18-20-24-44C-30-70-22-120 0-150Z"
        if slim
        else blob(0, -68, 40, Random(3), 0.09, 11)
    )
    return group(
        shape(crown, ink),
        shape(overlap(crown, disc(74, -62, 72)), darker(ink, 0.18)),
        line("M0 0V-74M0-38L-13-55M0-50L12-64", darker(ink, 0.55), 3.5),
    )


@lru_cache(maxsize=32)
def sparkle(ink: Ink) -> Shape:
    """A four-pointed star of radius 10."""
    return shape("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z", ink)


@lru_cache(maxsize=64)
def _flag(ink: Ink, pattern: int) -> Group:
    """100 wide and 120 long."""
    cloth = "M0 0H100L50 120Z"
    dots = joined(disc(12 + 25 * x + 12.5 * (y % 2), 14 + 22 * y, 5.5) for x in range(4) for y in range(4))
    stripes = joined(f"M0 {20 + 28 * n}h100v10h-100z" for n in range(3))
    return group(shape(cloth, ink), shape(overlap(cloth, (dots, stripes)[pattern]), CREAM) if pattern < 2 else None)


def bunting(start: Point, end: Point, sag: float, count: int, inks: Sequence[Ink], *, plain: bool = False) -> Group:
    def hung(t: float) -> Point:
        return start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t + 4 * sag * t * (1 - t)

    flags, width = [], math.dist(start, end) / count
    for n in range(count):
        a, b = hung((n + 0.07) / count), hung((n + 0.93) / count)
        turn = math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))
        flags.append(at(_flag(inks[n % len(inks)], 2 if plain else n % 3), *a, math.dist(a, b) / 100, turn=turn))
    return group(flags, line(smooth([hung(n / 6) for n in range(7)], closed=False), CORD, max(1.2, width / 28)))


def walker(chance: Random, coat: Ink, balloon: Ink | None = None) -> Group:
    """A small figure, 88 tall."""
    skin, hair = chance.choice(SKINS), chance.choice(("#2a1a18", "#2a1a18", "#7a3b1a", "#d9d2c8"))
    dress = chance.random() < 0.5
    return group(
        ellipse(4, 0, 18, 3.5, "#10301f", opacity=0.25),
        line("M-4-34L-8-2h4M4-34L9-2h4", skin if dress else "#23304a", 5.5),
        line("M-15-42l-.5 3M18-48l2 2", skin, 5.5),
        shape("M-8-64Q0-69 8-64L16-22H-16Z" if dress else "M-9-63Q0-70 9-63L11-31H-11Z", coat),
        line("M-8-61L-14-44M8-61L17-50", coat, 5.5),
        shape(disc(-1, -78, 9.5) + disc(-9, -84, 5) * dress, hair),
        circle(1.5, -75, 7.5, skin),
        [line("M20-46Q28-76 25-102", CREAM, 1.2), ellipse(25, -114, 11, 13.5, balloon)] if balloon else None,
    )
