"""The shapes of safety signs: a ring and bar, a triangle, a square and a disc. None is certified."""

import math

from emphasis_core.poster.art.pictures import draw_icon, draw_picture
from emphasis_core.poster.color import WHITE, Color
from emphasis_core.poster.geometry import Box, polar
from emphasis_core.poster.layout.kit.core import Frame
from emphasis_core.poster.scene.items import Item, Shape
from emphasis_core.poster.scene.paths import oval, rounded_box, through

_RED: Color = (196, 22, 28)
_YELLOW: Color = (255, 209, 0)
_BLACK: Color = (17, 17, 17)
_SAFETY_COLORS: dict[str, Color] = {"safe": (0, 117, 58), "fire": _RED, "mandatory": (11, 78, 162)}
TRIANGLE_ASPECT = 1.12


def _pictogram(frame: Frame, name: str, box: Box, ink: Color, behind: Color) -> Item:
    return draw_picture(name, box, palette=frame.palette, behind=[behind], mode="sign", ink=ink)


def ring_and_bar(frame: Frame, name: str | None, box: Box) -> list[Item]:
    red, side = _BLACK if frame.stage.mono else _RED, box.width
    ground = Shape(oval(box), WHITE)
    if name == "no-entry":
        bar = Box(*box.center, *box.center).grown(0.34 * side, 0.085 * side)
        return [ground, Shape(oval(box.grown(-0.02 * side)), red), Shape(rounded_box(bar, 0.01 * side), WHITE)]
    name = {"no-smoking": "cigarette"}.get(name or "", name)
    inner = [_pictogram(frame, name, box.grown(-0.225 * side), _BLACK, WHITE)] if name else []
    ends = [polar(box.center, 0.41 * side, angle) for angle in (225, 45)]
    ring = Shape(oval(box.grown(-0.065 * side)), stroke=red, weight=0.095 * side)
    return [ground, *inner, Shape(through(ends, closed=False), stroke=red, weight=0.075 * side), ring]


def stop(frame: Frame, name: str | None, box: Box) -> list[Item]:
    """A raised hand on an octagon, for a prohibition that has nothing to cross out."""
    red, side = _BLACK if frame.stage.mono else _RED, box.width
    outer, inner = (
        through([polar(box.center, share * side, 22.5 + 45 * n) for n in range(8)]) for share in (0.52, 0.47)
    )
    hand = _pictogram(frame, "raised-hand", box.grown(-0.23 * side), WHITE, red)
    return [Shape(outer, red, red, 0.03 * side), Shape(inner, stroke=WHITE, weight=0.016 * side), hand]


def triangle(frame: Frame, name: str | None, box: Box) -> list[Item]:
    weight, x = 0.07 * box.width, box.center[0]
    inner = box.grown(-weight / 2)
    corners = [(x, inner.top), (inner.right, inner.bottom), (inner.left, inner.bottom)]
    ground = WHITE if frame.stage.mono else _YELLOW
    items: list[Item] = [Shape(through(corners), stroke=ground, weight=1.35 * weight)] * frame.palette.dark
    items.append(Shape(through(corners), ground, _BLACK, weight))
    if name and name != "warning":
        side = 0.32 * box.width
        bottom = inner.bottom - 1.15 * weight
        return [*items, _pictogram(frame, name, Box(x - side / 2, bottom - side, x + side / 2, bottom), _BLACK, ground)]
    top, foot, dot = (box.top + share * box.height for share in (0.35, 0.65, 0.79))
    stem = through([(x - 0.3 * weight, top), (x + 0.3 * weight, top), (x, foot)])
    radius = weight * math.sqrt(0.5)
    return [*items, Shape(stem, _BLACK, _BLACK, 0.8 * weight), Shape(oval(Box(x, dot, x, dot).grown(radius)), _BLACK)]


def safety(frame: Frame, name: str | None, box: Box) -> list[Item]:
    """White on a green square for a way to safety, on a red one for fire equipment, and on a blue disc for an order."""
    kind = frame.stage.copy.document.safety or "mandatory"
    color = _BLACK if frame.stage.mono else _SAFETY_COLORS[kind]
    ground = oval(box.grown(-0.01 * box.width)) if kind == "mandatory" else rounded_box(box, 0.04 * box.width)
    inner = (
        [_pictogram(frame, name, box.grown((-0.2 if kind == "mandatory" else -0.15) * box.width), WHITE, color)]
        if name
        else []
    )
    return [Shape(ground, color, WHITE if frame.palette.dark else color, 0.02 * box.width), *inner]


def plaque(frame: Frame, name: str | None, box: Box) -> list[Item]:
    """For plain information. It is no disc, since a blue disc is an order."""
    palette, side = frame.palette, box.width
    if name is None:
        return [draw_icon("info", box, palette.accent)]
    if frame.stage.low_ink:
        rim = Shape(rounded_box(box.grown(-0.025 * side), 0.2 * side), stroke=palette.accent, weight=0.05 * side)
        return [rim, _pictogram(frame, name, box.grown(-0.2 * side), palette.accent, palette.paper)]
    inner = _pictogram(frame, name, box.grown(-0.18 * side), palette.text_on(palette.accent), palette.accent)
    return [Shape(rounded_box(box, 0.22 * side), palette.accent), inner]
