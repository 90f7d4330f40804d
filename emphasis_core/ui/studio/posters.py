"""Each poster is a document, with its own history. No step of one can empty or replace another."""

import secrets
from dataclasses import dataclass, field, replace
from typing import Literal

from emphasis_core.poster.design import Design
from emphasis_core.saved.archive import files_of
from emphasis_core.saved.draft import Draft
from emphasis_core.saved.matching import match
from emphasis_core.ui.studio.history import MOST_BYTES, History, Work, bytes_beyond
from emphasis_core.ui.studio.sameness import Finished, continues, is_cut, is_own

Over = Literal["typed", "pasted"] | None
"""How a text took the place of everything in the box, if it did."""
_MOST_LEFT = 10
_MOST_DOWNLOADS = 12


@dataclass
class OpenPoster:
    history: History
    key: str = field(default_factory=lambda: secrets.token_hex(8))
    """Names it between the server and the browser. A new poster is stored under this id."""
    touched: bool = False
    """An example or a link is stored only once it has been changed or downloaded."""
    downloads: tuple[Finished, ...] = ()
    landmark: Work | None = None
    """As it was opened, or last downloaded."""
    whole: Work | None = None
    """As it was before the deletions and undos that were its last steps."""
    retyping: bool = False
    """Whether those steps emptied the box."""

    @property
    def stored(self) -> Work:
        """What the browser keeps. While the box holds only a remnant, that is the poster as it was."""
        text = self.history.present.draft.text
        return self.whole if self.whole and not (text.strip() and self.holds(text)) else self.history.present

    @property
    def fullest(self) -> Work:
        """What a further deletion or undo is measured against."""
        return self.whole if self.whole and is_own(self.whole.draft.text) else self.stored

    @property
    def worth_storing(self) -> bool:
        return self.touched and bool(self.stored.draft.text.strip() or files_of(self.stored.design))

    def holds(self, text: str) -> bool:
        """Whether it can take a text and still be the poster that it was."""
        return (not self.whole or continues(self.whole.draft.text, text)) and self.keeps_landmarks(text)

    def keeps_landmarks(self, text: str) -> bool:
        opened = not self.landmark or continues(self.landmark.draft.text, text)
        return opened and all(each.is_mended_by(text) for each in self.downloads)

    def return_to(self, work: Work) -> None:
        """Make an earlier state the present one. The steps after it are dropped."""
        history = self.history
        while history.present != work and work in history.past:
            history.undo()
        while history.present != work and work in history.future:
            history.redo()
        history.add(work)
        history.future, self.whole, self.retyping = [], None, False


@dataclass
class Posters:
    """The poster on screen, and those that the visitor has left in this session."""

    open: OpenPoster
    left: list[OpenPoster] = field(default_factory=list)
    """The latest is last."""
    unstored: dict[str, OpenPoster] = field(default_factory=dict)
    """By key, those that were left and that the browser has not yet stored as they were left."""

    @property
    def work(self) -> Work:
        return self.open.history.present

    def go_to(self, poster: OpenPoster, *, leaving_as: Work | None = None) -> None:
        former = self.open
        if (work := leaving_as or former.stored) is not self.work:
            former.return_to(work)
        self.open, self.left = poster, [each for each in (*self.left, former) if each is not poster][-_MOST_LEFT:]
        if former.worth_storing:
            self.unstored[former.key] = former
        self.unstored.pop(poster.key, None)
        while len(self.left) > 1 and bytes_beyond(self._left_steps(), self.work) > MOST_BYTES:
            del self.left[0]

    def _left_steps(self) -> list[Work]:
        return [work for each in self.left for work in (*each.history.past, each.history.present, *each.history.future)]

    def history_of(self, work: Work) -> History:
        """A stored poster gets its steps back if it was open in this session."""
        known = next((each.history for each in (self.open, *self.left[::-1]) if each.history.present == work), None)
        return replace(known.copy(), present=work) if known else History(work)

    def change(self, work: Work, *, copying: bool = False) -> None:
        """A step forward. If the poster would no longer be what it was, it stays so, and a copy takes the step."""
        poster, text = self.open, work.draft.text
        if copying or not poster.holds(text):
            former = poster.whole or self.work if poster.keeps_landmarks(text) else poster.landmark
            self.go_to(OpenPoster(poster.history.copy(), touched=True), leaving_as=former)
        self.open.touched |= work != self.work
        self.open.history.add(work)
        self.open.whole, self.open.retyping = None, False

    def travel(self, direction: Literal["undo", "redo"]) -> None:
        self.open.whole = self.open.fullest
        getattr(self.open.history, direction)()

    def type(self, text: str, fresh: Design, over: Over = None) -> None:
        """A new text in the box. One that is unrelated starts a new poster, with the `fresh` design."""
        poster, before = self.open, self.work
        if text == before.draft.text:
            return
        whole = poster.stored if over else poster.fullest
        work, old = Work(before.draft.edited(text), before.design), whole.draft.text
        poster.retyping |= over == "typed" or not text.strip()
        if is_cut(text, old) or (is_cut(text, before.draft.text) and not over):
            poster.whole = whole
            poster.history.add(work)
            poster.touched |= poster.stored is work
        elif not is_own(old) or self._is_scrap(whole, fresh):
            poster.whole = None
            self.change(work)
        elif self._follows(whole, text):
            poster.whole = whole
            self.change(work, copying=over == "pasted" and not Finished(old, whole.title).is_mended_by(text))
        else:
            self.go_to(OpenPoster(History(Work(Draft(text=text), fresh)), touched=True), leaving_as=whole)

    def _follows(self, whole: Work, text: str) -> bool:
        old, remnant = whole.draft.text, self.work.draft.text
        if self.open.retyping:
            return is_cut(old, text) or match(old, text).is_same_text
        return continues(old, text) or (is_own(remnant) and continues(old, remnant) and continues(remnant, text))

    def _is_scrap(self, work: Work, fresh: Design) -> bool:
        """A first word that was thought better of is no poster to keep."""
        untouched = work == Work(Draft(text=work.draft.text), fresh) and not self.open.landmark
        return untouched and work.draft.text.isascii() and len(work.draft.text.split()) < 2

    def settle(self, fresh: Design) -> None:
        """Before a change of anything but the text: a remnant or an empty box becomes a poster of its own."""
        stored, text = self.open.stored, self.work.draft.text
        if stored is self.work or not stored.draft.text.strip():
            return
        if text.strip():
            self.change(self.work)
        else:
            design = fresh if is_own(stored.draft.text) else self.work.design
            self.go_to(OpenPoster(History(Work(Draft(text=text), design))))

    def mark_downloaded(self) -> None:
        poster, finished = self.open, Finished(self.work.draft.text, self.work.title)
        first, *later = dict.fromkeys((*poster.downloads, finished))
        poster.downloads, poster.landmark, poster.touched = (first, *later[-_MOST_DOWNLOADS:]), self.work, True
        poster.whole, poster.retyping = None, False
