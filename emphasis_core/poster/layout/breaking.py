"""Line breaks for a run of measured words, chosen over the whole run by dynamic programming."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise

from emphasis_core.poster.layout.tokens import Token
from emphasis_core.reading.document import Gap

Breaks = tuple[int, ...]
"""The index after each line's last word."""

_PER_LINE = 0.12
_FUNCTION_WORD_ALONE = 0.55
# "and FREE / BOOKS": half of an emphasised phrase shares its line with plain words.
_TORN_PHRASE = 1.0
_INSIDE = {Gap.SPACE: 0.0, Gap.PAUSE: 0.4, Gap.STOP: 2.0, Gap.LINE: 0.0}


class Breaker:
    def __init__(self, tokens: Sequence[Token], *, mixing: float, stops: float = 1.0) -> None:
        """`mixing` is the cost of emphasised and plain words meeting within a line. `stops` scales that of a pause."""
        self.tokens = tokens
        # In a short slogan, each clause wants lines of its own.
        inside = _INSIDE | {Gap.PAUSE: 1.4} if mixing and len(tokens) <= 8 else _INSIDE
        joins = (stops * inside[a.gap] + mixing * (a.stressed != b.stressed) for a, b in pairwise(tokens))
        self._joins = [0.0, *accumulate(joins)]
        self._ends = [token.break_cost for token in tokens[:-1]] + [0.0]
        whole = all(token.stressed for token in tokens)
        self._alone = [
            _FUNCTION_WORD_ALONE * (token.function_word and (whole or not token.stressed)) for token in tokens
        ]
        self._plain = [0, *accumulate(not token.stressed for token in tokens)]
        tears = (a.stressed and b.stressed and a.gap is Gap.SPACE for a, b in pairwise(tokens))
        self._tears = [0.0, *(_TORN_PHRASE * torn * (mixing > 0) for torn in tears), 0.0]
        self._floors = [0]
        for index, token in enumerate(tokens):
            self._floors.append(index + 1 if token.gap is Gap.LINE else self._floors[-1])

    def penalty(self, breaks: Breaks) -> float:
        """How badly these lines read, whatever their widths."""
        return sum(
            self._joins[end - 1]
            - self._joins[start]
            + self._ends[end - 1]
            + self._alone[start] * (end - start == 1)
            + (self._tears[start] + self._tears[end]) * (self._plain[end] > self._plain[start])
            for start, end in spans(breaks)
        )

    def run(
        self, widths: Sequence[float], gaps: Sequence[float], measure: float, *, rag: float = 1.0, last: float = 1.0
    ) -> Breaks:
        """The best lines no wider than `measure`, but for a word that is wider by itself.

        `last` is the share of the measure that a paragraph's last line should reach.
        """
        edges = [0.0, *accumulate(width + gap for width, gap in zip(widths, gaps, strict=True))]
        joins, alone, tears, plain = self._joins, self._alone, self._tears, self._plain
        best, origin = [0.0], [0]
        for end in range(1, len(widths) + 1):
            right = edges[end] - gaps[end - 1]
            lowest, choice = math.inf, end - 1
            spare = 1 - last if last < 1 and (end == len(widths) or self._floors[end] == end) else 0
            for start in range(end - 1, self._floors[end - 1] - 1, -1):
                slack = 1 - (right - edges[start]) / measure
                if start == end - 1:
                    cost = best[start] - joins[start] + alone[start] + rag * max(slack - spare, 0) ** 2
                elif slack < -1e-9:
                    break
                else:
                    cost = best[start] - joins[start] + rag * (slack - spare) ** 2 * (slack > spare)
                    if plain[end] > plain[start]:
                        cost += tears[start] + tears[end]
                if cost < lowest:
                    lowest, choice = cost, start
            best.append(lowest + joins[end - 1] + self._ends[end - 1] + _PER_LINE)
            origin.append(choice)
        breaks = [len(widths)]
        while origin[breaks[-1]]:
            breaks.append(origin[breaks[-1]])
        return tuple(reversed(breaks))


def spans(breaks: Breaks) -> list[tuple[int, int]]:
    return list(zip((0, *breaks), breaks, strict=False))
