"""A CSV, TSV, XLSX or plain text file in; its rows, and an account of how it was read, out."""

import os
import re
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from emphasis_core.bulk.tables.assembly import (
    MAX_ROWS,
    Row,
    Table,
    no_text_column,
    no_texts,
    too_many_rows,
    with_header,
    without_header,
)
from emphasis_core.bulk.tables.delimited import DELIMITERS, lines, records
from emphasis_core.bulk.tables.foreign import refuse_binary, refuse_markup
from emphasis_core.bulk.tables.header import COLUMNS, HEADER_WITHIN, column_name, find_header, is_prose, known_columns
from emphasis_core.bulk.tables.record import Record
from emphasis_core.errors import EmphasisError
from emphasis_core.io.decoding import decode
from emphasis_core.io.files import read_bytes
from emphasis_core.io.terminal import plain

__all__ = ["COLUMNS", "MAX_ROWS", "MAX_TABLE_BYTES", "Row", "Table", "parse_table", "read_table"]

MAX_TABLE_BYTES = 100_000_000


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
            return with_header(records(text, None), header, f"{source} in one column", name, limit)
        source = f"{source}, separated by {DELIMITERS[delimiter]}"
        return with_header(records(text, delimiter), header, source, name, limit, delimiter)
    if listed:
        return without_header(lines(text), source, name, limit)
    for each in delimiters:
        sample = list(islice(records(text, each), HEADER_WITHIN))
        if len(sample) > 1 and all(len(row.cells) == len(sample[0].cells) > 1 == row.filled for row in sample):
            # One column of a sheet, saved with its empty neighbours.
            joined = (Record(row.number, [each.join(row.cells).strip(each)]) for row in records(text, each))
            return without_header(joined, source, name, limit)
        _refuse_columns(sample, name, typed=each != "\t")
    return without_header(records(text, None), source, name, limit)


def _from_workbook(data: bytes, name: str, limit: int) -> Table:
    from emphasis_core.bulk.tables import workbook

    if workbook.fewest_rows(data, name) > limit + HEADER_WITHIN:
        raise too_many_rows(name, limit)
    with workbook.sheets(data, name) as sheets:
        headers = {sheet: header for sheet in sheets if (header := find_header(sheet.records))}
        if len(headers) > 1:
            titles = plain(", ".join(sheet.title for sheet in headers))
            raise EmphasisError(f"Several sheets of {name} have a text column: {titles}. Hide or remove all but one.")
        sheet = next(iter(headers), None) or next((sheet for sheet in sheets if next(sheet.records(), None)), None)
        if sheet is None:
            raise no_texts(name)
        found = sheet.whole(limit + HEADER_WITHIN)
    if len(found) > limit + HEADER_WITHIN:
        raise too_many_rows(name, limit)
    source, notices = f"Sheet “{plain(sheet.title)}”", []
    if header := headers.get(sheet):
        table = with_header(iter(found), header, source, name, limit)
        titles_used = (column_name(cell) for at, cell in enumerate(header.cells) if at in sheet.hidden_columns)
        notices += [f"The column “{each}” is hidden, but is used." for each in titles_used if each in COLUMNS]
    elif any(record.filled > 1 for record in found):
        raise no_text_column(name, found[0].cells)
    else:
        table = without_header(iter(found), source, name, limit)
    if hidden := sheet.hidden_rows:
        numbers = ", ".join(map(str, hidden[:10])) + ", …" * (len(hidden) > 10)
        count = f"{len(hidden):,} hidden rows are" if len(hidden) > 1 else "1 hidden row is"
        notices.append(f"{count} left out: {numbers}. Unhide rows, or clear the filter, to include them.")
    return replace(table, notices=(*table.notices, *notices))


def _refuse_columns(sample: list[Record], name: str, *, typed: bool) -> None:
    """Refuse a file that plainly has columns, none of them called "text"."""
    split = [record for record in sample if len(record.cells) > 1 and not (typed and is_prose(record))]
    known = sample and len(sample[0].cells) > 1 and known_columns(sample[0])
    if known and is_prose(sample[0]):
        known = all(len(record.cells) > 1 for record in sample)
    if known or len(split) > max(1, 0.6 * len(sample)):
        raise no_text_column(name, (sample if known else split)[0].cells)
