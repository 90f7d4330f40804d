from collections.abc import Iterator
from dataclasses import replace

from emphasis_core.poster.art.motifs.outdoors import bunting, sparkle
from emphasis_core.poster.art.pen import (
    CREAM,
    GOLD,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    disc,
    joined,
    lighter,
    line,
    rect,
    scallop,
    shape,
    star,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.geometry import rectangle
from emphasis_core.poster.layout.kit import Node, head, stack, styled
from emphasis_core.poster.layout.kit.certificates import certified
from emphasis_core.poster.layout.kit.core import Frame, Laid
from emphasis_core.poster.layout.kit.lettering import SHADOW
from emphasis_core.poster.layout.kit.sceneries import surrounded
from emphasis_core.poster.layout.kit.settings import Setting
from emphasis_core.poster.layout.kit.text import paragraph
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.paths import rounded_box
from emphasis_core.poster.styles import Style

LOOK = Look(scale=0.9, stretch=0.5, largest=16, leading=(0.36, 0.22), two_tone=False)
_CHILDRENS = ("magic", "children", "school", "fantasy", "zoo", "games")
"""Topics of the text's picture. Stars are among the first."""
_NAME = Setting(10, "heavy", "none", shrinks_to=0.5, growth=0)


def _star(ink: Ink) -> Drawing:
    """Of radius 100, with rounded points and a shine."""
    return (
        shape(star(0, 0, 90, 5, 0.5), ink, edge=ink, weight=20),
        line("M-52-14L-22-20L-6-52", lighter(ink, 0.6), 8),
    )


def _border(view: View) -> Iterator[Drawing]:
    area, palette = view.area, view.palette
    inner = area.grown(-34)
    yield shape(joined([rectangle(view.full), rounded_box(inner, 34)]), palette.fill("strong"), holes=True)
    yield shape(joined(disc(x, y, 5) for x, y, _ in replace(view, area=area.grown(-17)).rim(34)), palette.pop)
    flags = (palette.accent, palette.pop, palette.second, lighter(palette.accent, 0.45))
    for side, edge in ((1, inner.left), (-1, inner.right)):
        for reach in (400 * 0.85**n for n in range(6)):
            ends = (edge, inner.top + 0.42 * reach), (edge + side * reach, inner.top)
            string = bunting(ends[side < 0], ends[side > 0], 0.04 * reach, 6, flags)
            if all(view.clear(flag.box) for flag in string.items[:-1]):
                yield from string.items
                break
    chance = view.chance()
    for n, (share, depth, radius) in enumerate(
        ((0.42, 62, 30), (0.56, 100, 44), (0.7, 52, 22), (0.9, 66, 46), (0.8, 120, 16))
    ):
        for side, edge in ((1, inner.left), (-1, inner.right)):
            x, y, ink = edge + side * depth, inner.top + share * inner.height, (GOLD, *flags)[(2 * n + (side > 0)) % 5]
            yield at(_star(GOLD if radius > 40 else ink), x, y, radius / 100, turn=chance.uniform(-25, 25))
            yield at(sparkle(flags[n % 4]), x + side * chance.uniform(-30, 30), y - radius - 30, 1.1)


def _medal(frame: Frame) -> Drawing:
    palette = frame.palette
    tail = shape("M-22 0H22V122L0 104L-22 122Z", palette.accent), rect(-5, 0, 10, 104, lighter(palette.accent, 0.7))
    face = (
        at(tail, turn=22),
        at(tail, turn=-22),
        shape(scallop(0, 0, 72, 16, 4), darker(GOLD, 0.12)),
        circle(0, 0, 58, GOLD),
        line(disc(0, 0, 50), CREAM, 2.5),
        shape(star(0, 2, 33, 5, 0.48), CREAM, edge=CREAM, weight=6),
    )
    return at(face, 0, -22)


_SCENERY = Scenery(things=_border, layout="wreath")


def _headroom(frame: Frame, width: float) -> Laid:
    return Laid(0, 2 * frame.stage.unit * min(1, frame.zoom) ** 2, lambda box: [])


def arrange(stage: Stage) -> Node:
    top = stack(_headroom, styled(head(stage, LOOK, SHADOW), zoom=0.9), gap=0)
    return surrounded(_SCENERY, certified(stage, top, lambda name: paragraph(name, setting=_NAME), _medal), 4.5)


STYLE = Style(
    description="A child's certificate, with bunting, stars and a medal",
    arrange=arrange,
    suits={"certificate": 2.2},
    tones={"playful": 0.7, "warm": 0.45, "solemn": -2},
    favors=lambda stage: 0.7 * (stage.topic in _CHILDRENS),
    pairings=("caprasimo", "fredoka", "soft-italic"),
    palettes=("harbour", "fete", "lemon", "meadow", "lavender", "mint"),
    pictured=False,
)
