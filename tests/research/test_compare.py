"""Compare, run without a browser."""

import re
import shutil
import threading

import pytest

from emphasis_core.corpus.examples import read_corpus
from emphasis_core.poster.compose import compose
from emphasis_core.reading.reader import read
from emphasis_core.reading.words import MAX_CHARACTERS
from emphasis_core.ui.research import details, own_file, shared
from tests.data_server import serve_data
from tests.research.pages import finished, labelled, shown, visit


def counts(page, *texts):
    return [shown(page).count(text) for text in texts]


def test_without_data_it_opens_on_the_papers_example(monkeypatch, tmp_path):
    with serve_data(monkeypatch, tmp_path) as site:
        page = visit("compare")
    assert all(text in shown(page) for text in ("People (gold)", "Shin, Kim and Lee", "<th>A9</th>"))
    assert site.requests == []


def test_a_typed_text_gets_a_heatmap_and_a_poster_for_each_scorer_and_gold_if_it_is_labelled(with_data):
    page = visit("compare", text="Fresh <b>paint</b> and wet floors", scorers="fast,tfidf,random", top="1")
    assert counts(page, "<section>", "<img", "People (gold)", "Match 1", "<b>", "no gold heatmap") == [3, 3, 0, 0, 0, 1]
    page.text_area[0].set_value("WE HAVE coffee and books!").run()
    assert counts(page, "<section>", "<img", "<h3>People", "Match 1", "S_0 in the train set.") == [4, 4, 1, 3, 1]
    one_word = re.findall(r'src="([^"]+)"', shown(page))
    labelled(page.segmented_control, "Words").set_value("2").run()
    assert set(one_word).isdisjoint(re.findall(r'src="([^"]+)"', shown(page)))
    assert "blank" in shown(page.text_area[0].set_value("").run())
    assert "Shorten it" in shown(page.text_area[0].set_value("word " * MAX_CHARACTERS).run())


@pytest.mark.parametrize("top", [2, None])
@pytest.mark.parametrize(
    "text",
    [
        "Summer sale: 50% off all shoes",
        "Jazz night\nSaturday 12 July, 8 pm\nThe Old Mill\nTickets £8\nCANCELLED",
        "Cafe menu\n- Tea £2\n- Coffee £3\n- Cake 3 €",
        "★★★★★ Best *pizza* & pasta 🍕 in town!",
        "Hi all,\nLamps were £60, now £40\nCall 01234 567890\nSent from my iPhone",
    ],
)
def test_a_poster_shows_its_scorers_words_and_no_others(text, top):
    document = read(text)
    for favourite in ("first", "last"):
        worded = [n for n, spelling in enumerate(document.spellings) if spelling.isalpha()]
        order = worded if favourite == "first" else worded[::-1]
        scores = [1 / (1 + order.index(n)) if n in order else 0 for n in range(len(document.words))]
        emphasis = details.chosen(document, scores, top)
        assert set(order[: top or 1]) <= set(emphasis.selected)
        assert set(emphasis.selected) & set(worded) == set(order[: len(emphasis.selected)])
        made = compose(emphasis, details.DESIGN)
        large = [word for word in made.scene.words if word.index in emphasis.selected]
        small = [word for word in made.scene.words if word.index not in emphasis.selected]
        assert {word.index for word in made.scene.words} == set(document.shown(range(len(scores))))
        assert {word.color for word in large} == {made.palette.accent}
        assert all(word.color == made.palette.ink and word.size < min(each.size for each in large) for word in small)


def test_pages_can_be_turned_jumped_to_and_searched(with_data, tiny_model, monkeypatch, tmp_path):
    shutil.copytree(tiny_model("bert"), tmp_path / "mine, 100%")
    monkeypatch.setenv("EMPHASIS_MODELS_DIR", str(tmp_path))
    page = finished(visit("compare", texts="dev"))
    assert "1–5 of 30 texts · fast scores" in shown(page)
    assert "seen in training" not in shown(page)
    assert "6–10 of 30" in shown(labelled(page.button, "Next").click().run())
    assert "26–30 of 30" in shown(page.number_input[0].set_value(6).run())
    page.multiselect[0].set_value(["fast", "mine%2C 100%25", "random"]).run()
    finished(labelled(page.text_input, "Search").set_value("S_62").run())
    assert counts(page, "<section>", "Match 4", "seen in training", "rank, rescaled", "<img") == [4, 3, 1, 1, 4]
    assert "mine, 100% scores" in shown(page)
    assert "No text matches" in shown(labelled(page.text_input, "Search").set_value("zebra").run())


def test_a_bad_link_opens_with_the_rest_of_its_view(with_data):
    page = visit("compare", texts="dev", scorers="random,../x,attention:a/b:1:1", order="up", page="99", source="Spark")
    assert "leaves out ../x, attention:a/b:1:1" in shown(page)
    assert counts(page, "was left out", "1–5 of 15 texts") == [2, 1]
    assert page.multiselect[0].value == ["random"]


def test_scoring_goes_on_through_a_search_and_can_be_cancelled(with_data, monkeypatch):
    release, calls = threading.Event(), []

    class Slow:
        name = "slow"

        def score(self, texts):
            calls.append(len(texts))
            assert release.wait(120)
            return [[len(token) for token in tokens] for tokens in texts]

    monkeypatch.setattr(shared, "load_scorer", lambda name: Slow())
    monkeypatch.setattr(shared, "_RUNS", shared.ModelCache(1))
    page = visit("compare", texts="train")
    labelled(page.text_input, "Search").set_value("miss").run()
    assert "1–5 of 30 texts</div>" in shown(page)
    assert len(page.get("progress")) == 1
    release.set()
    assert "of 30 texts · fast scores" in shown(finished(page))
    assert sum(calls) == 90
    release.clear()
    labelled(page.segmented_control, "Texts").set_value("dev").run()
    labelled(page.button, "Cancel").click().run()
    release.set()
    assert "was cancelled" in shown(finished(page))
    assert "in file order, since" in shown(labelled(page.selectbox, "Order").set_value("worst").run())
    assert "fast scores" in shown(finished(labelled(page.button, "Score again").click().run()))
    assert "in file order" not in shown(page)


def test_the_sample_file_is_a_labelled_corpus():
    assert [(text.id, len(text.gold)) for text in read_corpus(own_file.SAMPLE)] == [("T_1", 7), ("T_2", 6), ("T_3", 6)]
