"""A text in, its Emphasis out: the way from the reader and the scorers to the selection."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from emphasis_core.emphasis.selection import Emphasis, check_top, select
from emphasis_core.reading.document import Document
from emphasis_core.reading.reader import read
from emphasis_core.reading.structure import corrected
from emphasis_core.reading.words import Word
from emphasis_core.scorers import Scorer, load_scorer, score_words
from emphasis_core.scorers.loading import identify

ScorerLike = Scorer | str | os.PathLike[str]
DEFAULT_SCORER = "fast"
MULTILINGUAL = "multilingual"
GUESS = "The model learned from English examples, so the emphasis in this text is a guess."


def as_scorer(scorer: ScorerLike) -> Scorer:
    return load_scorer(scorer) if isinstance(scorer, str | os.PathLike) else scorer


def score_document(document: Document, scorer: ScorerLike) -> tuple[float, ...]:
    """One score for each word. Those of a scorer given by its name or folder are remembered for recent texts."""
    if isinstance(scorer, str | os.PathLike):
        return _remembered_scores(document.spellings, *identify(scorer))
    return score_documents([document], scorer)[0]


def score_documents(documents: Sequence[Document], scorer: ScorerLike) -> list[tuple[float, ...]]:
    """The scores of several texts, in one batch."""
    return _scores([document.spellings for document in documents], as_scorer(scorer))


@lru_cache(maxsize=256)
def _remembered_scores(spellings: tuple[str, ...], source: str | Path, _stamp: int | None) -> tuple[float, ...]:
    return _scores([spellings], load_scorer(source))[0]


def _scores(texts: Sequence[Sequence[str]], scorer: Scorer) -> list[tuple[float, ...]]:
    """The scorer sees no marks. A word that is only a mark gets its text's lowest score."""
    rows = score_words(scorer, [[Word(each, 0, len(each)) for each in spellings if each] for spellings in texts])
    return [
        tuple(next(remaining) if spelling else min(row) for spelling in spellings)
        for spellings, row in zip(texts, rows, strict=True)
        for remaining in [iter(row)]
    ]


def from_scores(
    document: Document, scores: Sequence[float], *, top: int | None = None, choices: Mapping[int, bool] | None = None
) -> Emphasis:
    emphasis = select(document, scores, top=top, choices=choices)
    return emphasis if document.language == "en" else replace(emphasis, notices=(GUESS, *emphasis.notices))


def analyze(
    text: str,
    *,
    scorer: ScorerLike = DEFAULT_SCORER,
    top: int | None = None,
    choices: Mapping[int, bool] | None = None,
    roles: Mapping[int, str] | None = None,
    purpose: str | None = None,
    sizes: Mapping[int, float] | None = None,
    splits: Mapping[int, bool] | None = None,
    kept: Mapping[int, bool] | None = None,
    marks: bool = True,
) -> Emphasis:
    """Read a text, score each word and choose those to emphasise.

    `top` takes exactly that many of the highest words; without it the choice also guards the text's meaning.
    `choices` turns single words on or off, `roles` corrects their roles, and `sizes` scales the parts that they are
    in. `splits` starts a part at a word (True) or joins it to the part before (False), and `kept` puts a word's part
    back or takes it out. All five are keyed by a word's index. `purpose` corrects what the text is for. With `marks`
    off, Markdown and HTML are printed as typed.

    Recent texts are remembered, so a call with the same text, scorer and `marks` runs no model.
    """
    check_top(top)
    document = corrected(read(text, marks=marks), roles=roles, purpose=purpose, sizes=sizes, splits=splits, kept=kept)
    return from_scores(document, score_document(document, scorer), top=top, choices=choices)
