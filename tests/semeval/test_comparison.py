import csv
import io

import pytest

from emphasis_core.corpus.examples import Example
from emphasis_core.networks.spelling import fingerprint
from emphasis_core.scorers.catalog import DEFAULT_HEAD
from emphasis_core.semeval.comparison import ORDERS, browse, compare, scores_csv, strict_ranks, top_words
from emphasis_core.semeval.papers import IDS_EXAMPLE
from emphasis_core.semeval.results import stored_heads, stored_searches, stored_table
from emphasis_core.semeval.typed import as_typed, typed_example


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
    assert strict_ranks([1, 5, 5, 2, 0]) == [1, 3, 4, 2, 0]


def test_an_exact_id_finds_that_text_alone():
    texts = [text(name, "one two") for name in ("S_1", "S_10", "S_11", "Q_1")] + [text("Q_5", "about s_1")]
    assert browse(texts, [], search=" s_1 ", source="Quotes") == browse(texts, [], search="S_1_1") == [0]
    assert browse(texts, [], search="S_") == [0, 1, 2, 4]


def test_corpus_tokens_become_a_posters_text():
    tokens = ["``", "Do", "n't", "''", "-LRB-", "50", "%", "off", "-RRB-", "!"]
    document, scores = as_typed(tokens, [9, 1, 2, 9, 9, 3, 9, 4, 9, 9])
    assert (document.text, scores) == ('"Don\'t" (50% off)!', [2, 3, 4])


def labelled(name, *pairs):
    tokens, labels = zip(*(pair.split() for pair in pairs), strict=True)
    gold = tuple(1 - each.count("O") / 2 for each in labels)
    return Example(tuple(f"{name}_{place}" for place in range(len(tokens))), tokens, gold, labels)


def test_a_typed_text_gets_the_labels_of_its_twin_in_any_case_and_punctuation():
    twin = labelled("S_7", "Do OO", "n't BB", "-LRB- BB", "ever BO", "-RRB- OO", "well-known OB", ". BB")
    example, source = typed_example(["DON’T", "ever", "–", "well", "known!"], [IDS_EXAMPLE, twin])
    assert source is twin
    assert (example.gold, example.labels) == ((1, 0.5, 0, 0.5, 0.5), ("BB", "BO", "OO", "OB", "OB"))
    assert typed_example(["Don't", "ever"], [twin]) == (Example(("typed_0", "typed_1"), ("Don't", "ever")), None)
    assert typed_example(["🎉"], [labelled("S_8", "! BB")])[1] is None


def test_of_two_twins_the_one_typed_alike_wins():
    loud, quiet = labelled("S_1", "GO BB", "! OO"), labelled("S_2", "Go OO")
    assert [typed_example(words, [loud, quiet])[1] for words in (["Go"], ["GO!"], ["go"])] == [quiet, loud, loud]


def rows_of(examples, runs, shown):
    return list(csv.DictReader(io.StringIO(scores_csv(examples, runs, shown).decode("utf-8-sig"))))


def test_the_csv_holds_what_the_page_shows_and_no_cell_runs_as_a_formula():
    rows = rows_of(TEXTS, [RUN], [2, 0])
    assert rows[0] == {
        "text id": "S_2",
        "id": "S_2_0",
        "token": "'=1+1",
        "gold": "0",
        "'+mine rank, rescaled": "1.0",
        "'+mine raw score": "3",
        "'+mine Match 1": "0.0",
        "'+mine Match 2": "0.5",
        "'+mine Match 3": "",
        "'+mine Match 4": "",
        "'+mine seen in training": "no",
    }
    shown = [(row["token"], row["'+mine rank, rescaled"], row["'+mine seen in training"]) for row in rows[1:]]
    assert shown == [("stop", "0.5", "no"), ("'@here", "0.0", "no"), ("Alone", "0.5", "yes")]


def test_the_csv_of_an_unlabelled_text_has_no_gold_or_match():
    texts = [Example(("a_0", "a_1"), ("-LRB-", "Go"))]
    rows = rows_of(texts, [compare("fast", texts, [[0.1, 0.87654]], probability=True, seen=frozenset())], [0])
    assert [[row[name] for name in ("token", "gold", "fast", "fast raw score", "fast Match 1")] for row in rows] == [
        ["(", "", "0.1", "0.1", ""],
        ["Go", "", "0.8765", "0.87654", ""],
    ]


def test_the_stored_searches_and_table_agree():
    assert next(iter(stored_heads(DEFAULT_HEAD.model))) == DEFAULT_HEAD
    searched = {row["model"]: row["ours"]["score"] for row in stored_table() if row["model"] and row["ours"]}
    assert {model: max(stored_heads(model).values()) for model in stored_searches()} == pytest.approx(
        searched, abs=1e-4
    )
