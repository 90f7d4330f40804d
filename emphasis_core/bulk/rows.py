"""A table's row as a text and a design. `emphasis batch`, `emphasis sheet` and the Bulk page all read it so."""

import re
from dataclasses import replace
from typing import Any

from emphasis_core.analysis import ScorerLike, from_scores, score_document
from emphasis_core.bulk.table import Row
from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import AUTO, PER_SHEET, Design
from emphasis_core.reading.document import Document
from emphasis_core.reading.reader import read
from emphasis_core.reading.structure import corrected
from emphasis_core.reading.words import check_text

_NAMES = ("style", "size", "palette", "picture", "pairing", "ink")
_SWITCHES = ("bleed", "crop_marks")
_YES, _NO = ("yes", "y", "true", "on", "1", "x", "✓"), ("no", "n", "false", "off", "0")
_COUNTS = {str(count): count for count in PER_SHEET}


def read_row(row: Row, *, marks: bool = True, purpose: str | None = None) -> Document:
    """The text and the details as one Document, with its title in the text. The row's own purpose comes first."""
    if row.error:
        raise EmphasisError(row.error)
    check_text(row.text)
    document = read(row.full_text, marks=marks, details_from=len(row.text) if row.details else None)
    own = row.purpose.lower()
    return corrected(document, purpose=None if own == AUTO else own or purpose)


def row_design(row: Row, design: Design) -> Design:
    """The design with whatever the row's cells change."""
    changes: dict[str, Any] = {name: cell for name in _NAMES if (cell := getattr(row, name))}
    changes |= {name: _yes_or_no(name, cell) for name in _SWITCHES if (cell := getattr(row, name))}
    if row.per_sheet:
        changes["per_sheet"] = _COUNTS.get(re.sub(r"[.,]0+$", "", row.per_sheet), row.per_sheet)
    if row.palette:
        changes["colors"] = None
    return replace(design, **changes)


def _yes_or_no(column: str, cell: str) -> bool:
    if cell.lower() not in (*_YES, *_NO):
        raise EmphasisError(f"The {column} cell says {cell[:30]!r}. Write yes or no, or leave it empty.")
    return cell.lower() in _YES


def row_emphasis(row: Row, document: Document, scores: tuple[float, ...], *, top: int | None = None) -> Emphasis:
    emphasis = from_scores(document, scores, top=top)
    return replace(emphasis, notices=(row.notice, *emphasis.notices)) if row.notice else emphasis


def analyze_row(
    row: Row, scorer: ScorerLike, *, top: int | None = None, marks: bool = True, purpose: str | None = None
) -> Emphasis:
    document = read_row(row, marks=marks, purpose=purpose)
    return row_emphasis(row, document, score_document(document, scorer), top=top)
