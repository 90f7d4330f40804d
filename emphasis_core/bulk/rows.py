"""A table's row as a text and a design. `emphasis batch`, `emphasis sheet` and the Bulk page all read it so."""

from collections.abc import Sequence
from dataclasses import replace

from emphasis_core.analysis import ScorerLike, from_scores, score_document
from emphasis_core.bulk.table import Row
from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import AUTO, SETTINGS, Design, changed
from emphasis_core.poster.sizes import COMMON_SIZES, SIZES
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


def look_for_others(shown: Design, chosen: Design) -> Design:
    """A poster's look as it is `shown`, for other texts. They get its picture only if the user has `chosen` that."""
    return replace(shown, picture=chosen.picture, keep=chosen.keep, pages=chosen.pages)


def look_for_rows(chosen: Design) -> Design:
    """A list's design for each of its rows. The style of a list does not suit one of them."""
    return replace(chosen, style=AUTO, background=AUTO, keep="all", pages=1)


def in_all_sizes(rows: Sequence[Row]) -> list[Row]:
    """Each row once for every common size. Only paper is cut into handouts."""
    return [
        replace(row, size=name, suffix=f"-{name}", per_sheet=row.per_sheet if SIZES[name].paper_mm else "1")
        for row in rows
        for name in COMMON_SIZES
    ]


def needed_words(document: Document) -> str:
    """Those that are printed whatever else is left out, with the title first."""
    needed = [part for part in document.parts if part.keep == "needed" and part.wanted is not False]
    return " ".join(part.text for part in sorted(needed, key=lambda part: part.role != "title"))


def row_emphasis(row: Row, document: Document, scores: tuple[float, ...], *, top: int | None = None) -> Emphasis:
    emphasis = from_scores(document, scores, top=top)
    return replace(emphasis, notices=(row.notice, *emphasis.notices)) if row.notice else emphasis


def analyze_row(
    row: Row, scorer: ScorerLike, *, top: int | None = None, marks: bool = True, purpose: str | None = None
) -> Emphasis:
    document = read_row(row, marks=marks, purpose=purpose)
    return row_emphasis(row, document, score_document(document, scorer), top=top)
