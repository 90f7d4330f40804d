"""A Document and its words' scores in, the words to emphasise out. Scores are never changed here."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Integral

from emphasis_core.emphasis.automatic import choose
from emphasis_core.emphasis.meaning import eligible, overruling, with_guards
from emphasis_core.errors import EmphasisError
from emphasis_core.reading.blocks import ROWS
from emphasis_core.reading.checks import click_notices, fact_notices
from emphasis_core.reading.document import Document, Part, Purpose, Role
from emphasis_core.reading.lexicon import bare
from emphasis_core.reading.structure import check_indices
from emphasis_core.reading.words import Word

NO_TITLE = "No part of this text is its title now. Give the role title to the part that should be read first."


@dataclass(frozen=True)
class Emphasis:
    """A text with a score and a role for each word. `selected` holds indices into `words`, in reading order."""

    text: str
    words: tuple[Word, ...]
    scores: tuple[float, ...]
    selected: tuple[int, ...]
    notices: tuple[str, ...] = ()
    document: Document = field(repr=False, kw_only=True)
    turned_off: frozenset[int] = field(default=frozenset(), repr=False, kw_only=True)
    """The words that the user wants plain, even where a date or a price would be bold."""

    @property
    def roles(self) -> tuple[Role, ...]:
        return self.document.roles

    @property
    def parts(self) -> tuple[Part, ...]:
        return self.document.parts

    @property
    def purpose(self) -> Purpose:
        return self.document.purpose

    def doubts(self, *, on_paper: bool) -> list[str]:
        """Notices of the printed facts that cannot be right, such as a weekday that does not fit its date."""
        return [*fact_notices(self.document), *(click_notices(self.document) if on_paper else ())]


def select(
    document: Document, scores: Sequence[float], *, top: int | None = None, choices: Mapping[int, bool] | None = None
) -> Emphasis:
    """Choose from one score for each word.

    `top` takes exactly that many words: the marked ones, and then the highest. `choices`, keyed by index, then turns
    single words on or off.
    """
    check_top(top)
    words, choices = document.words, choices or {}
    if len(scores) != len(words) or not all(map(math.isfinite, scores)):
        raise EmphasisError(f"The scorer must give one finite number for each of the {len(words)} words.")
    check_indices(document, choices)
    if top is None:
        chosen = choose(document, scores)
    else:
        ranked = sorted(eligible(document, range(len(words))), key=lambda n: (n not in document.marked, -scores[n]))
        chosen = set(ranked[:top])
    chosen = {index for index in range(len(words)) if choices.get(index, index in chosen)}
    # A text that is all table needs no title.
    titled = "title" in document.roles or document.roles[-1] in ROWS or document.roles[0] in ROWS
    notices = _dropped_guards(document, chosen) + (() if titled else (NO_TITLE,))
    off = frozenset(index for index, wanted in choices.items() if not wanted)
    return Emphasis(
        document.text,
        words,
        tuple(map(float, scores)),
        tuple(sorted(chosen)),
        notices,
        document=document,
        turned_off=off,
    )


def check_top(top: int | None) -> None:
    if top is not None and (isinstance(top, bool) or not isinstance(top, Integral) or top < 0):
        raise EmphasisError(f"Cannot emphasise {top!r} words. Give a whole number, 0 or more, or leave it out.")


def _dropped_guards(document: Document, chosen: set[int]) -> tuple[str, ...]:
    needed = with_guards(document, chosen).union(overruling(document) if chosen else ()) - chosen
    cues = [guard.cue for guard in document.guards if needed.intersection(guard.cue)]
    if not cues:
        return ()
    names = dict.fromkeys(" ".join(bare(document.spellings[index]) for index in cue) for cue in cues)
    listed = ", ".join(f"“{name}”" for name in names)
    return (
        f"The large words leave out {listed}, so alone they may say the opposite of the text. "
        "Emphasise that too, or let the words be chosen automatically.",
    )
