"""A text's passages, sorted into the zones that styles arrange. Only whole facts leave their typed place."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.poster.layout.regrouping import as_prose, in_cells, in_sentences, with_true_prices, without_strays
from emphasis_core.poster.layout.tokens import Passage, passages
from emphasis_core.poster.type.characters import keeps_typed_case
from emphasis_core.poster.type.direction import is_right_to_left
from emphasis_core.reading.document import Document

Passages = tuple[Passage, ...]
PRICES = ("price", "old-price")
FACTS = ("when", "where", *PRICES)
ROWS = ("label", "value")
_CLOSING = ("action", "credit", "note")
# In other texts a date or a price is part of an argument, and stays where it was typed.
_FLYERS = ("event", "offer", "advert")
_LONGEST_SIGN_OFF = 60
_LONGEST_SUBTITLE = 64


@dataclass(frozen=True)
class Copy:
    document: Document
    right_to_left: bool
    keeps_case: bool
    """Whether capitals would change how its words are spelled, as in Turkish or with a German ß."""
    lead: Passages
    """All that stays before the title."""
    title: Passages
    subtitle: Passages
    middle: Passages
    price: Passages
    """A price, with any old one, that may go to a badge."""
    facts: Passages
    close: Passages
    """The action, the credit and the small print at the end."""

    @cached_property
    def rest(self) -> Passages:
        """All that follows the subtitle, in the typed order."""
        return in_order(self.middle, self.price, self.facts, self.close)

    @property
    def everything(self) -> Passages:
        return in_order(self.lead, self.title, self.subtitle, self.rest)

    @cached_property
    def detail_length(self) -> int:
        """How much room all but the title takes: its characters, and some more for each line."""
        others = (*self.lead, *self.subtitle, *self.rest)
        return length(others) + sum(12 * (passage.role != "value") for passage in others)

    @cached_property
    def longest_word(self) -> int:
        """In the title."""
        return max((len(token.text) for passage in self.title for token in passage.tokens), default=0)

    def count(self, *roles: str) -> int:
        return sum(passage.role in roles for passage in (*self.lead, *self.rest))


def in_order(*groups: Sequence[Passage]) -> Passages:
    return tuple(sorted((passage for group in groups for passage in group), key=lambda each: each.tokens[0].index))


def length(parts: Sequence[Passage]) -> int:
    return sum(passage.length for passage in parts)


@lru_cache(maxsize=16)
def make_copy(emphasis: Emphasis) -> Copy:
    return sorted_copy(emphasis.document, list(passages(emphasis, right_to_left=is_right_to_left(emphasis.text))))


def sorted_copy(document: Document, parts: Sequence[Passage]) -> Copy:
    parts = in_sentences(with_true_prices(in_cells(parts)), with_facts=document.purpose not in _FLYERS)
    parts = without_strays(as_prose(parts, document.purpose))
    start = next((n for n, part in enumerate(parts) if part.role == "title"), len(parts))
    end = _run_end(parts, start, "title")
    after = end + (end < len(parts) and _explains_title(parts[end]))
    if start == len(parts):
        start = end = after = 0
    moved = _movable(parts, after, flyer=document.purpose in _FLYERS)
    if document.purpose == "lost":
        moved |= {n for n, part in enumerate(parts) if part.role == "price" and not part.runs_on}
    prices = [n for n, part in enumerate(parts) if part.role in PRICES]
    single = bool(prices) and prices[-1] - prices[0] == len(prices) - 1 and moved.issuperset(prices)
    priced = set(prices) if single and sum(parts[n].role == "price" for n in prices) == 1 else set()
    rest = [part for n, part in enumerate(parts) if n >= after and n not in moved]
    cut = _close_start(rest)
    # A credit or a remark that was typed before the facts stays before them.
    last_fact = max((parts[n].tokens[0].index for n in moved), default=-1)
    while cut < len(rest) and rest[cut].role != "action" and rest[cut].tokens[0].index < last_fact:
        cut += 1
    return Copy(
        document,
        is_right_to_left(document.text),
        keeps_typed_case(document.text, document.language),
        lead=tuple(part for n, part in enumerate(parts[:start]) if n not in moved),
        title=tuple(parts[start:end]),
        subtitle=tuple(parts[end:after]),
        middle=tuple(rest[:cut]),
        price=tuple(parts[n] for n in sorted(priced)),
        facts=tuple(parts[n] for n in sorted(moved - priced)),
        close=tuple(rest[cut:]),
    )


def _explains_title(part: Passage) -> bool:
    attached = part.runs_on and (part.role == "body" or (part.completes and part.role in ("when", "where")))
    return part.length <= _LONGEST_SUBTITLE and (part.role == "subtitle" or attached)


def _run_end(parts: Sequence[Passage], start: int, role: str) -> int:
    return next((n for n in range(start, len(parts)) if parts[n].role != role), len(parts))


def _movable(parts: Sequence[Passage], after: int, *, flyer: bool) -> set[int]:
    """The facts that read the same wherever they stand."""
    facts = [n for n, part in enumerate(parts) if part.role in FACTS]
    if not flyer:
        last = max((n for n, part in enumerate(parts) if part.role not in (*FACTS, *_CLOSING)), default=-1)
        first_close = next((n for n in range(last + 1, len(parts)) if parts[n].role in _CLOSING), len(parts))
        return {n for n in facts if max(last, after - 1) < n < first_close}
    moved: set[int] = set()
    for n in facts:
        part, before = parts[n], parts[n - 1] if n else None
        free = not before or n - 1 in moved or before.role in ("title", "subtitle", "kicker")
        following = parts[n + 1] if n + 1 < len(parts) else None
        leads_on = following and following.runs_on and following.role in ("body", "subtitle", "title", "kicker")
        if (free or not part.runs_on) and not (leads_on and (n < after or part.role in PRICES or not free)):
            moved.add(n)
    # A price that finishes the sentence of a date or a place would be set before it.
    for n in facts[1:]:
        if parts[n].role == "price" and parts[n].completes and parts[n - 1].role in ("when", "where"):
            moved -= {n - 1, n}
    # Dates or prices with other things between them each belong to their neighbour, as in a programme.
    for role in ("when", "where", "price"):
        same = [n for n in facts if parts[n].role == role]
        if same and any(parts[n].role not in FACTS for n in range(same[0], same[-1])):
            moved -= {n for n in facts if same[0] <= n <= same[-1] + 1}
    if any(parts[n].role == "old-price" for n in facts) and not moved.issuperset(
        prices := [n for n in facts if parts[n].role in PRICES]
    ):
        moved.difference_update(prices)
    return moved


def _close_start(parts: Sequence[Passage]) -> int:
    start = len(parts)
    for n in reversed(range(len(parts))):
        part = parts[n]
        if part.role in _CLOSING and not (part.runs_on and n and parts[n - 1].role in ("body", "item")):
            start = n
        elif part.role in ("item", "heading", "title", *ROWS) or part.length > _LONGEST_SIGN_OFF or start - n > 2:
            break
    return start
