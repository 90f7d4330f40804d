"""The tables that were typed as such: with tabs, wide spaces, bars or commas, or in Markdown."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile
from operator import le

import regex

from emphasis_core.reading.lexicon import FULLEST, bare, lexicon_of
from emphasis_core.reading.sentences import LIST_MARKER, has_stop

Cells = tuple[range | None, ...]
"""The words of each cell of a row, or None for an empty cell."""
_BARS = ("|", "｜", "│")
_DELIMITER = regex.compile(r"[:+]?[-–—=+]+:?")
_LONGEST_LONE_CELL = 30
"""A longer last row with one cell is a note under the table."""


@dataclass(frozen=True)
class Grid:
    rows: tuple[Cells, ...]
    """All of one length."""
    headed: bool = False
    """Whether Markdown says that the first row is a header."""

    @property
    def span(self) -> range:
        return range(row_span(self.rows[0]).start, row_span(self.rows[-1]).stop)


def row_span(row: Cells) -> range:
    cells = [cell for cell in row if cell]
    return range(cells[0].start, cells[-1].stop)


@dataclass(frozen=True)
class TypedLine:
    words: Sequence[int]
    indent: str
    """The space before its first word."""
    parted: bool
    """Whether a blank line stands above it."""


def tab_grids(spellings: Sequence[str], spaces: Sequence[str], lines: Sequence[TypedLine]) -> Iterator[Grid]:
    rows = [_tabbed(spaces, line) for line in lines]
    for numbers in _runs(lines, [len(row) > 1 for row in rows]):
        run = _without_strays([rows[n] for n in numbers], spellings)
        counts = {sum(map(bool, row)) for row in run}
        # Tabs that only line the columns up come in any number. Those of a spreadsheet mark each empty cell.
        if len(counts) == 1 and len({len(row) for row in run}) > 1 and all(row[0] for row in run):
            run = [[cell for cell in row if cell] for row in run]
        grid = _squared([[None, *run[0]], *run[1:]] if _lacks_corner(run, spellings) else run)
        if grid and not _is_list(grid, spellings):
            yield grid


def _lacks_corner(rows: Sequence[Sequence[range | None]], spellings: Sequence[str]) -> bool:
    """Whether a header is one cell short, and names either days or the columns of figures under it."""
    texts = [[" ".join(spellings[n] for n in cell or ()) for cell in row] for row in rows]
    if len(rows) < 3 or not all(rows[0]) or any(len(row) != len(rows[0]) + 1 for row in rows[1:]):
        return False
    lexicons, names = [lexicon_of(each) for each in FULLEST], [bare(each) for each in texts[0]]
    if any(all(name.partition(" ")[0] in each.weekdays | each.short_weekdays for name in names) for each in lexicons):
        return True
    figured = all(any(map(str.isdigit, cell)) for row in texts[1:] for cell in row[1:])
    worded = all(name[:1].isalpha() for name in names)
    return figured and worded and not any(each.measures.intersection(" ".join(names).split()) for each in lexicons)


def _tabbed(spaces: Sequence[str], line: TypedLine) -> list[range | None]:
    cells: list[range | None] = [None] * line.indent.count("\t")
    start = None
    for index in line.words:
        start = index if start is None else start
        tabs = regex.match(r"[^\n\r]*", spaces[index])[0].count("\t")  # type: ignore[index]
        if tabs or index == line.words[-1]:
            cells += [range(start, index + 1), *[None] * (tabs - (index != line.words[-1]))]
            start = None
    return cells


def _without_strays(rows: list[list[range | None]], spellings: Sequence[str]) -> list[list[range | None]]:
    """A spreadsheet pads its title and its notes with tabs too."""

    def lone(row: Sequence[range | None]) -> list[range]:
        cells = [cell for cell in row if cell]
        return cells if len(cells) == 1 else []

    def long(row: Sequence[range | None]) -> bool:
        return sum(len(spellings[n]) + 1 for cell in lone(row) for n in cell) > _LONGEST_LONE_CELL

    # A lone cell away from the first column heads its own column.
    titles = list(takewhile(lambda row: lone(row) and row[0], rows))
    rows = rows[len(titles) :]
    return rows[: len(rows) - len(list(takewhile(long, reversed(rows))))]


def spaced_grids(spellings: Sequence[str], spaces: Sequence[str], lines: Sequence[TypedLine]) -> Iterator[Grid]:
    """Three or more columns that spaces line up. A cell of a shorter row must stand under just one full row's cell."""
    rows = [list(_spaced(spellings, spaces, line)) for line in lines]
    for numbers in _runs(lines, [len(row) > 1 for row in rows]):
        run = [rows[n] for n in numbers]
        fullest = max(run, key=len)
        placed = [[cell for cell, _ in row] if len(row) == len(fullest) else _under(row, fullest) for row in run]
        if len(fullest) > 2 and all(placed) and (grid := _squared(placed)):
            yield grid


def _spaced(spellings: Sequence[str], spaces: Sequence[str], line: TypedLine) -> Iterator[tuple[range, range]]:
    """Each cell's words, with the columns of characters that it takes."""
    at, opened = len(line.indent), None
    for index in line.words:
        opened = opened or (index, at)
        at += len(spellings[index])
        if index == line.words[-1] or (len(spaces[index]) > 1 and not has_stop(spellings[index])):
            yield range(opened[0], index + 1), range(opened[1], at)
            opened = None
        at += len(spaces[index])


def _under(row: Sequence[tuple[range, range]], fullest: Sequence[tuple[range, range]]) -> list[range | None]:
    """The row with its empty cells, or nothing if a cell's column is in doubt."""
    cells: list[range | None] = [None] * len(fullest)
    for cell, place in row:
        above = [n for n, (_, each) in enumerate(fullest) if each.start < place.stop and place.start < each.stop]
        if len(above) != 1 or cells[above[0]]:
            return []
        cells[above[0]] = cell
    return cells


def comma_grids(spellings: Sequence[str], lines: Sequence[TypedLine]) -> Iterator[tuple[Grid, list[int]]]:
    """As `bar_grids`. Only in the lines of a CSV file is a comma or a semicolon a word of its own."""
    for sign in ",;":
        counts = [sum(spellings[n] == sign for n in line.words) for line in lines]
        for numbers in _runs(lines, [count > 1 for count in counts]):
            run = [lines[n].words for n in numbers]
            alike = len(run) > 2 and len({counts[n] for n in numbers}) == 1
            if alike and (grid := _squared([_barred(spellings, line, (sign,)) for line in run])):
                yield grid, [n for line in run for n in line if spellings[n] == sign]


def bar_grids(spellings: Sequence[str], lines: Sequence[TypedLine]) -> Iterator[tuple[Grid, list[int]]]:
    """Each with the words that only draw it."""
    barred = [any(spellings[n] in _BARS for n in line.words) for line in lines]
    for numbers in _runs(lines, barred):
        run = [lines[n].words for n in numbers]
        ruled = [all(spellings[n] in _BARS or _DELIMITER.fullmatch(spellings[n]) for n in line) for line in run]
        ruled = [each and (n == 1 or any(len(spellings[m]) > 2 for m in run[n])) for n, each in enumerate(ruled)]
        ruled = [each and any(spellings[m] not in _BARS for m in run[n]) for n, each in enumerate(ruled)]
        rows = [_barred(spellings, line) for line, rule in zip(run, ruled, strict=True) if not rule]
        edged = bool(rows) and all(row[0] is None for row in rows)
        if edged:
            rows = [row[1 : len(row) - (row[-1] is None)] for row in rows]
        rows = [row for row in rows if any(row)]
        if not (edged or any(ruled)):
            rows = _alike(rows, spellings)
        if grid := _squared(rows, headed=ruled[1:2] == [True]):
            span = range(run[0][0], run[-1][-1] + 1) if edged or any(ruled) else grid.span
            inside = {n for row in grid.rows for cell in row if cell for n in cell}
            lines_in = (line for line in run if line[0] in span or line[-1] in span)
            yield grid, [n for line in lines_in for n in line if n not in inside]


def _barred(spellings: Sequence[str], line: Sequence[int], bars: Sequence[str] = _BARS) -> list[range | None]:
    cells: list[range | None] = [None]
    for index in line:
        last = cells[-1]
        if spellings[index] in bars:
            cells.append(None)
        else:
            cells[-1] = range(last.start if last else index, index + 1)
    return cells


def _alike(rows: list[list[range | None]], spellings: Sequence[str]) -> list[list[range | None]]:
    """Flyers part their facts with bars too, so bare bars make a table only where the lines match."""
    if not rows:
        return []
    usual, count = Counter(map(len, rows)).most_common(1)[0]
    numbers = [n for n, row in enumerate(rows) if len(row) == usual]
    rows = rows[numbers[0] : numbers[-1] + 1]
    figures = [[any(map(str.isdigit, "".join(spellings[n] for n in cell or ()))) for cell in row] for row in rows]
    if count == 2:
        # A header such as "175 ml" may hold a figure, over another.
        headed = not figures[0][0] and all(map(le, figures[0], figures[-1]))
        matched = not any(figures[0]) or rows[0][0] is None or (usual > 2 and (headed or figures[0] == figures[-1]))
        numbered = (_is_numbered(cell, spellings) for cell, figure in zip(rows[0], figures[0], strict=True) if figure)
        matched = matched or all(numbered)
        return rows if matched and len(rows) == 2 else []
    return rows if count > 2 else []


def _is_numbered(cell: range | None, spellings: Sequence[str]) -> bool:
    """Whether it is a word and its number, as a header's "Week 1" is, and no date or room."""
    if cell is None or len(cell) != 2 or not (spellings[cell.start].isalpha() and spellings[cell[-1]].isdigit()):
        return False
    facts = (each.months | each.weekdays | each.short_weekdays | each.rooms for each in map(lexicon_of, FULLEST))
    return len(spellings[cell[-1]]) < 3 and not any(bare(spellings[cell.start]) in words for words in facts)


def _runs(lines: Sequence[TypedLine], wanted: Sequence[bool]) -> Iterator[list[int]]:
    """The numbers of the wanted lines that follow each other directly."""
    paragraph, keys = 0, []
    for line, each in zip(lines, wanted, strict=True):
        paragraph += line.parted
        keys.append(paragraph if each else None)
    for key, numbers in groupby(range(len(lines)), keys.__getitem__):
        if key is not None:
            yield list(numbers)


def _squared(rows: Sequence[Sequence[range | None]], *, headed: bool = False) -> Grid | None:
    """Short rows are filled up, and columns that are empty throughout are left out."""
    padded = [[*row, *[None] * (max(map(len, rows)) - len(row))] for row in rows]
    columns = [column for column in zip(*padded, strict=True) if any(column)]
    if len(rows) < 2 or len(columns) < 2:
        return None
    return Grid(tuple(zip(*columns, strict=True)), headed)


def _is_list(grid: Grid, spellings: Sequence[str]) -> bool:
    """Word puts a tab after each bullet, and another before those of a deeper level."""
    filled = ([cell for cell in row if cell] for row in grid.rows)
    marker = regex.compile(rf"{LIST_MARKER.pattern}|[+o§Øüv\uf020-\uf0ff]")
    return all(
        len(cells) == 1 or (len(cells) == 2 and len(cells[0]) == 1 and marker.fullmatch(spellings[cells[0].start]))
        for cells in filled
    )
