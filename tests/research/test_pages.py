"""Attention and Benchmark, run without a browser."""

from emphasis_core.scorers import load_scorer
from emphasis_core.semeval.evaluation import evaluate, predict
from emphasis_core.semeval.results import stored_table
from tests.research.pages import finished, labelled, shown, visit


def test_attention_opens_from_stored_results(hub):
    page = visit("attention")
    assert 'class="read"><th>Mean' in shown(page)
    assert "0.6420 on dev: number 1 of 216" in shown(page)
    assert "TF-IDF" in page.get("vega_lite_chart")[0].proto.spec
    assert 'class="read"><th>[SEP]' in shown(labelled(page.selectbox, "Method").set_value("SEP2Target").run())
    assert "blank" in shown(page.text_input[0].set_value(" ").run())
    assert "Shorten it" in shown(page.text_input[0].set_value("word " * 61).run())
    assert hub.requests == 0


def test_attention_opens_a_link_and_each_model_starts_at_its_best_head(hub):
    page = visit("attention", model="openai-community/gpt2", layer="7", head="99", text="Free books")
    assert [menu.value for menu in page.selectbox] == ["openai-community/gpt2", "7", "10", "Words2Target"]
    assert "setting “head” was left out" in shown(page)
    page.selectbox[0].set_value("FacebookAI/roberta-base").run()
    assert [menu.value for menu in page.selectbox][1:] == ["3", "5", "CLS2Target"]
    assert "setting “model” was left out" in shown(visit("attention", model="/some/folder"))
    assert hub.requests == 0


def test_benchmark_charts_every_row_and_evaluates(with_data, tiny_examples):
    page = visit("benchmark")
    assert shown(page).count("<details") == len(stored_table())
    assert shown(page).count('class="range"') == sum(bool(row["ours"]) for row in stored_table())
    dev = tiny_examples[60:]
    score = evaluate(dev, predict(load_scorer("fast"), dev)).score
    assert f"<dt>Score</dt><dd>{score:.3f}</dd>" in shown(finished(labelled(page.button, "Evaluate").click().run()))
    assert "<dt>Score</dt>" not in shown(page.selectbox[0].set_value("random").run())
