"""The studio and the Bulk page, driven in real Chromium."""

import io
import sys
import zipfile
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

import psutil
import pytest
import zxingcpp
from playwright.sync_api import expect

from emphasis_core import Design, analyze, make_poster
from emphasis_core.poster.styles import styles
from emphasis_core.poster.type.fonts import bundled_path
from emphasis_core.saved.design_file import unpack
from emphasis_core.ui.site import SITE
from tests.browser import chromium, open_page, serve, serve_process, settle
from tests.poster.checks import opened, sample_photo
from tests.poster.openverse_server import running

pytestmark = pytest.mark.browser
EXAMPLE = "Fresh coffee and free books every Sunday"


@pytest.fixture(scope="module")
def openverse():
    with running() as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def url(browser, openverse):
    with serve(env={"EMPHASIS_OPENVERSE_URL": f"{openverse.origin}/v1/images/"}) as url:
        yield url


@pytest.fixture
def visit(browser, url):
    def go(path="", width=1360, **query):
        return open_page(browser, f"{url}/{path}?{urlencode(query)}", width=width)

    yield go
    for context in browser.contexts:
        context.close()


def type_text(page, text):
    page.get_by_label("Your text").fill(text)
    page.wait_for_function("text => new URLSearchParams(location.search).get('text') === text", arg=text)
    settle(page)


def download(page, label="Download PNG"):
    with page.expect_download() as started:
        page.get_by_role("button", name=label).click()
    return Path(started.value.path()).read_bytes()


def previewed(page):
    settle(page)
    return page.request.get(urljoin(page.url, page.locator(".st-key-preview img").get_attribute("src"))).body()


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=role == "option").click()
    settle(page)


def choose(page, label, option):
    page.get_by_role("combobox", name=label).click()
    press(page, option, "option")


def unfold(page, panel):
    page.get_by_text(panel, exact=True).click()
    settle(page)


def upload(page, label, name, data):
    # While the page reruns, the uploader that it is replacing is still there.
    settle(page)
    field = page.get_by_test_id("stFileUploader").filter(has_text=label).locator("input")
    field.set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def query(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def pressed(page):
    return page.locator(".words button").evaluate_all("all => all.map(each => each.ariaPressed === 'true')")


def test_type_see_and_download_with_nothing_leaving_the_machine(browser, url):
    page, requests = browser.new_page(), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(url)
    assert previewed(page) == make_poster(EXAMPLE).to_bytes()
    text = "Ke$ha and A$AP *live* <b>tonight</b> :smile:"
    type_text(page, text)
    expect(page.locator(".words button")).to_contain_text(text.split())
    assert download(page) == previewed(page) == make_poster(text).to_bytes()
    assert opened(download(page, "Download heatmap")).width == 1600
    assert all(address.startswith((url, "blob:", "data:")) for address in requests)


def test_a_download_straight_after_an_edit_has_the_edit(visit):
    page = visit()
    page.get_by_label("Your text").fill("A last-second change")
    assert download(page) == make_poster("A last-second change").to_bytes()


def test_typing_through_updates_loses_no_letter(visit):
    page = visit(text="A")
    page.get_by_label("Your text").press("End")
    page.get_by_label("Your text").press_sequentially(" slow typist", delay=480)
    expect(page.locator(".words button")).to_contain_text(["A", "slow", "typist"])
    expect(page.get_by_label("Your text")).to_have_value("A slow typist")


def test_bad_text_gets_one_message_and_survives(visit):
    page = visit()
    for text, message in ((" ", "blank"), ("word " * 201, "1,005 characters")):
        type_text(page, text)
        expect(page.locator(".message")).to_contain_text([message])
        expect(page.get_by_label("Your text")).to_have_value(text)
        expect(page.get_by_role("button", name="Download PNG")).to_be_disabled()
    type_text(page, "Скидка на все книги")
    expect(page.locator(".message")).to_contain_text(["is a guess"])


def test_words_toggle_by_mouse_and_keyboard_and_survive_an_edit(visit):
    page = visit(text="never say never", top=0)
    press(page, "never, word 3")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Space")
    settle(page)
    assert pressed(page) == [False, True, True]
    type_text(page, "I would never say never")
    assert pressed(page) == [False, False, False, True, True]
    assert (
        download(page) == make_poster(analyze("I would never say never", top=0, choices={3: True, 4: True})).to_bytes()
    )
    press(page, "Undo my choices")
    assert not any(pressed(page))


def test_settings_survive_a_reload_another_page_and_sharing(visit):
    page = visit()
    type_text(page, "Quiz night & chips\nFriday 3 May")
    expect(page.locator(".pictures button")).to_have_count(len(styles()))
    press(page, "ticket")
    press(page, "Shuffle")
    choose(page, "Palette", "plum")
    choose(page, "Size", "square 1080×1080")
    choose(page, "Words to emphasise", "1")
    unfold(page, "Headline and details")
    choose(page, "Role of the part from word 5", "small print")
    emphasis = analyze("Quiz night & chips\nFriday 3 May", top=1, roles=dict.fromkeys((4, 5, 6), "small-print"))
    expected = make_poster(emphasis, Design(style="ticket", seed=1, palette="plum", size="square")).to_bytes()
    assert previewed(page) == expected
    assert previewed(visit(**query(page))) == expected
    page.reload()
    assert previewed(page) == expected
    press(page, "Bulk", "link")
    page.reload()
    press(page, "Studio", "link")
    assert previewed(page) == expected


def test_a_custom_size_is_checked(visit):
    page = visit(size="600x400")
    page.get_by_label("Width x height").fill("9000x9000")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("40 megapixels")
    assert opened(previewed(page)).size == (600, 400)


def test_a_design_with_photo_logo_font_and_code_is_saved_and_reopened(visit):
    page = visit(text="Launch party")
    for panel in ("Photo and background", "Strength, colours and font", "Logo and QR code"):
        unfold(page, panel)
    upload(page, "Your photo", "cut.jpg", sample_photo("rocket.jpg")[:9000])
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")
    files = {
        "photo": ("Your photo", "a.png", sample_photo()),
        "logo": ("Logo", "a.png", sample_photo("horse.png")),
        "font": ("own font", "a.ttf", bundled_path("Anton-400").read_bytes()),
    }
    for kind, file in files.items():
        upload(page, *file)
        expect(page.get_by_role("button", name=f"Remove the {kind}")).to_be_visible()
        settle(page)
    page.get_by_label("Link for a QR code").fill("https://example.org")
    page.keyboard.press("Enter")
    press(page, "Bulk", "link")
    press(page, "Studio", "link")
    poster = download(page)
    assert zxingcpp.read_barcode(opened(poster)).text == "https://example.org"
    press(page, "More formats")
    assert download(page, "PDF, for print").startswith(b"%PDF")
    design = download(page, "Save design")
    assert all(getattr(unpack(design).design, kind) for kind in files)

    other = visit()
    unfold(other, "Share or reopen")
    upload(other, "Open a saved design", "a.emphasis", design)
    expect(other.get_by_label("Your text")).to_have_value("Launch party")
    assert download(other) == poster


def test_find_a_photo_runs_only_when_asked_and_shows_the_credit(visit, openverse):
    page = visit(text="Rocket launch")
    unfold(page, "Photo and background")
    expect(page.get_by_text("This sends the words above")).to_be_visible()
    assert openverse.requests == []
    press(page, "Find a photo")
    press(page, "Example Agency")
    expect(page.get_by_text("Photo: “Launch <b>pad</b>” by Example Agency, CC0")).to_be_visible()
    assert openverse.requests[0][1]["q"] == "rocket launch"
    assert opened(previewed(page)).format == "JPEG"


def test_phone_width_needs_no_sideways_scrolling(visit):
    page = visit(width=375)
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
    assert page.locator(".st-key-preview img").bounding_box()["width"] > 280


def test_bulk_shows_how_it_read_the_file_and_gives_a_zip(visit):
    page = visit("bulk")
    upload(page, "CSV", "many.csv", b"text\n" + b"a\n" * 1001)
    expect(page.get_by_role("alert")).to_contain_text("more than 1,000 rows")
    upload(page, "CSV", "a.csv", "Text;Style\n<i>Café</i>;slab\nOdd;nope\n".encode("cp1252"))
    expect(page.get_by_text("Windows-1252 text, separated by semicolons")).to_be_visible()
    expect(page.get_by_role("cell", name="<i>Café</i>")).to_be_visible()
    press(page, "Studio", "link")
    press(page, "Bulk", "link")
    press(page, "Make 2 posters")
    expect(page.get_by_text("1 made, 1 failed")).to_be_visible()
    expect(page.locator(".thumbnails img")).to_have_count(1)
    archive = zipfile.ZipFile(io.BytesIO(download(page, "Download ZIP")))
    assert archive.read("i-café-i.png") == make_poster("<i>Café</i>", Design(style="slab")).to_bytes()


def test_visitors_never_see_each_others_work(visit):
    pages = {f"Table {number} is ready": visit() for number in range(3)}
    for text, page in pages.items():
        page.get_by_label("Your text").fill(text)
    for text, page in pages.items():
        assert download(page) == previewed(page) == make_poster(text).to_bytes()


def test_streamlit_run_starts_it_on_loopback_only(browser, tmp_path):
    command = [
        sys.executable,
        "-m",
        "streamlit",
        "run",
        SITE / "app.py",
        "--server.port",
        "{port}",
        "--server.headless",
        "true",
    ]
    with serve_process(command, cwd=tmp_path) as (url, process):
        listening = {each.laddr.ip for each in psutil.Process(process.pid).net_connections() if each.status == "LISTEN"}
        assert listening == {"127.0.0.1"}
        assert previewed(open_page(browser, url)) == make_poster(EXAMPLE).to_bytes()
