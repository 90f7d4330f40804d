"""A CSV, TSV, XLSX or plain text file in; its rows, and an account of how it was read, out."""

import os
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from emphasis_core.bulk.tables.assembly import (
    NoTextColumnError,
    Row,
    Table,
    no_text_column,
    with_header,
    without_header,
)
from emphasis_core.bulk.tables.delimited import DELIMITERS, lines, records
from emphasis_core.bulk.tables.foreign import refuse_binary
from emphasis_core.bulk.tables.header import COLUMNS, HEADER_WITHIN, column_name, find_header, is_prose, known_columns
from emphasis_core.bulk.tables.opening import MAX_ROWS, MAX_TABLE_BYTES, TextFile, is_workbook, open_sheet, open_text
from emphasis_core.bulk.tables.record import Record
from emphasis_core.io.files import read_bytes
from emphasis_core.io.terminal import plain

__all__ = ["COLUMNS", "MAX_ROWS", "MAX_TABLE_BYTES", "NoTextColumnError", "Row", "Table", "parse_table", "read_table"]


def read_table(path: str | os.PathLike[str], *, encoding: str | None = None) -> Table:
    return parse_table(read_bytes(path, what="file", limit=MAX_TABLE_BYTES), Path(path).name, encoding=encoding)


def parse_table(data: bytes, name: str, *, limit: int = MAX_ROWS, encoding: str | None = None) -> Table:
    name = plain(name)
    refuse_binary(data, name)
    if is_workbook(data):
        return _from_workbook(data, name, limit)
    file = open_text(data, name, encoding)
    table = _from_text(file, name, limit)
    rows = tuple(
        replace(row, notice=f"{row.notice} {doubt}".strip()) if (doubt := file.doubt(row.full_text, row.name)) else row
        for row in table.rows
    )
    return Table(rows, table.account, (*file.notices, *table.notices), file.encoding)


def _from_text(file: TextFile, name: str, limit: int) -> Table:
    text, source, delimiters = file.text, file.source, file.delimiters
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
    sheet = open_sheet(data, name, limit, find_header, "a text column")
    used = []
    if header := sheet.header:
        table = with_header(iter(sheet.records), header, sheet.source, name, limit)
        used = [at for at, cell in enumerate(header.cells) if column_name(cell) in COLUMNS]
    elif any(record.filled > 1 for record in sheet.records):
        raise no_text_column(name, sheet.records[0].cells)
    else:
        table = without_header(iter(sheet.records), sheet.source, name, limit)
    return replace(table, notices=(*table.notices, *sheet.notices(used)))


def _refuse_columns(sample: list[Record], name: str, *, typed: bool) -> None:
    """Refuse a file that plainly has columns, none of them called "text"."""
    split = [record for record in sample if len(record.cells) > 1 and not (typed and is_prose(record))]
    known = sample and len(sample[0].cells) > 1 and known_columns(sample[0])
    if known and is_prose(sample[0]):
        known = all(len(record.cells) > 1 for record in sample)
    if known or len(split) > max(1, 0.6 * len(sample)):
        raise no_text_column(name, (sample if known else split)[0].cells)
