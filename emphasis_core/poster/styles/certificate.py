import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from emphasis_core.poster.art.pen import (
    Drawing,
    Ink,
    around,
    at,
    circle,
    darker,
    disc,
    ellipse,
    group,
    joined,
    line,
    linear,
    mix,
    polar,
    shape,
    smooth,
    star,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.layout.kit import (
    Node,
    head,
    styled,
)
from emphasis_core.poster.layout.kit.certificates import certified
from emphasis_core.poster.layout.kit.core import Frame, voiced
from emphasis_core.poster.layout.kit.sceneries import surrounded
from emphasis_core.poster.layout.kit.settings import Setting
from emphasis_core.poster.layout.kit.text import paragraph
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.items import Group
from emphasis_core.poster.scene.paths import Path
from emphasis_core.poster.styles import Style
from emphasis_core.poster.type.pairings import Voice

LOOK = Look(scale=0.8, stretch=0.5, largest=15, leading=(0.36, 0.22), two_tone=False)
_ALONE = replace(LOOK, largest=26)
_SCRIPT, _NAME = Voice("PinyonScript-400"), Setting(12.5, "heavy", "all", shrinks_to=0.4, growth=0)


@lru_cache(maxsize=8)
def _waves(length: int, depth: int, strands: int) -> Path:
    """Interwoven lines along the x axis."""
    count = 4 * max(2, round(length / (2.6 * depth)))
    lines = (
        [(length * n / count, 0.36 * depth * math.sin(math.pi * (n / 2 + 2 * k / strands))) for n in range(count + 1)]
        for k in range(strands)
    )
    return joined(smooth(points, closed=False) for points in lines)


@lru_cache(maxsize=8)
def _rosette(ground: Ink, gilt: Ink) -> Group:
    """Of radius 100."""
    lace = joined(
        smooth([polar(70 + 18 * math.sin(math.pi * (n + k) / 2), n * 7.5) for n in range(48)]) for k in range(4)
    )
    return group(
        shape(disc(0, 0, 98), ground, edge=gilt, weight=3),
        line(lace, gilt, 1.2),
        around(ellipse(0, -27, 6, 16, gilt), 12),
        circle(0, 0, 6, gilt),
    )


def _engraving(view: View) -> Iterator[Drawing]:
    area, palette = view.area, view.palette
    ground, gilt = (
        (darker(palette.paper, 0.4) if palette.dark else palette.fill("strong")),
        mix(palette.pop, "#c9a24a", 0.6),
    )
    deep = round(0.066 * area.short)
    inner, full = area.grown(-deep), view.full
    frame = [
        f"M{box.left} {box.top}H{box.right}V{box.bottom}H{box.left}Z"
        for box in (full, inner, inner.grown(-9), area.grown(-7))
    ]
    yield shape(frame[0] + frame[1], ground, holes=True)
    for x, y, length, turn in (
        (area.left, area.top + deep / 2, area.width, 0),
        (area.left, area.bottom - deep / 2, area.width, 0),
        (area.left + deep / 2, area.top, area.height, 90),
        (area.right - deep / 2, area.top, area.height, 90),
    ):
        yield at(
            line(_waves(round(length), deep - 8, 3 if view.low_ink else 5 + view.seed % 3), gilt, 1.4), x, y, turn=turn
        )
    yield line(frame[1] + frame[3], gilt, 2.4)
    yield line(frame[2], ground if not palette.dark else gilt, 1.2)
    for x, y in (
        (x, y)
        for x in (area.left + 0.8 * deep, area.right - 0.8 * deep)
        for y in (area.top + 0.8 * deep, area.bottom - 0.8 * deep)
    ):
        yield at(_rosette(ground, gilt), x, y, deep / 125)


def _seal(frame: Frame) -> Drawing:
    tail = shape("M-20 0H20V128L0 112L-20 128Z", frame.palette.accent)
    foil = linear((-70, -70), (70, 70), "#f3dc94", "#c99a35", "#f0d585", "#b5862b")
    leaves = (at(ellipse(0, -43, 8, 3.4, "#7a5715"), turn=side * (40 + 19 * n)) for n in range(8) for side in (-1, 1))
    seal = (
        at(tail, turn=20),
        at(tail, turn=-20),
        shape(star(0, 0, 76, 32, 0.9), foil),
        line(disc(0, 0, 58), "#8a661c", 1.6),
        leaves,
        shape(star(0, 0, 26), "#7a5715"),
    )
    return at(seal, 0, -24, 0.97)


def _in_script(name: Passage) -> Node:
    """A script has no capitals to stand side by side."""
    return paragraph(name) if name.is_shouted else voiced(paragraph(name, setting=_NAME), heavy=_SCRIPT)


_SCENERY = Scenery(things=_engraving, layout="wreath")


def arrange(stage: Stage) -> Node:
    return surrounded(
        _SCENERY,
        certified(stage, styled(head(stage, LOOK if stage.copy.rest else _ALONE), zoom=0.9), _in_script, _seal),
        4.5,
    )


STYLE = Style(
    description="An engraved border and a seal, with the name in a script",
    arrange=arrange,
    suits={"certificate": 2.5},
    pairings=("abril", "garamond", "playfair"),
    palettes=("cream", "harbour", "clay", "fete", "sage", "stone"),
    pictured=False,
    calm=True,
)
