"""Rows into tables and entries."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

import regex

from emphasis_core.reading.blocks import ROWS, Block, Entries, Entry, Row, Run, Table
from emphasis_core.reading.document import Document
from emphasis_core.reading.grids import Cells, Grid, row_span
from emphasis_core.reading.pairing import DESCRIBING, LEADERS, opens_anew, shape_of
from emphasis_core.reading.runs import cut, gap_after, joined, text_of
from emphasis_core.reading.sentences import SEPARATOR, Gap, breaks_in

_CODE = r"(?:\p{Lu}{1,3}|V[eg]|VG[NE]|\d{1,2}[a-z]?)"
_CODES = regex.compile(
    rf"(?i:\((?:(?:\p{{L}}{{1,3}}|vegan|\d{{1,2}})[,/ ]*)+\))"
    rf"|(?:(?:VG?E?|V[eg]|[GD]FO?|NF)(?:[,/ ]+|$))+|{_CODE}(?:, ?{_CODE})+"
)
_MOST_CODE_WORDS = 5


def grid_blocks(document: Document, grid: Grid) -> Iterator[tuple[range, Block]]:
    """Each with its words. A row to which the user gave another role leaves the table."""
    sizes = {index: part.size for part in document.parts if part.size != 1 for index in part.span}

    def is_row(cells: Cells) -> bool:
        return all(document.roles[n] in ROWS for n in document.shown(row_span(cells)))

    def run(cell: range | None, column: int) -> Run | None:
        return cut(document, Run(ROWS[column > 0], cell, sizes.get(cell.start, 1.0)), 0, cell.stop) if cell else None

    for stays, group in groupby((cells for cells in grid.rows if document.shown(row_span(cells))), is_row):
        typed = list(group)
        rows = [tuple(run(cell, column) for column, cell in enumerate(cells)) for cells in typed]
        span = range(row_span(typed[0]).start, row_span(typed[-1]).stop)
        opens = typed[0] is grid.rows[0] and len(rows) > 1
        unlike = opens and _first_is_unlike(document, rows)
        # Among rows of words alone, the first is taken for a header only where there are many columns.
        coded = any(document.kinds.get(index) == "code" for index in span)
        worded = unlike is None and all(cell and len(cell.span) <= 3 for cell in rows[0])
        headed = (opens and grid.headed) or bool(unlike) or (worded and min(len(rows), len(rows[0])) > 2)
        # Entries may be stacked or dealt into columns, which would part the rows from what may be their header.
        if stays and not (headed or (worded and not coded)) and len(rows[0]) == 2 and all(name for name, _ in rows):
            yield span, Entries(tuple(_entry(document, name, value, ()) for name, value in rows if name))
        elif stays:
            yield span, Table(rows[0] if headed else None, tuple(rows[headed:]))


def _first_is_unlike(document: Document, rows: Sequence[Row]) -> bool | None:
    """Whether the first row has an empty corner, or differs from the figures and dates under it. None without any."""
    if rows[0][0] is None:
        return True
    unlike = []
    for first, *others in zip(*rows, strict=True):
        shapes = Counter(shape_of(document, cell) for cell in others if cell)
        usual = next((shape for shape, _ in shapes.most_common() if shape != "answer"), "words")
        if first and usual != "words":
            shape, texts = (
                shape_of(document, first),
                [text_of(document, cell.span) for cell in (first, *others) if cell],
            )
            # "Round 1" is unlike bare numbers.
            named = texts[0][0].isalpha() and not any(text[0].isalpha() for text in texts[1:])
            unlike.append(shape not in (usual, "answer") or (shape == "figure" and named))
    return 2 * sum(unlike) > len(unlike) if unlike else None


def take_rows(document: Document, runs: Sequence[Run], start: int) -> tuple[list[list[Run]], int]:
    """The rows from this run on, each with the lines that describe it, and where they end."""
    rows: list[list[Run]] = []
    for run in runs[start:]:
        last = rows[-1][-1] if rows else None
        describes = last and run.role in DESCRIBING and breaks_in(document.spaces[last.span[-1]]) < 2
        valued = (
            last and run.role == "value" and rows[-1][0].role == "label" and (last.role in ROWS or len(rows[-1]) == 2)
        )
        if last and ((valued and not _has_own_value(document, rows[-1], run)) or (describes and len(rows[-1]) < 5)):
            rows[-1].append(run)
        elif run.role in ROWS:
            rows.append([run])
        else:
            break
    # The lines after the last row describe it only as far as the other rows have such lines too.
    counts = [sum(run.role not in ROWS for run in row) for row in rows]
    usual = max(counts[:-1], default=0) if 3 * sum(map(bool, counts[:-1])) >= len(rows) - 1 else 0
    last_row = rows[-1]
    inline = len(rows) > 2 and not any(gap_after(document, row[-1]) is Gap.LINE for row in rows[:-1])
    lines = [n for n in range(1, len(last_row)) if inline or gap_after(document, last_row[n - 1]) is Gap.LINE]
    lines = [n for n in lines if all(run.role not in ROWS for run in last_row[n:])]
    opening = [document.spellings[last_row[n].span.start][0] for n in (0, *lines[:1])]
    # Under a timetable it is a remark on all rows.
    carried = (
        lines and opening[-1].islower() and not opening[0].islower() and shape_of(document, last_row[0]) == "words"
    )
    for n in lines[max(usual, bool(carried and last_row[lines[0]].span.start not in document.kinds)) :][:1]:
        del last_row[n:]
    return rows, start + sum(map(len, rows))


def _has_own_value(document: Document, row: Sequence[Run], value: Run) -> bool:
    """Whether a row is whole on its line, so that a value which opens another line is not its own."""
    inline = row[1:] and row[1].role == "value" and gap_after(document, row[0]) is not Gap.LINE
    return bool(inline) and not value.fixed and opens_anew(document, value.span.start)


def row_block(document: Document, rows: Sequence[Sequence[Run]], heading: Run | None) -> tuple[Block, Run | None]:
    """The rows as a table if all have the same several values, and else as entries.

    Also returns the heading, without the names of the columns if it ends in those: "Wine 175ml / 250ml / bottle".
    """
    cells = [[each for run in row[1:] for each in _at_slashes(document, run)] for row in rows]
    count = len(cells[0])
    plain = all(run.role in ROWS for row in rows for run in row) and all(row[0].role == "label" for row in rows)
    inline = all(gap_after(document, run) is not Gap.LINE for row in rows for run in row[:-1])
    if plain and inline and count > 1 and len(rows) > 1 and all(len(each) == count for each in cells):
        table = tuple((row[0], *each) for row, each in zip(rows, cells, strict=True))
        names = _at_slashes(document, heading, anywhere=True) if heading else []
        if heading and len(names) == count and len(document.shown(names[0].span)) > 2 and not heading.fixed:
            first = document.shown(names[0].span)[-2]
            header = (None, *(cut(document, each, first, each.span.stop, "value") for each in names))
            return Table(header, table), cut(document, heading, 0, first)
        if heading and len(names) == count and not heading.fixed:
            return Table((None, *(replace(each, role="value") for each in names)), table), None
        return Table(None, table), heading
    entries = []
    for name, *others in rows:
        values = [run for run in others if run.role == "value"]
        value = joined(values[0], values[-1]) if values else None
        entries.append(_entry(document, name, value, tuple(run for run in others if run.role != "value")))
    return _with_lone_codes(document, entries), heading


def _with_lone_codes(document: Document, entries: list[Entry]) -> Entries:
    """Where other dishes list numbers, the one number after a name is a code too."""
    if any(entry.codes and document.spellings[entry.codes.span.start][0].isdigit() for entry in entries):
        for n, entry in enumerate(entries):
            name, last = entry.name, entry.name.span[-1]
            if not entry.codes and len(name.span) > 1 and regex.fullmatch(r"\d\d?", document.spellings[last]):
                entries[n] = replace(
                    entry, name=cut(document, name, 0, last) or name, codes=cut(document, name, last, last + 1)
                )
    return Entries(tuple(entries))


def _at_slashes(document: Document, run: Run, *, anywhere: bool = False) -> list[Run]:
    """The prices of "£6 / £8 / £22", each with the slash after it."""
    slashes = [n for n in run.span[1:-1] if document.spellings[n] == "/" and n not in document.kinds]
    priced = all(document.kinds.get(n - 1) == document.kinds.get(n + 1) == "offer" for n in slashes)
    edges = [run.span.start, *(n + 1 for n in slashes if anywhere or priced), run.span.stop]
    return [each for start, stop in pairwise(edges) if (each := cut(document, run, start, stop))]


def _entry(document: Document, label: Run, value: Run | None, description: tuple[Run, ...]) -> Entry:
    """A dish's label may hold its codes and its description: "Soup (V) - with bread"."""
    name, shown = label, document.shown(label.span)
    priced = value is not None and shape_of(document, value) in ("offer", "figure") and not label.fixed
    bold = [n for n in shown if n in document.marked]
    ends = [n for n in shown[1:-2] if SEPARATOR.fullmatch(document.spellings[n]) and document.spellings[n] != "/"]
    ends = [
        n
        for n in (*ends, *(n for n in shown[:-2] if document.spellings[n].endswith(":")), *bold[-1:])
        if n not in document.kinds or document.kinds[n] == "name"
    ]
    if (
        priced
        and ends
        and (rest := cut(document, label, ends[0] + 1, label.span.stop, "body"))
        and len(LEADERS.sub("", text_of(document, rest.span)).split()) > 1
    ):
        name, description = cut(document, label, 0, ends[0] + 1) or label, (rest, *description)
    for first in document.shown(name.span)[1:][-_MOST_CODE_WORDS:] if priced else ():
        if _CODES.fullmatch(LEADERS.sub("", text_of(document, range(first, name.span.stop)))):
            return Entry(
                cut(document, name, 0, first) or name, cut(document, name, first, name.span.stop), description, value
            )
    return Entry(name, None, description, value)
