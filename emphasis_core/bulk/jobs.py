"""A row on its way to a poster, and what became of it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, NamedTuple, Protocol

from emphasis_core.bulk.rows import row_design
from emphasis_core.bulk.table import Row
from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import Design
from emphasis_core.poster.export import Poster, lay_out, notices_for

GROUP = 16
"""How many rows are scored, and sent to a painting process, at a time."""


class Look(NamedTuple):
    """The fields of a Design that the posters of a set share. An empty one is left as it is."""

    style: str
    palette: str = ""
    background: str = ""
    pairing: str = ""

    @staticmethod
    def of(design: Design) -> "Look":
        return Look(design.style, design.palette, design.background, design.pairing)


@dataclass(frozen=True)
class Job:
    """Planning gives a row of its own text an emphasis or an error. It travels to a painting process."""

    row: Row
    file: str
    emphasis: Emphasis | None = None
    look: Look | None = None
    """What it takes from earlier posters, if anything."""
    error: str = ""


@dataclass(frozen=True)
class Outcome:
    """A line of the manifest."""

    row: int
    text: str
    file: str = ""
    emphasized: str = ""
    notice: str = ""
    error: str = ""


class Batch(Protocol):
    """How rows become posters: each from its own text, or all from one text with fields."""

    @property
    def design(self) -> Design: ...

    @property
    def lay_out(self) -> Callable[[Job], Poster]:
        """For a planned job. It can be sent to a painting process."""

    def plan(self, jobs: Sequence[Job]) -> list[Job]:
        """The jobs must follow those of the last call. Whatever one row does, the rest go on."""

    def fresh(self) -> "Batch":
        """The same, with no job planned yet."""

    def look(self, row: Row, kind: str) -> Look | None:
        """The look of the row's set, if that has its first poster already."""

    def name_of(self, row: Row) -> str:
        """Words for the file's name, all of which are printed."""

    def fingerprint(self) -> object:
        """All but the design that a poster depends on besides its row. Its `repr` is compared."""


def groups(jobs: Iterable[Job]) -> Iterator[list[Job]]:
    remaining = iter(jobs)
    while group := list(islice(remaining, GROUP)):
        yield group


def lay_out_job(job: Job, design: Design) -> Poster:
    if job.emphasis is None:
        raise EmphasisError(job.error)
    shared: dict[str, Any] = {field: name for field, name in job.look._asdict().items() if name} if job.look else {}
    return lay_out(job.emphasis, replace(row_design(job.row, design), **shared))


def success(job: Job, poster: Poster, *, file: str, format: str) -> Outcome:
    emphasis, row = poster.emphasis, job.row
    words = " ".join(emphasis.words[index].text for index in emphasis.selected if index not in poster.left_out)
    text = poster.text if poster.left_out else row.text
    return Outcome(row.number, text, file, words, " ".join(notices_for(poster, format)))


def failure(job: Job, error: Exception, design: Design) -> Outcome:
    """Where words may be left out, nothing says which, so the manifest gets none."""
    return Outcome(job.row.number, job.row.text[:1000] * keeps_all(job.row, design), error=cause_of(error))


def keeps_all(row: Row, design: Design) -> bool:
    return (row.keep.lower() or design.keep) == "all"


def cause_of(error: Exception) -> str:
    return str(error) if isinstance(error, EmphasisError) else f"This row met an unexpected {error!r}."
