"""A word's glyphs as curves in page pixels, for the vector formats."""

from collections.abc import Iterator

from fontTools.pens.basePen import BasePen
from fontTools.pens.transformPen import TransformPen

from emphasis_core.poster.color import Color
from emphasis_core.poster.geometry import Point
from emphasis_core.poster.scene.items import Text

Segment = tuple[str, tuple[float, ...]]
"""An SVG path command (M, L, C or Z) and its coordinates."""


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


def outlines(text: Text) -> Iterator[tuple[Color, list[Segment]]]:
    for glyphs in text.layers():
        pen = _CubicPen()
        for glyph in glyphs:
            glyph.font.hb.draw_glyph_with_pen(glyph.id, TransformPen(pen, text.matrix(glyph)))
        if pen.segments:
            yield glyphs[0].color or text.color, pen.segments
