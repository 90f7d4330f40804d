"""Typed text and a head in, its word-by-word attention out, with the scores that a method reads from it."""

from dataclasses import dataclass

import numpy as np

from emphasis_core.errors import EmphasisError
from emphasis_core.networks.spelling import corpus_tokens
from emphasis_core.reading.words import check_text, split_words
from emphasis_core.scorers.catalog import DEFAULT_HEAD
from emphasis_core.scorers.heads import METHODS, Head
from emphasis_core.scorers.loading import load_scorer
from emphasis_core.semeval.papers import IDS_EXAMPLE
from emphasis_core.semeval.results import stored_map

MOST_TOKENS = 60
SPECIAL = ("[CLS]", "[SEP]", "[special]")


@dataclass(frozen=True)
class WordMap:
    """`rows` holds the attention from each label to each, then the columns' means. The method reads row `read`."""

    labels: list[str]
    rows: list[list[float]]
    read: int

    @property
    def scores(self) -> list[tuple[str, float]]:
        return [pair for pair in zip(self.labels, self.rows[self.read], strict=True) if pair[0] not in SPECIAL]


def is_stored(text: str, head: Head) -> bool:
    """Whether the map can be shown without its model."""
    return tuple(text.split()) == IDS_EXAMPLE.tokens and Head(head.model, head.layer, head.head) == DEFAULT_HEAD


def map_tokens(text: str) -> list[str]:
    check_text(text)
    tokens = [token for word in split_words(text) for token in corpus_tokens(word.text)]
    if len(tokens) > MOST_TOKENS:
        raise EmphasisError(f"The text has {len(tokens)} words and marks, and a map shows {MOST_TOKENS}. Shorten it.")
    return tokens


def word_map(text: str, head: Head) -> WordMap:
    labels, attention = stored_map() if is_stored(text, head) else _computed(map_tokens(text), head)
    read = len(labels) if head.method == METHODS[0] else labels.index(f"[{head.method[:3]}]")
    return WordMap(labels, [*attention, np.mean(attention, 0).tolist()], read)


def _computed(tokens: list[str], head: Head) -> tuple[list[str], list[list[float]]]:
    from emphasis_core.scorers.attention import AttentionScorer

    # One cached scorer serves every head of its model.
    scorer = load_scorer("attention" if head.model == DEFAULT_HEAD.model else Head(head.model, 1, 1).name)
    assert isinstance(scorer, AttentionScorer)
    labels, attention = scorer.model.word_map(tokens, head)
    return labels, attention.tolist()
