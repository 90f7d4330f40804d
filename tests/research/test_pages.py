"""The research pages, run without a browser."""

from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from emphasis_core.scorers import load_scorer
from emphasis_core.semeval import word_maps
from emphasis_core.semeval.evaluation import evaluate, predict
from emphasis_core.semeval.results import stored_table
from emphasis_core.ui.frame import scorer_labels
from tests.data_server import serve_data

ROOT = Path(__file__).parents[2]


def visit(name):
    return AppTest.from_file(str(ROOT / "app.py"), default_timeout=60).switch_page(f"pages/{name}.py").run()


def shown(page):
    assert not page.exception
    return "\n".join(element.proto.body for element in page.get("html") if not element.proto.body.startswith("<style"))


def labelled(widgets, label):
    return next(widget for widget in widgets if widget.label.startswith(label))


@pytest.fixture
def with_data(tiny_data, monkeypatch):
    monkeypatch.setenv("EMPHASIS_DATA_DIR", str(tiny_data))


def test_without_data_compare_shows_the_papers_example_and_one_click_gets_the_rest(monkeypatch, tmp_path):
    with serve_data(monkeypatch, tmp_path) as site:
        page = visit("compare")
        assert all(text in shown(page) for text in ("brave", "Shin, Kim and Lee", "EMPHASIS_DATA_DIR", "<th>A9</th>"))
        assert site.requests == []
        site.fault = "corrupt"
        assert "is corrupt" in shown(labelled(page.button, "Download the data").click().run())
        site.fault = None
        assert "90 texts" in shown(labelled(page.button, "Download the data").click().run())


def test_compare_pages_searches_and_marks_seen_texts(with_data, tiny_model, monkeypatch):
    monkeypatch.setenv("EMPHASIS_MODELS_DIR", str(tiny_model("bert").parent))
    scorer_labels.clear()
    page = visit("compare")
    assert "1–5 of 30" in shown(page)
    assert "seen in training" not in shown(page)
    assert "6–10 of 30" in shown(labelled(page.button, "Next").click().run())
    page.multiselect[0].set_value(["fast", "bert", "random"]).run()
    body = shown(labelled(page.text_input, "Search").set_value("S_62").run())
    assert [body.count(text) for text in ("<section>", "Match 4", "seen in training", "rank, rescaled")] == [4, 3, 1, 1]
    assert len(page.get("image") or page.get("imgs")) == 4
    assert "No text matches" in shown(labelled(page.text_input, "Search").set_value("zebra").run())
    scorer_labels.clear()


def test_attention_opens_from_stored_results_and_asks_before_a_download(tiny_encoder, monkeypatch):
    loads = []
    tiny = load_scorer(f"attention:{tiny_encoder('bert')}:1:1")
    monkeypatch.setattr(word_maps, "load_scorer", lambda name: loads.append(name) or tiny)
    page = visit("attention")
    assert 'class="read"><th>Mean' in shown(page)
    assert "0.6420 on dev: number 1 of 216" in shown(page)
    assert "TF-IDF" in page.get("vega_lite_chart")[0].proto.spec
    assert 'class="read"><th>[SEP]' in shown(labelled(page.selectbox, "Method").set_value("SEP2Target").run())
    page.text_input[0].set_value("<b>Free coffee")
    labelled(page.selectbox, "Layer").set_value(2)
    assert "downloads 268 MB" in shown(labelled(page.selectbox, "Head").set_value(1).run())
    assert loads == []
    assert "<th>&lt;</th>" in shown(labelled(page.button, "Load the model").click().run())
    assert loads == ["attention"]
    assert "blank" in shown(page.text_input[0].set_value(" ").run())
    assert "Shorten it" in shown(page.text_input[0].set_value("word " * 61).run())


def test_benchmark_charts_every_row_and_evaluates(with_data, tiny_examples):
    page = visit("benchmark")
    assert shown(page).count("<details") == len(stored_table())
    assert shown(page).count('class="range"') == sum(bool(row["ours"]) for row in stored_table())
    dev = tiny_examples[60:]
    score = evaluate(dev, predict(load_scorer("fast"), dev)).score
    assert f"<dt>Score</dt><dd>{score:.3f}</dd>" in shown(labelled(page.button, "Evaluate").click().run())
    assert "<dt>Score</dt>" not in shown(page.selectbox[0].set_value("random").run())
