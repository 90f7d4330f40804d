"""A table's row as a text and a design. `emphasis batch`, `emphasis sheet` and the Bulk page all read it so."""

from dataclasses import replace

from emphasis_core.analysis import ScorerLike, from_scores, score_document
from emphasis_core.bulk.table import Row
from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import AUTO, SETTINGS, Design, changed
from emphasis_core.reading.document import Document
from emphasis_core.reading.reader import read
from emphasis_core.reading.structure import corrected
from emphasis_core.reading.words import check_text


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
    cells = {name: cell for name, setting in SETTINGS.items() if setting.column and (cell := getattr(row, name))}
    return changed(design, {name: SETTINGS[name].values.from_text(name, cell) for name, cell in cells.items()})


def row_emphasis(row: Row, document: Document, scores: tuple[float, ...], *, top: int | None = None) -> Emphasis:
    emphasis = from_scores(document, scores, top=top)
    return replace(emphasis, notices=(row.notice, *emphasis.notices)) if row.notice else emphasis


def analyze_row(
    row: Row, scorer: ScorerLike, *, top: int | None = None, marks: bool = True, purpose: str | None = None
) -> Emphasis:
    document = read_row(row, marks=marks, purpose=purpose)
    return row_emphasis(row, document, score_document(document, scorer), top=top)
