"""Coloured grounds for other nodes: cards, bands across the page, and panels down it. Low ink outlines them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

from emphasis_core.poster.color import contrast
from emphasis_core.poster.geometry import Box, Point, arc, rectangle, rule
from emphasis_core.poster.layout.kit.core import Frame, Laid, Mark, Node, holding, share_out
from emphasis_core.poster.layout.kit.settings import RUNNING_SIZE
from emphasis_core.poster.layout.kit.stacks import filling, over, padded, side_by_side
from emphasis_core.poster.palettes import Surface
from emphasis_core.poster.scene.items import Fill, Shape
from emphasis_core.poster.scene.paths import Path, oval, rounded_box, through

Cut = Literal["rounded", "square", "arch", "ticket", "bubble", "tag", "note"]
Edge = Literal["straight", "slant", "wave", "curve", "zigzag"]
Band = tuple[Node | None, Surface]
BAND_PADDING = 5.0
_FAINTEST = 1.08
_SWAY = {"straight": 0, "slant": 3.2, "wave": 1.1, "curve": 2.4, "zigzag": 2.6}


def card(
    node: Node, surface: Surface = "light", cut: Cut = "rounded", *, padding: float = 6, fill: bool = False
) -> Node:
    """A card as tall as its content, or with `fill` as tall as it may be."""

    def lay(frame: Frame, width: float) -> Laid | None:
        outlined = frame.stage.low_ink or (frame.palette.own and surface in ("light", "tint"))
        inside = frame if outlined else frame.on(surface)
        pad = min(frame.space(padding), 0.12 * width)
        shape: Cut = "rounded" if cut == "arch" and (frame.stage.wide or frame.zoom < 0.55) else cut
        above = {"arch": max(pad, 0.15 * width), "tag": 2.1 * pad, "note": 1.25 * pad}.get(shape, pad)
        inner = node(inside, width - 2 * pad)
        if inner is None:
            return None

        def draw(box: Box, marks: list[Mark]) -> list[Mark]:
            weight = 0.6 * frame.stage.unit
            path = _outline(shape, box, pad, mirrored=frame.mirrored)
            ground = Shape(path, inside.palette.paper, frame.palette.accent if outlined else None, weight * outlined)
            return [ground, *_fixing(shape, box, pad, frame, inside)]

        laid = padded(inner, pad, above, pad * (2.1 if shape == "bubble" else 1))
        return replace(over(filling(laid) if fill else laid, draw), width=width)

    return lay


def tinted(node: Node) -> Node:
    """On a tint of its ground. It shrinks no further than the running text around it."""

    def lay(frame: Frame, width: float) -> Laid | None:
        palette, zoom = frame.palette, frame.type_size(RUNNING_SIZE) / (RUNNING_SIZE * frame.stage.unit)
        faint = contrast(palette.fill("tint"), palette.paper) < _FAINTEST
        surface: Surface = ("deep" if palette.dark else "light") if faint else "tint"
        return card(node, surface, padding=3.2)(replace(frame, zoom=zoom), width)

    return lay


def _outline(cut: Cut, box: Box, pad: float, *, mirrored: bool) -> Path:
    left, top, right, bottom = box
    match cut:
        case "square" | "note":
            return through(rectangle(box))
        case "arch":
            dome = arc((0, 0), box.width / 2, 180, 360)
            rise = min(0.56, 2 * box.height / box.width)
            crown = [(box.center[0] + x, top + (box.width / 2 + y) * rise) for x, y in dome]
            return through([*crown, (right, bottom), (left, bottom)])
        case "ticket":
            corners = enumerate(rectangle(box))
            return through([point for n, at in corners for point in arc(at, 0.6 * pad, 90 + 90 * n, 90 * n)])
        case "tag":
            chop = 2.2 * pad
            points = [(left + chop, top), (right - chop, top), (right, top + chop), (right, bottom), (left, bottom)]
            return through([*points, (left, top + chop)])
        case "bubble":
            floor, radius = bottom - 1.1 * pad, 0.6 * pad
            arcs = [
                arc(at, radius, 180 + 90 * n, 270 + 90 * n)
                for n, at in enumerate(rectangle(box._replace(bottom=floor).grown(-radius)))
            ]
            tail = [(left + 2.6 * pad, floor), (left + pad, bottom), (left + 1.15 * pad, floor)]
            points = [*arcs[0], *arcs[1], *arcs[2], *tail, *arcs[3]]
            return through([(left + right - x, y) for x, y in points] if mirrored else points)
    return rounded_box(box, 0.5 * pad)


def _fixing(cut: Cut, box: Box, pad: float, frame: Frame, inside: Frame) -> list[Mark]:
    """A tag's hole and string, or the tape that holds a note."""
    x, top = box.center[0], box.top
    if cut == "tag":
        y, ink = top + 0.95 * pad, inside.palette.accent
        string: Path = (("M", (x, y)), ("C", (x + pad, top, x - pad, top - pad, x + 2 * pad, frame.stage.full.top - 1)))
        hole = Shape(oval(Box(x, y, x, y).grown(0.36 * pad)), frame.palette.paper, ink, 0.12 * pad)
        return [hole, Shape(string, stroke=frame.palette.pop if frame.palette.dark else ink, weight=0.1 * pad)]
    if cut == "note":
        tape = Box(x, top, x, top).grown(min(2.2 * pad, 0.3 * box.width), 0.5 * pad)
        return [Fill((tuple((a, b - 0.04 * (a - x)) for a, b in rectangle(tape)),), frame.palette.fill("bright"))]
    return []


def bands(*parts: Band, edge: Edge = "straight") -> Node:
    """The whole page in bands from top to bottom. Each runs off the page's edges."""

    def lay(frame: Frame, width: float) -> Laid | None:
        low_ink = frame.stage.low_ink
        frames = [frame if low_ink else frame.on(surface) for _, surface in parts]
        pairs = zip(parts, frames, strict=True)
        found = [(laid, own) for (node, _), own in pairs if node and (laid := node(own, width))]
        if not found:
            return None
        children, sway = [laid for laid, _ in found], 0 if low_ink else frame.space(_SWAY[edge])
        gap = 2 * (frame.space(BAND_PADDING) + sway)
        natural = sum(child.height for child in children) + gap * (len(children) - 1)

        def place(box: Box) -> list[Mark]:
            grown = share_out(children, box.height - natural)
            used = sum(child.height for child in grown)
            scale = (box.height - gap * (len(grown) - 1)) / used
            slots, y = [], box.top
            for child in grown:
                slots.append(Box(box.left, y, box.right, y + child.height * scale))
                y = slots[-1].bottom + gap
            lines = [_edge(edge, frame, slot.bottom + gap / 2, sway) for slot in slots[:-1]]
            marks = _grounds(frame, [own for _, own in found], lines, box)
            return marks + [mark for child, slot in zip(grown, slots, strict=True) for mark in child.put(slot)]

        def grow(height: float) -> Laid:
            return holding(children, width, height, place, grow)

        return grow(natural)

    return lay


def _edge(edge: Edge, frame: Frame, y: float, sway: float) -> list[Point]:
    full, page = frame.stage.full.grown(1), frame.stage.page
    rises: dict[Edge, Callable[[float], float]] = {
        "straight": lambda t: 0,
        "slant": lambda t: (1 - 2 * t) * (-1 if frame.mirrored else 1),
        "wave": lambda t: math.cos(t * 2 * math.pi * round(page.width / frame.stage.unit / 17)),
        "curve": lambda t: 1 - 2 * (2 * t - 1) ** 2,
        "zigzag": lambda t: (
            0.72 * (1 - 2 * t) + 0.28 * (-1) ** round((t * page.width - full.left) / full.width * steps)
        ),
    }
    steps = 1 if edge in ("straight", "slant") else 48 if edge == "zigzag" else 120
    xs = (full.left + full.width * n / steps for n in range(steps + 1))
    return [(x, y + sway * rises[edge](x / page.width)) for x in xs]


def _grounds(frame: Frame, frames: Sequence[Frame], lines: list[list[Point]], box: Box) -> list[Mark]:
    if frame.stage.low_ink:
        rules = tuple(rule(box.left, box.right, line[0][1], 0.7 * frame.stage.unit) for line in lines)
        return [Fill(rules, frame.palette.accent)] if rules else []
    top_left, top_right, bottom_right, bottom_left = rectangle(frame.stage.full.grown(1))
    edges = [[top_left, top_right], *lines, [bottom_left, bottom_right]]
    return [
        Fill(((*upper, *((x, y + 1) for x, y in reversed(lower))),), own.palette.paper)
        for own, upper, lower in zip(frames, edges, edges[1:], strict=False)
        if own.palette.paper != frame.palette.paper
    ]


def panels(first: Band, second: Band, *, share: float = 0.5) -> Node:
    """The whole page in two panels, side by side."""

    def lay(frame: Frame, width: float) -> Laid | None:
        pad = min(frame.space(BAND_PADDING + 1), 0.05 * width)
        widths = [(width - 2 * pad) * share, (width - 2 * pad) * (1 - share)]
        children = []
        for (node, surface), own_width in zip((first, second), widths, strict=True):
            own = frame if frame.stage.low_ink else frame.on(surface)
            laid = node(own, own_width) if node else None
            if laid is None:
                return bands(first, second)(frame, width)
            children.append(over(filling(laid), _panel(frame, own, pad)))
        return side_by_side(frame, children, widths, 2 * pad, 0.5)

    return lay


def _panel(frame: Frame, own: Frame, pad: float) -> Callable[[Box, list[Mark]], list[Mark]]:
    color = own.palette.paper
    return lambda box, _: [Fill((rectangle(frame.stage.bled(box, pad)),), color)] * (color != frame.palette.paper)
