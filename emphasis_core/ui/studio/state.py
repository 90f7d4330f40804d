"""All that the server knows of one visitor's studio. The page only shows this, so a hidden control loses nothing."""

import secrets
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from emphasis_core.poster.design import Design
from emphasis_core.poster.photos.openverse import Found
from emphasis_core.saved.draft import Draft
from emphasis_core.scorers import list_scorers
from emphasis_core.ui.studio.brand import Brand
from emphasis_core.ui.studio.history import History, Work
from emphasis_core.ui.studio.rendering import Shown, render
from emphasis_core.ui.tasks import Task

EXAMPLE = "Fresh coffee and free books every Sunday"


@dataclass(frozen=True)
class Message:
    kind: Literal["error", "notice", "progress"]
    text: str
    offer: tuple[str, dict[str, Any]] | None = None
    """The label of a button beside it, and the action that the button sends."""


@dataclass(frozen=True)
class Download:
    name: str
    media_type: str
    data: bytes = field(repr=False)


@dataclass
class Studio:
    history: History = field(default_factory=lambda: History(Work(Draft(text=EXAMPLE))))
    restored: bool = False
    """Whether the browser has said what work to start from."""
    done: int = 0
    """The number of the last action that was applied."""
    brand: Brand | None = None
    former_brand: Brand | None = None
    brand_changes: int = 0
    news: list[tuple[int, Message]] = field(default_factory=list)
    """Messages about actions, each with its action's number. One goes when the visitor has seen it and acts again."""
    refused: dict[str, tuple[str, str]] = field(default_factory=dict)
    """By control: what was typed into it, and why that cannot be used."""
    errands: dict[str, Task] = field(default_factory=dict)
    found: list[Found] = field(default_factory=list)
    downloads: dict[str, Download] = field(default_factory=dict)
    """By id, until the browser has them."""
    _shown: tuple[Work, Shown] | None = None

    @property
    def work(self) -> Work:
        return self.history.present

    @property
    def draft(self) -> Draft:
        return self.work.draft

    @property
    def design(self) -> Design:
        """As the user chose it, with each "auto"."""
        return self.work.design

    def change(self, *, draft: Draft | None = None, design: Design | None = None) -> None:
        self.history.add(replace(self.work, draft=draft or self.draft, design=design or self.design, keep=True))

    def restyle(self, **changes: Any) -> None:
        self.change(design=replace(self.design, **changes))

    def redraft(self, **changes: Any) -> None:
        self.change(draft=replace(self.draft, **changes))

    def open(self, work: Work) -> None:
        """Go to another poster. Only a scorer of the menu is ever loaded."""
        scorer = work.draft.scorer
        if scorer != Draft.scorer and scorer not in (info.name for info in list_scorers()):
            self.say(Message("notice", f"The scorer {scorer!r} is not on this server, so the menu is back at “fast”."))
            work = replace(work, draft=replace(work.draft, scorer=Draft.scorer))
        self.leave()
        self.history.add(work)

    def leave(self) -> None:
        """Forget what was typed or ordered for the present step alone."""
        self.refused.clear()
        self.errands.pop("photo", None)

    def keep(self) -> None:
        shown = self.shown()
        self.history.present = replace(self.work, keep=True)
        self._shown = self.work, shown

    def deliver(self, download: Download) -> None:
        self.downloads[secrets.token_hex(8)] = download

    def say(self, message: Message) -> None:
        self.news.append((self.done, message))

    def shown(self) -> Shown:
        """The present poster. What was resolved for it stays with the work, so that it is saved and undone with it."""
        if self._shown is None or self._shown[0] is not self.work or self._shown[1].needs_download:
            shown = render(self.draft, self.design)
            self.history.present = replace(self.work, draft=shown.draft)
            self._shown = self.work, shown
        return self._shown[1]
