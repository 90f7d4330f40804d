from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.pen import (
    Drawing,
    Ink,
    around,
    circle,
    group,
    line,
    mix,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.layout.kit import (
    Node,
    flourish,
    head,
    picture,
    rest,
    stack,
)
from emphasis_core.poster.layout.kit.details import commanding, value_share
from emphasis_core.poster.layout.kit.sceneries import surrounded
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.items import Group
from emphasis_core.poster.styles import Style


@lru_cache(maxsize=8)
def _tile(blue: Ink, glaze: Ink, eye: Ink, kind: int) -> Group:
    """120 on a side, about the origin."""
    petal = (
        shape(
            "M0-10C-15-22-11-38 0-50C11-38 15-22 0-10Z" if kind else "M0-12C-24-26-16-52 0-44C16-52 24-26 0-12Z", blue
        ),
        line("M0-18V-36", glaze, 1.8),
    )
    corner = (
        shape("M60 60H31A29 29 0 0 1 60 31Z", blue),
        line("M38 60A22 22 0 0 1 60 38", glaze, 1.8),
        circle(52, 52, 4, eye),
    )
    return group(
        shape("M-60-60H60V60H-60Z", glaze, edge=mix(blue, glaze, 0.7), weight=1.4),
        around(petal, 4),
        around(shape("M0-14C-7-22-6-30 0-38C6-30 7-22 0-14Z", mix(blue, glaze, 0.45)), 4, 45),
        around(corner, 4),
        circle(0, 0, 7, eye),
    )


def _border(view: View) -> Iterator[Drawing]:
    area, palette = view.area, view.palette
    deep = 0.064 * area.short
    columns, rows = (min(40, round(side / deep)) for side in (area.width, area.height))
    across, down = area.width / columns, area.height / rows
    tile = _tile(palette.accent, palette.paper, palette.pop, view.seed % 2)
    reach = 1 if view.full.left < area.left - 4 else 0
    for x in range(-reach, columns + reach):
        for y in range(-reach, rows + reach):
            if not (0 < x < columns - 1 and 0 < y < rows - 1) and not (view.low_ink and (x + y) % 2):
                yield Group(
                    (tile,),
                    (across / 120, 0, 0, down / 120, area.left + (x + 0.5) * across, area.top + (y + 0.5) * down),
                )
    for gap, weight, ink in ((2, 4, palette.accent), (11, 1.6, palette.pop)):
        left, top, right, bottom = area.grown(-across - gap, -down - gap)
        yield line(f"M{left} {top}H{right}V{bottom}H{left}Z", ink, weight)


_SCENERY = Scenery(things=_border, layout="wreath")
_MEALS = ("meal", "breakfast", "cafe", "asian", "seafood", "dining", "takeaway", "wine")
LOOK = Look(scale=0.9, stretch=0.5, largest=20, leading=(0.36, 0.2))


def arrange(stage: Stage) -> Node:
    top = stack(commanding(head(stage, LOOK)), flourish if stage.copy.rest else None, gap=3.4)
    return surrounded(_SCENERY, stack(top, picture("none", 22), rest(stage), gap=4, air=0.5), 3.6)


STYLE = Style(
    description="A border of painted tiles, as for a restaurant's menu",
    arrange=arrange,
    suits={"table": 1.0, "list": 0.6, "event": 0.5, "greeting": 0.5, "quote": 0.55, "message": 0.5},
    tones={"elegant": 0.15, "warm": 0.1, "bold": -0.3, "solemn": -0.4},
    favors=lambda stage: 0.25 if stage.topic in _MEALS else -0.25 * (value_share(stage, "offer") < 0.5),
    pairings=("soft-italic", "abril", "fraunces"),
    palettes=("harbour", "clay", "mint", "cream", "sage"),
    pictured=False,
)
