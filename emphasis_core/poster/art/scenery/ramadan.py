"""Domes and minarets under a crescent moon, with lanterns."""

from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.nightfall import hanging, starlit
from emphasis_core.poster.art.motifs.plot import Plot, modelled
from emphasis_core.poster.art.pen import (
    GOLD,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    disc,
    group,
    joined,
    line,
    mix,
    path_of,
    rect,
    shape,
    star,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group, Shape
from emphasis_core.poster.scene.paths import moved, turned

_LIGHT = "#ffdf8a"
_DOME = "M-78 0C-122-70-50-104 0-150C50-104 122-70 78 0Z"


def _arch(x: float, y: float, half: float, height: float) -> str:
    spring, top = y - height + 1.4 * half, y - height
    left, right, shoulder = x - half, x + half, top + 0.5 * half
    return f"M{left} {y}V{spring}Q{left} {shoulder} {x} {top}Q{right} {shoulder} {right} {spring}V{y}Z"


@lru_cache(maxsize=4)
def _dome(ink: Ink) -> Group:
    ribs = "".join(f"M{26 * n} 0C{42 * n} -70 {17 * n} -104 0-148" for n in range(-2, 3))
    return group(
        line("M0-146V-176", GOLD, 4),
        circle(0, -160, 7, GOLD),
        modelled(_DOME, ink, 24),
        line(ribs, darker(ink, 0.22), 2),
        rect(-84, -4, 168, 12, GOLD, corner=4),
    )


@lru_cache(maxsize=4)
def _minaret(wall: Ink, dome: Ink) -> Group:
    return group(
        modelled("M-17 0L-11-262H11L17 0Z", wall, 9, 0.14),
        shape("".join(f"M-24 {y}h48v8l-10 10h-28l-10-10z" for y in (-150, -224)), GOLD),
        shape(joined(_arch(0, y, 4.5, 24) for y in (-60, -166, -230)), darker(dome, 0.45)),
        at(_dome(dome), 0, -262, 0.2),
    )


@lru_cache(maxsize=4)
def _mosque(wall: Ink, dome: Ink, tile: Ink) -> Group:
    arcade = joined(_arch(side * x, -10, 13, 58) for side in (-1, 1) for x in (84, 122, 160))
    return group(
        (at(_dome(tile), x, -98, 0.44) for x in (-128, 128)),
        rect(-66, -160, 132, 70, darker(wall, 0.1)),
        at(_dome(dome), 0, -162, 0.86),
        rect(-190, -94, 380, 94, darker(wall, 0.07)),
        shape("".join(f"M{x} -93l6-11l6 11z" for x in range(-188, 180, 14)), darker(wall, 0.07)),
        line("M-190-82H190", tile, 5),
        shape(arcade, "#f7a83a", edge=darker(tile, 0.2)),
        rect(-56, -136, 112, 136, wall),
        line("M-47 0V-127H47V0", tile, 6),
        shape(_arch(0, 0, 35, 116), darker(tile, 0.45)),
        shape(_arch(0, 0, 21, 76), _LIGHT),
        (at(_minaret(wall, dome), x) for x in (-208, 208)),
    )


@lru_cache(maxsize=4)
def _fanous(glass: Ink) -> Group:
    return group(
        line(disc(0, 8, 7), GOLD, 3),
        modelled("M0 14C10 34 34 36 34 60H-34C-34 36-10 34 0 14Z", GOLD, 10),
        shape("M-36 64H36L46 92L30 160H-30L-46 92Z", glass),
        shape("M-16 64H16L20 92L13 160H-13L-20 92Z", _LIGHT),
        shape("M0 142C-14 138-8 120 0 106C8 120 14 138 0 142Z", "#f5821f"),
        line("M-36 64L-46 92L-30 160M36 64L46 92L30 160M-16 64L-20 92L-13 160M16 64L20 92L13 160M-46 92H46", GOLD, 3),
        line("M-39 62H39M-33 161H33", GOLD, 7),
        modelled("M-28 164H28Q8 176 0 196Q-8 176-28 164Z", GOLD, 8),
    )


@lru_cache(maxsize=1)
def _palm() -> Shape:
    frond = path_of("M0 0Q40-40 86 6Q44-16 0 0Z")
    fronds = [
        moved(moved(frond, turned((0, 0), turn)), (side, 0, 0, 1, 22, -190))
        for side in (-1, 1)
        for turn in (-55, -18, 22)
    ]
    return shape(joined(["M-8 0Q-4-110 19-192h7Q8-110 8 0Z", *fronds]), "#082c30")


def _night(view: View) -> Iterator[Drawing]:
    plot, palette, full = Plot(view), view.palette, view.full
    yield plot.sky(palette.second, 0.7)
    stars = (
        star(x, y, 50, 8, 0.765) for y in range(int(full.top), int(view.floor) - 50, 100) for x in view.across(100)
    )
    yield line(joined(stars), mix(palette.paper, palette.second, 0.9), 2, opacity=0.8)


def _city(view: View) -> Iterator[Drawing]:
    plot, palette, chance = Plot(view, 680), view.palette, view.chance()
    far = mix(palette.paper, palette.second, 0.62)
    moon = shape("M40-172A176 176 0 1 0 172 40A140 140 0 1 1 40-172Z", _LIGHT)
    yield plot.put(moon, 134, -314, 0.33, turn=-5)
    for n, x in enumerate(plot.wings(250, 78)):
        top = -chance.uniform(100, 150)
        roof = (
            at(shape(_DOME, far), 0, top + 1, 0.36)
            if n % 3
            else shape(f"M-7 0V{top - 70}L0 {top - 96}L7 {top - 70}V0Z", far)
        )
        yield plot.put(
            [
                rect(-40, top, 80, -top, far),
                roof,
                shape(joined(_arch(each, top + 42, 5, 22) for each in (-18, 18)), _LIGHT),
            ],
            x,
        )
    yield plot.flanks(group(_palm()), 62, -36, 1.15)
    yield plot.band(-48, mix(view.ground, palette.second, 0.3))
    yield plot.put(_mosque("#fff0d0", GOLD, palette.accent if palette.own else "#1a9490"), 0, -46, 1.04)
    yield starlit(view, 16)


def _lanterns(view: View) -> Drawing:
    return hanging(view, [_fanous(ink) for ink in ("#e0603a", "#1a9490", "#b8386c")], GOLD)


SCENERY = Scenery(
    description="Domes and minarets under a crescent moon, with lanterns",
    backdrop=_night,
    things=_city,
    front=_lanterns,
    ground="deep",
    edge="straight",
    lettering="plain",
    palettes=("teal", "starlight", "forest", "plum"),
    pairings=("fraunces", "abril", "soft-italic"),
    quiet=True,
)
