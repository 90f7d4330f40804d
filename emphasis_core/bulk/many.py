"""Merging for programs: one text and a table in, the pieces out."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from emphasis_core.analysis import DEFAULT_SCORER, ScorerLike, as_scorer
from emphasis_core.bulk.fields import field_names
from emphasis_core.bulk.grid import blank_rows, mapped_rows, read_grid
from emphasis_core.bulk.jobs import Job, Outcome
from emphasis_core.bulk.merge import Merge
from emphasis_core.bulk.own_table import own_table
from emphasis_core.bulk.saving import find_target
from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import Design
from emphasis_core.poster.export import Poster, check_files
from emphasis_core.reading.words import check_text
from emphasis_core.saved.draft import Draft

Rows = str | os.PathLike[str] | Iterable[Mapping[str, object]]


class Pieces:
    """The posters of `make_many`. Each is laid out when it is asked for."""

    def __init__(self, merge: Merge, notices: tuple[str, ...], inputs: tuple[str, ...]) -> None:
        self._merge, self._inputs = merge, inputs
        self.notices = notices
        """What was left out or guessed in the table as a whole."""

    def __len__(self) -> int:
        return len(self._merge.rows)

    def __getitem__(self, index: int) -> Poster:
        return self._merge.lay_out(Job(self._merge.rows[index], ""))

    def __iter__(self) -> Iterator[Poster]:
        return (self[index] for index in range(len(self)))

    def save(
        self,
        path: str | os.PathLike[str],
        *,
        format: str | None = None,
        sheet: str | None = None,
        first_label: int = 1,
        all_sizes: bool = False,
        progress: Callable[[int, int], object] | None = None,
    ) -> list[Outcome]:
        """Write one PDF if the name ends in .pdf, and else a folder, in which a second call resumes.

        `progress` gets the number of pieces done and their total. An exception from it cancels the work. A row that
        fails stops no other: its outcome has an `error`.
        """
        options = {"format": format, "sheet": sheet}
        target = find_target(
            path, self._merge.design, first_label=first_label, all_sizes=all_sizes, inputs=self._inputs, **options
        )
        rows, outcomes = target.rows_of(self._merge.rows), list[Outcome]()

        def report(outcome: Outcome, _: bool) -> None:
            outcomes.append(outcome)
            if progress:
                progress(len(outcomes), len(rows))

        target.write(rows, self._merge.in_design(target.design), report)
        return outcomes


def make_many(
    text: str,
    rows: Rows | None = None,
    design: Design | None = None,
    *,
    count: int | None = None,
    start: int = 1,
    pad: int = 0,
    scorer: ScorerLike = DEFAULT_SCORER,
    top: int | None = None,
    purpose: str | None = None,
    marks: bool = True,
) -> Pieces:
    """One piece for each row, in one look and arrangement. {Column} is the row's cell, and {#} a running number.

    `rows` is a table's file, or mappings from column to cell. `count` makes that many pieces without a table. With
    neither, a table in the text itself gives the rows. The number runs from `start`, and has at least `pad` digits.
    """
    check_text(text)
    if not isinstance(design := design or Design(), Design):
        raise EmphasisError(f"The design must be a Design, such as Design(size='a6'), not {type(design).__name__}.")
    check_files(design)
    draft, inputs = Draft(text=text, top=top, purpose=purpose, marks=marks), tuple[str, ...]()
    if count is not None and rows is not None:
        raise EmphasisError("Give either rows or a count, and not both.")
    if count is not None:
        grid = blank_rows(count)
    elif rows is None:
        grid, text = own_table(draft)
        draft = replace(draft, text=text)
    elif isinstance(rows, str | os.PathLike):
        grid, inputs = read_grid(rows, wanted=field_names(text, design.qr)), (os.fspath(rows),)
    else:
        grid = mapped_rows(rows)
    merge = Merge(draft, grid, design, as_scorer(scorer), start=start, pad=pad)
    return Pieces(merge, (*grid.notices, *merge.notices), inputs)
