"""A poster as its maker left it, and the steps that led there."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from emphasis_core.poster.design import Design
from emphasis_core.saved.archive import files_of
from emphasis_core.saved.draft import Draft

MOST_STEPS = 200
MOST_BYTES = 100_000_000
"""Of the photos, logos and fonts that only earlier steps, or only other posters, still use."""


@dataclass(frozen=True)
class Work:
    draft: Draft
    design: Design = field(default_factory=Design)
    title: str = field(default="", compare=False)
    """The words of its title, once it has been shown."""


def bytes_beyond(works: Iterable[Work], present: Work) -> int:
    """The size of the files that these use and the present work does not."""
    used = {data for work in works for data in files_of(work.design).values()}
    return sum(map(len, used.difference(files_of(present.design).values())))


@dataclass
class History:
    present: Work
    past: list[Work] = field(default_factory=list)
    future: list[Work] = field(default_factory=list)

    def add(self, work: Work) -> None:
        """Take a step, unless nothing has changed."""
        if work == self.present:
            return
        self.past, self.present, self.future = [*self.past, self.present][-MOST_STEPS:], work, []
        while len(self.past) > 1 and bytes_beyond(self.past, work) > MOST_BYTES:
            del self.past[0]

    def undo(self) -> None:
        self._step(self.past, self.future)

    def redo(self) -> None:
        self._step(self.future, self.past)

    def copy(self) -> "History":
        return History(self.present, [*self.past], [*self.future])

    def _step(self, source: list[Work], behind: list[Work]) -> None:
        if source:
            behind.append(self.present)
            self.present = source.pop()
