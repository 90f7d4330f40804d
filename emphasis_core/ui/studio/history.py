"""A poster as its maker left it, and the steps that led there."""

import secrets
from dataclasses import dataclass, field

from emphasis_core.poster.design import Design
from emphasis_core.saved.archive import files_of
from emphasis_core.saved.draft import Draft

MOST_STEPS = 200
MOST_BYTES = 100_000_000
"""Of the photos, logos and fonts that only earlier steps still use."""


@dataclass(frozen=True)
class Work:
    draft: Draft
    design: Design = field(default_factory=Design)
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    """Names the poster in the browser's storage. It stays the same through every edit."""
    keep: bool = field(default=False, compare=False)
    """Whether the browser stores it. An example or a link is stored only once it has been changed or downloaded."""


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
        while len(self.past) > 1 and self._old_bytes() > MOST_BYTES:
            del self.past[0]

    def undo(self) -> None:
        self._step(self.past, self.future)

    def redo(self) -> None:
        self._step(self.future, self.past)

    def _step(self, source: list[Work], behind: list[Work]) -> None:
        if source:
            behind.append(self.present)
            self.present = source.pop()

    def _old_bytes(self) -> int:
        used = {data for work in self.past for data in files_of(work.design).values()}
        return sum(map(len, used.difference(files_of(self.present.design).values())))
