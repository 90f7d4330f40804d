"""What a writer decided about a text's words, and how that follows the words into an edited text."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from emphasis_core.saved.matching import Match, cut_places, match

T = TypeVar("T")
BY_WORD = ("choices", "roles", "sizes", "splits", "kept")
"""The decisions that are keyed by the index of a word."""
_OF_RUNS = ("roles", "sizes", "kept")
_PRICES = ("price", "old-price")
_REMEMBERED = 16
"""How many earlier texts keep the decisions that went with their deleted words."""


@dataclass(frozen=True)
class Decisions:
    """The mappings are keyed by the index of a word of `text`."""

    text: str
    choices: Mapping[int, bool] = field(default_factory=dict)
    roles: Mapping[int, str] = field(default_factory=dict)
    sizes: Mapping[int, float] = field(default_factory=dict)
    splits: Mapping[int, bool] = field(default_factory=dict)
    kept: Mapping[int, bool] = field(default_factory=dict)
    purpose: str | None = None

    def __bool__(self) -> bool:
        return bool(self.purpose or any(self.by_word().values()))

    def by_word(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in BY_WORD}

    def moved(self, places: Mapping[int, int], text: str) -> "Decisions":
        """The same decisions for another text. `places` has each word's index there."""
        moved: dict[str, Any] = {name: _moved(values, places) for name, values in self.by_word().items()}
        return replace(self, text=text, **moved)

    def over(self, other: "Decisions") -> "Decisions":
        """These, and those of `other` wherever these say nothing."""
        merged: dict[str, Any] = {name: {**getattr(other, name), **values} for name, values in self.by_word().items()}
        return replace(self, purpose=self.purpose or other.purpose, **merged)


def _moved(values: Mapping[int, T], places: Mapping[int, int]) -> dict[int, T]:
    return {places[index]: value for index, value in values.items() if index in places}


def follow(present: Decisions, lost: tuple[Decisions, ...], text: str) -> tuple[Decisions, tuple[Decisions, ...]]:
    """The decisions for an edited text, and those that wait for their words to come back, newest first."""
    kept, dropped = Decisions(text), present
    if present and (found := match(present.text, text)).is_edit:
        kept, dropped = _carry(present, found, text)
        kept = _within_runs(kept, present, lost)
    waiting, deleting = [], cut_places(text, present.text) is not None
    for earlier in lost:
        further_from_it = deleting and cut_places(present.text, earlier.text) is not None
        if earlier and not further_from_it and (found := match(earlier.text, text)).is_same_text:
            returned, earlier = _carry(earlier, found, text)
            kept = kept.over(returned)
        waiting.append(earlier)
    if present and deleting:
        waiting = _with_uncut(present.text, waiting)
    if dropped:
        waiting = _remember(dropped, waiting)
    # A text with no decisions to give back is kept only while it is being cut down.
    wanted = (each for each in waiting if each or (kept and cut_places(text, each.text) is not None))
    return kept, tuple(wanted)[:_REMEMBERED]


def _within_runs(kept: Decisions, present: Decisions, lost: tuple[Decisions, ...]) -> Decisions:
    """Words that are typed where others were just deleted replace those, and do not continue the run before them."""
    if cut_places(present.text, kept.text) is None:
        return kept
    for earlier in lost:
        if (places := cut_places(present.text, earlier.text)) and (found := match(earlier.text, kept.text)).is_edit:
            whole = _carry(present.moved(places, earlier.text).over(earlier), found, kept.text)[0]
            old = set(match(present.text, kept.text).places.values())
            runs: dict[str, Any] = {
                name: {at: each for at, each in getattr(kept, name).items() if at in old or at in getattr(whole, name)}
                for name in _OF_RUNS
            }
            return replace(kept, **runs)
    return kept


def _with_uncut(text: str, waiting: list[Decisions]) -> list[Decisions]:
    """As a deletion begins, the whole text is noted, since that is what undoing or pasting will bring back."""
    noted = any(cut_places(text, each.text) is not None for each in waiting)
    return waiting if noted else [Decisions(text), *waiting]


def _remember(dropped: Decisions, waiting: list[Decisions]) -> list[Decisions]:
    """A text that is deleted bit by bit gathers all its decisions again, so that pasting it back restores them."""
    fuller, others = [], []
    for earlier in waiting:
        if (places := cut_places(dropped.text, earlier.text)) is None:
            others.append(earlier)
        else:
            fuller.append(dropped.moved(places, earlier.text).over(earlier))
    # The last word or two of a deletion are no text to come back to, and a new text may well begin with them.
    wanted = not fuller or (len(dropped.text.split()) > 2 and all(each.text != dropped.text for each in fuller))
    return [*fuller, *[dropped] * wanted, *others]


def _carry(decisions: Decisions, found: Match, text: str) -> tuple[Decisions, Decisions]:
    """The decisions that reach the new text, and those left behind."""
    old, new = found.old, found.new
    # A decision about an amount never passes to another amount.
    amounts = old.amounts.union(index for index, role in decisions.roles.items() if role in _PRICES)
    same = {
        index: at for index, at in found.places.items() if index not in amounts or old.figures[index] == new.figures[at]
    }
    found = replace(found, places=same)
    carried: dict[str, Any] = {}
    left: dict[str, Any] = {}
    for name, values in decisions.by_word().items():
        if name in _OF_RUNS:
            carried[name], left[name] = _carry_runs(values, found)
        else:
            carried[name] = _moved(values, same)
            left[name] = {index: value for index, value in values.items() if index not in same}
    new_figures = {at for at, figure in enumerate(new.figures) if figure}.difference(same.values())
    carried["roles"] = {
        at: role for at, role in carried["roles"].items() if not (role in _PRICES and at in new_figures)
    }
    return Decisions(text, purpose=decisions.purpose, **carried), Decisions(decisions.text, **left)


def _carry_runs(values: Mapping[int, T], found: Match) -> tuple[dict[int, T], dict[int, T]]:
    """A role or a size belongs to a run of words, so one word that turns up elsewhere does not take it along."""

    def survives(index: int) -> bool:
        if index not in found.places:
            return False
        neighbours = (found.old.beside(index, step) for step in (-1, 1))
        mates = [other for other in neighbours if other is not None and values.get(other) == values[index]]
        if found.old.weights[index] < 1 and mates:
            return any(mate in found.places for mate in mates)
        return found.is_anchored(index) or all(mate in found.places for mate in mates)

    kept = {index: value for index, value in values.items() if survives(index)}
    carried = {found.places[index]: value for index, value in kept.items()}
    typed = dict(_typed_inside(values, carried, found))
    return typed | carried, {index: value for index, value in values.items() if index not in kept}


def _typed_inside(values: Mapping[int, T], carried: Mapping[int, T], found: Match) -> Iterator[tuple[int, T]]:
    """New words take the value of the run that they were typed into, or of the one that they continue on its line."""
    sources = {at: index for index, at in found.places.items()}
    for at in range(len(found.new.keys)):
        if at in sources:
            continue
        ends = {step: _next_survivor(found, sources, at, step) for step in (-1, 1)}
        for step, end in ends.items():
            if end is None or end not in carried:
                continue
            value, far = carried[end], ends[-step]
            replaced, index = [], found.old.beside(sources[end], -step)
            while index is not None and index not in found.places:
                replaced.append(index)
                index = found.old.beside(index, -step)
            within = all(values.get(each) == value for each in replaced)
            if (within and (replaced or far is None)) or (far is not None and carried.get(far) == value):
                yield at, value
                break


def _next_survivor(found: Match, sources: Mapping[int, int], at: int, step: int) -> int | None:
    index = found.new.beside(at, step)
    while index is not None and index not in sources:
        index = found.new.beside(index, step)
    return index
