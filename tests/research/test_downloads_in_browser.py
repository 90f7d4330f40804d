"""Downloads in Chromium, from a stand-in hub: the studio's offers, and the menus once a download has ended."""

import shutil

import pytest

from tests.browser import chromium, open_page, serve, settle
from tests.hub_server import ENCODER, serve_hub

pytestmark = pytest.mark.browser


@pytest.fixture
def app(tiny_data, tmp_path, monkeypatch):
    """The hub, and a function that opens a page. The scorer `mine` needs the hub's one model."""
    shutil.copytree(ENCODER.parent / "adapters", tmp_path / "models" / "mine")
    left = tmp_path / "hub" / "models--tiny--encoder" / "blobs" / "aaaa.01234567.incomplete"
    left.parent.mkdir(parents=True)
    left.touch()
    with chromium() as browser, serve_hub(monkeypatch, tmp_path / "hub") as hub:
        settings = {
            "EMPHASIS_DATA_DIR": str(tiny_data),
            "EMPHASIS_MODELS_DIR": str(tmp_path / "models"),
            "HF_HUB_CACHE": str(tmp_path / "hub"),
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
        }
        with serve(env=settings) as url:
            yield hub, lambda path: open_page(browser, url + path)


def test_links_and_offers_wait_for_a_click_and_a_finished_download_stays_chosen(app, tmp_path):
    from playwright.sync_api import expect

    hub, visit = app
    studio = visit("/?v=1&text=Free+coffee&scorer=attention-ensemble")
    expect(studio.get_by_role("button", name="Download 2.9 GB")).to_be_visible()
    studio = visit("/?v=2&text=Café+gratis+y+libros+nuevos+todos+los+domingos")
    studio.get_by_role("button", name="Use the multilingual model").click()
    expect(studio.get_by_role("button", name="Download 1.1 GB")).to_be_visible()
    studio, benchmark = visit("/?v=2&text=Free+coffee&scorer=mine"), visit("/benchmark")
    menu = benchmark.get_by_role("combobox", name="Scorer")
    menu.click()
    benchmark.get_by_role("option", name="mine").click()
    expect(benchmark.get_by_role("button", name="Download 1 MB")).to_be_visible()
    assert hub.requests == 0
    assert not list(tmp_path.rglob("*.incomplete"))

    hub.flowing.clear()
    benchmark.get_by_role("button", name="Download 1 MB").click()
    benchmark.get_by_role("button", name="Cancel").click()
    expect(benchmark.get_by_text("Cancelling…")).to_be_visible()
    assert list(tmp_path.rglob("*.incomplete"))
    hub.flowing.set()
    expect(benchmark.get_by_text("The download was cancelled.")).to_be_visible()
    assert not list(tmp_path.rglob("*.incomplete")) and "model.safetensors" not in hub.fetched

    hub.refusing = True
    studio.get_by_role("button", name="Download 1 MB").click()
    expect(studio.get_by_text("Cannot download")).to_be_visible()
    hub.refusing = False
    studio.get_by_role("button", name="Try again").click()
    expect(studio.get_by_text("The poster waits for its scorer")).to_have_count(0)

    # The menu's label for the scorer changes now, and the choice must outlast that.
    benchmark.wait_for_timeout(5500)
    benchmark.get_by_role("button", name="Download 1 MB").click()
    settle(benchmark)
    benchmark.get_by_role("button", name="Evaluate on dev").click()
    expect(benchmark.get_by_text("Pearson r")).to_be_visible()
    assert menu.input_value().startswith("mine · ")
    assert hub.fetched.count("model.safetensors") == 1
