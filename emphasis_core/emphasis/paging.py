"""One Emphasis for each page of a text that runs on. Pages break between sections, rows or sentences."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.reading.blocks import (
    Block,
    Fact,
    Head,
    Offer,
    Paragraph,
    Section,
    Status,
    mapped,
    pruned,
    rows_of,
    runs_of,
)
from emphasis_core.reading.document import Document
from emphasis_core.reading.hiding import without

_LINE = 38
"""The characters of a usual line. Heights are counted in such lines."""
_HEAD, _RUNNING_HEAD, _HEADING = 5.0, 2.5, 1.6
_IN_SECTION, _IN_PARAGRAPH = 6.0, 5.0
"""How many lines of imbalance are better than a break inside a section, and inside a paragraph."""
_RUNNING_SIZE = 0.6
_MOST_LINES = 75
"""No page holds more in type that keeps its floor."""


@dataclass(frozen=True)
class _Unit:
    row: object
    words: frozenset[int]
    lines: float
    cost: float
    """Of a page break before it."""


def fewest_pages(document: Document) -> int:
    """A number that the pages of this text cannot be under."""
    return max(1, int(sum(unit.lines for unit in _units(document)[1]) / _MOST_LINES))


def paged(emphasis: Emphasis, count: int) -> list[Emphasis]:
    """As many pages of about one height, or fewer if the text has too few pieces. Each repeats the title."""
    document = emphasis.document
    front, units = _units(document)
    count = min(count, len(units) + 1)
    if count < 2:
        return [emphasis]
    first = _HEAD + sum(_lines(document, block) for block in front if not isinstance(block, Head)) - _RUNNING_HEAD
    above = list(accumulate((unit.lines for unit in units), initial=first))
    cuts = [0]
    for number in range(1, count):
        # What is left is shared out anew, so that one uneven break does not crowd the next page.
        done = above[cuts[-1]] if number > 1 else 0
        even = done + (above[-1] - done) / (count - number + 1)
        places = range(cuts[-1] + (number > 1), len(units) - (count - 1 - number))
        cuts.append(min(places, key=lambda n: abs(above[n] - even) + units[n].cost))
    return [
        _page(emphasis, front, units[start:end], first=not n)
        for n, (start, end) in enumerate(pairwise([*cuts, len(units)]))
    ]


def _lines(document: Document, row: object) -> float:
    lengths = [sum(len(document.spellings[n]) + 1 for n in run.span) for run in runs_of(row)]
    return 0.6 + max(0.6, sum(lengths) / _LINE) + 0.6 * len(getattr(row, "description", ()))


def _units(document: Document) -> tuple[list[Block], list[_Unit]]:
    """The blocks of the front page, which are the head and the main facts, and the pieces of all the others."""
    head = next((n for n, block in enumerate(document.blocks) if isinstance(block, Head)), -1)
    opening = sum(_lines(document, block) for block in document.blocks[: max(head, 0)]) < 2 * _HEAD
    closing = [block for block in document.blocks if isinstance(block, Paragraph) and block.closes]
    front, units = list[Block](), list[_Unit]()
    for n, block in enumerate(document.blocks):
        if (
            isinstance(block, Head | Status)
            or (n < head and opening)
            or (isinstance(block, Fact | Offer) and block.moves)
        ):
            front.append(block)
            continue
        for number, row in enumerate(rows_of(block)):
            words = frozenset(index for run in runs_of(row) for index in run.span)
            cost = _IN_SECTION * bool(number) + 3 * _IN_PARAGRAPH * any(block is each for each in closing)
            lines = _lines(document, row) + _HEADING * (isinstance(block, Section) and not number)
            pieces = (
                [own for each in document.sentences if (own := words.intersection(each))]
                if isinstance(row, Paragraph)
                else [words]
            )
            for place, own in enumerate(pieces):
                units.append(_Unit(row, own, lines * len(own) / len(words), cost + _IN_PARAGRAPH * bool(place)))
    return front, units


def _page(emphasis: Emphasis, front: Sequence[Block], units: Sequence[_Unit], *, first: bool) -> Emphasis:
    document = emphasis.document
    heads = [block for block in front if first or isinstance(block, Head | Status)]
    rows = {id(unit.row) for unit in units} | {id(row) for block in heads for row in rows_of(block)}
    blocks = pruned(document.blocks, lambda row: id(row) in rows)
    if not first:
        blocks = tuple(
            mapped(replace(block, subtitle=None), lambda run: replace(run, size=_RUNNING_SIZE))
            if isinstance(block, Head)
            else block
            for block in blocks
        )
    shown = {index for run in runs_of(blocks) for index in run.span}
    parted = {index for unit in units if isinstance(unit.row, Paragraph) for index in unit.row.run.span}
    shown = (shown - parted).union(*(unit.words for unit in units))
    page = without(replace(document, blocks=blocks), [n for n in range(len(document.words)) if n not in shown])
    return replace(emphasis, selected=tuple(n for n in emphasis.selected if n in shown), document=page)
