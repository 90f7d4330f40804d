"""Rows in, posters to paint out. A row's poster depends only on its content and the options."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import regex

from emphasis_core.analysis import from_scores
from emphasis_core.bulk.table import Row
from emphasis_core.errors import EmphasisError
from emphasis_core.io.file_names import slug
from emphasis_core.poster.design import Design
from emphasis_core.poster.export import Poster, lay_out
from emphasis_core.reading.reader import read
from emphasis_core.reading.structure import corrected
from emphasis_core.reading.words import check_text, split_words
from emphasis_core.scorers import Scorer, score_words

BATCH = 16


@dataclass(frozen=True)
class Job:
    row: Row
    file: str
    scores: tuple[float, ...] = ()
    """For the words of the `text` cell."""


@dataclass(frozen=True)
class Outcome:
    """A line of the manifest."""

    row: int
    text: str
    file: str = ""
    emphasized: str = ""
    notice: str = ""
    error: str = ""


def named(rows: Iterable[Row], format: str) -> Iterator[Job]:
    """Each row with a file name of its own, even where names differ only in case."""
    taken: dict[str, int] = {}
    for row in rows:
        stem = name = slug(regex.sub(r"(?i)\.(png|jpe?g|pdf|svg)$", "", row.name) or row.text)
        while name.casefold() in taken:
            taken[stem.casefold()] += 1
            name = f"{stem}-{taken[stem.casefold()]}"
        taken[name.casefold()] = 1
        yield Job(row, f"{name}.{format}")


def batches(jobs: Iterable[Job]) -> Iterator[list[Job]]:
    remaining = iter(jobs)
    while batch := list(islice(remaining, BATCH)):
        yield batch


def scored(batch: Sequence[Job], scorer: Scorer) -> list[Job]:
    """Rows with a bad text stay unscored; their error comes when they are laid out."""
    good = [job for job in batch if _is_scorable(job.row)]
    scores = score_words(scorer, [split_words(job.row.text) for job in good]) if good else []
    by_file = {job.file: tuple(row) for job, row in zip(good, scores, strict=True)}
    return [replace(job, scores=by_file.get(job.file, ())) for job in batch]


def _is_scorable(row: Row) -> bool:
    try:
        _check(row)
    except EmphasisError:
        return False
    return True


def _check(row: Row) -> None:
    if row.error:
        raise EmphasisError(row.error)
    check_text(row.text)
    check_text(row.full_text)


def lay_out_job(job: Job, design: Design, top: int | None) -> Poster:
    row = job.row
    _check(row)
    document = read(row.full_text)
    extra = range(len(job.scores), len(document.words))
    roles = {index: "body" for index in extra if document.roles[index] == "title"}
    if extra and "title" not in document.roles[: extra.start]:
        roles |= dict.fromkeys(range(extra.start), "title")
    scores = job.scores + (min(job.scores),) * len(extra)
    emphasis = from_scores(corrected(document, roles=roles), scores, top=top)
    design = replace(
        design,
        style=row.style or design.style,
        size=row.size or design.size,
        palette=row.palette or design.palette,
        colors=None if row.palette else design.colors,
    )
    return lay_out(emphasis, design)


def success(job: Job, poster: Poster, *, file: str) -> Outcome:
    words = " ".join(poster.emphasis.words[index].text for index in poster.emphasis.selected)
    return Outcome(job.row.number, job.row.text, file, words, " ".join(poster.notices))


def failure(job: Job, error: Exception) -> Outcome:
    cause = str(error) if isinstance(error, EmphasisError) else f"This row met an unexpected {error!r}."
    return Outcome(job.row.number, job.row.text[:1000], error=cause)
