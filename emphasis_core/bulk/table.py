"""A CSV, TSV, XLSX or plain text file in; its rows, and an account of how it was read, out."""

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from emphasis_core.bulk import workbook
from emphasis_core.bulk.delimited import DELIMITERS, Record, records
from emphasis_core.errors import EmphasisError
from emphasis_core.io.decoding import decode_text
from emphasis_core.io.files import read_bytes

MAX_ROWS = 100_000
MAX_TABLE_BYTES = 100_000_000
COLUMNS = ("text", "details", "style", "size", "palette", "name")
_HEADER_WITHIN = 30

Reader = Callable[[], Iterator[Record]]


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    text: str
    details: str = ""
    style: str = ""
    size: str = ""
    palette: str = ""
    name: str = ""
    error: str = ""

    @property
    def full_text(self) -> str:
        return f"{self.text}\n{self.details}" if self.details else self.text


@dataclass(frozen=True)
class Table:
    rows: tuple[Row, ...]
    account: str


def read_table(path: str | os.PathLike[str]) -> Table:
    return parse_table(read_bytes(path, what="file", limit=MAX_TABLE_BYTES), Path(path).name)


def parse_table(data: bytes, name: str, *, limit: int = MAX_ROWS) -> Table:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise EmphasisError(
            f"{name} is an old or password-protected workbook. Save it as XLSX or CSV, without a password."
        )
    if data.startswith(b"PK\x03\x04"):
        return _from_workbook(data, name, limit)
    text, encoding = decode_text(data, what=name)
    text = re.sub(r"\r+\n|\r", "\n", text).rstrip("\x1a")
    # A table copied from a chat or a README comes inside a code fence.
    text = re.sub(r"(?m)^```\w* *$", "", text)
    delimiters = list(DELIMITERS)
    if declared := re.match(r'"?sep=([,;\t|])"?\n', text):
        text, delimiters = text[declared.end() :], [declared[1]]
    plain = Path(name).suffix.lower() not in (".csv", ".tsv", ".tab")
    headers = {each: header for each in delimiters if (header := _find_header(partial(records, text, each)))}
    if plain:
        # In a list of texts, a line may well say "Text" or "Call, text, write".
        first = next(records(text, None), (0, []))[0]
        headers = {
            each: header
            for each, header in headers.items()
            if sum(_column(cell) in COLUMNS for cell in header[1]) > 1
            or (header[0] == first and (each == "\t" or len(header[1]) == 1))
        }
    if headers:
        delimiter, header = min(headers.items(), key=lambda item: (item[1][0], -len(item[1][1])))
        if len(header[1]) == 1:
            return _with_header(partial(records, text, None), header, f"{encoding} text in one column", name, limit)
        source = f"{encoding} text, separated by {DELIMITERS[delimiter]}"
        return _with_header(partial(records, text, delimiter), header, source, name, limit, DELIMITERS[delimiter])
    if plain:
        lines = ((number, [line]) for number, line in enumerate(text.split("\n"), 1) if line.strip())
        return _without_header(lines, f"{encoding} text", name, limit)
    for each in delimiters:
        _refuse_columns(partial(records, text, each), name, typed=each != "\t")
    return _without_header(records(text, None), f"{encoding} text", name, limit)


def _from_workbook(data: bytes, name: str, limit: int) -> Table:
    if workbook.fewest_rows(data) > limit + _HEADER_WITHIN:
        raise _too_many(name, limit)
    with workbook.sheets(data) as sheets:
        headers = {title: header for title, reader in sheets.items() if (header := _find_header(reader))}
        if len(headers) > 1:
            raise EmphasisError(
                f"Several sheets of {name} have a text column: {', '.join(headers)}. Hide or remove all but one."
            )
        for title, header in headers.items():
            return _with_header(sheets[title], header, f"Sheet “{title}”", name, limit)
        title = next((title for title, reader in sheets.items() if next(reader(), None)), "")
        if not title:
            raise _empty(name)
        if any(sum(bool(cell.strip()) for cell in cells) > 1 for _, cells in islice(sheets[title](), limit)):
            raise _no_text_column(name, next(sheets[title]())[1])
        return _without_header(((n, ["".join(cells)]) for n, cells in sheets[title]()), f"Sheet “{title}”", name, limit)


def _column(cell: str) -> str:
    return cell.strip().strip("\ufeff\u200b*:#' ").lower()


def _find_header(reader: Reader) -> Record | None:
    candidates = [row for row in islice(reader(), _HEADER_WITHIN) if "text" in map(_column, row[1])]
    # A title may itself be the one word "Text".
    return max(candidates[:2], key=lambda row: len(set(map(_column, row[1])).intersection(COLUMNS)), default=None)


def _with_header(reader: Reader, header: Record, source: str, name: str, limit: int, separators: str = "") -> Table:
    start, titles = header[0], [_column(cell) for cell in header[1]]
    if doubled := next((column for column in COLUMNS if titles.count(column) > 1), None):
        raise EmphasisError(f"{name} has two columns called “{doubled}”, in row {start}. Rename or remove one.")
    places = {column: titles.index(column) for column in COLUMNS if column in titles}

    error = f"This row has more cells than the header. Put quotation marks around a text that holds {separators}."

    def rows() -> Iterator[Row]:
        for number, cells in reader():
            if number > start and cells != header[1]:
                values = {column: cells[at].strip() if at < len(cells) else "" for column, at in places.items()}
                spilled = separators and any(cell.strip() for cell in cells[len(titles) :])
                yield Row(number, **values, error=error if spilled else "")

    account = f"{source}, with the header in row {start}. Columns used: {', '.join(places)}."
    if ignored := [
        cell.strip() for cell, title in zip(header[1], titles, strict=True) if title and title not in COLUMNS
    ]:
        account += f" Ignored: {', '.join(ignored)}."
    return _table(rows(), account, name, limit)


def _without_header(lines: Iterator[Record], source: str, name: str, limit: int) -> Table:
    rows = (Row(number, cells[0].strip()) for number, cells in lines)
    return _table(rows, f"{source} with no header, so each line is one text.", name, limit)


def _refuse_columns(reader: Reader, name: str, *, typed: bool) -> None:
    """Refuse a file that plainly has columns, none of them called "text". In prose a space follows each comma."""
    sample = [cells for _, cells in islice(reader(), _HEADER_WITHIN)]
    split = [cells for cells in sample if len(cells) > 1 and not (typed and all(c.startswith(" ") for c in cells[1:]))]
    known = sample and len(sample[0]) > 1 and any(_column(cell) in COLUMNS for cell in sample[0])
    if known or len(split) > max(1, 0.6 * len(sample)):
        raise _no_text_column(name, sample[0] if known else split[0])


def _table(rows: Iterator[Row], account: str, name: str, limit: int) -> Table:
    kept = tuple(islice(rows, limit + 1))
    if len(kept) > limit:
        raise _too_many(name, limit)
    if not kept:
        raise _empty(name)
    return Table(kept, f"{len(kept):,} {'row' if len(kept) == 1 else 'rows'}. {account}")


def _too_many(name: str, limit: int) -> EmphasisError:
    larger = f", or use `emphasis batch`, which takes {MAX_ROWS:,}" if limit < MAX_ROWS else ""
    return EmphasisError(f"{name} has more than {limit:,} rows. Split it into smaller files{larger}.")


def _empty(name: str) -> EmphasisError:
    return EmphasisError(f"{name} holds no texts. Put one text in each row.")


def _no_text_column(name: str, cells: list[str]) -> EmphasisError:
    found = ", ".join(f"“{cell.strip()[:30]}”" for cell in cells[:8])
    return EmphasisError(
        f"{name} has columns, but none called “text” (found {found}). Give the texts' column that header."
    )
