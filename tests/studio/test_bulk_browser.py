"""The Bulk page, driven in real Chromium."""

import io
import random
import re
import zipfile
from pathlib import Path

import pytest
from pdfminer.high_level import extract_pages
from PIL import Image
from playwright.sync_api import expect

from emphasis_core import Design, make_poster
from emphasis_core.saved.design_file import pack
from tests.browser import chromium, open_page, serve, settle
from tests.poster.checks import FIXTURES

pytestmark = pytest.mark.browser
PHONE = {"width": 390, "height": 720}
ONE = b"text\nFresh bread today\n"
MANY = "".join(f"Table {number} is ready\n" for number in range(1000)).encode()


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def hub_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("hub")


@pytest.fixture(scope="module")
def url(browser, hub_cache):
    with serve(env={"HF_HUB_CACHE": str(hub_cache), "HF_HUB_OFFLINE": "1"}) as url:
        yield url


@pytest.fixture
def visit(browser, url):
    yield lambda path="bulk", **screen: open_page(browser, f"{url}/{path}", **screen)
    for context in browser.contexts:
        context.close()


def button(page, name):
    return page.get_by_role("button", name=name)


def go(page, name):
    page.get_by_role("link", name=name, exact=True).click()
    expect(page.locator(".st-key-here")).to_have_text(name)
    settle(page)


def tick(page, label):
    page.get_by_text(label, exact=True).click()
    settle(page)


def open_menu(page, label):
    box = page.get_by_role("combobox", name=label)
    # A menu closes when the page scrolls, as it also does while a panel unfolds.
    page.wait_for_function("document.getAnimations().every((each) => !each.effect.target.closest('details'))")
    box.evaluate("box => box.scrollIntoView({block: 'center'})")
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    box.click()
    return box


def choose(page, label, option):
    open_menu(page, label).fill(option)
    page.get_by_role("option", name=option).first.click()
    settle(page)


def upload(page, name, data, label="CSV"):
    field = page.get_by_test_id("stFileUploader").filter(has_text=label).locator("input")
    field.set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def download(page, label):
    with page.expect_download() as started:
        button(page, label).click()
    return Path(started.value.path()).read_bytes()


def make(page):
    """The posters of a run, by name."""
    button(page, re.compile(r"Make \d")).click()
    expect(button(page, "Make")).to_have_count(0)
    expect(button(page, "Download ZIP")).to_have_attribute("kind", "primary")
    settle(page)
    archive = zipfile.ZipFile(io.BytesIO(download(page, "Download ZIP")))
    return {name: archive.read(name) for name in archive.namelist() if name != "manifest.csv"}


def bread(design):
    return {"fresh-bread-today.png": make_poster("Fresh bread today", design).to_bytes()}


def test_a_table_is_shown_as_read_and_becomes_a_zip(visit):
    page = visit()
    upload(page, "a.csv", "Text;Style;Size\n<i>Café</i>;slab;A6 paper\nOdd;nope;\n".encode())
    expect(page.get_by_text("separated by semicolons")).to_be_visible()
    expect(page.get_by_role("cell", name="<i>Café</i>")).to_be_visible()
    expect(page.get_by_role("combobox", name="Encoding")).to_have_count(0)
    assert make(page) == {"i-café-i.png": make_poster("<i>Café</i>", Design(style="slab", size="a6")).to_bytes()}
    expect(page.get_by_text("1 made, 1 failed")).to_be_in_viewport()
    expect(page.get_by_role("cell", name="no style called 'nope'")).to_be_visible()
    expect(page.locator(".thumbnails img")).to_have_count(1)


def test_a_running_job_and_the_last_result_outlast_other_pages_and_controls(visit):
    page = visit(**PHONE)
    upload(page, "one.csv", ONE)
    make(page)
    first = download(page, "Download ZIP")
    upload(page, "many.txt", MANY)
    button(page, "Make 1,000 posters").click()
    progress = page.get_by_text(re.compile(r"\d+ of 1,000"))
    expect(progress).to_be_in_viewport()
    choose(page, "Download as", "ZIP of JPEGs")
    go(page, "Benchmark")
    go(page, "Bulk")
    expect(progress).to_be_in_viewport()
    expect(progress).not_to_have_text(progress.inner_text())
    button(page, "Cancel").click()
    expect(page.get_by_text("Cancelled.")).to_be_in_viewport()
    expect(button(page, "Make 1,000 posters")).to_be_enabled()
    expect(page.get_by_text("Before your last change: 1 made")).to_be_in_viewport()
    assert download(page, "Download ZIP") == first


def test_a_wrong_file_gets_a_message_that_goes_with_it(visit):
    page = visit()
    upload(page, "notes.rtf", (FIXTURES / "cases" / "notes.rtf").read_bytes())
    expect(page.get_by_role("alert")).to_contain_text("RTF")
    upload(page, "many.txt", MANY + b"One more\n")
    expect(page.get_by_role("alert")).to_contain_text("more than 1,000 rows")
    go(page, "Benchmark")
    go(page, "Bulk")
    button(page, "Remove").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    upload(page, "one.csv", ONE)
    tick(page, "A saved design")
    upload(page, "one.csv", ONE, "Saved design")
    expect(page.get_by_role("alert")).to_contain_text("not a saved design")
    expect(button(page, "Make 1 poster")).to_be_disabled()
    tick(page, "Automatic")
    expect(page.get_by_role("alert")).to_have_count(0)
    choose(page, "Size", "enormous")
    expect(page.get_by_role("alert")).to_contain_text("no size called 'enormous'")
    choose(page, "Size", "600 x 400")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert make(page) == bread(Design(size="600x400"))


def test_too_large_a_download_is_refused_before_it_is_painted(visit):
    noise = io.BytesIO()
    Image.frombytes("RGB", (1000, 1000), random.Random(0).randbytes(3_000_000)).save(noise, "JPEG")
    page = visit(**PHONE)
    upload(page, "many.txt", MANY)
    tick(page, "A saved design")
    upload(page, "a.emphasis", pack(Design(style="photo", photo=noise.getvalue())), "Saved design")
    button(page, "Make 1,000 posters").click()
    expect(page.get_by_role("alert")).to_contain_text(re.compile(r"would come to about .* 500 MB"))
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    choose(page, "Download as", "ZIP of JPEGs")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_an_old_encoding_is_shown_and_can_be_corrected_for_that_file_alone(visit):
    page = visit()
    upload(page, "polish.csv", (FIXTURES / "cases" / "polish-cp1250.csv").read_bytes())
    expect(page.locator(".message.notice")).to_contain_text("Œwie¿e")
    choose(page, "Encoding", "Windows-1250")
    go(page, "Benchmark")
    go(page, "Bulk")
    expect(page.get_by_role("cell", name="Świeże pączki już w środę")).to_be_visible()
    upload(page, "french.csv", "text\nCrème brûlée\n".encode("cp1252"))
    expect(page.get_by_role("cell", name="Crème brûlée")).to_be_visible()


def test_the_print_settings_reach_the_posters_from_a_closed_panel(visit):
    page = visit()
    upload(page, "one.csv", ONE)
    choose(page, "Size", "A6")
    choose(page, "Download as", "ZIP of PNGs")
    tick(page, "Print: ink, crop marks and handouts")
    choose(page, "Ink", "Black only")
    choose(page, "Edges", "Bleed and crop marks")
    tick(page, "Print: ink, crop marks and handouts")
    assert make(page) == bread(Design(size="a6", ink="mono", bleed=True, crop_marks=True))
    go(page, "Benchmark")
    go(page, "Bulk")
    tick(page, "Print: ink, crop marks and handouts")
    choose(page, "Edges", "Plain")
    choose(page, "On each sheet", "2 handouts")
    assert make(page) == bread(Design(size="a6", ink="mono", per_sheet=2))


def test_paper_starts_as_one_pdf_and_the_picture_can_be_chosen(visit):
    page = visit()
    upload(page, "a.csv", b"text,picture\nFresh bread today,\nQuiet please,none\n")
    choose(page, "Picture", "balloon")
    choose(page, "Style", "slab")
    posters = make(page)
    assert posters["fresh-bread-today.png"] == bread(Design(style="slab", picture="balloon"))["fresh-bread-today.png"]
    choose(page, "Size", "100x150mm")
    button(page, "Make 2 posters").click()
    pages = extract_pages(io.BytesIO(download(page, "Download PDF")))
    assert [(round(each.width / 72 * 25.4), round(each.height / 72 * 25.4)) for each in pages] == [(100, 150)] * 2


def test_a_scorer_is_not_downloaded_without_a_click(visit, hub_cache):
    page = visit()
    upload(page, "one.csv", ONE)
    tick(page, "Reading and emphasis")
    choose(page, "Scorer", "multilingual")
    expect(button(page, re.compile(r"Download [\d.]+ [MG]B"))).to_be_in_viewport()
    expect(button(page, "Make 1 poster")).to_be_disabled()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert not any(hub_cache.iterdir())


def test_a_phone_has_large_targets_and_no_sideways_scroll(visit):
    page = visit(**PHONE)
    upload(page, "polish.csv", (FIXTURES / "cases" / "polish-cp1250.csv").read_bytes())
    make(page)
    for label in ("Print: ink, crop marks and handouts", "Reading and emphasis", "A saved design"):
        tick(page, label)
    open_menu(page, "Style")
    expect(page.get_by_role("option").first).to_be_visible()
    targets = ".st-key-bulk :is(button, summary, a, input[role=combobox], label:has(input)), [role=option]"
    boxes = page.locator(targets).evaluate_all(
        """all => all.filter(each => each.checkVisibility({visibilityProperty: true}))
            .map(each => [each.outerHTML.slice(0, 200), each.offsetWidth, each.offsetHeight])"""
    )
    assert len(boxes) > 20
    assert [box for box in boxes if min(box[1:]) < 44] == []
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
