import math

import pytest

from emphasis_core.networks.tagging import tag
from emphasis_core.scorers import is_probability, load_scorer
from emphasis_core.scorers.baselines import TfidfScorer, WordCountScorer
from emphasis_core.scorers.ensemble import Ensemble

CORPUS = [["the", "cat", "the"], ["the", "dog"], ["a", "dog"], ["a", "bird"]]


def test_word_count_favours_rare_words():
    assert WordCountScorer(CORPUS).score([["the", "cat", "fox"]]) == [[1 / 4, 1 / 2, 1]]


def test_tfidf_is_equation_6():
    (scores,) = TfidfScorer(CORPUS).score([["the", "fox", "the"]])
    assert scores == pytest.approx([2 / 3 * math.log(4 / 3), 1 / 3 * math.log(4), 2 / 3 * math.log(4 / 3)])


def test_an_ensemble_rescales_rankings_but_not_probabilities():
    fast, counts, text = load_scorer("fast"), WordCountScorer(CORPUS), [["the", "cat", "fox"]]
    mixed = Ensemble("mixed", (fast, counts))
    expected = [(probability + rank) / 2 for probability, rank in zip(fast.score(text)[0], (0, 1 / 3, 1), strict=True)]
    assert mixed.score(text)[0] == pytest.approx(expected)
    assert not is_probability(mixed)
    assert is_probability(Ensemble("same", (fast, fast)))
    assert Ensemble("raw", (counts, counts), same_scale=True).score(text) == counts.score(text)


@pytest.mark.parametrize("retype", [str, str.upper])
def test_typed_text_gets_penn_tags(retype):
    pytest.importorskip("textblob", reason="Install the pos extra.")
    tokens = [retype(token) for token in ("We", "do", "n't", "sell", "-LRB-", "old", "books", ".")]
    assert tag(tokens) == ["PRP", "VBP", "RB", "VB", "-LRB-", "JJ", "NNS", "."]
