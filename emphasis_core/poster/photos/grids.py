"""Several photos in one box, the first largest, in the grid that crops them least."""

import math
from collections.abc import Iterator, Sequence

from emphasis_core.poster.geometry import Box

_FIRST_SHARES = (0.52, 0.58, 0.64, 0.7)
"""How much of the box's height, or of its width, the first photo may take."""
_LARGER = 1.35
"""How many times the area of any other the first has at least."""
_SLIVER = 2.2
"""The ratio of its sides from which a cell is too thin for any photo."""


def grid(box: Box, aspects: Sequence[tuple[float, float]], gap: float, *, mirrored: bool = False) -> list[Box]:
    """A cell for each photo. `aspects` has the least and greatest width over height that keep each one's subject."""
    if len(aspects) == 1:
        return [box]
    gap = min(gap, 0.03 * box.short)

    def loss(cells: Sequence[Box]) -> float:
        total = 0.0
        for number, (cell, (narrowest, widest)) in enumerate(zip(cells, aspects, strict=True)):
            aspect = cell.width / cell.height
            cut = math.log(max(1, narrowest / aspect, aspect / widest))
            thin = math.log(max(1, max(aspect, 1 / aspect) / _SLIVER))
            odd = 0.15 * math.log(aspect / 1.2) ** 2
            total += (cut + 2 * thin + odd) * (1 / (len(cells) - 1) if number else 1)
        return total

    options = (
        cells
        for cells in _grids(box.grown(gap / 2), len(aspects) - 1)
        if all(_area(cells[0]) >= _LARGER * _area(other) for other in cells[1:])
    )
    best = [cell.grown(-gap / 2) for cell in min(options, key=loss)]
    return [cell.moved(box.left + box.right - cell.left - cell.right, 0) for cell in best] if mirrored else best


def _grids(box: Box, others: int) -> Iterator[list[Box]]:
    for share in _FIRST_SHARES:
        for first, rest in (
            (box.part(0, 0, 1, share), box.part(0, share, 1, 1)),
            (box.part(0, 0, share, 1), box.part(share, 0, 1, 1)),
        ):
            for rows in range(1, others + 1):
                yield [first, *_rows(rest, others, rows)]
        if others >= 3:
            # Two beside the first, and the others in a row under all three.
            top = box.part(0, 0, 1, 2 / 3)
            beside = _rows(top.part(2 / 3, 0, 1, 1), 2, 2)
            yield [top.part(0, 0, 2 / 3, 1), *beside, *_rows(box.part(0, 2 / 3, 1, 1), others - 2, 1)]


def _rows(box: Box, count: int, rows: int) -> Iterator[Box]:
    for row in range(rows):
        columns = (count + row) // rows
        for column in range(columns):
            yield box.part(column / columns, row / rows, (column + 1) / columns, (row + 1) / rows)


def _area(box: Box) -> float:
    return box.width * box.height
