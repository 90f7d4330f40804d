"""Lines that are already set, with other words in their fields and in no more room."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from statistics import median_low
from typing import NamedTuple

from emphasis_core.poster.layout.breaking import Breaker, spans
from emphasis_core.poster.layout.lines import Cell, Piece, Plan, SetLine, arrange, ink_gaps
from emphasis_core.poster.layout.pins import Values
from emphasis_core.poster.layout.tokens import Token
from emphasis_core.reading.document import Gap

_STEP, _SMALLEST = 0.96, 0.02
_ALONE_DOWN_TO = 0.7
"""A value shrinks alone to this share of its size. Below that, the words on its lines shrink with it."""
_LEADING = 0.42
"""From a baseline to the top of the next line's capitals, in ems, where the lines that were set do not tell."""
_ACCENT = 0.1
"""How far a title's accents may rise above the line that was set, in ems, before its value is set smaller."""
_CLEARANCE, _RAG, _SLACK = 0.04, 4.5, 1 + 1e-6


class LineGoneError(Exception):
    """No word is left of a line, so the page must be laid out again without it."""


class _Word(NamedTuple):
    cell: Cell
    size: float
    varies: bool


def refitted(plan: Plan, values: Values, width: float, *, display: bool) -> Plan:
    """In `display` type only the lines that hold a field change. A paragraph flows around its fields."""
    rows: list[SetLine] = []
    for lines in _paragraphs(plan.rows):
        holding = [n for n, line in enumerate(lines) if any(piece.cell.token.index in values for piece in line.pieces)]
        start, stop = (0, 0) if not holding else (holding[0], holding[-1] + 1) if display else (0, len(lines))
        changed = _reset(lines[start:stop], values, max(width, plan.width), centred=display) if holding else []
        rows += [*lines[:start], *changed, *lines[stop:]]
    return replace(plan, rows=tuple(rows))


def _paragraphs(rows: Sequence[SetLine]) -> Iterator[Sequence[SetLine]]:
    start = 0
    for end, row in enumerate(rows, 1):
        last = row.pieces[-1].cell.token
        if end == len(rows) or (last.gap is Gap.LINE and rows[end].pieces[0].cell.token.index != last.index):
            yield rows[start:end]
            start = end


def _words(lines: Sequence[SetLine], values: Values) -> Iterator[_Word]:
    for index, group in groupby(
        (piece for line in lines for piece in line.pieces), lambda piece: piece.cell.token.index
    ):
        pieces = list(group)
        if index not in values:
            yield from (_Word(piece.cell, piece.size, False) for piece in pieces)
            continue
        model = max(pieces, key=lambda piece: len(piece.cell.token.text)).cell
        size, tokens, last = median_low(piece.size for piece in pieces), values[index], pieces[-1].cell.token
        whole = " ".join(token.text for token in tokens)
        for token in tokens:
            own = _like(model.token, token)
            own = replace(own, gap=last.gap, break_cost=last.break_cost) if token is tokens[-1] else own
            yield _Word(model.like(own, whole), size, True)


def _like(model: Token, token: Token) -> Token:
    return replace(token, stressed=model.stressed, chosen=model.chosen, struck=model.struck)


def _reset(lines: Sequence[SetLine], values: Values, width: float, *, centred: bool) -> list[SetLine]:
    words, first = list(_words(lines, values)), lines[0]
    if not words:
        raise LineGoneError
    # Such as the room for a highlighter's stroke.
    inset = min(piece.left for line in lines for piece in line.pieces)
    cells, room = [word.cell for word in words], width - 2 * inset
    ems, breaker = ink_gaps(cells), Breaker([cell.token for cell in cells], mixing=0)
    cap, span = _cap(first.pieces), lines[-1].baseline - first.baseline
    step = span / (len(lines) - 1) if span else cap + _LEADING * max(piece.size for piece in first.pieces)
    rise = max(cap, *(-piece.cell.shaped.ink.top * piece.size for piece in first.pieces))
    highest = rise + _ACCENT * max(piece.size for piece in first.pieces) if centred else math.inf
    scale = 1.0
    while True:
        sizes = [word.size * (scale if word.varies else min(1.0, scale / _ALONE_DOWN_TO)) for word in words]
        widths = [cell.shaped.ink.width * size for cell, size in zip(cells, sizes, strict=True)]
        gaps = [em * max(sizes[n : n + 2]) for n, em in enumerate(ems)]
        shrunk = max(size / word.size for size, word in zip(sizes, words, strict=True))
        most = 1 + int((span + cap * (1 - shrunk)) * _SLACK / (step * shrunk))
        breaks = _breaks(breaker, widths, gaps, room * _SLACK, most)
        tallest = max(
            -cell.shaped.ink.top * size for cell, size in zip(cells[: min(breaks, default=None)], sizes, strict=False)
        )
        if (breaks and tallest <= highest) or scale < _SMALLEST:
            break
        scale *= _STEP
    ranges = spans(breaks or (len(words),))
    spare = span + cap * (1 - shrunk) - (len(ranges) - 1) * step * shrunk
    top = first.baseline - cap * (1 - shrunk) + spare / 2 * (centred or len(ranges) > len(lines))
    baselines = [top + n * step * shrunk for n in range(len(ranges))]
    if len(ranges) == len(lines) and (shrunk == 1 or not span):
        baselines = [line.baseline for line in lines]
    clear = _cleared([list(zip(cells[a:b], sizes[a:b], strict=True)) for a, b in ranges], baselines)
    return [
        SetLine(
            arrange(cells[a:b], sizes[a:b], gaps[a:b], inset), sum(widths[a:b]) + sum(gaps[a : b - 1]) + 2 * inset, y
        )
        for (a, b), y in zip(ranges, clear, strict=True)
    ]


def _cleared(lines: Sequence[Sequence[tuple[Cell, float]]], baselines: Sequence[float]) -> list[float]:
    """The baselines moved apart, about their middle, wherever one line's tails would touch the next line."""
    result = [baselines[0]]
    for (above, below), (one, other) in zip(pairwise(lines), pairwise(baselines), strict=True):
        descent = max((cell.shaped.ink.bottom + _CLEARANCE) * size for cell, size in above)
        result.append(result[-1] + max(other - one, descent - min(cell.shaped.ink.top * size for cell, size in below)))
    return [y - (result[-1] - baselines[-1]) / 2 for y in result]


def _cap(pieces: Sequence[Piece]) -> float:
    return max(piece.cell.cap * piece.size for piece in pieces)


def _breaks(breaker: Breaker, widths: list[float], gaps: list[float], room: float, most: int) -> tuple[int, ...]:
    """The best breaks if they give at most so many lines, or else the fewest. Empty if those are too many."""
    if max(widths) > room:
        return ()
    fewest, line = list[int](), 0.0
    for n, width in enumerate(widths):
        if line + width > room or (n and breaker.tokens[n - 1].gap is Gap.LINE):
            fewest, line = [*fewest, n], 0.0
        line += width + gaps[n]
    if len(fewest) >= most:
        return ()
    best = breaker.run(widths, gaps, room, rag=_RAG) if fewest else (len(widths),)
    return best if len(best) <= most else (*fewest, len(widths))
