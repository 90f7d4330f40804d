"""A programmer's desk: an open laptop between floating windows, cogs and a mug."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from emphasis_core.poster.art.motifs.counter import houseplant
from emphasis_core.poster.art.motifs.ideas import bubble, cog, light_bulb
from emphasis_core.poster.art.motifs.staging import STEEL, Platform, flanked, footing, headroom, solid
from emphasis_core.poster.art.pen import (
    CREAM,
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
    rect,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_EDITOR = "#141733"


def _inks(view: View) -> tuple[Ink, ...]:
    palette = view.palette
    return palette.second, palette.pop, mix(palette.accent, CREAM, 0.5) if palette.own else "#45d0c0", CREAM


@lru_cache(maxsize=8)
def _laptop(inks: Sequence[Ink], seed: int) -> Group:
    """500 wide and 305 tall."""
    chance, code = Random(seed), []
    for row, depth in enumerate((0, 1, 1, 2, 2, 2, 1, 0, 1)):
        x = 24.0 * depth - 140
        while (length := chance.uniform(18, 66)) + x < chance.uniform(90, 190):
            code.append(line(f"M{x} {-248 + 22 * row}h{length}", chance.choice(inks), 9))
            x += length + 18
    return group(
        footing(236),
        rect(-208, -304, 416, 280, STEEL, corner=18),
        rect(-197, -293, 394, 254, _EDITOR, corner=9),
        (circle(-178 + 17 * n, -277, 5, inks[n]) for n in range(3)),
        line("".join(f"M-178 {-248 + 22 * n}h10" for n in range(9)), mix(_EDITOR, CREAM, 0.3), 6),
        code,
        shape("M110-293H170L60-39H0Z", CREAM, opacity=0.05),
        solid("M-250-28H250Q250 0 222 0H-222Q-250 0-250-28Z", "#eef0f5", 16),
        shape("M-44-28H44Q44-16 32-16H-32Q-44-16-44-28Z", darker(STEEL, 0.2)),
    )


@lru_cache(maxsize=16)
def _window(bar: Ink, other: Ink, *, chart: bool) -> Group:
    """170 by 130, about its centre."""
    nodes = ((-48, 14), (0, -12), (0, 40), (48, -12), (48, 40))
    tree = (
        line("M-48 14L0-12H48M-48 14L0 40H48M0-12L48 40", _EDITOR, 3),
        shape(joined(disc(*each, 11) for each in nodes), other),
    )
    return group(
        rect(-79, -58, 170, 130, _EDITOR, corner=10, opacity=0.25),
        rect(-85, -65, 170, 130, CREAM, corner=10),
        shape("M-85-39V-55q0-10 10-10H75q10 0 10 10V-39Z", bar),
        shape(joined(disc(-69 + 14 * n, -52, 4) for n in range(3)), CREAM),
        tree if chart else line("M-30-12L-56 14L-30 40M30-12L56 14L30 40M9-18L-9 46", _EDITOR, 9),
    )


def _traces(ink: Ink) -> Drawing:
    """Those of a circuit board, for a lower left corner, 150 wide and 290 tall."""
    tracks = "M24 9V-150L58-184V-270M52 9V-110L96-154V-200M80 9V-60L124-104M108 9V-24H140M-9-200L22-231"
    ends = joined(disc(*end, 8) for end in ((58, -278), (96, -208), (130, -110), (148, -24), (28, -237)))
    return line(tracks, ink, 4), line(ends, ink, 4)


def _grid(view: View) -> Drawing:
    full, palette = view.full, view.palette
    rules = "".join(f"M{x} {full.top}V{view.floor}" for x in view.across(62))
    rules += "".join(f"M{full.left} {y}H{full.right}" for y in range(round(view.floor), round(full.top), -62))
    return line(rules, mix(palette.paper, palette.ink, 0.09), 2)


def _desk(view: View) -> Iterator[Drawing]:
    stage, palette, inks = Platform.of(view, 700, 380), view.palette, _inks(view)
    yield stage.halo(-140, 238, palette.second)
    yield stage.band(-46, 2, mix(view.ground, inks[2], 0.6))
    for n, x in stage.wings(470, 200):
        kind = (n + n // 2) % 4
        if kind == 0:
            yield stage.put([at(cog(inks[1]), 0, -70, 1.2), at(cog(inks[2]), 56, 4, 0.8, turn=20)], x, -160)
        elif kind == 1:
            yield stage.put(bubble(inks[2], _EDITOR, dots=True), x - 30, -200, 1.1)
        else:
            yield stage.put(light_bulb(inks[1]) if kind == 2 else _window(inks[0], inks[2], chart=True), x, -210, 0.9)
    yield stage.put(_laptop(inks, view.seed % 8), 0, -22, 1.02)
    yield stage.put(_window(inks[0], inks[1], chart=False), -276, -284, turn=-7)
    yield stage.put(_window(inks[2], inks[0], chart=True), 272, -246, turn=6)
    yield stage.put(houseplant(inks[1]), -316, -20, 0.64)
    mug = (
        footing(34),
        line("M30-62C68-66 68-18 30-20", inks[1], 10),
        solid("M-34-80H34V-12Q34 0 22 0H-22Q-34 0-34-12Z", inks[1]),
    )
    yield stage.put([mug, line("M-10-92q-10-12 0-22t0-22M12-92q-10-12 0-22", palette.ink, 3.5)], 306, -20)


def _circuits(view: View) -> Iterator[Drawing]:
    area, size = view.area, headroom(view) / 160
    below, above = (mix(ground, _inks(view)[2], 0.7) for ground in (view.ground, view.palette.paper))
    yield from flanked(view, _traces(below), _traces(below), 380)
    for x in (area.left, area.right) if size > 0.25 else ():
        yield at(at(_traces(above), turn=90), x, area.top, size, flip=x > area.left)


SCENERY = Scenery(
    description="A laptop with code on a programmer's desk",
    backdrop=_grid,
    things=_desk,
    front=_circuits,
    ground="deep",
    edge="straight",
    lettering="plain",
    palettes=("starlight", "lavender", "cobalt", "sky"),
    pairings=("bricolage", "jost", "montserrat"),
)
