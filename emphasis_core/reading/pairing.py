"""A name is paired with a value only where the text shows that they belong together."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

import regex

from emphasis_core.reading.blocks import FACTS, ROWS, Run
from emphasis_core.reading.document import Document
from emphasis_core.reading.lexicon import bare, lexicon_of
from emphasis_core.reading.runs import cut, gap_after, joined, may_join, text_of
from emphasis_core.reading.sentences import Gap, breaks_in
from emphasis_core.reading.words import NEWLINE

LEADERS = regex.compile(r"[\s.…_:–—-]+$")
DESCRIBING = ("body", "note", "subtitle")
_REMARKS = (*DESCRIBING, "action", "credit")
_MORE = (*ROWS, "item", "price", "body")
_SHORT_VALUE = 40


def paired(document: Document, runs: Sequence[Run]) -> list[Run]:
    """The runs with one label and its values on each row, and with no row that the text gives no sign of."""
    result: list[Run] = []
    lone = sum(part.role == "label" for part in document.parts) == 1
    runs = _with_priced_headings(document, runs)
    inline_values = {
        b for a, b in pairwise(runs) if (a.role, b.role) == ROWS and gap_after(document, a) is not Gap.LINE
    }
    runs = [line for run in runs for line in (_own_lines(document, run) if run in inline_values else [run])]
    for run, following in zip(runs, [*runs[1:], None], strict=False):
        last = result[-1] if result else None
        bulleted = document.spellings[run.span.start] == "•"
        inline = last is not None and gap_after(document, last) < Gap.STOP and may_join(last, run) and not bulleted
        halves = last and inline and last.role == run.role == "label" and gap_after(document, last) is Gap.SPACE
        # In "$75 half day", the last words are the price's, and name nothing on the next line.
        tail = last and inline and (last.role, run.role) == ("value", "label") and gap_after(document, run) is Gap.LINE
        if last and (halves or tail or _is_mid_sentence(document, last, run)):
            result[-1] = joined(last, run)
        elif last and inline and (last.role, run.role) == ROWS and not _shows_row(document, last, run, lone=lone):
            # A further value on the line shows that both are its name: "Shears large 6.00".
            valued = following and following.role == "value" and gap_after(document, run) < Gap.STOP
            result[-1] = joined(last, run, "label" if valued else "body" if lone else "item")
        elif last and (last.role, run.role) == ROWS and _is_parted(document, last, run):
            result[-1:] = replace(last, role="body"), replace(run, role="body")
        elif last and inline and last.role in ROWS and _ends_row(document, last, run):
            result.append(replace(run, role="value"))
        elif (
            last and last.role == "value" and (_describes_dish(document, run, following) or _ends_entry(document, run))
        ):
            result.append(replace(run, role="body"))
        else:
            result.append(run)
    # A description may stand between a name and its price.
    threes = zip(result, result[1:], result[2:], strict=False)
    between = {run for name, run, value in threes if (name.role, value.role) == ROWS and run.role in DESCRIBING}
    groups = (list(group) for _, group in groupby(result, lambda run: run.role in ROWS or run in between))
    return [run for group in groups for run in (_sure_rows(document, group) if group[0].role in ROWS else group)]


def _with_priced_headings(document: Document, runs: Sequence[Run]) -> list[Run]:
    """Several headings that each have only a price under them are the names of rows."""

    def is_price(run: Run) -> bool:
        return all(document.kinds.get(n) == "offer" for n in document.shown(run.span)) and not run.fixed

    threes = zip(runs, runs[1:], [*runs[2:], None], strict=False)
    rows = [
        (name, price)
        for name, price, after in threes
        if name.role == "heading" and not name.fixed and is_price(price) and (after is None or after.role not in _MORE)
    ]
    roles = {run: role for row in rows if len(rows) > 2 for run, role in zip(row, ROWS, strict=True)}
    return [replace(run, role=roles.get(run, run.role)) for run in runs]


def opens_anew(document: Document, index: int) -> bool:
    """Whether a word opens a line with something new, and not with more hours or prices for the row above."""
    before = max(document.shown(range(max(0, index - 3), index)), default=None)
    if before is None or document.gaps[before] is not Gap.LINE or before in document.leaning:
        return False
    carried = regex.search(r"[ \t]$", document.spaces[before]) or document.spellings[before][-1] in ",;:&/"
    return not carried and (document.kinds.get(index) == "date" or document.spellings[index].istitle())


def _own_lines(document: Document, value: Run) -> Iterator[Run]:
    starts = [n for n in document.shown(value.span)[1:] if not value.fixed and opens_anew(document, n)]
    edges = pairwise([value.span.start, *starts, value.span.stop])
    return filter(None, (cut(document, value, *edge) for edge in edges))


def _describes_dish(document: Document, run: Run, following: Run | None) -> bool:
    """One item in lower case under a row is no list."""
    lone = run.role == "item" and not run.fixed and not (following and following.role == "item")
    return (
        lone and document.spellings[run.span.start][0].islower() and breaks_in(document.spaces[run.span.start - 1]) == 1
    )


def _ends_entry(document: Document, run: Run) -> bool:
    """Whether plain words are the second line of a paragraph of two, whose first is a whole row."""
    if run.role != "value" or run.fixed or shape_of(document, run) != "words":
        return False
    above = max(document.shown(range(run.span.start)))
    start = next((n + 1 for n in reversed(range(above)) if NEWLINE.search(document.spaces[n])), 0)
    breaks = [breaks_in(document.spaces[n]) for n in (start - 1, above, run.span[-1])]
    return document.roles[start] == "label" and breaks[1] == 1 < min(breaks[0], breaks[2])


def _is_parted(document: Document, label: Run, value: Run) -> bool:
    """Whether a blank line parts two cells that each have a nearer line on their other side."""
    above, between, below = (
        breaks_in(document.spaces[n]) for n in (label.span.start - 1, label.span[-1], value.span[-1])
    )
    announced = document.spellings[label.span[-1]].endswith(":")
    return above == below == 1 < between and not (label.fixed or value.fixed or announced)


def _is_mid_sentence(document: Document, before: Run, value: Run) -> bool:
    """A price that a sentence runs on through cannot leave it for a column."""
    described = before.role in DESCRIBING and value.role == "value" and may_join(before, value)
    return described and gap_after(document, before) is Gap.SPACE and gap_after(document, value) is not Gap.LINE


def _shows_row(document: Document, label: Run, value: Run, *, lone: bool) -> bool:
    """A row has a sign or a wide space or, among others, a figure or a day on one side. "Roast beef" has none."""
    spaced = gap_after(document, label) is Gap.SPACE and document.spaces[label.span[-1]] == " "
    figured = shape_of(document, value) != "words" or shape_of(document, label) not in ("words", "answer")
    return not spaced or bool(LEADERS.search(document.spellings[label.span[-1]])) or (figured and not lone)


def _ends_row(document: Document, last: Run, run: Run) -> bool:
    """As "by arrangement" does after "Sunday"."""
    short = gap_after(document, last) is Gap.SPACE and len(text_of(document, run.span)) < _SHORT_VALUE
    return run.role in FACTS or (last.role == "label" and short and run.role in _REMARKS)


def _sure_rows(document: Document, rows: list[Run]) -> list[Run]:
    """Names and values on lines of their own are paired only if they alternate throughout."""
    lines = all(gap_after(document, run) is Gap.LINE for run in rows)
    cells = [run for run in rows if run.role in ROWS]
    alternating = len(cells) % 2 == 0 and all(run.role == ROWS[n % 2] for n, run in enumerate(cells))
    announced = rows[0].role == "label" and document.spellings[rows[0].span[-1]].endswith(":") and len(rows) > 1
    if all(run.role == "label" and document.kinds.get(run.span.start) == "offer" for run in rows):
        # Each is a whole row, with its price first.
        return rows
    if not (lines or announced) and _is_column_of_lines(document, rows):
        return [
            replace(each, role="item") for run in _whole_lines(document, rows) for each in _own_lines(document, run)
        ]
    if not lines or alternating or announced:
        return rows
    # A name may have several prices under it.
    shapes = "".join(
        "N" if run.role == "label" else "P" if shape_of(document, run) == "offer" else "-" for run in cells
    )
    if regex.fullmatch("(?:NP+){2,}", shapes):
        return rows
    return [run if run.fixed else replace(run, role="item" if cells == rows and rows[1:] else "body") for run in rows]


def _whole_lines(document: Document, runs: Sequence[Run]) -> list[Run]:
    lines: list[Run] = []
    for run in runs:
        inline = lines and gap_after(document, lines[-1]) is not Gap.LINE
        lines.append(joined(lines.pop(), run) if inline else run)
    return lines


def _is_column_of_lines(document: Document, rows: Sequence[Run]) -> bool:
    """Whether nearly all are whole lines, of which two that look alike would be paired: one holiday with the next."""
    alike = any(
        (label.role, value.role) == ROWS
        and gap_after(document, label) is Gap.LINE
        and not document.spellings[label.span[-1]].endswith(":")
        and shape_of(document, label) == shape_of(document, value)
        for label, value in pairwise(rows)
    )
    return alike and not any(run.fixed for run in rows) and 5 * len(_whole_lines(document, rows)) >= 4 * len(rows)


def shape_of(document: Document, cell: Run) -> str:
    """What a cell holds: a kind of fact, a figure, or words."""
    if any(document.kinds.get(index) == "code" for index in cell.span):
        return "words"
    kinds = {document.kinds.get(index) for index in cell.span} & {"offer", "date", "time"}
    text, lists = text_of(document, cell.span), lexicon_of(document.language)
    if kinds or bare(text) in lists.short_weekdays:
        return min(map(str, kinds), default="date")
    return (
        "figure"
        if any(map(str.isdigit, text))
        else "answer"
        if bare(text) in {"", *lists.calls, *lists.verdicts}
        else "words"
    )
