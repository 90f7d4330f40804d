"""Leaves, sprigs and flowers."""

import math
from functools import lru_cache
from random import Random
from typing import Literal

from emphasis_core.poster.art.pen import (
    CREAM,
    GOLD,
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
    merged,
    mix,
    polar,
    shape,
    smooth,
)
from emphasis_core.poster.geometry import Point
from emphasis_core.poster.scene.items import Group
from emphasis_core.poster.scene.paths import Path, moved, turned

Growth = Literal["leaf", "fern", "round", "berry", "spike"]
_PAIRS = {"leaf": 7, "fern": 17, "round": 7, "berry": 8, "spike": 16}
_SIDES = (-1, 1)


@lru_cache(maxsize=128)
def leaf(ink: Ink, width: float = 22, *, veined: bool = False) -> Group:
    """100 long, pointing up from its stalk, with one half in shade."""
    right = f"C{0.8 * width + 4} -65 {width} -20 0 0Z"
    veins = "".join(
        f"M{n * 0.6} {-14 - 17 * n}l{side * width * (0.52 - 0.07 * n) + 1} -15" for n in range(4) for side in _SIDES
    )
    return group(
        shape(f"M0 0C{-width} -20 {4 - 0.9 * width} -70 8 -100{right}", ink),
        shape(f"M0 0Q-2 -50 8 -100{right}", mix(ink, "#04160f", 0.26)),
        line(f"M0 0Q-2 -50 7 -94{veins}", mix(ink, "#f3f0d0", 0.4), 1.1) if veined else None,
    )


@lru_cache(maxsize=128)
def sprig(growth: Growth, green: Ink, bloom: Ink = "#e9a089", bend: float = 0.15) -> Group:
    """A stem 300 tall, which leans to the right."""

    def place(t: float) -> Point:
        return 300 * bend * t * t, -300 * t

    chance, count, stem = Random(growth), _PAIRS[growth], mix(green, "#c9b070", 0.3)
    parts: list[Drawing] = [line(smooth([place(n / 4) for n in range(5)], closed=False), stem, 2.6)]
    frond = leaf(green, 13).items[0]
    for t, side in ((n / count, side) for n in range(2, count + 1) for side in _SIDES):
        lean, (x, y) = math.degrees(math.atan2(2 * bend * t, 1)), place(t - 0.05 * (side > 0) * (growth != "fern"))
        if growth == "fern":
            parts.append(
                at(frond, x, y, 0.75 * (1.08 - t) ** 0.75 * min(1, 0.55 + 2 * t), turn=lean + side * (78 - 24 * t))
            )
        elif growth == "leaf":
            spread = chance.uniform(30, 46) * (1 if t < 1 else 0.5)
            parts.append(at(leaf(green), x, y, 0.9 * (1.15 - 0.45 * t), turn=lean + side * spread))
        elif growth == "round":
            blade = (ellipse(0, -25, 21, 24, lighter(green, 0.1 + 0.1 * side)),)
            parts.append(at(blade, x, y, 1.3 - 0.7 * t, turn=lean + side * chance.uniform(50, 75)))
        elif t > 0.42 and growth == "spike":
            bud = ellipse(0, -10, 5.5, 11, lighter(bloom, 0.15 + 0.15 * side))
            parts.append(at(bud, x, y, 1.4 - 0.7 * t, turn=lean + side * chance.uniform(28, 55)))
        elif t > 0.42:
            berry = shape("M-.8 0V-30H.8V0Z", stem), circle(0, -30, 8, bloom), circle(-2, -32, 2, lighter(bloom, 0.6))
            parts.append(at(berry, x, y, chance.uniform(0.8, 1.2), turn=lean + side * chance.uniform(25, 55)))
    return merged(parts)


@lru_cache(maxsize=64)
def daisy(petals: Ink = CREAM, eye: Ink = GOLD, count: int = 12) -> Group:
    """Of radius 30."""
    petal = ellipse(0, -17, 5.2 if count > 6 else 10, 12, petals).path
    return group(
        shape(joined(moved(petal, turned((0, 0), n * 360 / count)) for n in range(count)), petals),
        circle(0, 0, 7.5, eye),
    )


def _petal(length: float, chance: Random) -> Path:
    edge = (
        (-0.24, 0.3),
        (-0.43, 0.66),
        (-0.31, 0.92),
        (-0.13, 1),
        (0, 0.97),
        (0.15, 1),
        (0.33, 0.9),
        (0.43, 0.64),
        (0.24, 0.3),
    )
    return smooth([(0, 0), *((x * length, -y * length * chance.uniform(0.96, 1.04)) for x, y in edge)])


@lru_cache(maxsize=32)
def peony(pale: Ink, deep: Ink) -> Group:
    """Of radius 100."""
    chance, rings = Random(1), list[Drawing]()
    for n, (length, count) in enumerate(((100, 8), (83, 8), (66, 8), (50, 6), (35, 6))):
        shade, petal = mix(pale, deep, 0.16 * n), _petal(length, chance)
        rings.append(shape(blob(0, 1, 0.99 * length, chance, 0.03), darker(deep, 0.2), opacity=0.3))
        turn = chance.uniform(0, 60)
        rings += [
            merged(around(shape(petal, darker(shade, 0.05)), count // 2, turn)),
            merged(around(shape(petal, shade), count // 2, turn + 360 / count)),
        ]
    pollen = joined(disc(*polar(3 * math.sqrt(n), n * 137.5), 1.9) for n in range(22))
    return group(rings, circle(0, 0, 14, darker(deep, 0.35)), shape(pollen, "#f6ce62"))


@lru_cache(maxsize=32)
def anemone(pale: Ink = "#fff8ea", deep: Ink = "#c9b9a6", eye: Ink = "#1c1a2e") -> Group:
    """Of radius 100."""
    chance = Random(2)
    creases = line(
        "".join(f"M{3 * n} -24Q{6 * n} -45 {9 * n} {-68 + 5 * abs(n)}" for n in range(-2, 3)), mix(pale, deep, 0.6), 0.9
    )
    tips = [polar(chance.uniform(25, 35), n * 12) for n in range(30)]
    return group(
        around(shape(_petal(100, chance), mix(pale, deep, 0.28), edge=deep, weight=0.9), 5),
        around([shape(_petal(90, chance), pale, edge=deep, weight=0.9), creases], 5, 36),
        line("".join(f"M0 0L{x:.1f} {y:.1f}" for x, y in tips), eye, 0.9),
        shape(joined([disc(0, 0, 17), *(disc(*tip, 2.2) for tip in tips)]), eye),
        circle(-5, -5, 6, lighter(eye, 0.16)),
    )


@lru_cache(maxsize=16)
def wildflowers(green: Ink, red: Ink, yellow: Ink) -> Group:
    """A clump for a lower left corner, 200 wide and 380 tall."""
    heads = (
        (36, -220, 1.2, daisy()),
        (116, -125, 1.25, daisy(red, "#3a1b22", 5)),
        (40, -75, 1.5, daisy(yellow, "#8a4b26")),
        (160, -40, 0.9, daisy()),
    )
    return group(
        at(sprig("fern", green), 10, 20, 1.27, turn=-2),
        at(sprig("spike", green, lighter(red, 0.4), 0.05), 80, 20, 1.1),
        at(sprig("leaf", lighter(green, 0.12)), 40, 20, 0.8, turn=6),
        at(sprig("leaf", green), 120, 20, 0.4, turn=16),
        (
            [line(f"M{x} {y}Q{x - 14} {y / 3} {x - 10} 20", lighter(green), 3), at(head, x, y, size, turn=x)]
            for x, y, size, head in heads
        ),
    )
