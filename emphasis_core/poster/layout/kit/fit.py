"""Measurements of a finished layout, for the ranking and for saving ink."""

import math
from collections.abc import Iterable, Iterator, Sequence

from emphasis_core.poster.color import WHITE
from emphasis_core.poster.geometry import Box, bounds
from emphasis_core.poster.layout.kit.core import Art, Mark
from emphasis_core.poster.layout.stage import LEAST_DETAIL, LEAST_NOTE, Stage
from emphasis_core.poster.scene.items import Fill, Shape, Text
from emphasis_core.poster.scene.paths import path_bounds

_GRID = 14
_WORD_COVER = (0.6, 0.8)
"""How much of its box a plain and an emphasised word ink at most."""


def boxes_of(marks: Iterable[Mark]) -> Iterator[Box]:
    """Around each word, picture and filled shape."""
    for mark in marks:
        if isinstance(mark, Art | Text):
            yield mark.box
        elif isinstance(mark, Fill) and mark.polygons:
            yield from map(bounds, mark.polygons) if len(mark.polygons) < 9 else [bounds(sum(mark.polygons, ()))]
        elif isinstance(mark, Shape) and mark.fill:
            yield path_bounds(mark.path)


def is_crowded(stage: Stage, marks: Iterable[Mark]) -> bool:
    """Whether any word is under its least size."""
    short, small = 0.995 * stage.short, stage.copy.small_print
    words = (mark for mark in marks if isinstance(mark, Text) and mark.index is not None)
    return any(word.size < short * (LEAST_NOTE if word.index in small else LEAST_DETAIL) for word in words)


def dead_space(marks: Iterable[Mark], safe: Box, reach: float) -> float:
    """The share of the safe area that is further than `reach` from any word or picture."""
    rows = [0] * _GRID
    across, down = _GRID / safe.width, _GRID / safe.height
    for mark in marks:
        if isinstance(mark, Art | Text):
            box = mark.box.grown(reach).within(safe).moved(-safe.left, -safe.top)
            first, last = round(box.left * across), round(box.right * across)
            for row in range(round(box.top * down), round(box.bottom * down)) if last > first else ():
                rows[row] |= (1 << last) - (1 << first)
    return 1 - sum(row.bit_count() for row in rows) / _GRID**2


def ink_cover(marks: Sequence[Mark], page: Box) -> float:
    """The share of a white page that the marks print on, rounded up."""
    area = 0.0
    for mark in marks:
        if isinstance(mark, Art | Text):
            area += (
                mark.box.width
                * mark.box.height
                * (mark.cover if isinstance(mark, Art) else _WORD_COVER[mark.emphasized])
            )
        elif isinstance(mark, Fill):
            area += sum(_area(polygon) for polygon in mark.polygons)
        elif isinstance(mark, Shape):
            box = path_bounds(mark.path)
            area += box.width * box.height * (mark.fill not in (None, WHITE))
            area += 2 * (box.width + box.height) * mark.weight
    return area / (page.width * page.height)


def _area(polygon: Sequence[tuple[float, float]]) -> float:
    return (
        math.fabs(sum(a[0] * b[1] - b[0] * a[1] for a, b in zip(polygon, (*polygon[1:], polygon[0]), strict=True))) / 2
    )
