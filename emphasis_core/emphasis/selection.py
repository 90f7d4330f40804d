"""A Document and its words' scores in, the words to emphasise out. Scores are never changed here."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Integral
from typing import cast

from emphasis_core.emphasis.automatic import choose
from emphasis_core.emphasis.meaning import eligible, with_negations
from emphasis_core.errors import EmphasisError
from emphasis_core.reading.document import Document, Level, Part, Purpose, level_of
from emphasis_core.reading.lexicon import bare
from emphasis_core.reading.reader import read
from emphasis_core.reading.structure import check_indices, corrected
from emphasis_core.reading.words import Word

NO_TITLE = "No part of this text is its title now. Give the role title to the part that should be read first."


@dataclass(frozen=True)
class Emphasis:
    """A text with a score and a role for each word. `selected` holds indices into `words`, in reading order."""

    text: str
    words: tuple[Word, ...]
    scores: tuple[float, ...]
    selected: tuple[int, ...]
    roles: tuple[Level, ...]
    notices: tuple[str, ...] = ()
    document: Document = field(default=cast(Document, None), repr=False, kw_only=True)

    def __post_init__(self) -> None:
        # A caller may build one from the first six fields, or replace its roles.
        document = self.document if self.document and self.document.text == self.text else read(self.text, marks=False)
        pairs = enumerate(zip(self.roles, document.roles, strict=False))
        changes = {index: level for index, (level, role) in pairs if level != level_of(role)}
        object.__setattr__(self, "document", corrected(document, roles=changes, retitle=False))

    @property
    def parts(self) -> tuple[Part, ...]:
        return self.document.parts

    @property
    def purpose(self) -> Purpose:
        return self.document.purpose


def select(
    document: Document, scores: Sequence[float], *, top: int | None = None, choices: Mapping[int, bool] | None = None
) -> Emphasis:
    """Choose from one score for each word.

    `top` takes exactly that many words: the marked ones, and then the highest. `choices`, keyed by index, then turns
    single words on or off.
    """
    check_top(top)
    words, choices, levels = document.words, choices or {}, tuple(map(level_of, document.roles))
    if len(scores) != len(words) or not all(map(math.isfinite, scores)):
        raise EmphasisError(f"The scorer must give one finite number for each of the {len(words)} words.")
    check_indices(document, choices)
    if top is None:
        chosen = choose(document, scores)
    else:
        ranked = sorted(eligible(document, range(len(words))), key=lambda n: (n not in document.marked, -scores[n]))
        chosen = set(ranked[:top])
    chosen = {index for index in range(len(words)) if choices.get(index, index in chosen)}
    notices = _dropped_negations(document, chosen) + (() if "headline" in levels else (NO_TITLE,))
    return Emphasis(
        document.text, words, tuple(map(float, scores)), tuple(sorted(chosen)), levels, notices, document=document
    )


def check_top(top: int | None) -> None:
    if top is not None and (isinstance(top, bool) or not isinstance(top, Integral) or top < 0):
        raise EmphasisError(f"Cannot emphasise {top!r} words. Give a whole number, 0 or more, or leave it out.")


def _dropped_negations(document: Document, chosen: set[int]) -> tuple[str, ...]:
    needed = with_negations(document, chosen) - chosen
    cues = [negation.cue for negation in document.negations if needed.intersection(negation.cue)]
    if not cues:
        return ()
    names = dict.fromkeys(" ".join(bare(document.spellings[index]) for index in cue) for cue in cues)
    listed = ", ".join(f"“{name}”" for name in names)
    return (
        f"The large words leave out {listed}, so alone they may say the opposite of the text. "
        "Emphasise that too, or let the words be chosen automatically.",
    )
