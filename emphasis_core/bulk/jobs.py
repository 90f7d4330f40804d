"""A row on its way to a poster, and what became of it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, NamedTuple

import regex

from emphasis_core.bulk.rows import row_design
from emphasis_core.bulk.table import Row
from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.errors import EmphasisError
from emphasis_core.io.file_names import slug
from emphasis_core.poster.design import Design
from emphasis_core.poster.export import Poster, lay_out, notices_for

BATCH = 16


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
    """Once it is planned, it has an emphasis or an error. It is small, since it travels to a painting process."""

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


def named(rows: Iterable[Row], format: str, *, reserved: Callable[[str], bool] = lambda _: False) -> Iterator[Job]:
    """Each row with a file name of its own, even where names differ only in case, and never a reserved one."""
    taken: dict[str, int] = {}
    for row in rows:
        stem = name = slug((regex.sub(r"(?i)\.(png|jpe?g|pdf|svg)$", "", row.name) or row.text)[:1000])
        while name.casefold() in taken or reserved(f"{name}.{format}"):
            taken[stem.casefold()] = taken.get(stem.casefold(), 1) + 1
            name = f"{stem}-{taken[stem.casefold()]}"
        taken[name.casefold()] = 1
        yield Job(row, f"{name}.{format}")


def batches(jobs: Iterable[Job]) -> Iterator[list[Job]]:
    remaining = iter(jobs)
    while batch := list(islice(remaining, BATCH)):
        yield batch


def lay_out_job(job: Job, design: Design) -> Poster:
    if job.emphasis is None:
        raise EmphasisError(job.error)
    shared: dict[str, Any] = {field: name for field, name in job.look._asdict().items() if name} if job.look else {}
    return lay_out(job.emphasis, replace(row_design(job.row, design), **shared))


def success(job: Job, poster: Poster, *, file: str, format: str) -> Outcome:
    words = " ".join(poster.emphasis.words[index].text for index in poster.emphasis.selected)
    return Outcome(job.row.number, job.row.text, file, words, " ".join(notices_for(poster, format)))


def failure(job: Job, error: Exception) -> Outcome:
    return Outcome(job.row.number, job.row.text[:1000], error=cause_of(error))


def cause_of(error: Exception) -> str:
    return str(error) if isinstance(error, EmphasisError) else f"This row met an unexpected {error!r}."
