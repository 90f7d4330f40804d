"""Work on outlines: glyphs, strokes and even-odd fills as plain ones, and what outlines share, sweep and cover."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import TYPE_CHECKING

from fontTools.pens.basePen import BasePen

from emphasis_core.poster.color import Color
from emphasis_core.poster.geometry import Box, Point, rectangle
from emphasis_core.poster.scene.items import Group, Item, Shape, Text
from emphasis_core.poster.scene.paths import IDENTITY, Matrix, Path, Segment, combined, mapped, moved, scale_of, through
from emphasis_core.poster.type.fonts import Font

if TYPE_CHECKING:
    import pathops

_VERBS = {0: "M%.2f %.2f", 1: "L%.2f %.2f", 2: "Q%.2f %.2f %.2f %.2f", 4: "C%.2f %.2f %.2f %.2f %.2f %.2f", 5: ""}
"""Skia's path verbs. Closing needs no command in a fill."""
_CURVE_STEPS = [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in (0.2, 0.4, 0.6, 0.8)]


class _CubicPen(BasePen):
    def __init__(self) -> None:
        super().__init__()
        self.segments: list[Segment] = []

    def _moveTo(self, point: Point) -> None:
        self.segments.append(("M", point))

    def _lineTo(self, point: Point) -> None:
        self.segments.append(("L", point))

    def _curveToOne(self, one: Point, two: Point, three: Point) -> None:
        self.segments.append(("C", (*one, *two, *three)))

    def _closePath(self) -> None:
        self.segments.append(("Z", ()))


@lru_cache(maxsize=2048)
def parsed(data: str) -> Path:
    """From SVG path data."""
    from fontTools.svgLib.path import parse_path

    parse_path(data, pen := _CubicPen())
    return tuple(pen.segments)


def glyph_path(font: Font, glyph: int) -> Path:
    """In font units, with y pointing up."""
    pen = _CubicPen()
    font.hb.draw_glyph_with_pen(glyph, pen)
    return tuple(pen.segments)


def word_outlines(text: Text) -> Iterator[tuple[Color, str, Matrix]]:
    """SVG path data in font units, each with its colour and its transform to pixels.

    Neighbouring letters share a path, so that no seam shows where Arabic or Devanagari joins them.
    """
    for (color, scale, _), group in groupby(
        text.shaped.glyphs, lambda each: (each.color, each.scale, text.arc and each.x)
    ):
        glyphs = list(group)
        first, parts = glyphs[0], []
        for glyph in glyphs:
            # A cached glyph would keep an uploaded font in memory.
            (x, y), steps = (_steps if glyph.font.own else _cached_steps)(glyph.font, glyph.id)
            if steps:
                parts.append(f"M{x + (glyph.x - first.x) / scale:.1f} {y - (glyph.y - first.y) / scale:.1f}{steps}")
        if parts:
            yield color or text.color, "".join(parts), text.matrix(first)


def _steps(font: Font, glyph: int) -> tuple[Point, str]:
    """Where a glyph's outline starts, and the rest of it as relative path data, which serves at any position."""
    start, parts, x, y = None, [], 0.0, 0.0
    for name, values in glyph_path(font, glyph):
        if not values:
            continue
        values = tuple(round(value, 1) for value in values)
        if start is None:
            start = values[0], values[1]
        else:
            moves = (value - (y if n % 2 else x) for n, value in enumerate(values))
            parts.append(name.lower() + " ".join(f"{round(move, 1):g}" for move in moves))
        x, y = values[-2:]
    return start or (0, 0), "".join(parts)


_cached_steps = lru_cache(maxsize=4096)(_steps)


def stroke_data(path: Path, weight: float, zoom: float) -> str:
    """Path data for the outline of a stroke with round joins and ends, enlarged by `zoom`, at which it is exact."""
    outline = _stroke(path, weight, zoom)
    values = tuple(value for point in outline.points for value in point)
    return "".join(map(_VERBS.__getitem__, outline.verbs)) % values


def _stroke(path: Path, weight: float, zoom: float) -> "pathops.Path":
    import pathops

    outline = _enlarged(path, zoom)
    outline.stroke(weight * zoom, pathops.LineCap.ROUND_CAP, pathops.LineJoin.ROUND_JOIN, 4)
    outline.convertConicsToQuads(0.05)
    return outline


def fattened(path: Path, reach: float) -> Path:
    """All that lies within `reach` of a filled path."""
    import pathops

    try:
        return _as_path(
            pathops.op(
                _enlarged(path, 1), _stroke(path, 2 * reach, 1), pathops.PathOp.UNION, keep_starting_points=False
            )
        )
    except pathops.PathOpsError:
        return path


def rewound(path: Path, zoom: float) -> Path:
    """The area that the even-odd rule gives a path, enlarged by `zoom`."""
    import pathops

    outline = _enlarged(path, zoom)
    outline.fillType = pathops.FillType.EVEN_ODD
    outline.simplify(fix_winding=True, keep_starting_points=False)
    return _as_path(outline)


def _enlarged(path: Path, zoom: float) -> "pathops.Path":
    import pathops

    outline = pathops.Path()
    steps = {"M": outline.moveTo, "L": outline.lineTo, "C": outline.cubicTo, "Z": outline.close}
    for name, values in path:
        steps[name](*values)
    return outline if zoom == 1 else outline.transform(zoom, 0, 0, zoom, 0, 0)


def _as_path(outline: "pathops.Path") -> Path:
    pen = _CubicPen()
    outline.draw(pen)
    return tuple(pen.segments)


def shared(one: Path, other: Path) -> Path:
    """The area that two paths have in common."""
    import pathops

    try:
        both = pathops.op(
            _enlarged(one, 1), _enlarged(other, 1), pathops.PathOp.INTERSECTION, keep_starting_points=False
        )
    except pathops.PathOpsError:
        return one
    return _as_path(both)


def swept(path: Path, x: float, y: float) -> Path:
    """The sides of the solid that a path makes as it moves this far."""
    sides: list[Segment] = []
    for contour in _flattened(path):
        edges = pairwise((*contour, contour[0]))
        for facing, group in groupby(edges, lambda edge: (edge[1][0] - edge[0][0]) * y > (edge[1][1] - edge[0][1]) * x):
            if facing:
                run = list(group)
                points = [run[0][0], *(end for _, end in run)]
                sides += through([*points, *((a + x, b + y) for a, b in reversed(points))])
    return tuple(sides)


def _flattened(path: Path, *, closing: bool = False) -> list[list[Point]]:
    contours: list[list[Point]] = []
    for name, values in path:
        if name == "M":
            contours.append([])
        if name == "C":
            (x0, y0), (x1, y1, x2, y2, x3, y3) = contours[-1][-1], values
            for a, b, c, d in _CURVE_STEPS:
                contours[-1].append((a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3))
        if values:
            contours[-1].append((values[-2], values[-1]))
        elif closing:
            contours[-1].append(contours[-1][0])
    return contours


def covers(item: Item, box: Box, matrix: Matrix = IDENTITY) -> bool:
    """Whether any of an item's ink lies in a box."""
    if not mapped(item.box, matrix).touches(box):
        return False
    if isinstance(item, Group):
        return any(covers(each, box, combined(item.matrix, matrix)) for each in item.items)
    if not isinstance(item, Shape):
        return True
    path, area, weight = moved(item.path, matrix), through(rectangle(box)), item.weight * scale_of(matrix)
    if item.fill is not None and shared(rewound(path, 1) if item.even_odd else path, area):
        return True
    near = box.grown(weight / 2)
    contours = _flattened(path, closing=True) if item.stroke is not None else []
    return any(_crosses(start, end, near) for contour in contours for start, end in pairwise(contour))


def _crosses(start: Point, end: Point, box: Box) -> bool:
    """Whether a straight line enters a box."""
    (x, y), (far_x, far_y) = start, end
    if max(x, far_x) < box.left or min(x, far_x) > box.right or max(y, far_y) < box.top or min(y, far_y) > box.bottom:
        return False
    sides = [(far_x - x) * (b - y) - (far_y - y) * (a - x) for a, b in rectangle(box)]
    return min(sides) <= 0 <= max(sides)
