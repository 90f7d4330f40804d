"""People from the waist up, and audiences from behind."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from emphasis_core.poster.art.motifs.staging import Platform, pair, solid
from emphasis_core.poster.art.pen import (
    CREAM,
    SKINS,
    Ink,
    at,
    circle,
    darker,
    disc,
    ellipse,
    group,
    line,
    mix,
    rect,
    scallop,
    shape,
)
from emphasis_core.poster.scene.items import Group

_HAIRS = ("#2a1a18", "#7a3b1a", "#1d1620", "#d9d2c8", "#c9772b", "#3b2218", "#2a1a18")
_FRINGE = "M-32 2C-40-50 40-50 32 2Q26-8 22-20Q0-8-24-16Q-27-6-32 2Z"
_PARTING = "M-33 6C-42-50 42-50 33 6Q22-6 4-24Q-12-6-33 6Z"
_CUTS = (
    ("", _FRINGE),
    ("M-38-6C-40-54 40-54 38-6L42 34Q0 46-42 34Z", _PARTING),
    (scallop(0, -12, 44, 11, 2.5), "M-31-4C-34-46 34-46 31-4Q24-22 0-22T-31-4Z"),
    (disc(0, -44, 16), _PARTING),
    ("", _FRINGE + "M-30 4Q-22 18-12 11Q0 7 12 11Q22 18 30 4Q30 42 0 42T-30 4Z"),
    ("M-36-6C-38-54 38-54 36-6Q50 40 36 62H-36Q-50 40-36-6Z", _PARTING),
)
"""The hair behind a head, and in front of it."""
_TORSO = "M-54 0V-66Q-54-102-18-108H18Q54-102 54-66V0Z"


def _colors(who: int) -> tuple[Ink, Ink]:
    skin = 2 * who % len(SKINS)
    return SKINS[skin], _HAIRS[who % len(_HAIRS) if skin < 2 else (0, 2, 3, 5)[who % 4]]


def skin_of(who: int) -> Ink:
    return _colors(who)[0]


@lru_cache(maxsize=64)
def sitter(who: int, shirt: Ink, *, singing: bool = False) -> Group:
    """108 wide and about 200 tall. The number decides the face."""
    (skin, hair), (behind, before) = _colors(who), _CUTS[who % len(_CUTS)]
    head = (
        pair(circle(30, 3, 6.5, skin)),
        ellipse(0, 0, 30, 34, skin),
        pair(circle(18, 11, 6, "#e8504a", opacity=0.3)),
        shape(before, hair),
        pair(line("M7-1q5 5 10 0", "#24141a", 2.4) if singing else ellipse(11.5, -1, 2.8, 3.6, "#24141a")),
        line("M-3 8q3 3 6 0", darker(skin, 0.35), 2),
        [ellipse(0, 21, 6.5, 8, "#5c1420"), ellipse(0, 25, 4, 3, "#f0787a")]
        if singing
        else shape("M-10 16H10Q9 26 0 26T-10 16Z", CREAM),
    )
    tilt = (who % 3 - 1) * 7
    return group(
        at(shape(behind, hair), 0, -146, turn=tilt) if behind else None,
        solid(_TORSO, shirt, 18),
        shape("M-12-126H12V-108Q0-90-12-108Z", darker(skin, 0.14)),
        at(head, 0, -146, turn=tilt),
    )


@lru_cache(maxsize=64)
def listener(who: int, shirt: Ink, *, asking: bool = False) -> Group:
    """The same from behind, from the shoulder blades up: about 140 tall."""
    (skin, hair), (behind, _) = _colors(who), _CUTS[who % len(_CUTS)]
    arm = line("M42-30L66-84L64-124", shirt, 22), at(_hand(skin), 64, -132)
    return group(
        arm if asking else None,
        solid("M-58 10Q-60-44-18-50H18Q60-44 58 10Z", shirt, 18),
        rect(-13, -70, 26, 24, darker(skin, 0.12), corner=8),
        pair(circle(30, -84, 6.5, skin)),
        at(
            [shape(behind, hair) if behind else None, solid("M-31-4C-36-50 36-50 31-4Q28 26 0 26T-31-4Z", hair, 10)],
            0,
            -88,
        ),
    )


@lru_cache(maxsize=16)
def _hand(ink: Ink) -> Group:
    return group(ellipse(0, -6, 12, 14, ink), line("M-8-12L-11-28M-2-14V-33M4-14L7-31M9-9L14-23M-8-2L-19-11", ink, 6))


def crowd(stage: Platform, ink: Ink, chance: Random) -> Iterator[Group]:
    """Two rows of dark heads along the floor, with hands in the air."""
    for row, color in enumerate((mix(ink, stage.view.palette.second, 0.3), ink)):
        for n, x in enumerate(stage.steps(66, row / 2)):
            lean = chance.uniform(-14, 14)
            arm = line(f"M22-14L{40 + lean / 2} -48L{36 + lean} -82", color, 11), at(_hand(color), 36 + lean, -84, 0.66)
            figure = shape("M-42 34Q-42-22 0-24Q42-22 42 34Z", color), ellipse(0, -38, 17, 20, color)
            raised = arm if (n + row) % 3 == 0 else None
            yield stage.put([figure, raised], x, 12 * row - chance.uniform(4, 18), flip=chance.random() < 0.5)
