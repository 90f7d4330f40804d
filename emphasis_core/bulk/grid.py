"""A table with any columns, for merging: its columns' names, and its rows' cells."""

import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from pathlib import Path

import regex

from emphasis_core.bulk.fields import column_key
from emphasis_core.bulk.tables.assembly import body_of, counted
from emphasis_core.bulk.tables.delimited import DELIMITERS, records
from emphasis_core.bulk.tables.foreign import refuse_binary
from emphasis_core.bulk.tables.header import HEADER_WITHIN, is_prose
from emphasis_core.bulk.tables.opening import (
    MAX_ROWS,
    MAX_TABLE_BYTES,
    TextFile,
    is_workbook,
    open_sheet,
    open_text,
    too_many_rows,
)
from emphasis_core.bulk.tables.record import Reader, Record
from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import read_bytes
from emphasis_core.io.terminal import plain

WHOLE_ROW = -1
"""The place, among a record's errors and notices, of one that is about no single cell."""
_MOST_TITLE_LINES = 3
_SIGNS = regex.compile(r"[\s()\[\]]*+[\p{Sc}%][\s\p{Sc}%()\[\]]*")
_SUMS = regex.compile(
    r"(?i)\s*+(?:(?:grand |sub-?)?total[es]?|sum(?:me)?|gesamt|totaal):?\s(?=.*\d)[\s\d\p{Sc}%.,'’-]+"
)


@dataclass(frozen=True)
class Grid:
    columns: tuple[str, ...]
    records: Sequence[Record]
    account: str = ""
    """How the file was read."""
    notices: tuple[str, ...] = ()
    encoding: str | None = None
    """The codec of a text file, if it was named or had to be guessed."""


def read_grid(
    path: str | os.PathLike[str], *, wanted: Collection[str] = (), headed: bool = True, encoding: str | None = None
) -> Grid:
    data = read_bytes(path, what="file", limit=MAX_TABLE_BYTES)
    return parse_grid(data, Path(path).name, wanted=wanted, headed=headed, encoding=encoding)


def parse_grid(
    data: bytes,
    name: str,
    *,
    wanted: Collection[str] = (),
    headed: bool = True,
    limit: int = MAX_ROWS,
    encoding: str | None = None,
) -> Grid:
    """The `wanted` columns, if any, tell the header from a title above it. Without `headed` every row is data."""
    name, keys = plain(name), set(map(column_key, wanted))
    refuse_binary(data, name)
    if is_workbook(data):
        return _from_workbook(data, name, keys, headed, limit)
    file = open_text(data, name, encoding)
    delimiter = _delimiter(file, keys)
    sample = list(islice(records(file.text, delimiter), HEADER_WITHIN))
    header = _header(sample, keys) if headed else None
    found = (_checked(each, header, delimiter, file) for each in records(file.text, delimiter))
    source = f"{file.source}, separated by {DELIMITERS[delimiter]}" if delimiter else f"{file.source} in one column"
    grid = _grid(found, header, source, name, limit, delimiter or "")
    return replace(grid, notices=(*file.notices, *grid.notices), encoding=file.encoding)


def blank_rows(count: int, *, limit: int = MAX_ROWS) -> Grid:
    """Rows with no cells, for pieces that differ only in their running number."""
    if isinstance(count, bool) or not isinstance(count, int) or not 1 <= count <= limit:
        raise EmphasisError(f"Cannot make {count!r} pieces. Give a count from 1 to {limit:,}.")
    return Grid((), [Record(number, []) for number in range(1, count + 1)])


def mapped_rows(rows: Iterable[Mapping[str, object]]) -> Grid:
    """A program's rows. None is an empty cell, and any other value is printed as `str` gives it."""
    listed = list(islice(rows, MAX_ROWS + 1))
    if len(listed) > MAX_ROWS:
        raise too_many_rows("The table", MAX_ROWS)
    if not listed or not all(isinstance(row, Mapping) for row in listed):
        raise EmphasisError("Give at least one row, and each as a mapping such as {'Name': 'April Hall'}.")
    columns = tuple(dict.fromkeys(column for row in listed for column in row))
    cells = ([("" if (value := row.get(column)) is None else str(value)) for column in columns] for row in listed)
    return Grid(tuple(map(str, columns)), [Record(number, each) for number, each in enumerate(cells, 1)])


def _from_workbook(data: bytes, name: str, keys: set[str], headed: bool, limit: int) -> Grid:
    def with_all_columns(reader: Reader) -> Record | None:
        return next((each for each in islice(reader(), HEADER_WITHIN) if _known(each, keys) == len(keys) > 0), None)

    sheet = open_sheet(data, name, limit, with_all_columns, "the text's columns")
    header = _header(sheet.records[:HEADER_WITHIN], keys) if headed else None
    grid = _grid(iter(sheet.records), header, sheet.source, name, limit)
    used = [at for at, column in enumerate(grid.columns) if column_key(column) in keys]
    return replace(grid, notices=(*grid.notices, *replace(sheet, header=header).notices(used)))


def _known(record: Record, keys: set[str]) -> int:
    return len(keys.intersection(map(column_key, record.cells)))


def _header(sample: list[Record], keys: set[str]) -> Record | None:
    """The row that names the most wanted columns, or else the first that is about as full as the rest."""
    if not sample:
        return None
    if _known(best := max(sample, key=lambda each: (_known(each, keys), each.filled)), keys):
        return best if best.filled > 1 else next(each for each in sample if _known(each, keys))
    counts = Counter(each.filled for each in sample)
    usual = max(counts, key=lambda filled: (counts[filled], filled))
    if usual == 1 and sample[0].filled == 1:
        # In one column, only an empty row sets a title apart.
        apart = (below for above, below in pairwise(sample[: _MOST_TITLE_LINES + 1]) if below.number > above.number + 1)
        dense = all(below.number == above.number + 1 for above, below in pairwise(sample[_MOST_TITLE_LINES:]))
        return next(apart, sample[0]) if dense and len(sample) > _MOST_TITLE_LINES + 1 else sample[0]
    return next(each for each in sample if each.filled > 1 and 2 * each.filled > usual)


def _delimiter(file: TextFile, keys: set[str]) -> str | None:
    """The one that gives the most wanted columns, and then the most rows as wide as the header."""

    def merit(delimiter: str) -> tuple[int, float, bool]:
        sample = list(islice(records(file.text, delimiter), HEADER_WITHIN))
        header = _header(sample, keys)
        if header is None or len(header.cells) == 1 or (is_prose(header) and header is not sample[0]):
            return 0, 0, False
        below = [each for each in sample if each.number >= header.number]
        return (
            _known(header, keys),
            sum(len(r.cells) == len(header.cells) for r in below) / len(below),
            delimiter == "\t",
        )

    best = max(file.delimiters, key=merit)
    whole = max((_known(each, keys) for each in islice(records(file.text, None), HEADER_WITHIN)), default=0)
    known, share, _ = merit(best)
    return best if share and known >= whole else None


def _checked(record: Record, header: Record | None, delimiter: str | None, file: TextFile) -> Record:
    if header and delimiter and any(cell.strip() for cell in record.cells[len(header.cells) :]):
        fix = f"Put quotation marks around a cell that holds {DELIMITERS[delimiter]}."
        return record._replace(errors={WHOLE_ROW: f"This row has more cells than the header. {fix}"})
    doubt = file.doubt(*record.cells)
    return record._replace(notices={WHOLE_ROW: doubt}) if doubt else record


def _grid(found: Iterator[Record], header: Record | None, source: str, name: str, limit: int, mark: str = "") -> Grid:
    below = body_of((each for each in found if each.number > header.number), header, mark) if header else found
    rows = list(islice(below, limit + 1))
    if len(rows) > limit:
        raise too_many_rows(name, limit)
    if not rows:
        raise EmphasisError(
            f"{name} has no rows under a header. Name the columns first, then give a row for each piece."
        )
    rows, notices = _without_asides(rows)
    titles = [" ".join(cell.strip("\ufeff\u200b").split()) for cell in header.cells] if header else []
    filled = {at for row in rows for at, cell in enumerate(row.cells) if cell.strip() and WHOLE_ROW not in row.errors}
    titles += [""] * (max(filled, default=0) + 1 - len(titles))
    columns = tuple(title or (f"Column {at + 1}" if at in filled else "") for at, title in enumerate(titles))
    place = f"with the header in row {header.number}" if header else "with no header"
    return Grid(columns, rows, f"{counted(len(rows))}. {source}, {place}.", notices)


def _without_asides(rows: list[Record]) -> tuple[list[Record], tuple[str, ...]]:
    """A row of currency signs under the header, and a last row of sums, are no pieces."""
    asides = {}
    if len(rows) > 1 and _SIGNS.fullmatch("".join(rows[0].cells)):
        asides[rows[0].number] = "holds only units"
    if len(rows) > 2 and _SUMS.fullmatch(" ".join(rows[-1].cells)):
        asides[rows[-1].number] = "adds up the others"
    notices = tuple(f"Row {number} {cause}, so it is left out." for number, cause in asides.items())
    return [row for row in rows if row.number not in asides], notices
