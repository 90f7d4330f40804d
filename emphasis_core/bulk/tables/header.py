"""Which record of a file, if any, names its columns."""

from itertools import islice

import regex

from emphasis_core.bulk.tables.record import Reader, Record
from emphasis_core.poster.design import SETTINGS

COLUMNS = ("text", "details", "purpose", "name", *(name for name, setting in SETTINGS.items() if setting.column))
_OTHER_HEADERS = ("text", "title", "headline", "slogan", "quote", "message", "caption", "poster")
HEADER_WITHIN = 30
_MOST_TITLE_LINES = 3


def column_name(cell: str) -> str:
    """As in `COLUMNS`, so that "Crop marks" and "crop-marks" are one column."""
    return "_".join(cell[:100].strip().strip("\ufeff\u200b*:#' ").lower().replace("-", " ").split())


def may_be_header(cell: str) -> bool:
    """Whether it is a word that people put over a column of texts."""
    name = column_name(cell)
    return name in COLUMNS or name.removesuffix("s") in _OTHER_HEADERS


def known_columns(record: Record) -> int:
    return len(set(map(column_name, record.cells)).intersection(COLUMNS))


def is_prose(record: Record) -> bool:
    """Whether its separators look like a sentence's commas, each followed by a space."""
    return len(record.cells) > 1 and all(cell.startswith(" ") for cell in record.cells[1:])


def find_header(reader: Reader) -> Record | None:
    records = list(islice(reader(), 2 * HEADER_WITHIN))
    candidates = [
        record
        for at, record in enumerate(records[:HEADER_WITHIN])
        if "text" in map(column_name, record.cells) and _heads(record, records[:at], records[at + 1 :])
    ]
    # A title may itself be the one word "Text".
    return max(candidates[:2], key=known_columns, default=None)


def _heads(record: Record, above: list[Record], below: list[Record]) -> bool:
    """Whether a record with a cell that says "text" is a header, and not a row of data or a sentence."""
    like_it = sum(len(row.cells) > 1 for row in below) * 2 >= len(below)
    if is_prose(record) and not like_it and known_columns(record) < record.filled:
        return False
    if not above or known_columns(record) > 1:
        return True
    set_apart = record.number > above[-1].number + 1
    if record.filled == 1:
        return (set_apart or len(above) <= _MOST_TITLE_LINES) and (set_apart or all(r.filled == 1 for r in above))
    if any(regex.fullmatch(r"\W*\d[\d\W]*", cell[:100]) for cell in record.cells) and not set_apart:
        return False
    if is_prose(record) and not all(len(row.cells) == len(record.cells) for row in below):
        return False
    return set_apart or all(row.filled < record.filled for row in above)
