"""A menu that was copied from a page, where each name, description and price has a line of its own."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import regex

from emphasis_core.reading.blocks import ROWS
from emphasis_core.reading.document import Role
from emphasis_core.reading.evidence import Evidence
from emphasis_core.reading.programmes import Decided

LABEL: tuple[Role, ...] = ("label",)
DESCRIPTION: tuple[Role, ...] = ("body", "note")
CLOSING: tuple[Role, ...] = ("body", "note", "action", "credit", "when", "where", "price")
DECIMAL = regex.compile(r"\d{1,4}[.,]\d\d")
_FEWEST_ROWS = 3
_LONGEST_TAG, _LONGEST_NAME = 2, 7
"""In words."""


def stacked_dishes(evidence: Evidence) -> Iterator[Decided]:
    """Dishes whose name, description and price each have a line. The shorter of the two lines is the name."""
    lines = evidence.lines
    prices = [n for n, line in enumerate(lines) if _is_price(evidence, line)]
    # Where a name comes first and a price last, no price names what follows it.
    named = len(prices) >= _FEWEST_ROWS and prices[0] > 1 and prices[-1] == len(lines) - 1
    apart = all(after - before > 1 for before, after in pairwise(prices))
    yield from ((lines[n], ROWS[1:]) for n in prices if named and apart)
    if named and apart and (cased := list(_by_case(evidence, prices))):
        yield from cased
        return
    groups = (_with_tag(lines[before + 1 : after]) for before, after in pairwise(prices))
    pairs = [group for group in groups if len(group) == 2]
    if len(prices) < _FEWEST_ROWS or 2 * len(pairs) < len(prices):
        return
    leads = sum(np.sign(len(second) - len(first)) for first, second in pairs)
    parted = {group[0] for group in evidence.paragraphs}
    leads += sum(2 * ((first in parted) - (second in parted)) for first, second in pairs)
    if 2 * abs(leads) < len(pairs):
        return
    for before, price in pairwise([0, *prices]):
        between = _with_tag(lines[before + 1 : price]) if leads > 0 else lines[before + 1 : price]
        yield lines[price], ["value"]
        if leads < 0 or len(between) == 1:
            yield from ((line, LABEL) for line in between[-1:])
            yield from ((line, DESCRIPTION) for line in between[:-1][: bool(before)])
        elif len(between) == 2 or (between and not before):
            yield from zip(between[-2:], (LABEL, DESCRIPTION), strict=True)
    yield from ((line, CLOSING) for line in lines[prices[-1] + 1 :][: int(leads < 0)])


def _by_case(evidence: Evidence, prices: list[int]) -> Iterator[Decided]:
    """Where descriptions open in lower case, the last line with a capital above each price is its name."""
    groups = [evidence.lines[before + 1 : price] for before, price in pairwise([0, *prices])]
    capitals = [[n for n, line in enumerate(own) if not evidence.words[line.start].text[0].islower()] for own in groups]
    if all(capitals) and sum(own[-1] < len(group) - 1 for own, group in zip(capitals, groups, strict=True)) > 1:
        for (*_, name), group in zip(capitals, groups, strict=True):
            yield group[name], LABEL
            yield from ((line, DESCRIPTION) for line in group[name + 1 :])


def _with_tag(lines: list[range]) -> list[range]:
    """A word or two under a name and its description, such as "Vegan", are more of the description."""
    tagged = len(lines) == 3 and len(lines[2]) <= _LONGEST_TAG and len(lines[1]) > max(len(lines[0]), _LONGEST_NAME)
    return [lines[0], range(lines[1].start, lines[2].stop)] if tagged else lines


def _is_price(evidence: Evidence, line: range) -> bool:
    bounded = line[1:] if evidence.forms[line.start] in evidence.lexicon.bounds else line
    priced = any(amount.span in (line, bounded) for amount in evidence.amounts)
    return priced or (len(line) == 1 and DECIMAL.fullmatch(evidence.words[line.start].text) is not None)
