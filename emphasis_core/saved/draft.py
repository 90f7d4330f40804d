"""A text with what its writer decided about it, kept through edits."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from emphasis_core.saved.decisions import BY_WORD, Decisions, follow
from emphasis_core.saved.resolved import Resolved

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Draft:
    """The fields up to `marks` are the arguments of `analyze`. Two drafts are equal if those are."""

    text: str
    scorer: str = "fast"
    top: int | None = None
    choices: Mapping[int, bool] = field(default_factory=dict)
    roles: Mapping[int, str] = field(default_factory=dict)
    purpose: str | None = None
    sizes: Mapping[int, float] = field(default_factory=dict)
    splits: Mapping[int, bool] = field(default_factory=dict)
    kept: Mapping[int, bool] = field(default_factory=dict)
    marks: bool = True
    resolved: Resolved | None = field(default=None, compare=False, repr=False)
    """What the models and the ranking made of it when it was last set as a poster."""
    lost: tuple[Decisions, ...] = field(default=(), compare=False, repr=False)
    """Decisions about words that were deleted, in case they come back. They are never saved."""

    def edited(self, text: str) -> "Draft":
        """The draft with a new text. Decisions follow their words, and return with them if they were deleted."""
        if text == self.text:
            return self
        present = Decisions(self.text, purpose=self.purpose, **{name: getattr(self, name) for name in BY_WORD})
        carried, lost = follow(present, self.lost, text)
        return replace(self, text=text, purpose=carried.purpose, lost=lost, **carried.by_word())

    def with_choice(self, index: int, on: bool | None) -> "Draft":
        """None returns the word to automatic."""
        return replace(self, choices=_with(self.choices, [index], on))

    def with_role(self, span: Iterable[int], role: str | None) -> "Draft":
        """`span` has the words of a part. None returns them to automatic."""
        return replace(self, roles=_with(self.roles, span, role))

    def with_size(self, span: Iterable[int], size: float | None) -> "Draft":
        """`span` has the words of a part. None returns them to automatic."""
        return replace(self, sizes=_with(self.sizes, span, None if size == 1 else size))

    def with_split(self, index: int, split: bool | None) -> "Draft":
        """True starts a part at the word, and False joins it to the part before. None returns it to automatic."""
        return replace(self, splits=_with(self.splits, [index], split))

    def with_kept(self, span: Iterable[int], kept: bool | None) -> "Draft":
        """`span` has the words of a part, to print or to leave out. None returns them to automatic."""
        return replace(self, kept=_with(self.kept, span, kept))

    def automatic(self) -> "Draft":
        """The same text with nothing decided about it."""
        return Draft(text=self.text, scorer=self.scorer, marks=self.marks)


def _with(values: Mapping[int, T], indices: Iterable[int], value: T | None) -> dict[int, T]:
    changed = {**values, **dict.fromkeys(indices, value)}
    return {index: each for index, each in changed.items() if each is not None}
