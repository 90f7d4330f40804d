"""One contract for every kind of scorer."""

import math
from concurrent.futures import ThreadPoolExecutor

import pytest

from emphasis_core.reading.words import split_words
from emphasis_core.scorers import Scorer, is_probability, load_scorer, score_words
from emphasis_core.training.ensembles import save_ensemble
from emphasis_core.training.recipes import RECIPES
from tests.tiny import FAMILIES

NAMES = ["fast", "random", "tfidf", "word-count", "ensemble"]
NAMES += [f"head {family}" for family in FAMILIES] + [f"recipe {name}" for name in RECIPES]
TEXTS = [
    ["Free", "coffee"],
    ["Do", "n't", "miss", "the", "extraordinary", "-LRB-", "new", "-RRB-", "music", "!"],
    [],
    ["!"],
    ["We", "have", "books"],
    ["\u200d", "[SEP]", "</s>", "", "👩‍👩‍👧", "𝐁𝐨𝐥𝐝", "naïve", "two words", "咖啡"],
]
AWKWARD = [
    "!" * 1000,
    "?, " * 333,
    "x" * 1000,
    "😀" * 1000,
    "coffee and books " * 58,
    "今日は良い天気です。" * 30,
    "ﷺ " * 40,
]


@pytest.fixture(scope="module", params=NAMES)
def scorer(request, tiny_encoder, tiny_model, tiny_data, tmp_path_factory):
    kind, _, which = request.param.partition(" ")
    if kind == "head":
        return load_scorer(f"attention:{tiny_encoder(which)}:2:1")
    if kind == "recipe":
        if RECIPES[which].architecture.pos_tags:
            pytest.importorskip("textblob", reason="Install the pos extra.")
        return load_scorer(tiny_model(which))
    if kind == "ensemble":
        save_ensemble([str(tiny_model("bert")), "random"], folder := tmp_path_factory.mktemp("ensemble"))
        return load_scorer(folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EMPHASIS_DATA_DIR", str(tiny_data))
        return load_scorer(kind)


def test_gives_one_finite_number_per_token(scorer):
    scores = scorer.score(TEXTS)
    assert isinstance(scorer, Scorer)
    assert list(map(len, scores)) == list(map(len, TEXTS))
    values = [value for row in scores for value in row]
    assert all(type(value) is float and math.isfinite(value) for value in values)
    assert not is_probability(scorer) or all(0 <= value <= 1 for value in values)
    assert scorer.score([]) == []


def test_batch_mates_change_nothing(scorer):
    texts = [["We", "have", "the", "music", "and", *["books"] * extra] for extra in range(8)] + TEXTS
    for tokens, together in zip(texts, scorer.score(texts), strict=True):
        assert scorer.score([tokens])[0] == pytest.approx(together, abs=1e-5)


def test_threads_can_share_it(scorer):
    with ThreadPoolExecutor(4) as pool:
        shared = list(pool.map(lambda tokens: scorer.score([tokens]), TEXTS * 2))
    assert shared == [scorer.score([tokens]) for tokens in TEXTS] * 2


def test_the_longest_texts_are_scored_whole(scorer):
    texts = [split_words(text) for text in AWKWARD]
    assert list(map(len, score_words(scorer, texts))) == list(map(len, texts))
