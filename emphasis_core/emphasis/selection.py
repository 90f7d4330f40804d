"""Words and their scores in, the words to emphasise out. Scores are never changed here."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral

from emphasis_core.emphasis.automatic import choose, with_negations
from emphasis_core.errors import EmphasisError, unknown_name
from emphasis_core.reading import Reading, read
from emphasis_core.reading.lexicon import bare
from emphasis_core.reading.roles import ROLES, Role
from emphasis_core.reading.words import Word, check_text, is_punctuation


@dataclass(frozen=True)
class Emphasis:
    """A text with a score and a role for each word. `selected` holds indices into `words`, in reading order."""

    text: str
    words: tuple[Word, ...]
    scores: tuple[float, ...]
    selected: tuple[int, ...]
    roles: tuple[Role, ...]
    notices: tuple[str, ...] = ()


def select(
    text: str,
    scores: Sequence[float],
    *,
    top: int | None = None,
    choices: Mapping[int, bool] | None = None,
    roles: Mapping[int, str] | None = None,
) -> Emphasis:
    """Choose from one score per word of `split_words(text)`.

    `top` takes exactly that many of the highest words. `choices` then turns single words on or off,
    and `roles` corrects the role of single words; both are keyed by index.
    """
    check_text(text)
    check_top(top)
    reading = read(text)
    words = reading.words
    choices, roles = choices or {}, roles or {}
    if len(scores) != len(words) or not all(map(math.isfinite, scores)):
        raise EmphasisError(f"The scorer must give one finite number for each of the {len(words)} words.")
    for index in (*choices, *roles):
        if index not in range(len(words)):
            raise EmphasisError(f"There is no word number {index!r}. Use an index from 0 to {len(words) - 1}.")
    found = [role for span, role in reading.parts for _ in span]
    for index, name in roles.items():
        if name not in ROLES:
            raise unknown_name("role", name, ROLES)
        found[index] = name

    eligible = [index for index, word in enumerate(words) if not is_punctuation(word.text)]
    if top is None:
        chosen = choose(reading, scores, [index for index in eligible if found[index] == "headline"])
    else:
        chosen = set(sorted(eligible, key=lambda index: -scores[index])[:top])
    chosen = {index for index in range(len(words)) if choices.get(index, index in chosen)}
    # Only the headline has large words, so a part joins it once one of its words is emphasised.
    for span, _ in reading.parts:
        if chosen.intersection(span) and roles.keys().isdisjoint(span):
            found[span.start : span.stop] = ["headline"] * len(span)
    notices = _dropped_negations(reading, chosen)
    return Emphasis(text, words, tuple(map(float, scores)), tuple(sorted(chosen)), tuple(found), notices)


def check_top(top: int | None) -> None:
    if top is not None and (isinstance(top, bool) or not isinstance(top, Integral) or top < 0):
        raise EmphasisError(f"Cannot emphasise {top!r} words. Give a whole number, 0 or more, or leave it out.")


def _dropped_negations(reading: Reading, chosen: set[int]) -> tuple[str, ...]:
    needed = with_negations(reading, chosen) - chosen
    cues = [negation.cue for negation in reading.negations if needed.intersection(negation.cue)]
    if not cues:
        return ()
    names = dict.fromkeys(" ".join(bare(reading.words[index].text) for index in cue) for cue in cues)
    listed = ", ".join(f"“{name}”" for name in names)
    return (
        f"The large words leave out {listed}, so alone they may say the opposite of the text. "
        "Emphasise that too, or let the words be chosen automatically.",
    )
