"""Carries labels and scores from the corpus's tokens to the words that a person types."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from emphasis_core.corpus.examples import Example
from emphasis_core.networks.spelling import corpus_tokens, letters, spell
from emphasis_core.reading.document import Document
from emphasis_core.reading.reader import read
from emphasis_core.scorers.words import fold

TYPED = "typed"


def as_typed(tokens: Sequence[str], scores: Sequence[float]) -> tuple[Document, list[float]]:
    """The text that a person would have typed, and the tokens' scores folded onto its words."""
    text, spans = spell(tokens, natural=True)
    document = read(text, marks=False)
    groups = [_overlapping(spans, (word.start, word.end)) for word in document.words]
    words = [[tokens[index] for index in group] for group in groups]
    return document, fold(words, [scores[index] for group in groups for index in group])


def typed_example(words: Sequence[str], labelled: Iterable[Example]) -> tuple[Example, Example | None]:
    """Typed words as an example, and the labelled text that differs from them only in case and punctuation, if any.

    Each word then takes the labels of its most chosen token. Of several such texts, one with the same tokens wins.
    """
    wanted, tokens = letters(words), tuple(token for word in words for token in corpus_tokens(word))
    same = [each for each in labelled if wanted and _letters(each.tokens) == wanted]
    source = min(same, key=lambda each: each.tokens != tokens, default=None)
    ids = tuple(f"{source.id if source else TYPED}_{place}" for place in range(len(words)))
    if source is None:
        return Example(ids, tuple(words)), None
    spans, nobody = _letter_spans(source.tokens), (0.0, "O" * len(source.labels[0]))
    chosen = [
        max(((source.gold[index], source.labels[index]) for index in _overlapping(spans, span)), default=nobody)
        for span in _letter_spans(words)
    ]
    gold, labels = zip(*chosen, strict=True)
    return Example(ids, tuple(words), gold, labels, name=source.id), source


# Enough for the task's two labelled sets and an uploaded file, which are searched at every edit.
_letters = lru_cache(maxsize=10_000)(letters)


def _letter_spans(tokens: Sequence[str]) -> list[tuple[int, int]]:
    return list(pairwise(accumulate((len(letters([token])) for token in tokens), initial=0)))


def _overlapping(spans: Sequence[tuple[int, int]], span: tuple[int, int]) -> list[int]:
    return [index for index, (start, end) in enumerate(spans) if max(start, span[0]) < min(end, span[1])]
