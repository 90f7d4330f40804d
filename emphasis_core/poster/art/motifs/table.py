"""Crockery, cloths and fruit, seen from above. Each lies within a radius of 100."""

from functools import lru_cache

from emphasis_core.poster.art.motifs.plants import leaf
from emphasis_core.poster.art.pen import (
    CREAM,
    Ink,
    Outline,
    at,
    circle,
    darker,
    disc,
    ellipse,
    group,
    joined,
    line,
    mix,
    polar,
    radial,
    rect,
    shape,
    star,
)
from emphasis_core.poster.scene.items import Group

CHINA = "#fffbf2"
_BERRY = "M0-40C24-50 46-34 42-8C38 20 16 50 0 52C-16 50-38 20-42-8C-46-34-24-50 0-40Z"


def shadow(outline: Outline, reach: float = 5) -> Group:
    """Light comes from the upper left."""
    return at(shape(outline, "#12202a", opacity=0.2), 0.72 * reach, reach)


@lru_cache(maxsize=16)
def plate(rim: Ink) -> Group:
    """Its well has a radius of 81."""
    return group(
        shadow(disc(0, 0, 98)),
        circle(0, 0, 98, CHINA),
        line(disc(0, 0, 95.5), rim, 1.3),
        shape(joined(disc(*polar(89, 4.5 * n), 0.8 if n % 2 else 1.9) for n in range(80)), rim),
        circle(0, 0, 82, mix(CHINA, "#6a5a50", 0.12)),
        circle(1, 1.6, 80, CHINA),
    )


def gingham(ink: Ink, side: float, check: float = 44) -> Group:
    """A square cloth about the origin."""
    half, starts = side / 2, [2 * n * check - side / 2 for n in range(int(side / check / 2 + 0.5))]
    return group(
        rect(10 - half, 12 - half, side, side, "#12202a", opacity=0.14),
        rect(-half, -half, side, side, CHINA),
        shape("".join(f"M{x} {-half}h{check}v{side}h{-check}z" for x in starts), ink, opacity=0.5),
        shape("".join(f"M{-half} {y}h{side}v{check}h{-side}z" for y in starts), ink, opacity=0.5),
    )


@lru_cache(maxsize=8)
def latte(saucer: Ink) -> Group:
    heart = shape(
        "M0-16C-18-42-50-24-46 2C-42 24-14 34 0 38C14 34 42 24 46 2C50-24 18-42 0-16Z",
        "#fff3dc",
        edge="#c9823f",
        weight=4,
    )
    cup = (
        shadow(disc(0, 0, 170), 12),
        circle(0, 0, 170, saucer),
        line(disc(0, 0, 160), CREAM, 3),
        circle(0, 0, 128, darker(saucer, 0.14)),
        shadow(disc(0, 0, 116), 16),
        at(rect(100, -19, 72, 38, CHINA, corner=19), turn=35),
        circle(0, 0, 116, CHINA),
        circle(0, 0, 102, radial((0, 0), 102, "#cf8a46", "#cf8a46", "#cf8a46", "#b5672c", "#74371a")),
        (at(heart, 0, y, size) for y, size in ((22, 1.5), (2, 1.16), (-19, 0.84), (-42, 0.52))),
        line("M0-44V84", "#c9823f", 2.5),
    )
    return at(cup, scale=0.57)


@lru_cache(maxsize=2)
def strawberry(*, cut: bool = False) -> Group:
    body = shadow(_BERRY), shape(_BERRY, "#d5232f")
    if cut:
        veins = "".join("M0 0L{:.1f} {:.1f}".format(*polar(29, 30 * n)) for n in range(12))
        return at(
            [body, at(shape(_BERRY, "#ff8577"), scale=0.82), line(veins, "#ffd9cc"), ellipse(0, 0, 9, 25, "#ffe9de")],
            scale=1.7,
        )
    rows = ((-20, 5), (-5, 4), (10, 3), (24, 2), (38, 1))
    seeds = "".join(f"M{(n - (count - 1) / 2) * 16} {y}v3" for y, count in rows for n in range(count))
    hull = (at(leaf("#3c9a52", 34), 0, -40, 0.32, turn=turn) for turn in (-105, -55, 55, 105, 155, 205))
    return at(
        [
            body,
            at(shape(_BERRY, "#ea3a3a"), -4, -3, 0.84),
            line(seeds, "#ffe2a0", 3),
            hull,
            line("M0-40q0-12 6-16", "#2a7040", 5),
        ],
        scale=1.6,
    )


@lru_cache(maxsize=1)
def blueberry() -> Group:
    """Of radius 17."""
    return group(
        shadow(disc(0, 0, 17), 3),
        circle(0, 0, 17, "#2c357c"),
        circle(-2.5, -2.5, 12.5, "#4a5ba8"),
        shape(star(1, 1, 6, 5, 0.55), "#161a45"),
    )
