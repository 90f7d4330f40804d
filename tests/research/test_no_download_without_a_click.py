"""Each page with each kind of scorer, against a stand-in hub and a stand-in for the organisers' site."""

import pytest

from emphasis_core.scorers.catalog import BUILT_IN
from tests.data_server import serve_data
from tests.research.pages import finished, labelled, shown, visit

SIZES = {"best": "3.4 GB", "multilingual": "1.1 GB", "attention": "268 MB", "attention-ensemble": "2.9 GB"}


@pytest.fixture
def site(monkeypatch, tmp_path):
    with serve_data(monkeypatch, tmp_path) as server:
        yield server


@pytest.mark.parametrize("texts", ["typed", "dev"])
def test_a_link_to_compare_only_states_the_sizes(texts, hub, site):
    sizes = SIZES | {"tfidf": "2 MB", "word-count": "2 MB"}
    assert sizes.keys() == BUILT_IN.keys() - {"fast", "random"}
    for names in (list(sizes)[:3], list(sizes)[3:]):
        body = shown(visit("compare", scorers=",".join(names), texts=texts))
        assert all(f"“{name}” needs a download of {sizes[name]}" in body for name in names)
    assert (hub.requests, site.requests) == (0, [])


def test_benchmark_evaluates_nothing_that_is_not_on_disk(hub, with_data):
    page = visit("benchmark")
    for name, size in SIZES.items():
        page.selectbox[0].set_value(name).run()
        assert labelled(page.button, "Evaluate").disabled
        assert labelled(page.button, "Download").label == f"Download {size}"
    assert hub.requests == 0


def test_the_tasks_data_comes_at_a_click_and_can_be_tried_again(site):
    page = visit("compare", texts="dev")
    assert "EMPHASIS_DATA_DIR" in shown(page)
    assert site.requests == []
    site.fault = "corrupt"
    assert "is corrupt" in shown(finished(labelled(page.button, "Download 2 MB").click().run()))
    site.fault = None
    assert "of 90 texts" in shown(finished(labelled(page.button, "Try again").click().run()))


def test_a_model_comes_at_a_click_with_progress_and_then_needs_none(hub):
    hub.name = "google-bert/bert-base-cased"
    link = {"model": hub.name, "layer": "1", "head": "1", "text": "<b>Free coffee"}
    page = visit("attention", **link)
    assert "BERT-base-cased needs a download of 436 MB" in shown(page)
    assert hub.requests == 0
    hub.flowing.clear()
    labelled(page.button, "Download 436 MB").click().run()
    other = visit("attention", **link)
    assert [each.get("progress")[0].proto.text for each in (page, other)] == ["Downloaded 0 MB of 436 MB"] * 2
    hub.flowing.set()
    assert "<th>&lt;</th>" in shown(finished(page))
    hub.requests = 0
    assert "<th>&lt;</th>" in shown(visit("attention", **link))
    assert (hub.requests, hub.fetched.count("model.safetensors")) == (0, 1)
