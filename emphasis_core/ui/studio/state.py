"""All that the server knows of one visitor's studio. The page only shows this, so a hidden control loses nothing."""

import secrets
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from emphasis_core.poster.design import AUTO, Design, changed
from emphasis_core.poster.photos.openverse import Found
from emphasis_core.saved.draft import Draft
from emphasis_core.scorers import list_scorers
from emphasis_core.ui.studio.brand import Brand, brand_settings
from emphasis_core.ui.studio.history import History, Work
from emphasis_core.ui.studio.posters import OpenPoster, Over, Posters
from emphasis_core.ui.studio.rendering import Shown, render
from emphasis_core.ui.studio.sameness import EXAMPLE, is_own
from emphasis_core.ui.tasks import Task

Offer = tuple[str, dict[str, Any]]
"""The label of a button, and the action that it sends."""


@dataclass(frozen=True)
class Message:
    kind: Literal["error", "notice", "progress"]
    text: str
    offers: tuple[Offer, ...] = ()
    key: str = ""
    """Tells it from an earlier one with the same text, which the visitor may have closed."""


@dataclass(frozen=True)
class Download:
    name: str
    media_type: str
    data: bytes = field(repr=False)


def _example() -> Posters:
    return Posters(OpenPoster(History(Work(Draft(text=EXAMPLE), Design(keep=AUTO)))))


@dataclass
class Studio:
    posters: Posters = field(default_factory=_example)
    restored: bool = False
    """Whether the browser has said what work to start from."""
    done: int = 0
    """The number of the last action that was applied."""
    brand: Brand | None = None
    former_brand: Brand | None = None
    brand_changes: int = 0
    news: list[tuple[int, Message]] = field(default_factory=list)
    """Messages about actions, each with its action's number. One goes when the visitor has seen it and acts again."""
    lasting: dict[str, Message] = field(default_factory=dict)
    """By their cause, the messages that typing does not take away."""
    refused: dict[str, tuple[str, str]] = field(default_factory=dict)
    """By control: what was typed into it, and why that cannot be used."""
    stuck: tuple[Work, int, str] | None = None
    """A work, the first word of a part of it that did not take its new size, and why."""
    making_many: bool = False
    errands: dict[str, Task] = field(default_factory=dict)
    found: list[Found] = field(default_factory=list)
    downloads: dict[str, Download] = field(default_factory=dict)
    """By id, until the browser has them."""
    renders: int = 0
    """How often the poster has been made, which tells the browser the later of two previews."""
    _shown: tuple[Work, Shown] | None = None

    @property
    def history(self) -> History:
        return self.posters.open.history

    @property
    def work(self) -> Work:
        return self.posters.work

    @property
    def draft(self) -> Draft:
        return self.work.draft

    @property
    def design(self) -> Design:
        """As the user chose it, with each "auto"."""
        return self.work.design

    def fresh_design(self) -> Design:
        """A new poster keeps only the size and the brand."""
        return Design(size=self.design.size, keep=AUTO, **brand_settings(self.design, self.brand))

    def type(self, text: str, over: Over = None) -> None:
        former = self.posters.open
        self.posters.type(text, self.fresh_design(), over)
        self._announce(former)

    def settle(self) -> None:
        """Each action that changes more than the text calls this before it looks at the work."""
        self.lasting.pop("poster", None)
        former = self.posters.open
        self.posters.settle(self.fresh_design())
        self._announce(former)

    def _announce(self, former: OpenPoster) -> None:
        if former is self.posters.open or not is_own(former.stored.draft.text):
            return
        offers: tuple[Offer, ...] = (("Back to it", {"do": "back", "key": former.key}),)
        name = f"“{former.stored.title[:60]}”" if former.stored.title else "The last one"
        kept = f"{name} stays in My posters." if former.worth_storing else f"{name} is unchanged."
        if self.history.past:
            if former.worth_storing:
                self.say(Message("notice", f"You are now changing a copy. {kept}", offers), "poster")
            return
        self.leave()
        if former.stored.design != self.design:
            offers += (("Use its design", {"do": "take_design", "key": former.key}),)
        self.say(Message("notice", f"This is a new poster. {kept}", offers), "poster")

    def change(self, *, draft: Draft | None = None, design: Design | None = None) -> None:
        self.posters.change(replace(self.work, draft=draft or self.draft, design=design or self.design))

    def restyle(self, **chosen: Any) -> None:
        self.change(design=changed(self.design, chosen))

    def open(self, poster: OpenPoster) -> None:
        """Go to another poster. Only a scorer of the menu is ever loaded."""
        self.leave()
        self.lasting.pop("poster", None)
        work = poster.history.present
        if work.draft.scorer != Draft.scorer and work.draft.scorer not in (info.name for info in list_scorers()):
            notice = f"The scorer {work.draft.scorer!r} is not on this server, so the menu is back at “fast”."
            self.say(Message("notice", notice))
            poster.history.present = replace(work, draft=replace(work.draft, scorer=Draft.scorer))
            poster.landmark = poster.landmark and poster.history.present
        self.posters.go_to(poster)

    def leave(self) -> None:
        """Forget what was typed or ordered for the present step alone."""
        self.refused.clear()
        self.errands.pop("photo", None)

    def deliver(self, download: Download) -> None:
        self.downloads[secrets.token_hex(8)] = download

    def say(self, message: Message, cause: str | None = None) -> None:
        """With a `cause`, it lasts until the visitor closes it or the cause ends."""
        message = replace(message, key=secrets.token_hex(4))
        if cause:
            self.lasting[cause] = message
        else:
            self.news.append((self.done, message))

    def shown(self) -> Shown:
        """The present poster. What was resolved for it stays with the work, so that it is saved and undone with it."""
        if self._shown is None or self._shown[0] is not self.work or self._shown[1].needs_download:
            shown = render(self.draft, self.design)
            self.history.present = replace(self.work, draft=shown.draft, title=shown.title)
            self._shown, self.renders = (self.work, shown), self.renders + 1
        return self._shown[1]
