"""The three baselines of the IDS paper. Two count the words of the task's training texts, and none reads a label."""

import math
import random
from collections import Counter
from collections.abc import Sequence

Texts = Sequence[Sequence[str]]


class RandomScorer:
    """Seeded by the text, so that a text always gets the same scores."""

    name = "random"
    is_probability = False

    def score(self, texts: Texts) -> list[list[float]]:
        dice = [random.Random(ascii(list(tokens))) for tokens in texts]
        return [[die.random() for _ in tokens] for die, tokens in zip(dice, texts, strict=True)]


class WordCountScorer:
    """One over a word's count, with one added for the sake of unseen words."""

    name = "word-count"
    is_probability = False

    def __init__(self, corpus: Texts) -> None:
        self._counts = Counter(token for tokens in corpus for token in tokens)

    def score(self, texts: Texts) -> list[list[float]]:
        return [[1 / (self._counts[token] + 1) for token in tokens] for tokens in texts]


class TfidfScorer:
    """Equation 6 of the paper."""

    name = "tfidf"
    is_probability = False

    def __init__(self, corpus: Texts) -> None:
        self._size = len(corpus)
        self._texts_with = Counter(token for tokens in corpus for token in set(tokens))

    def score(self, texts: Texts) -> list[list[float]]:
        return [[tokens.count(token) / len(tokens) * self._rarity(token) for token in tokens] for tokens in texts]

    def _rarity(self, token: str) -> float:
        return math.log(self._size / (self._texts_with[token] + 1))
