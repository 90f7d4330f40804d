"""Rows read, scored and gathered into sets, in the table's order and in one process.

A set is the rows of one kind that name the same style, palette, pairing and ink, or none. The first poster of a kind
is the one that `emphasis poster` would make. It gives its style to the later rows of that kind that name none, and the
first poster of each set gives its whole look to the rest of the set.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import partial

from emphasis_core.analysis import score_documents
from emphasis_core.bulk.jobs import Job, Look, cause_of, keeps_all, lay_out_job
from emphasis_core.bulk.rows import analyze_row, needed_words, read_row, row_emphasis
from emphasis_core.bulk.series import find_series, kind_of
from emphasis_core.bulk.table import Row
from emphasis_core.poster.design import Design
from emphasis_core.poster.export import Poster
from emphasis_core.reading.document import Document
from emphasis_core.scorers import Scorer

_PROBE = Row(0, "Fresh bread is baked here daily", "Open Monday to Friday, 8 Mill Lane")


class Planner:
    """A batch in which each row has a text of its own."""

    def __init__(
        self,
        rows: Sequence[Row],
        design: Design,
        scorer: Scorer,
        *,
        top: int | None,
        marks: bool = True,
        purpose: str | None = None,
    ) -> None:
        self.design, self.scorer, self.top, self.marks, self.purpose = design, scorer, top, marks, purpose
        self.series = None if purpose else find_series(rows, marks=marks)
        self._looks: dict[tuple[str, ...], Look] = {}
        self._styles: dict[str, Look] = {}

    @property
    def lay_out(self) -> Callable[[Job], Poster]:
        return partial(lay_out_job, design=self.design)

    def fresh(self) -> "Planner":
        planner = copy(self)
        planner._looks, planner._styles = {}, {}
        return planner

    def name_of(self, row: Row) -> str:
        if keeps_all(row, self.design):
            return row.text
        with suppress(Exception):  # A row's failure is reported when it is planned.
            return needed_words(read_row(row, marks=self.marks, purpose=self.purpose))
        return ""

    def fingerprint(self) -> object:
        # A retrained model keeps its name, but not its results.
        probe = analyze_row(_PROBE, self.scorer)
        results = [[round(each, 4) for each in (*probe.scores, *probe.document.embedding[:8])], probe.document.roles]
        return [self.top, self.marks, self.purpose, self.series, self.scorer.name, results]

    def look(self, row: Row, kind: str) -> Look | None:
        return self._looks.get(_set_of(row, kind))

    def plan(self, jobs: Sequence[Job]) -> list[Job]:
        planned = list(jobs)
        documents: dict[int, Document] = {}
        for at, job in enumerate(jobs):
            try:
                document = read_row(job.row, marks=self.marks, purpose=self.purpose)
                documents[at] = self.series.joined_by(document) if self.series and not job.row.purpose else document
            except Exception as error:
                planned[at] = replace(job, error=cause_of(error))
        scores = score_documents([*documents.values()], self.scorer) if documents else []
        for (at, document), each in zip(documents.items(), scores, strict=True):
            try:
                planned[at] = self._in_its_set(jobs[at], document, each)
            except Exception as error:
                planned[at] = replace(jobs[at], error=cause_of(error))
        return planned

    def _in_its_set(self, job: Job, document: Document, scores: tuple[float, ...]) -> Job:
        emphasis = row_emphasis(job.row, document, scores, top=self.top)
        row, kind = job.row, kind_of(document)
        if look := self.look(row, kind):
            return replace(job, emphasis=emphasis, look=look)
        job = replace(job, emphasis=emphasis, look=None if row.style else self._styles.get(kind))
        look = self._looks[_set_of(row, kind)] = Look.of(lay_out_job(job, self.design).design)
        if not row.style:
            self._styles.setdefault(kind, Look(look.style))
        return job


def _set_of(row: Row, kind: str) -> tuple[str, ...]:
    return kind, *(cell.lower() for cell in (row.style, row.palette, row.pairing, row.ink))
