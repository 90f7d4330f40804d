"""CSV and its relatives as rows of cells, read leniently.

The csv module strips the quotation marks from `"Dream big" - Anon`, and lets one unclosed mark swallow the rest of
the file. Here a cell is quoted only if its closing mark is also its end.
"""

import re
from collections.abc import Iterator

Record = tuple[int, list[str]]
"""A row's number as a spreadsheet would show it, and its cells."""

DELIMITERS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}


def records(text: str, delimiter: str | None) -> Iterator[Record]:
    """The rows that hold anything. Without a delimiter each row is one cell. Line ends must be LF."""
    stop = re.escape(delimiter or "") + r"\n"
    cell = re.compile(rf' *"((?:[^"]|"")*+)" *(?=[{stop}]|\Z)|([^{stop}]*)')
    position, number, cells = 0, 1, []
    while position <= len(text) and (match := cell.match(text, position)):
        cells.append(match[2] if match[1] is None else match[1].replace('""', '"'))
        position = match.end() + 1
        if text[match.end() : position] != delimiter:
            if any(each.strip() for each in cells):
                yield number, cells
            number, cells = number + 1, []
