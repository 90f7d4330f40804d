"""CSV and its relatives as records, read leniently.

The csv module strips the quotation marks from `"Dream big" - Anon`, and lets one unclosed mark swallow the rest of
the file. Here a cell is quoted only if its closing mark is also its end.
"""

import re
from collections.abc import Iterator

from emphasis_core.bulk.tables.record import Record

DELIMITERS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}
_MOST_CELLS = 16_384


def records(text: str, delimiter: str | None) -> Iterator[Record]:
    """The rows that hold anything. Without a delimiter each row is one cell. Line ends must be LF."""
    mark = re.escape(delimiter or "")
    cell = re.compile(rf' *+"((?:[^"]++|"")*+)" *+(?=[{mark}\n]|\Z)|([^{mark}\n]*+)')
    rest = re.compile(r"()([^\n]*+)")
    blank = re.compile(rf"[\s{mark}]*\n")
    position, number = 0, 1
    while position <= len(text):
        if skipped := blank.match(text, position):
            number += text.count("\n", position, skipped.end())
            position = skipped.end()
        cells: list[str] = []
        # A line with more cells than a spreadsheet has columns keeps the rest in its last one.
        while match := (cell if len(cells) < _MOST_CELLS else rest).match(text, position):
            cells.append(match[1].replace('""', '"') if match[2] is None else match[2])
            position = match.end() + 1
            if text[match.end() : position] != delimiter:
                break
        if any(each.strip() for each in cells):
            yield Record(number, cells)
        number += 1


def lines(text: str) -> Iterator[Record]:
    """The lines that hold anything, exactly as they are."""
    number, position = 1, 0
    for line in re.finditer(r"\S[^\n]*", text):
        number += text.count("\n", position, line.start())
        position = line.end()
        yield Record(number, [line[0]])
