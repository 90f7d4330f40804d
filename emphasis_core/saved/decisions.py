"""What a writer decided about a text's words, and how that follows the words into an edited text."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from emphasis_core.saved.matching import Match, match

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
    waiting = []
    for earlier in lost:
        if (found := match(earlier.text, text)).is_same_text:
            returned, earlier = _carry(earlier, found, text)
            kept = kept.over(returned)
        waiting.append(earlier)
    if dropped:
        waiting = _remember(dropped, waiting)
    return kept, tuple(filter(None, waiting))[:_REMEMBERED]


def _remember(dropped: Decisions, waiting: list[Decisions]) -> list[Decisions]:
    """A text that is deleted bit by bit gathers all its decisions again, so that pasting it back restores them."""
    fuller, others = [], []
    for earlier in waiting:
        found = match(dropped.text, earlier.text)
        if found.places and len(found.places) >= len(found.old.keys) - 1 and found.is_edit:
            fuller.append(_carry(dropped, found, earlier.text, spread=False)[0].over(earlier))
        else:
            others.append(earlier)
    return [*sorted([*fuller, dropped], key=lambda each: -len(each.text)), *others]


def _carry(decisions: Decisions, found: Match, text: str, *, spread: bool = True) -> tuple[Decisions, Decisions]:
    """The decisions that reach the new text, and those left behind."""
    choices = {found.places[index]: on for index, on in decisions.choices.items() if index in found.places}
    roles, lost_roles = _carry_runs(decisions.roles, found, spread)
    sizes, lost_sizes = _carry_runs(decisions.sizes, found, spread)
    lost_choices = {index: on for index, on in decisions.choices.items() if index not in found.places}
    return (
        Decisions(text, choices, roles, sizes, decisions.purpose),
        Decisions(decisions.text, lost_choices, lost_roles, lost_sizes),
    )


def _carry_runs(values: Mapping[int, T], found: Match, spread: bool) -> tuple[dict[int, T], dict[int, T]]:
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
    typed = dict(_typed_inside(values, carried, found)) if spread else {}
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
