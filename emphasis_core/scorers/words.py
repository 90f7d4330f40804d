"""The words that a person sees in, one score for each out, by way of the corpus's tokens."""

from collections.abc import Sequence
from itertools import islice

from emphasis_core.networks.spelling import corpus_tokens, is_content
from emphasis_core.reading.words import Word
from emphasis_core.scorers.protocol import Scorer, checked_scores


def score_words(scorer: Scorer, texts: Sequence[Sequence[Word]]) -> list[list[float]]:
    split = [[corpus_tokens(word.text) for word in words] for words in texts]
    rows = checked_scores(scorer, [[token for tokens in words for token in tokens] for words in split])
    return [fold(words, row) for words, row in zip(split, rows, strict=True)]


def fold(words: Sequence[Sequence[str]], scores: Sequence[float]) -> list[float]:
    """Give each word, a group of tokens, its best token's score. Punctuation counts only where it stands alone."""
    remaining = iter(scores)
    groups = [zip(map(is_content, tokens), islice(remaining, len(tokens)), strict=True) for tokens in words]
    return [max(group)[1] for group in groups]
