"""A batch in which every row fills the fields of one text, in one look and arrangement."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from statistics import median

from emphasis_core.bulk.fields import MOST_DIGITS, NUMBER, field_names, field_of, place_of, with_values
from emphasis_core.bulk.form import form_of
from emphasis_core.bulk.grid import WHOLE_ROW, Grid
from emphasis_core.bulk.jobs import Job, Look
from emphasis_core.bulk.press import Press
from emphasis_core.bulk.stand_ins import read_once, style_for
from emphasis_core.bulk.table import Row
from emphasis_core.bulk.tables.assembly import cells_of
from emphasis_core.bulk.tables.record import Record
from emphasis_core.errors import EmphasisError
from emphasis_core.io.terminal import plain
from emphasis_core.poster.design import AUTO, Design
from emphasis_core.poster.export import Poster, one_copy
from emphasis_core.poster.sizes import find_size
from emphasis_core.reading.words import check_text
from emphasis_core.saved.draft import Draft
from emphasis_core.scorers import Scorer


class Merge:
    def __init__(
        self, draft: Draft, grid: Grid, design: Design, scorer: Scorer, *, start: int = 1, pad: int = 0
    ) -> None:
        """The running number goes from `start`, and has at least `pad` digits."""
        check_text(draft.text)
        for what, value, most in (("start numbering at", start, 10**MOST_DIGITS), ("pad numbers to", pad, MOST_DIGITS)):
            if isinstance(value, bool) or not isinstance(value, int) or not 0 <= value <= most:
                raise EmphasisError(f"Cannot {what} {value!r}. Give a whole number from 0 to {most:,}.")
        self.design, self._text, self._names = design, draft.text, field_names(draft.text, design.qr)
        self._places = {name: place_of(name, grid.columns) for name in self._names if name != NUMBER}
        self.rows = [self._row(record, f"{number:0{pad}}") for number, record in enumerate(grid.records, start)]
        self.notices: tuple[str, ...] = ()
        if not self._names and grid.columns:
            self.notices = ("The text has no field such as {Name}, so every piece is the same.",)
        elif NUMBER in self._names and NUMBER in grid.columns:
            self.notices = ("{#} is the running number. To print the column called #, give it another name.",)
        columns = {name: [row.values[at] for row in self.rows if row.values] for at, name in enumerate(self._names)}
        empty = [field_of(name) for name, values in columns.items() if values and not any(values)]
        self.notices += tuple(f"The column for {plain(field)} is empty in every row." for field in empty)
        self._form = form_of(*read_once(draft, {name: columns[name] for name in field_names(draft.text)}, scorer))
        self._draft = draft

    def _row(self, record: Record, number: str) -> Row:
        values, error, notice = cells_of(record, self._places)
        values[NUMBER] = number
        error, notice = record.errors.get(WHOLE_ROW, error), f"{notice} {record.notices.get(WHOLE_ROW, '')}".strip()
        text = with_values(self._text, values)
        if not error:
            try:
                check_text(text)
            except EmphasisError as refusal:
                error = str(refusal)
        cells = () if error else tuple(" ".join(values[name].split()) for name in self._names)
        return Row(record.number, text.strip(), values=cells, error=error, notice=notice)

    def in_design(self, design: Design) -> "Merge":
        """The same rows and the same reading, with the same QR link."""
        merge = copy(self)
        merge.design = design
        vars(merge).pop("_press", None)
        return merge

    @cached_property
    def _press(self) -> Press:
        design = self.design
        if design.style == AUTO and not design.seed:
            style = style_for(self._draft, self._form.emphasis.document, find_size(one_copy(design).size))
            design = replace(design, style=style)
        return Press(self._form, self._names, design, [row.values for row in self.rows if not row.error])

    @property
    def lay_out(self) -> Callable[[Job], Poster]:
        return self._press

    def plan(self, jobs: Sequence[Job]) -> list[Job]:
        return list(jobs)

    def fresh(self) -> "Merge":
        return self

    def look(self, row: Row, kind: str) -> Look | None:
        return None

    def name_of(self, row: Row) -> str:
        printed = self._press.printed_fields
        values = [value for name, value in zip(self._names, row.values, strict=False) if name in printed]
        return " ".join(values) if any(values) else str(row.number)

    def fingerprint(self) -> object:
        return self._press.fingerprint()

    def longest_first(self) -> list[Row]:
        """By the value that is longest for its column, since that is the one most likely to be set smaller."""
        columns = zip(*(row.values for row in self.rows if row.values), strict=True)
        usual = [median([len(value) for value in column if value] or [1]) for column in columns]

        def length(row: Row) -> list[float]:
            return sorted((len(value) - each for value, each in zip(row.values, usual, strict=False)), reverse=True)

        return sorted(self.rows, key=length, reverse=True)
