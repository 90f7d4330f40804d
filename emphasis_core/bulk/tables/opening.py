"""What every table needs before its header is sought: a text file's lines, or one sheet of a workbook."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass

from emphasis_core.bulk.tables.delimited import DELIMITERS
from emphasis_core.bulk.tables.foreign import refuse_markup, unknown_binary
from emphasis_core.bulk.tables.header import HEADER_WITHIN
from emphasis_core.bulk.tables.record import Reader, Record
from emphasis_core.errors import EmphasisError
from emphasis_core.io.decoding import decode
from emphasis_core.io.terminal import plain

MAX_ROWS = 100_000
MAX_TABLE_BYTES = 100_000_000


@dataclass(frozen=True)
class TextFile:
    text: str
    """With LF for its line ends."""
    delimiters: tuple[str, ...]
    """Those that may part its cells."""
    source: str
    """What an account calls it."""
    encoding: str | None
    """Its codec, if that was named or had to be guessed."""
    notices: tuple[str, ...]
    guess: str
    """The name of the encoding, if it had to be guessed."""

    def doubt(self, *cells: str) -> str:
        """The notice for a row whose letters depend on a guessed encoding."""
        if not self.guess or all(map(str.isascii, cells)):
            return ""
        return f"The file was read as {self.guess}. If this row's letters look wrong, save the file as UTF-8."


@dataclass(frozen=True)
class Worksheet:
    records: list[Record]
    header: Record | None
    source: str
    hidden_rows: list[int]
    hidden_columns: set[int]

    def notices(self, used: Collection[int]) -> list[str]:
        """`used` has the places of the columns that are printed."""
        titles = self.header.cells if self.header else []
        hidden = (plain(title.strip()) for at, title in enumerate(titles) if at in used and at in self.hidden_columns)
        notices = [f"The column “{title}” is hidden, but is used." for title in hidden]
        if rows := self.hidden_rows:
            numbers = ", ".join(map(str, rows[:10])) + ", …" * (len(rows) > 10)
            count = f"{len(rows):,} hidden rows are" if len(rows) > 1 else "1 hidden row is"
            notices.append(f"{count} left out: {numbers}. Unhide rows, or clear the filter, to include them.")
        return notices


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def open_text(data: bytes, name: str, encoding: str | None) -> TextFile:
    try:
        decoded = decode(data, what=name, encoding=encoding)
    except EmphasisError:
        # Even UTF-16 has no more than three zero bytes in a row.
        if bytes(4) in data[:4096]:
            raise unknown_binary(name) from None
        raise
    refuse_markup(decoded.text, name)
    text = decoded.text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if "```" in text:
        # A table copied from a chat or a README comes inside a code fence.
        text = re.sub(r"(?m)^```\w* *$", "", text, count=2)
    delimiters = tuple(DELIMITERS)
    if declared := re.match(r'"?sep=([,;\t|])"?\n', text):
        text, delimiters = text[declared.end() :], (declared[1],)
    return TextFile(
        text,
        delimiters,
        source=f"{decoded.label} text",
        encoding=decoded.encoding if encoding or decoded.notice else None,
        notices=(decoded.notice,) if decoded.notice else (),
        guess=decoded.label if decoded.notice and not encoding and not decoded.encoding.startswith("utf") else "",
    )


def open_sheet(data: bytes, name: str, limit: int, find: Callable[[Reader], Record | None], sought: str) -> Worksheet:
    """The one visible sheet in which `find` finds a header, or else the first that holds anything."""
    from emphasis_core.bulk.tables import workbook

    if workbook.fewest_rows(data, name) > limit + HEADER_WITHIN:
        raise too_many_rows(name, limit)
    with workbook.sheets(data, name) as sheets:
        headers = {sheet: header for sheet in sheets if (header := find(sheet.records))}
        if len(headers) > 1:
            titles = plain(", ".join(sheet.title for sheet in headers))
            raise EmphasisError(f"Several sheets of {name} have {sought}: {titles}. Hide or remove all but one.")
        sheet = next(iter(headers), None) or next((sheet for sheet in sheets if next(sheet.records(), None)), None)
        if sheet is None:
            raise no_texts(name)
        found = sheet.whole(limit + HEADER_WITHIN)
    if len(found) > limit + HEADER_WITHIN:
        raise too_many_rows(name, limit)
    return Worksheet(
        found, headers.get(sheet), f"Sheet “{plain(sheet.title)}”", sheet.hidden_rows, sheet.hidden_columns
    )


def too_many_rows(name: str, limit: int) -> EmphasisError:
    larger = f", or use `emphasis batch`, which takes {MAX_ROWS:,}" if limit < MAX_ROWS else ""
    return EmphasisError(f"{name} has more than {limit:,} rows. Split it into smaller files{larger}.")


def no_texts(name: str) -> EmphasisError:
    return EmphasisError(f"{name} holds no texts. Put one text in each row.")
