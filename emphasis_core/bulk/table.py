"""A CSV, TSV, XLSX or plain text file in; its rows, and an account of how it was read, out."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice, takewhile
from pathlib import Path

from emphasis_core.bulk.tables.delimited import DELIMITERS, lines, records
from emphasis_core.bulk.tables.foreign import refuse_binary, refuse_markup
from emphasis_core.bulk.tables.header import (
    COLUMNS,
    HEADER_WITHIN,
    column_name,
    find_header,
    is_prose,
    known_columns,
    may_be_header,
)
from emphasis_core.bulk.tables.record import Record
from emphasis_core.errors import EmphasisError
from emphasis_core.io.decoding import decode
from emphasis_core.io.files import read_bytes
from emphasis_core.io.terminal import plain

__all__ = ["COLUMNS", "MAX_ROWS", "MAX_TABLE_BYTES", "Row", "Table", "parse_table", "read_table"]

MAX_ROWS = 100_000
MAX_TABLE_BYTES = 100_000_000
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


def read_table(path: str | os.PathLike[str], *, encoding: str | None = None) -> Table:
    return parse_table(read_bytes(path, what="file", limit=MAX_TABLE_BYTES), Path(path).name, encoding=encoding)


def parse_table(data: bytes, name: str, *, limit: int = MAX_ROWS, encoding: str | None = None) -> Table:
    name = plain(name)
    refuse_binary(data, name)
    if data.startswith(b"PK\x03\x04"):
        return _from_workbook(data, name, limit)
    decoded = decode(data, what=name, encoding=encoding)
    refuse_markup(decoded.text, name)
    table = _from_text(decoded.text, f"{decoded.label} text", name, limit)
    notices = (decoded.notice, *table.notices) if decoded.notice else table.notices
    return replace(table, notices=notices, encoding=decoded.encoding if encoding or decoded.notice else None)


def _from_text(text: str, source: str, name: str, limit: int) -> Table:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if "```" in text:
        # A table copied from a chat or a README comes inside a code fence.
        text = re.sub(r"(?m)^```\w* *$", "", text, count=2)
    delimiters = list(DELIMITERS)
    if declared := re.match(r'"?sep=([,;\t|])"?\n', text):
        text, delimiters = text[declared.end() :], [declared[1]]
    listed = Path(name).suffix.lower() not in (".csv", ".tsv", ".tab")
    headers = {each: header for each in delimiters if (header := find_header(partial(records, text, each)))}
    if listed:
        # In a list of texts, a line may well say "Text" or "Call, text, write".
        first = next(records(text, None), Record(0, [])).number
        headers = {
            each: header
            for each, header in headers.items()
            if known_columns(header) > 1 or (header.number == first and (each == "\t" or header.filled == 1))
        }
    if headers:
        delimiter, header = min(headers.items(), key=lambda item: (item[1].number, -len(item[1].cells)))
        if len(header.cells) == 1:
            return _with_header(records(text, None), header, f"{source} in one column", name, limit)
        source = f"{source}, separated by {DELIMITERS[delimiter]}"
        return _with_header(records(text, delimiter), header, source, name, limit, delimiter)
    if listed:
        return _without_header(lines(text), source, name, limit)
    for each in delimiters:
        sample = list(islice(records(text, each), HEADER_WITHIN))
        if len(sample) > 1 and all(len(row.cells) == len(sample[0].cells) > 1 == row.filled for row in sample):
            # One column of a sheet, saved with its empty neighbours.
            joined = (Record(row.number, [each.join(row.cells).strip(each)]) for row in records(text, each))
            return _without_header(joined, source, name, limit)
        _refuse_columns(sample, name, typed=each != "\t")
    return _without_header(records(text, None), source, name, limit)


def _from_workbook(data: bytes, name: str, limit: int) -> Table:
    from emphasis_core.bulk.tables import workbook

    if workbook.fewest_rows(data, name) > limit + HEADER_WITHIN:
        raise _too_many(name, limit)
    with workbook.sheets(data, name) as sheets:
        headers = {sheet: header for sheet in sheets if (header := find_header(sheet.records))}
        if len(headers) > 1:
            titles = plain(", ".join(sheet.title for sheet in headers))
            raise EmphasisError(f"Several sheets of {name} have a text column: {titles}. Hide or remove all but one.")
        sheet = next(iter(headers), None) or next((sheet for sheet in sheets if next(sheet.records(), None)), None)
        if sheet is None:
            raise _empty(name)
        found = sheet.whole(limit + HEADER_WITHIN)
    if len(found) > limit + HEADER_WITHIN:
        raise _too_many(name, limit)
    source, notices = f"Sheet “{plain(sheet.title)}”", []
    if header := headers.get(sheet):
        table = _with_header(iter(found), header, source, name, limit)
        titles_used = (column_name(cell) for at, cell in enumerate(header.cells) if at in sheet.hidden_columns)
        notices += [f"The column “{each}” is hidden, but is used." for each in titles_used if each in COLUMNS]
    elif any(record.filled > 1 for record in found):
        raise _no_text_column(name, found[0].cells)
    else:
        table = _without_header(iter(found), source, name, limit)
    if hidden := sheet.hidden_rows:
        numbers = ", ".join(map(str, hidden[:10])) + ", …" * (len(hidden) > 10)
        count = f"{len(hidden):,} hidden rows are" if len(hidden) > 1 else "1 hidden row is"
        notices.append(f"{count} left out: {numbers}. Unhide rows, or clear the filter, to include them.")
    return replace(table, notices=(*table.notices, *notices))


def _with_header(found: Iterator[Record], header: Record, source: str, name: str, limit: int, mark: str = "") -> Table:
    """`mark` is the delimiter of a text file."""
    titles = [column_name(cell) for cell in header.cells]
    if doubled := next((column for column in COLUMNS if titles.count(column) > 1), None):
        raise EmphasisError(f"{name} has two columns called “{doubled}”, in row {header.number}. Rename or remove one.")
    places = {column: titles.index(column) for column in COLUMNS if column in titles}
    above = list(takewhile(lambda record: record.number < header.number, found))
    # A long file may repeat its header, and a Markdown table has a rule under it.
    body = (r for r in found if r.cells != header.cells and not (mark == "|" and all(map(_RULE.fullmatch, r.cells))))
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
    values, errors, notices = {}, [], []
    for column, at in places.items():
        value = values[column] = record.cells[at].strip() if at < len(record.cells) else ""
        if at in record.errors:
            errors.append(f"The {column} cell {record.errors[at]}")
        elif _FAILED.fullmatch(value):
            errors.append(f"The {column} cell shows the error {value}. Mend it in the spreadsheet.")
        if at in record.notices:
            notices.append(f"The {column} cell {record.notices[at]}")
    return Row(record.number, **values, error=" ".join(errors), notice=" ".join(notices))


def _without_header(found: Iterator[Record], source: str, name: str, limit: int) -> Table:
    rows = (_row(each, {"text": next((at for at, c in enumerate(each.cells) if c.strip()), 0)}) for each in found)
    table = _table(rows, f"{source} with no header, so each line is one text.", name, limit)
    if len(table.rows) > 1 and may_be_header(first := table.rows[0].text):
        doubt = f"The first line, {_quoted([first])}, gets a poster too. If it is a header, change it to “text”."
        return replace(table, notices=(doubt,))
    return table


def _refuse_columns(sample: list[Record], name: str, *, typed: bool) -> None:
    """Refuse a file that plainly has columns, none of them called "text"."""
    split = [record for record in sample if len(record.cells) > 1 and not (typed and is_prose(record))]
    known = sample and len(sample[0].cells) > 1 and known_columns(sample[0])
    if known and is_prose(sample[0]):
        known = all(len(record.cells) > 1 for record in sample)
    if known or len(split) > max(1, 0.6 * len(sample)):
        raise _no_text_column(name, (sample if known else split)[0].cells)


def _table(rows: Iterator[Row], account: str, name: str, limit: int) -> Table:
    kept = tuple(islice(rows, limit + 1))
    if len(kept) > limit:
        raise _too_many(name, limit)
    if not kept:
        raise _empty(name)
    return Table(kept, f"{len(kept):,} {'row' if len(kept) == 1 else 'rows'}. {account}")


def _quoted(cells: Iterable[str]) -> str:
    return ", ".join(f"“{plain(cell.strip()[:30])}”" for cell in islice(cells, 8))


def _too_many(name: str, limit: int) -> EmphasisError:
    larger = f", or use `emphasis batch`, which takes {MAX_ROWS:,}" if limit < MAX_ROWS else ""
    return EmphasisError(f"{name} has more than {limit:,} rows. Split it into smaller files{larger}.")


def _empty(name: str) -> EmphasisError:
    return EmphasisError(f"{name} holds no texts. Put one text in each row.")


def _no_text_column(name: str, cells: list[str]) -> EmphasisError:
    return EmphasisError(
        f"{name} has columns, but none called “text” (found {_quoted(cells)}). Give the texts' column that header."
    )
