"""Compare and Attention in Chromium: the address, scrolling, uploads and downloads."""

import base64
import csv
import io
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

import numpy as np
import pytest
from PIL import Image

from emphasis_core.poster.compose import compose
from emphasis_core.reading.reader import read
from emphasis_core.ui.research import details
from tests.browser import chromium, open_page, serve, settle

pytestmark = pytest.mark.browser
MINE = "T_0_0\t<b>Ke$ha</b>\tB|B|O\r\nT_0_1\t*now*\tO|B|O\r\nT_0_2\t=1+1\tO|O|O\r\n"


@pytest.fixture(scope="module")
def visit(tiny_data, tmp_path_factory):
    folders = {"EMPHASIS_DATA_DIR": str(tiny_data), "HF_HUB_CACHE": str(tmp_path_factory.mktemp("hub"))}
    with chromium() as browser, serve(env=folders | {"HF_HUB_OFFLINE": "1"}) as url:
        yield lambda path: open_page(browser, url + path, width=390, height=720)


@pytest.fixture
def expect():
    from playwright.sync_api import expect

    return expect


def query(page):
    settle(page)
    return dict(parse_qsl(urlsplit(page.url).query))


def choose(page, menu, option):
    page.get_by_role("combobox", name=menu).click()
    page.get_by_role("option", name=option, exact=True).click()
    settle(page)


def leave_and_return(page, name):
    page.get_by_role("link", name="Benchmark").click()
    page.get_by_role("heading", name="Benchmark").wait_for()
    page.get_by_role("link", name=name).click()
    page.get_by_role("heading", name=name).wait_for()


def download(page, label):
    settle(page)
    with page.expect_download() as event:
        page.get_by_role("button", name=label).click()
    return Path(event.value.path())


def test_compare_keeps_its_view_in_the_address_and_next_goes_to_the_top(visit, expect):
    page = visit("/compare?scorers=random,tfidf")
    steps = page.evaluate("history.length")
    page.get_by_role("textbox", name="Text").fill("Tea & cake\n50% off")
    page.get_by_role("button", name="Compare").click()
    expect(page.locator(".panels").first).to_contain_text("cake")
    page.get_by_text("Train set").click()
    expect(page.locator(".st-key-summary")).to_contain_text("tfidf scores")
    choose(page, "Order", "Worst disagreement first")
    page.get_by_role("button", name="Next").click()
    expect(page.get_by_text("6–10 of 90")).to_be_attached()
    expect(page.get_by_role("heading", name="Compare")).to_be_in_viewport()
    page.get_by_role("spinbutton", name="Page").fill("7")
    page.keyboard.press("Enter")
    expect(page.get_by_text("31–35 of 90")).to_be_attached()
    expect(page.get_by_role("heading", name="Compare")).to_be_in_viewport()
    page.get_by_text("Labels, posters and figure").first.click()
    expect(page.locator(".poster-row img")).to_have_count(3)
    view = query(page)
    wanted = {"texts": "train", "text": "Tea & cake\n50% off", "scorers": "random,tfidf", "order": "worst", "page": "7"}
    assert view == wanted | {"open": view["open"]}
    assert page.evaluate("history.length") == steps
    for come_back in (lambda: leave_and_return(page, "Compare"), page.reload):
        come_back()
        expect(page.get_by_text("31–35 of 90")).to_be_attached()
        expect(page.locator(".poster-row img").first).to_be_visible()
        expect(page.get_by_test_id("stMultiSelect")).to_contain_text("tfidf")
        assert query(page) == view


def test_enter_in_the_scorer_menu_takes_one_scorer_and_downloads_nothing(visit, expect):
    page = visit("/compare")
    page.get_by_role("combobox", name="Scorers").click()
    expect(page.get_by_role("option").first).to_contain_text("best")
    page.keyboard.press("Enter")
    expect(page.get_by_text("needs a download of")).to_have_count(1)
    assert len(query(page)["scorers"].split(",")) == 2
    expect(page.get_by_test_id("stProgress")).to_have_count(0)


def test_attention_keeps_its_view_in_the_address(visit, expect):
    page = visit("/attention?text=Free+books")
    choose(page, "Layer", "2")
    choose(page, "Method", "CLS2Target")
    for come_back in (lambda: leave_and_return(page, "Attention"), page.reload):
        come_back()
        expect(page.get_by_text("that it gets from [CLS]")).to_be_visible()
        expect(page.get_by_role("textbox", name="Text")).to_have_value("Free books")
        assert query(page) == {"text": "Free books", "layer": "2", "method": "CLS2Target"}


def test_an_uploaded_file_is_compared_and_downloaded(visit, expect):
    def upload(content):
        file = {"name": "mine.txt", "mimeType": "text/plain", "buffer": content.encode("utf-8-sig")}
        page.locator("input[type=file]").set_input_files(file)

    page = visit("/compare?texts=own")
    upload(download(page, "Download a sample file").read_text().replace("\n\n", "\n"))
    expect(page.locator(".st-key-summary")).to_contain_text("3 texts")
    upload(MINE.replace("T_0_", ""))
    expect(page.locator(".message.error")).to_contain_text("mine.txt has no blank lines")
    upload(MINE)
    expect(page.locator(".panels")).to_contain_text("<b>Ke$ha</b>")
    expect(page.locator(".votes")).to_contain_text("*now*")
    expect(page.locator(".poster-row img")).to_have_count(2)
    rows = list(csv.DictReader(download(page, "Download scores").read_text("utf-8-sig").splitlines()))
    assert [row["token"] for row in rows] == ["<b>Ke$ha</b>", "*now*", "'=1+1"]
    on_page = page.locator(".panels section").nth(1).locator("small").all_inner_texts()
    assert [float(row["fast"]) for row in rows] == pytest.approx(list(map(float, on_page)), abs=0.0051)
    with Image.open(download(page, "Download figure")) as figure:
        assert figure.width > 1000
    assert page.get_by_test_id("stMain").evaluate("element => element.scrollWidth") <= 390


@pytest.mark.parametrize(
    ("path", "tab"), [("/compare?text=Free+books&top=1", "Compare"), ("/attention?layer=2", "Attention")]
)
def test_the_open_pages_own_tab_leaves_the_view_in_the_address(visit, path, tab):
    page = visit(path)
    before = query(page)
    for _ in range(2):
        page.get_by_role("link", name=tab).click()
        assert query(page) == before != {}


def test_scores_that_are_downloaded_straight_after_an_edit_are_those_of_the_new_text(visit, expect):
    page = visit("/compare?text=Old+words+here")
    for text in ("Fresh bread daily", "Warm soup today"):
        page.get_by_role("textbox", name="Text").fill(text)
        with page.expect_download() as event:
            page.get_by_role("button", name="Download scores").click()
        rows = csv.DictReader(Path(event.value.path()).read_text("utf-8-sig").splitlines())
        assert [row["token"] for row in rows] == text.split()
        expect(page.locator(".panels")).to_contain_text(text.split()[0])


def test_texts_whose_ids_restart_have_names_of_their_own_and_gold_names_its_set(visit, expect):
    content = "1\tWarm\tB|O\n2\tscones\tB|B\n\n1\tCold\tO|O\n2\tlemonade\tB|B\n\n"
    page = visit("/compare?texts=own&text=Cold+lemonade")
    page.locator("input[type=file]").set_input_files(
        {"name": "a.txt", "mimeType": "text/plain", "buffer": content.encode()}
    )
    expect(page.locator("[class*=st-key-card_] .note")).to_have_text(["text 1", "text 2"])
    rows = csv.DictReader(download(page, "Download scores").read_text("utf-8-sig").splitlines())
    assert [row["text id"] for row in rows] == ["text 1", "text 1", "text 2", "text 2"]
    page.get_by_text("Typed", exact=True).click()
    expect(page.get_by_text("People's labels are those of text 2 in your file.")).to_be_attached()


def test_a_price_is_plain_unless_the_scorer_chose_it_and_a_warning_names_the_scorer(visit, expect):
    text = "Summer sale: 50% off all shoes"
    chosen = {"Summer": "B|B", "shoes": "B|O"}
    content = "".join(f"T_0_{n}\t{word}\t{chosen.get(word, 'O|O')}\n" for n, word in enumerate(text.split()))
    page = visit("/compare?texts=own&scorers=word-count&" + urlencode({"text": text}))
    page.locator("input[type=file]").set_input_files(
        {"name": "a.txt", "mimeType": "text/plain", "buffer": content.encode()}
    )
    expect(page.locator("[class*=st-key-card_] .note").first).to_have_text("T_0")
    page.get_by_text("Typed", exact=True).click()
    expect(page.get_by_text("People's labels are those of T_0 in your file.")).to_be_attached()
    source = page.locator(".panels section img").first.get_attribute("src")
    pixels = np.asarray(Image.open(io.BytesIO(base64.b64decode(source.partition(",")[2]))).convert("RGB"))
    made = compose(details.chosen(read(text), [1, 0, 0, 0, 0, 0.5], 2), details.DESIGN)
    red = (pixels == made.palette.accent).all(axis=2)
    boxes = {word.shaped.text: [round(side) for side in word.box] for word in made.scene.words}
    assert [word for word, (x, y, right, low) in boxes.items() if red[y:low, x:right].any()] == ["SUMMER", "SHOES"]

    page = visit("/compare?text=Please+do+not+feed+ducks&scorers=fast&top=1")
    expect(page.get_by_text("fast: The large words leave out")).to_be_attached()
