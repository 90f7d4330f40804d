"""Glyphs, strokes and even-odd fills as plain outlines, which any painter can fill by the non-zero rule."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import TYPE_CHECKING

from fontTools.pens.basePen import BasePen

from emphasis_core.poster.color import Color
from emphasis_core.poster.geometry import Point
from emphasis_core.poster.scene.items import Text
from emphasis_core.poster.scene.paths import Matrix, Path, Segment
from emphasis_core.poster.type.fonts import Font

if TYPE_CHECKING:
    import pathops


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


def glyph_path(font: Font, glyph: int) -> Path:
    """In font units, with y pointing up."""
    pen = _CubicPen()
    font.hb.draw_glyph_with_pen(glyph, pen)
    return tuple(pen.segments)


def word_outlines(text: Text) -> Iterator[tuple[Color, str, Matrix]]:
    """SVG path data in font units, each with its colour and its transform to pixels.

    Neighbouring letters share a path, so that no seam shows where Arabic or Devanagari joins them.
    """
    for (color, scale), group in groupby(text.shaped.glyphs, lambda glyph: (glyph.color, glyph.scale)):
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


def stroked(path: Path, weight: float, zoom: float) -> Path:
    """The outline of a stroke with round joins and ends, enlarged by `zoom`, at which it is exact to the pixel."""
    import pathops

    outline = _enlarged(path, zoom)
    outline.stroke(weight * zoom, pathops.LineCap.ROUND_CAP, pathops.LineJoin.ROUND_JOIN, 4)
    outline.convertConicsToQuads(0.05)
    return _as_path(outline)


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
        steps[name](*(value * zoom for value in values))
    return outline


def _as_path(outline: "pathops.Path") -> Path:
    pen = _CubicPen()
    outline.draw(pen)
    return tuple(pen.segments)
