"""The actions on a poster's words and parts. Each names them as they stood in the `text` that was showing."""

from collections.abc import Iterable
from dataclasses import replace

from emphasis_core.saved.draft import Draft
from emphasis_core.saved.record import checked
from emphasis_core.ui.studio.rendering import Preview
from emphasis_core.ui.studio.state import Studio

_NOTICEABLE = 1.02
_FULL_WIDTH = 0.72
"""The share of the page from which a part has only the margins beside it."""


def _words(studio: Studio, text: str, indices: Iterable[int]) -> list[int]:
    """The words as they stand now. A click may follow an edit that it had not yet seen."""
    return list(Draft(text=text, choices=dict.fromkeys(indices, True)).edited(studio.draft.text).choices)


def set_emphasis(studio: Studio, text: str, index: int, on: bool) -> None:
    for word in _words(studio, text, [index]):
        studio.change(draft=checked(studio.draft.with_choice(word, on)))


def set_role(studio: Studio, text: str, start: int, stop: int, role: str, instead: bool = False) -> None:
    """`instead` takes back the role that was just given to other words."""
    past = studio.history.past
    if instead and past and replace(past[-1], draft=replace(past[-1].draft, roles=studio.draft.roles)) == studio.work:
        studio.history.undo()
    studio.change(draft=checked(studio.draft.with_role(_words(studio, text, range(start, stop)), role)))


def set_size(studio: Studio, text: str, start: int, stop: int, size: float) -> None:
    words, before = _words(studio, text, range(start, stop)), studio.shown().preview
    growing = any(size > studio.draft.sizes.get(word, 1) for word in words)
    studio.change(draft=checked(studio.draft.with_size(words, float(size))))
    after = studio.shown().preview
    if before and after and growing and _type_size(after, words) < _NOTICEABLE * _type_size(before, words):
        studio.stuck = studio.work, words[0], _why_no_larger(after, words)


def _type_size(preview: Preview, words: list[int]) -> float:
    return sum(preview.type_sizes.get(word, 0) for word in words)


def _why_no_larger(preview: Preview, words: list[int]) -> str:
    boxes = [box for page in preview.pages for word, box in page.words.items() if word in words]
    if max(box.right for box in boxes) - min(box.left for box in boxes) > _FULL_WIDTH:
        return "It cannot grow, since it already fills the page's width. Break its line, or make other parts smaller."
    return (
        "It cannot grow, since this look has no more room for it. "
        "Make other parts smaller, shorten the text, or try another look."
    )


def split(studio: Studio, text: str, index: int) -> None:
    for word in _words(studio, text, [index]):
        studio.change(draft=checked(studio.draft.with_split(word, True)))


def join(studio: Studio, text: str, start: int, stop: int) -> None:
    """The part becomes the end of the one before it, and takes what was decided about that."""
    words, draft = _words(studio, text, range(start, stop)), studio.draft
    if words and (last := min(words) - 1) >= 0:
        draft = draft.with_role(words, draft.roles.get(last)).with_size(words, draft.sizes.get(last))
        studio.change(draft=checked(draft.with_kept(words, draft.kept.get(last)).with_split(last + 1, False)))


def set_kept(studio: Studio, text: str, start: int, stop: int, kept: bool) -> None:
    studio.change(draft=checked(studio.draft.with_kept(_words(studio, text, range(start, stop)), kept)))


def show_everything(studio: Studio) -> None:
    studio.change(draft=replace(studio.draft, kept={}), design=replace(studio.design, keep="all"))


def reset(studio: Studio, text: str, index: int, start: int, stop: int) -> None:
    part = _words(studio, text, range(start, stop))
    splits = {word: each for word, each in studio.draft.splits.items() if word not in part}
    draft = replace(studio.draft, splits=splits).with_role(part, None).with_size(part, None).with_kept(part, None)
    for word in _words(studio, text, [index]):
        draft = draft.with_choice(word, None)
    studio.change(draft=draft)
