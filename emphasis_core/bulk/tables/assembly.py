"""A file's records in, a Table of Rows out, with or without a header."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from typing import Any, cast

from emphasis_core.bulk.tables.delimited import DELIMITERS
from emphasis_core.bulk.tables.header import COLUMNS, column_name, is_prose, may_be_header
from emphasis_core.bulk.tables.opening import no_texts, too_many_rows
from emphasis_core.bulk.tables.record import Record
from emphasis_core.errors import EmphasisError
from emphasis_core.io.terminal import plain

# What a spreadsheet writes into a CSV for a formula that failed, or a number that did not fit its column.
_FAILED = re.compile(r"#(?:N/A|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?|#{4,})|Err:5\d\d")
_RULE = re.compile(r"\s*(?::?-{3,}:?\s*)?")


@dataclass(frozen=True, slots=True)
class Row:
    """Its cells as the file shows them. An empty cell leaves that choice to the design."""

    number: int
    text: str
    details: str = ""
    style: str = ""
    size: str = ""
    palette: str = ""
    name: str = ""
    purpose: str = ""
    picture: str = ""
    pairing: str = ""
    ink: str = ""
    bleed: str = ""
    crop_marks: str = ""
    per_sheet: str = ""
    keep: str = ""
    pages: str = ""
    values: tuple[str, ...] = ()
    """Of a merged piece's fields, in their order."""
    suffix: str = ""
    """For its file's name, where one row gives several posters."""
    error: str = ""
    """Why the row can have no poster."""
    notice: str = ""
    """How its cells may differ from what the file shows."""

    @property
    def full_text(self) -> str:
        return f"{self.text}\n{self.details}" if self.details else self.text


@dataclass(frozen=True)
class Table:
    rows: tuple[Row, ...]
    account: str
    notices: tuple[str, ...] = ()
    """What was left out or guessed in the file as a whole."""
    encoding: str | None = None
    """The codec of a text file, if it was named or had to be guessed."""


def with_header(found: Iterator[Record], header: Record, source: str, name: str, limit: int, mark: str = "") -> Table:
    """`mark` is the delimiter of a text file."""
    titles = [column_name(cell) for cell in header.cells]
    if doubled := next((column for column in COLUMNS if titles.count(column) > 1), None):
        raise EmphasisError(f"{name} has two columns called “{doubled}”, in row {header.number}. Rename or remove one.")
    places = {column: titles.index(column) for column in COLUMNS if column in titles}
    above = list(takewhile(lambda record: record.number < header.number, found))
    body = body_of(found, header, mark)
    rows = (_row(record, places) if not mark else _delimited_row(record, header, places, mark) for record in body)
    account = f"{source}, with the header in row {header.number}. Columns used: {', '.join(places)}."
    if ignored := [cell for cell, title in zip(header.cells, titles, strict=True) if title and title not in COLUMNS]:
        account += f" Ignored: {', '.join(plain(cell.strip()[:60]) for cell in ignored[:30])}."
    table = _table(rows, account, name, limit)
    if above and header.filled == 1:
        # In a single column, nothing tells a title from a text.
        quoted = _quoted(" ".join(record.cells) for record in above)
        return replace(table, notices=(f"What stands above the header is taken for a title, and left out: {quoted}.",))
    return table


def body_of(found: Iterator[Record], header: Record, mark: str) -> Iterator[Record]:
    """A long file may repeat its header, and a Markdown table has a rule under it."""
    return (r for r in found if r.cells != header.cells and not (mark == "|" and all(map(_RULE.fullmatch, r.cells))))


def _delimited_row(record: Record, header: Record, places: dict[str, int], mark: str) -> Row:
    """A row of a text file, in which a text with no quotation marks around it may have fallen into several cells."""
    cells, at = record.cells, places["text"]
    longer = len(cells) > len(header.cells)
    named = max(index for index, title in enumerate(header.cells) if title.strip()) + 1
    beyond = [cell for cell in cells[named:] if cell.strip()]
    if header.filled == 1 and beyond and (longer or all(cell.startswith(" ") for cell in beyond)):
        return _row(Record(record.number, [mark.join(cells[at:]).rstrip(f"{mark} ")]), {"text": 0})
    spaced = any(cell.startswith(" ") and cell.strip() for cell in cells[1:]) and not is_prose(header)
    row = _row(record, places)
    if longer and (beyond or spaced):
        fix = f"Put quotation marks around a text that holds {DELIMITERS[mark]}."
        return replace(row, error=f"This row has more cells than the header. {fix}")
    return replace(row, notice=f"A column with no header is left out: {_quoted(beyond)}.") if beyond else row


def _row(record: Record, places: dict[str, int]) -> Row:
    values, error, notice = cells_of(record, places)
    return Row(record.number, error=error, notice=notice, **cast(dict[str, Any], values))


def cells_of(record: Record, places: Mapping[str, int]) -> tuple[dict[str, str], str, str]:
    """The cells of some columns by their names, why they cannot be used, and how they may differ from the file's."""
    values, errors, notices = {}, [], []
    for column, at in places.items():
        value = values[column] = record.cells[at].strip() if at < len(record.cells) else ""
        if at in record.errors:
            errors.append(f"The {column} cell {record.errors[at]}")
        elif _FAILED.fullmatch(value):
            errors.append(f"The {column} cell shows the error {value}. Mend it in the spreadsheet.")
        if at in record.notices:
            notices.append(f"The {column} cell {record.notices[at]}")
    return values, " ".join(errors), " ".join(notices)


def without_header(found: Iterator[Record], source: str, name: str, limit: int) -> Table:
    rows = (_row(each, {"text": next((at for at, c in enumerate(each.cells) if c.strip()), 0)}) for each in found)
    table = _table(rows, f"{source} with no header, so each line is one text.", name, limit)
    if len(table.rows) > 1 and may_be_header(first := table.rows[0].text):
        doubt = f"The first line, {_quoted([first])}, gets a poster too. If it is a header, change it to “text”."
        return replace(table, notices=(doubt,))
    return table


def _table(rows: Iterator[Row], account: str, name: str, limit: int) -> Table:
    kept = tuple(islice(rows, limit + 1))
    if len(kept) > limit:
        raise too_many_rows(name, limit)
    if not kept:
        raise no_texts(name)
    return Table(kept, f"{counted(len(kept))}. {account}")


def counted(rows: int) -> str:
    return f"{rows:,} {'row' if rows == 1 else 'rows'}"


def _quoted(cells: Iterable[str]) -> str:
    return ", ".join(f"“{plain(cell.strip()[:30])}”" for cell in islice(cells, 8))


class NoTextColumnError(EmphasisError):
    """The table is one to merge into a text."""


def no_text_column(name: str, cells: list[str]) -> NoTextColumnError:
    return NoTextColumnError(
        f"{name} has columns, but none called “text” (found {_quoted(cells)}). Give the texts' column that header, "
        "or give one text with the columns as its fields, as in --text 'Well done, {Name}'."
    )
