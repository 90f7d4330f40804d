"""What a writer decided about a text's words, and how that follows the words into an edited text."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from emphasis_core.saved.matching import Match, cut_places, match

T = TypeVar("T")
_REMEMBERED = 16
"""How many earlier texts keep the decisions that went with their deleted words."""


@dataclass(frozen=True)
class Decisions:
    """The mappings are keyed by the index of a word of `text`."""

    text: str
    choices: Mapping[int, bool] = field(default_factory=dict)
    roles: Mapping[int, str] = field(default_factory=dict)
    sizes: Mapping[int, float] = field(default_factory=dict)
    purpose: str | None = None

    def __bool__(self) -> bool:
        return bool(self.choices or self.roles or self.sizes or self.purpose)

    def moved(self, places: Mapping[int, int], text: str) -> "Decisions":
        """The same decisions for another text. `places` has each word's index there."""

        def move(values: Mapping[int, T]) -> dict[int, T]:
            return {places[index]: value for index, value in values.items() if index in places}

        return Decisions(text, move(self.choices), move(self.roles), move(self.sizes), self.purpose)

    def over(self, other: "Decisions") -> "Decisions":
        """These, and those of `other` wherever these say nothing."""
        return Decisions(
            self.text,
            {**other.choices, **self.choices},
            {**other.roles, **self.roles},
            {**other.sizes, **self.sizes},
            self.purpose or other.purpose,
        )


def follow(present: Decisions, lost: tuple[Decisions, ...], text: str) -> tuple[Decisions, tuple[Decisions, ...]]:
    """The decisions for an edited text, and those that wait for their words to come back, newest first."""
    kept, dropped = Decisions(text), present
    if present and (found := match(present.text, text)).is_edit:
        kept, dropped = _carry(present, found, text)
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
    choices = {found.places[index]: on for index, on in decisions.choices.items() if index in found.places}
    roles, lost_roles = _carry_runs(decisions.roles, found)
    sizes, lost_sizes = _carry_runs(decisions.sizes, found)
    lost_choices = {index: on for index, on in decisions.choices.items() if index not in found.places}
    return (
        Decisions(text, choices, roles, sizes, decisions.purpose),
        Decisions(decisions.text, lost_choices, lost_roles, lost_sizes),
    )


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
