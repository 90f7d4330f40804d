"""Whether a changed text is still the same poster."""

from dataclasses import dataclass

from emphasis_core.saved.matching import match

EXAMPLE = "Fresh coffee and free books every Sunday"
_SMALL_EDIT = 0.9
"""The share of a text's characters that one edit leaves in place, from which its words need no comparing."""
_MENDED = 0.75
"""The share of a finished poster's words that must stay for a change to count as mending it."""


def is_own(text: str) -> bool:
    """A blank box and the example only wait for the visitor's words."""
    return bool(text.strip()) and text != EXAMPLE


def is_cut(text: str, whole: str) -> bool:
    """Whether a text is blank, or another text with one stretch deleted."""
    return not text.strip() or _in_place(text, whole) == len(text)


def continues(old: str, new: str) -> bool:
    """Whether the new text is the old one changed, added to or cut down."""
    return not is_own(old) or _in_place(old, new) >= _SMALL_EDIT * len(old) or match(old, new).is_edit


def _in_place(one: str, other: str) -> int:
    """How many characters the two share at their starts and their ends."""
    head = _shared_start(one, other)
    return head + _shared_start(one[head:][::-1], other[head:][::-1])


def _shared_start(one: str, other: str) -> int:
    differing = (at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1])
    return next(differing, min(len(one), len(other)))


@dataclass(frozen=True)
class Finished:
    """The text of a poster that must not be lost."""

    text: str
    title: str

    def is_mended_by(self, text: str) -> bool:
        """Whether a text still has its title and nearly all its words."""
        if _in_place(self.text, text) == len(self.text):
            return True
        title = match(self.title, text)
        return len(title.places) == len(title.old.keys) and match(self.text, text).shares()[0] >= _MENDED
