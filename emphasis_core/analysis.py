"""A text in, its Emphasis out: the way from the scorers to the selection."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace

from emphasis_core.emphasis.selection import Emphasis, check_top, select
from emphasis_core.reading import read
from emphasis_core.reading.language import looks_english
from emphasis_core.reading.words import check_text
from emphasis_core.scorers import Scorer, load_scorer, score_words

ScorerLike = Scorer | str | os.PathLike[str]
DEFAULT_SCORER = "fast"
MULTILINGUAL = "multilingual"
GUESS = "The model learned from English examples, so the emphasis in this text is a guess."


def as_scorer(scorer: ScorerLike) -> Scorer:
    return load_scorer(scorer) if isinstance(scorer, str | os.PathLike) else scorer


def score_text(text: str, scorer: ScorerLike) -> tuple[float, ...]:
    check_text(text)
    return tuple(score_words(as_scorer(scorer), [read(text).words])[0])


def from_scores(
    text: str,
    scores: Sequence[float],
    *,
    top: int | None = None,
    choices: Mapping[int, bool] | None = None,
    roles: Mapping[int, str] | None = None,
) -> Emphasis:
    emphasis = select(text, scores, top=top, choices=choices, roles=roles)
    return emphasis if looks_english(emphasis.words) else replace(emphasis, notices=(GUESS, *emphasis.notices))


def analyze(
    text: str,
    *,
    scorer: ScorerLike = DEFAULT_SCORER,
    top: int | None = None,
    choices: Mapping[int, bool] | None = None,
    roles: Mapping[int, str] | None = None,
) -> Emphasis:
    """Score each word and choose those to emphasise.

    `top` takes exactly that many of the highest words; without it the choice also guards the text's meaning.
    `choices` turns single words on or off, and `roles` makes single words "headline", "details",
    "attribution" or "small-print". Both are keyed by a word's index.
    """
    check_top(top)
    return from_scores(text, score_text(text, scorer), top=top, choices=choices, roles=roles)
