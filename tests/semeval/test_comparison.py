import csv
import io

import pytest

from emphasis_core.corpus.examples import Example
from emphasis_core.networks.spelling import fingerprint
from emphasis_core.scorers.catalog import DEFAULT_HEAD
from emphasis_core.semeval.comparison import ORDERS, as_typed, browse, compare, scores_csv, top_words
from emphasis_core.semeval.papers import IDS_EXAMPLE
from emphasis_core.semeval.results import stored_heads, stored_searches, stored_table


def text(name, words):
    tokens = tuple(words.split())
    return Example(tuple(f"{name}_{place}" for place in range(len(tokens))), tokens, tuple(range(len(tokens))))


TEXTS = [text("S_0", "Alone"), text("Q_1", "Do n't stop"), text("S_2", "=1+1 stop @here")]
RUN = compare("+mine", TEXTS, [[1], [1, 2, 3], [3, 2, 1]], probability=False, seen=frozenset([fingerprint(["alone"])]))


def test_texts_are_searched_filtered_and_sorted():
    assert browse(TEXTS, [RUN], search="STOP don’t") == browse(TEXTS, [RUN], search="q_1") == [1]
    assert browse(TEXTS, [RUN], source="Spark") == [0, 2]
    assert [browse(TEXTS, [RUN], order=order) for order in ORDERS] == [[0, 1, 2], [2, 1, 0], [1, 2, 0]]
    assert RUN.seen == [True, False, False]


def test_gold_ties_share_a_rank():
    expected = [("honor", 1), ("brave", 1), ("In", 3), ("of", 4), ("the", 4)]
    assert top_words(IDS_EXAMPLE.tokens, IDS_EXAMPLE.gold, ties=True) == expected
    assert top_words("abcde", [1, 5, 5, 2, 0], ties=False) == [("c", 1), ("b", 2), ("d", 3), ("a", 4)]


def test_corpus_tokens_become_a_posters_text():
    tokens = ["``", "Do", "n't", "''", "-LRB-", "50", "%", "off", "-RRB-", "!"]
    assert as_typed(tokens, [9, 1, 2, 9, 9, 3, 9, 4, 9, 9]) == ('"Don\'t" (50% off)!', [2, 3, 4])


def test_no_cell_of_the_scores_runs_as_a_formula():
    rows = list(csv.reader(io.StringIO(scores_csv(TEXTS, [RUN], [2]).decode("utf-8-sig"))))
    assert rows[0] == ["id", "token", "gold", "'+mine"]
    assert rows[1:] == [["S_2_0", "'=1+1", "0", "3"], ["S_2_1", "stop", "1", "2"], ["S_2_2", "'@here", "2", "1"]]


def test_the_stored_searches_and_table_agree():
    assert next(iter(stored_heads(DEFAULT_HEAD.model))) == DEFAULT_HEAD
    searched = {row["model"]: row["ours"]["score"] for row in stored_table() if row["model"] and row["ours"]}
    assert {model: max(stored_heads(model).values()) for model in stored_searches()} == pytest.approx(
        searched, abs=1e-4
    )
