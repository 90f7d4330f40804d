"""The lines of one of the task's files, grouped into texts.

A blank line parts two texts. A file with no blank lines is split where its ids change.
"""

import codecs
import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from emphasis_core.errors import EmphasisError

_CORPUS_ID = re.compile(r"([A-Z]_\d+)_(\d{1,9})")
_NUMBERED_ID = re.compile(r"(.*?)(\d{1,9})", re.DOTALL)
_RETYPED = str.maketrans({"’": "'", "\0": ""})
_GROUPED = re.compile(r"-?[1-9]\d{0,2},\d{3}")
_QUOTED = re.compile(r'"(?:[^"]|"")*"')


@dataclass(frozen=True)
class Line:
    file: str
    number: int
    cells: list[str]

    def error(self, problem: str) -> EmphasisError:
        return EmphasisError(f"Line {self.number} of {self.file} {problem}")

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def value(self, column: int, what: str) -> float:
        cell = self.cell(column)
        if _GROUPED.fullmatch(cell):
            raise self.error(f"has {cell!r} in column {column + 1}, whose comma may mark thousands. Use a point.")
        try:
            if math.isfinite(value := float(cell.replace(",", "."))):
                return value
        except ValueError:
            pass
        raise self.error(f"has {self.cell(column)[:40]!r} in column {column + 1}. Put {what} there, such as 0.25.")


def read_lines(data: bytes, name: str) -> list[Line]:
    texts = re.split(r"\r*\n|\r", _decode(data, name))
    return [Line(name, number, _cells(text)) for number, text in enumerate(texts, 1)]


def read_blocks(data: bytes, name: str) -> Iterator[list[Line]]:
    lines = [line for line in read_lines(data, name) if line.cells]
    if not lines:
        raise EmphasisError(f"{name} holds no texts. Give a file with one token a line: its id, a tab, the token.")
    if bad := next((line for line in lines if not (line.cell(0) and line.cell(1))), None):
        raise bad.error(f"is {' '.join(bad.cells)[:40]!r}. Each line needs an id and a token, separated by a tab.")
    has_gaps = lines[-1].number - lines[0].number >= len(lines)
    ids_name_texts = any(before.cells[0] == line.cells[0] for before, line in pairwise(lines))
    block = lines[:1]
    for before, line in pairwise(lines):
        ids = before.cells[0], line.cells[0]
        changes = not has_gaps and (ids[0] != ids[1] if ids_name_texts else _numbering_restarts(*ids))
        if _starts_another_text(before, line) or changes:
            yield block
            block = []
        block.append(line)
    yield block


def stem_and_number(id_: str) -> tuple[str, int | None]:
    parts = _NUMBERED_ID.fullmatch(id_)
    return (parts[1], int(parts[2])) if parts else (id_, None)


def _numbering_restarts(before: str, now: str) -> bool:
    """True from `s1-4` to `s2-1`, and from `7` to `1`."""
    (old_stem, old), (stem, number) = stem_and_number(before), stem_and_number(now)
    return old is not None and number is not None and (stem != old_stem or number < old)


def _cells(text: str) -> list[str]:
    """A line's cells, without the empty ones at its end, and without what a spreadsheet or an editor adds."""
    cells = [
        cell.strip() for cell in unicodedata.normalize("NFC", text).lstrip("\ufeff").translate(_RETYPED).split("\t")
    ]
    cells = [cell[1:-1].replace('""', '"').strip() if _QUOTED.fullmatch(cell) else cell for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _starts_another_text(previous: Line, line: Line) -> bool:
    """The task's ids name their text, so a lost blank line cannot merge two, nor a stray one split one."""
    gap = line.number > previous.number + 1
    before, now = _CORPUS_ID.fullmatch(previous.cells[0]), _CORPUS_ID.fullmatch(line.cells[0])
    if not (before and now):
        return gap
    if gap and before[1] == now[1] and int(now[2]) == int(before[2]) + 1:
        raise line.error(f"goes on with the text {now[1]} after a blank line. Remove the blank line, or change the id.")
    return gap or before[1] != now[1]


def _decode(data: bytes, name: str) -> str:
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        number = data[: error.start].count(b"\n") + 1
        raise EmphasisError(f"Line {number} of {name} is not UTF-8 text. Save the file as UTF-8.") from error
