"""Food and cutlery, seen from above. Each lies within a radius of 100."""

import math
from functools import lru_cache
from random import Random

from emphasis_core.poster.art.motifs.plants import leaf, sprig
from emphasis_core.poster.art.motifs.table import CHINA, gingham, plate, shadow
from emphasis_core.poster.art.pen import (
    CREAM,
    Drawing,
    Ink,
    around,
    at,
    blob,
    circle,
    darker,
    disc,
    ellipse,
    group,
    joined,
    lighter,
    line,
    polar,
    rect,
    shape,
)
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group
from emphasis_core.poster.scene.outlines import covers


def bowl(ink: Ink) -> Group:
    """Its hollow has a radius of 84."""
    return group(
        shadow(disc(0, 0, 94), 8),
        circle(0, 0, 94, ink),
        line(disc(0, 0, 90), CREAM, 1.2),
        circle(0, 0, 84, darker(ink, 0.35)),
    )


@lru_cache(maxsize=4)
def citrus(peel: Ink = "#f9c822") -> Group:
    segment = shape("M10 0L66-25Q76 0 66 25Z", lighter(peel, 0.25))
    return group(shadow(disc(0, 0, 88), 9), circle(0, 0, 88, peel), circle(0, 0, 79, CREAM), around(segment, 8))


@lru_cache(maxsize=1)
def tomato() -> Group:
    pulp = shape("M14 0L50-30Q70 0 50 30Z", "#b81f1c"), line("M42-10h7M42 10h7", "#ffd77a", 6)
    return group(shadow(disc(0, 0, 80), 9), circle(0, 0, 80, "#dd2f26"), circle(0, 0, 70, "#f4614a"), around(pulp, 4))


@lru_cache(maxsize=1)
def basil() -> Group:
    return group(
        at(leaf("#3f9a4e", 44, veined=True), 0, 50, size, turn=turn)
        for turn, size in ((-52, 0.95), (48, 0.9), (0, 1.35))
    )


@lru_cache(maxsize=8)
def salad(ink: Ink) -> Group:
    chance, greens = Random(5), ("#3f9a4e", "#7cc254", "#5aae4e")
    cucumber = circle(0, 0, 12, "#2a7a3e"), circle(0, 0, 10.3, "#dff0b8"), line(disc(0, 0, 4), "#a9d07a", 2)
    bits = (
        at(tomato(), scale=0.17),
        cucumber,
        rect(-6, -6, 12, 12, CHINA, corner=2),
        line(disc(0, 0, 10), "#a8489a", 3),
    )
    return group(
        bowl(ink),
        (at(leaf(greens[n % 3], 46), *polar(36, 26 * n), 0.54, turn=26 * n + 104) for n in range(14)),
        (at(leaf(greens[n % 3], 50), 0, 0, 0.56, turn=51 * n) for n in range(7)),
        (at(bits[n % 4], *polar(14.5 * math.sqrt(n + 0.3), 137.5 * n), turn=chance.uniform(0, 90)) for n in range(19)),
    )


@lru_cache(maxsize=1)
def bread() -> Group:
    """A loaf on a round board."""
    loaf = blob(0, 0, 70, Random(1), 0.02)
    cut = shape("M-54 0Q0-20 54 0Q0 14-54 0Z", "#fbe2a8", edge="#9a4e1a", weight=1.5)
    flour = joined(disc(*polar(6 * math.sqrt(n), 137.5 * n), 0.8) for n in range(110))
    return group(
        shadow(disc(0, 0, 95), 6),
        circle(0, 0, 95, "#9a5a2e"),
        line(disc(0, 0, 87), "#7a4220", 2),
        shadow(loaf, 6),
        shape(loaf, "#c97a2a"),
        circle(-4, -5, 60, "#de9a42"),
        shape(flour, CREAM),
        (at(cut, 0, y, size) for y, size in ((-31, 0.8), (0, 1.05), (31, 0.8))),
    )


@lru_cache(maxsize=8)
def olives(ink: Ink) -> Group:
    fruit = [
        (ellipse(0, 0, 21, 15, each), line("M-11-4q5-6 13-5", lighter(each, 0.5), 3)) for each in ("#93a53a", "#4a2a44")
    ]
    return group(
        bowl(ink),
        circle(0, 0, 76, CHINA),
        (at(fruit[n % 3 == 0], *polar(16.5 * math.sqrt(n + 0.3), 137.5 * n), turn=70 * n) for n in range(12)),
    )


@lru_cache(maxsize=1)
def lemonade() -> Group:
    ice = rect(-17, -17, 34, 34, "#ffffff", corner=7, opacity=0.7)
    return group(
        shadow(disc(0, 0, 80), 12),
        circle(0, 0, 80, "#eef8f4"),
        circle(0, 0, 70, "#fbe27a"),
        at(citrus(), -20, 16, 0.46),
        at(ice, 30, 22, turn=20),
        at(ice, -14, -40, turn=50),
        line("M14-10L70-66", CHINA, 11),
        line("M28-24l6-6M46-42l6-6M64-60l5-5", "#e2382c", 11),
    )


@lru_cache(maxsize=8)
def watermelon(rim: Ink) -> Group:
    """Slices on a plate."""
    seeds = joined(disc(*polar(far, turn), 1.7) for far, turn in ((26, 0), (40, -13), (40, 13), (50, 0)))
    piece = [
        shape(f"M0 0L{0.87 * far} {-far / 2}A{far} {far} 0 0 1 {0.87 * far} {far / 2}Z", ink)
        for far, ink in ((70, "#2a8446"), (65, "#e6f4c8"), (60, "#f2484e"))
    ]
    return group(plate(rim), around(at([piece, shape(seeds, "#2a1418")], 8), 5))


def extras() -> list[Group]:
    """Things that look right when small, for the last gaps on a table."""
    tomatoes = group(at(tomato(), *polar(48, 120 * n), 0.56) for n in range(3))
    lemons = group(at(citrus(), -28, -22, 0.66), at(citrus("#8cc63f"), 36, 32, 0.54))
    return [tomatoes, lemons, basil(), lemonade(), lemons, tomatoes]


def herbs() -> Group:
    return at(sprig("leaf", "#5f9a62"), 0, 90, 0.54)


def on_cloth(view: View, laid: list[Group], ink: Ink) -> Drawing:
    """The things, with a checked cloth under the first, as large as the words allow."""
    if not laid:
        return None
    x, y = laid[0].matrix[4:]
    side, away = 220 * math.hypot(*laid[0].matrix[:2]), math.atan2(y - view.area.center[1], x - view.middle)
    x, y = polar(0.3 * side, math.degrees(away), x, y)
    cloths = (at(gingham(ink, side * 0.9**n), x, y, turn=16) for n in range(5))
    return next((cloth for cloth in cloths if not any(covers(cloth, box.grown(14)) for box in view.words)), None), laid
