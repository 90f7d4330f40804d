"""A table of any number of columns. It fills the width, and each cell stands under its header."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from emphasis_core.poster.layout.kit.core import Frame, Laid, Node
from emphasis_core.poster.layout.kit.diaries import diary, is_diary
from emphasis_core.poster.layout.kit.planners import PADDING, is_planner, planner
from emphasis_core.poster.layout.kit.ruling import RuledCell, RuledRow, has_band, levelled, ruled
from emphasis_core.poster.layout.kit.settings import Setting
from emphasis_core.poster.layout.kit.text import inks_of, plan_of, prose_of
from emphasis_core.poster.layout.lines import Inks
from emphasis_core.poster.layout.look import Align
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.reading.blocks import Table

_GAP = 0.85
"""The least room between two columns, in ems."""
_ONE_LINE = 0.84
"""How far the type shrinks to keep every cell on one line."""
_SHORT_CELL, _WIDTHS_TRIED = 12, 6
_WRAPPING_LOSS = 1.15
"""Broken lines do not fill their column."""
_PLAIN = Setting(4.4, shrinks_to=1, growth=0.06)
_BOLD = Setting(4.4, "bold", shrinks_to=1, growth=0.06)
_FIGURES = Setting(4.4, "bold", "all", shrinks_to=1, growth=0.06)


@dataclass(frozen=True)
class _Column:
    cells: tuple[Passage | None, ...]
    """The header's first, if there is one."""
    setting: Setting
    align: Align


def table(stage: Stage, block: Table, scale: float) -> Node:
    headed = block.header is not None
    rows = [[stage.copy.of(run) for run in row] for row in (*[block.header] * headed, *block.rows) if row]
    if not headed and not stage.low_ink and is_diary(rows):
        return diary(rows, scale)
    tiled = headed and not stage.low_ink and is_planner(rows)
    columns = [_column(cells, number, len(rows[0]), headed) for number, cells in enumerate(zip(*rows, strict=True))]

    def setting(column: _Column, row: int) -> Setting:
        return _BOLD if headed and not row else column.setting

    measured: dict[str, tuple[list[list[float]], list[float]]] = {}

    def extents(frame: Frame) -> tuple[list[list[float]], list[float]]:
        """In ems, for each column: the widths of its unbroken cells, and its width with all broken as far as can be."""
        key = frame.stage.pairing.description
        if key not in measured:
            proses = [
                [(prose_of(frame, c.tokens, setting(column, n)), c.size) for n, c in enumerate(column.cells) if c]
                for column in columns
            ]
            measured[key] = (
                [sorted(prose.natural * size for prose, size in each) or [0] for each in proses],
                [max((prose.widest_unit * size for prose, size in each), default=0) for each in proses],
            )
        return measured[key]

    def lay(frame: Frame, width: float) -> Laid:
        manner = (
            "stripes" if frame.stage.manner.rows == "stripes" or (len(columns) > 3 and has_band(frame)) else "rules"
        )
        edges = 1.0 * (manner == "stripes" or (headed and has_band(frame)))
        unbroken, least = extents(frame)
        natural = [each[-1] for each in unbroken]
        spaces = 2 * PADDING * len(columns) if tiled else _GAP * (len(columns) - 1) + edges
        size = frame.type_size(_PLAIN.size * scale)
        one_line = max(_ONE_LINE * min(size, _PLAIN.size * stage.unit), frame.least())
        if width / (sum(natural) + spaces) >= one_line:
            size = min(size, 0.999 * width / (sum(natural) + spaces))
        # Words that are too wide for their columns take smaller type, and some room stays for the longer cells.
        size = min(size, 0.999 * width / (sum(least) + 0.12 * (sum(natural) - sum(least)) + spaces))
        widths = _shared_out(unbroken, least, width / size - spaces)
        if tiled:
            widths = [size * each for each in _evened(widths, natural, least)]
            plans = [
                [
                    plan_of(frame, cell.tokens, setting(column, n), room + 1e-6, size * cell.size) if cell else None
                    for cell, column, room in zip(row, columns, widths, strict=True)
                ]
                for n, row in enumerate(rows)
            ]
            return planner(frame, rows, plans, widths, size)
        starts = list(accumulate((size * (each + _GAP) for each in widths), initial=0.0))
        lines = []
        for number in range(len(rows)):
            banded = headed and not number and has_band(frame)
            cells = []
            for column, start, ems in zip(columns, starts, widths, strict=False):
                if cell := column.cells[number]:
                    own = setting(column, number)
                    plan = plan_of(frame, cell.tokens, own, size * ems + 1e-6, size * cell.size)
                    ink = frame.palette.on("strong").ink if banded else frame.palette.accent
                    inks = Inks(ink, ink) if headed and not number else inks_of(frame, cell.tokens, own)
                    cells.append(RuledCell(plan, inks, start, size * ems, column.align))
            lines.append(RuledRow(levelled(cells), header=headed and not number))
        return ruled(frame, lines, manner, size, width, edges * size / 2, 0.36)

    return lay


def _column(cells: Sequence[Passage | None], number: int, count: int, headed: bool) -> _Column:
    filled = [cell for cell in cells[headed:] if cell]
    priced = 2 * sum(bool(cell.run.amounts) for cell in filled) > len(filled)
    short = all(cell.length <= _SHORT_CELL for cell in filled)
    if number == 0:
        dated = 2 * sum(cell.has("date", "time") for cell in filled) > len(filled)
        return _Column(tuple(cells), _FIGURES if dated and not headed else _BOLD, "start")
    if priced or (short and number == count - 1 and count < 4):
        return _Column(tuple(cells), _FIGURES if priced else _PLAIN, "end")
    return _Column(tuple(cells), _PLAIN, "center" if short and headed else "start")


def _evened(widths: Sequence[float], natural: Sequence[float], least: Sequence[float]) -> Sequence[float]:
    """All columns but the first alike, unless a word would not fit or a cell would break that need not."""
    even = sum(widths[1:]) / (len(widths) - 1)
    whole = all(width >= each for width, each in zip(widths, natural, strict=True))
    fits = even >= max(natural[1:] if whole else [*least[1:], 0.45 * max(natural[1:])])
    return [widths[0], *[even] * (len(widths) - 1)] if fits else widths


def _shared_out(unbroken: Sequence[Sequence[float]], least: Sequence[float], room: float) -> list[float]:
    """Room goes first where an em saves the most lines. What no column can use goes to all alike."""
    widths = [max(each, 1e-3) for each in least]

    def lines(column: int, width: float) -> int:
        return sum(math.ceil(cell / width * (1 if cell <= width else _WRAPPING_LOSS)) for cell in unbroken[column])

    while True:
        spare, now = room - sum(widths), [lines(n, width) for n, width in enumerate(widths)]
        options = [
            ((now[n] - lines(n, width)) / (width - widths[n]), n, width)
            for n, cells in enumerate(unbroken)
            for width in (*cells[:: -max(1, len(cells) // _WIDTHS_TRIED)], 0.6 * cells[-1])
            if 0 < width - widths[n] <= spare
        ]
        gain, column, width = max(options, default=(0, 0, 0))
        if gain <= 0:
            takers = [n for n, cells in enumerate(unbroken) if cells[-1] > widths[n]] or list(range(len(widths)))
            return [each + spare / len(takers) * (n in takers) for n, each in enumerate(widths)]
        widths[column] = width
