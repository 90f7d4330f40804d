"""A table of any number of columns. It fills the width, and each cell stands under its header."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from emphasis_core.poster.layout.kit.core import Frame, Laid, Node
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
_SHORT_CELL = 12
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
    columns = [_column(cells, number, len(rows[0]), headed) for number, cells in enumerate(zip(*rows, strict=True))]

    def setting(column: _Column, row: int) -> Setting:
        return _BOLD if headed and not row else column.setting

    def extents(frame: Frame) -> tuple[list[float], list[float]]:
        """Each column's width in ems, with no cell broken and with all broken as far as they can be."""
        key = (id(block), frame.stage.pairing.description)
        if key not in measured:
            proses = [
                [
                    (prose_of(frame, cell.tokens, setting(column, n)), cell.size)
                    for n, cell in enumerate(column.cells)
                    if cell
                ]
                for column in columns
            ]
            measured[key] = (
                [max((prose.natural * size for prose, size in each), default=0) for each in proses],
                [max((prose.widest_unit * size for prose, size in each), default=0) for each in proses],
            )
        return measured[key]

    measured: dict[object, tuple[list[float], list[float]]] = {}

    def lay(frame: Frame, width: float) -> Laid:
        manner = (
            "stripes" if frame.stage.manner.rows == "stripes" or (len(columns) > 3 and has_band(frame)) else "rules"
        )
        edges = 1.0 * (manner == "stripes" or (headed and has_band(frame)))
        natural, least = extents(frame)
        spaces = _GAP * (len(columns) - 1) + edges
        size = frame.type_size(_PLAIN.size * scale)
        if width / (sum(natural) + spaces) >= max(_ONE_LINE * min(size, _PLAIN.size * stage.unit), frame.least()):
            size = min(size, 0.999 * width / (sum(natural) + spaces))
        # Words that are too wide for their columns take smaller type, and some room stays for the longer cells.
        size = min(size, 0.999 * width / (sum(least) + 0.12 * (sum(natural) - sum(least)) + spaces))
        widths = _shared_out(natural, least, width / size - spaces)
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


def _shared_out(natural: Sequence[float], least: Sequence[float], room: float) -> list[float]:
    """Spare room goes to all columns alike. Where it is short, the narrow columns keep their cells on one line."""
    if sum(natural) <= room:
        return [each + (room - sum(natural)) / len(natural) for each in natural]
    widths, spare = list(least), room - sum(least)
    waiting = sorted(range(len(natural)), key=lambda n: natural[n] - least[n])
    for place, n in enumerate(waiting):
        # Each takes what it needs, up to a share by the square root of its need.
        needs = [(natural[m] - least[m]) ** 0.5 for m in waiting[place:]]
        taken = (
            min(natural[n] - least[n], spare * needs[0] / sum(needs) * (1.25 if needs[1:] else 1)) if needs[0] else 0
        )
        widths[n], spare = least[n] + min(taken, spare), spare - min(taken, spare)
    return widths
