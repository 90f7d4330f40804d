"""What is downloaded is what is shown, and each message lasts as long as its cause."""

import io
import re
import threading
import zipfile
from pathlib import Path

import pypdfium2
import pytest
import zxingcpp
from playwright.sync_api import expect

from emphasis_core import Design, make_poster
from emphasis_core.poster.photos.openverse import NOTICE
from emphasis_core.poster.sizes import COMMON_SIZES, SIZES
from emphasis_core.saved.design_file import pack, unpack
from emphasis_core.saved.draft import Draft
from tests.poster.checks import opened
from tests.studio.visitor import FIXTURES, FLYER, LOGO, photo

pytestmark = pytest.mark.browser
SEARCH = "Search for public-domain photos of"
# By script, since the work might end before a click from outside had landed.
CLICK_WHILE_MAKING = """(label) => new MutationObserver((_, observer) => {
  if (!document.querySelector(".message.progress .offer")) return
  observer.disconnect()
  window.clicked = true
  ;[...document.querySelectorAll("button")].find((each) => each.textContent === label).click()
}).observe(document.querySelector(".notes"), { childList: true })"""


def millimetres(pdf):
    return tuple(round(side / 72 * 25.4) for side in pypdfium2.PdfDocument(pdf)[0].get_size())


def test_bleed_stays_on_after_a_link_or_a_design_and_any_click(arrive):
    visitor = arrive().open(text="Spring concert", size="a6", bleed=1)
    visitor.press("Shuffle")
    assert millimetres(visitor.download("Download PDF")) == (111, 154)
    visitor.upload("Open a saved design", pack(Design(size="a5", bleed=True), Draft(text="Autumn concert")))
    visitor.press("Shuffle")
    assert millimetres(visitor.download("Download PDF")) == (154, 216)
    expect(visitor.control("Add a printer's bleed")).to_be_checked()


def test_every_size_and_print_setting_reaches_the_pdf_which_is_the_main_button_on_paper(arrive):
    visitor = arrive().open(text=FLYER)
    assert visitor.control("Size").locator("option").count() == len(SIZES) + 1
    visitor.choose("Size", "A4 paper, landscape")
    expect(visitor.button("Download PNG")).to_have_count(0)
    assert millimetres(visitor.download("Download PDF")) == (297, 210)
    visitor.choose("Size", "Another size…")
    visitor.enter("Width x height", "9000x9000")
    expect(visitor.errors).to_contain_text(["40 megapixels"])
    visitor.enter("Width x height", "100 x 150 mm")
    expect(visitor.errors).to_have_count(0)
    visitor.unfold("Printing")
    visitor.choose("Ink", "Black only")
    visitor.choose("On each sheet", "4 handouts")
    visitor.control("Add crop marks").check()
    assert visitor.settle().chosen == {"size": "100x150mm", "ink": "mono", "per_sheet": 4, "crop_marks": True}
    pdf = visitor.download("Download PDF")
    assert pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range().lower().count("raffle") == 4
    assert millimetres(pdf) == (120, 170)
    assert opened(visitor.download("PNG")).tobytes() == opened(visitor.preview).tobytes()
    assert b"<svg" in visitor.download("SVG")
    word, sheet = visitor.word("raffle").bounding_box(), visitor.page.locator(".sheet").bounding_box()
    assert word["x"] + word["width"] < sheet["x"] + sheet["width"] / 2


def test_enter_searches_and_the_later_of_two_photos_is_both_shown_and_downloaded(arrive, openverse):
    arrived = threading.Event()
    openverse.routes["/slow.jpg"] = lambda _: arrived.wait(120) and (200, {}, photo("red"))
    openverse.routes["/quick.jpg"] = (200, {}, photo("green"))
    openverse.answer(*({"creator": name, "url": f"{openverse.origin}/{name}.jpg"} for name in ("slow", "quick", "no")))
    openverse.requests.clear()
    visitor = arrive().open(text="Rocket launch")
    visitor.unfold("Photo search")
    expect(visitor.page.get_by_text(NOTICE)).to_be_visible()
    assert openverse.requests == []
    visitor.control(SEARCH).press("Enter")
    visitor.button("by no,").click()
    assert openverse.requests[0][1]["q"] == "rocket launch"
    expect(visitor.errors).to_contain_text(["404"])
    visitor.button("by slow").click()
    expect(visitor.message("Loading the photo")).to_be_in_viewport()
    expect(visitor.errors).to_have_count(0)
    visitor.button("by quick").click()
    expect(visitor.page.get_by_text("Photo: “Launch <b>pad</b>” by quick, CC0")).to_be_visible()
    poster = visitor.settle().preview
    arrived.set()
    assert visitor.download("JPEG") == visitor.settle().preview == poster
    assert opened(unpack(visitor.download("Save design")).design.photo).getpixel((0, 0))[1] > 100
    expect(visitor.message("Loading the photo")).to_have_count(0)


def test_a_failed_search_stays_until_it_is_closed(arrive, openverse, monkeypatch):
    monkeypatch.setitem(openverse.routes, "/v1/images/", (500, {}, b""))
    visitor = arrive().open(text="Rocket launch")
    visitor.unfold("Photo search")
    visitor.enter(SEARCH, "a failing search")
    expect(visitor.errors).to_have_count(1)
    for text in ("Rocket launch today", "Rocket launch today at noon"):
        visitor.type(text)
    visitor.errors.get_by_label("Dismiss").click()
    visitor.press("Shuffle")
    expect(visitor.errors).to_have_count(0)


def test_a_refused_qr_link_takes_the_old_code_away(arrive):
    visitor = arrive().open(text="Launch party")
    visitor.unfold("QR code")
    visitor.enter("Link for a QR code", "https://example.org")
    assert zxingcpp.read_barcode(opened(visitor.download())).text == "https://example.org"
    visitor.enter("Link for a QR code", "https://example.org/" + "x" * 400)
    assert visitor.download() == visitor.preview and zxingcpp.read_barcode(opened(visitor.preview)) is None
    expect(visitor.errors).to_contain_text(["too dense to scan"])
    expect(visitor.errors).to_be_in_viewport()
    visitor.press("Undo")
    expect(visitor.errors).to_have_count(0)
    expect(visitor.control("Link for a QR code")).to_have_value("https://example.org")


def test_a_logo_and_typing_do_not_disturb_a_large_photo_on_its_way(arrive):
    visitor = arrive()
    held = []
    visitor.open(text="Launch party").page.route("**/emphasis/files/**", lambda route: held.append(route), times=1)
    visitor.send_file("Your photo", photo(size=(2000, 1000), format="TIFF"))
    expect(visitor.message("Sending the photo")).to_be_in_viewport()
    visitor.send_file("Your logo", LOGO)
    visitor.box.fill("Launch night")
    expect(visitor.word("night")).to_be_visible()
    held[0].continue_()
    saved = unpack(visitor.settle().download("Save design"))
    assert (saved.draft.text, opened(saved.design.photo).size) == ("Launch night", (2000, 1000))
    assert saved.design.logo and visitor.download("JPEG") == visitor.preview


def test_a_wrong_file_gets_the_apps_own_message_until_the_next_step(arrive, tmp_path):
    visitor = arrive().open(text="Launch party")
    poster = visitor.preview
    for label, about in (("Your photo", "photo"), ("Your logo", "logo"), ("Your own font", "font")):
        visitor.upload(label, b"Some notes", "notes.txt")
        expect(visitor.errors).to_contain_text([about])
        expect(visitor.errors).to_be_in_viewport()
    for _ in range(2):
        visitor.upload("Open a saved design", b"", "empty.emphasis")
        expect(visitor.errors).to_contain_text(["design"])
        visitor.errors.get_by_label("Dismiss").click()
    with (tmp_path / "huge.ttf").open("wb") as file:
        file.truncate(30_000_001)
    visitor.control("Your own font").set_input_files(tmp_path / "huge.ttf")
    expect(visitor.message("larger than 30 MB")).to_be_visible()
    assert visitor.preview == poster
    visitor.upload("Your own font", (FIXTURES / "cases" / "web.woff").read_bytes())
    visitor.upload("Your photo", (FIXTURES / "cases" / "photo.tiff").read_bytes())
    expect(visitor.errors).to_have_count(0)
    expect(visitor.button("Remove the")).to_have_count(2)


def test_a_file_larger_than_a_message_arrives_whole(arrive, tmp_path):
    (tmp_path / "large.tiff").write_bytes(photo(size=(3100, 2900), format="TIFF"))
    visitor = arrive().open(text="Launch party")
    visitor.control("Your photo").set_input_files(tmp_path / "large.tiff")
    assert opened(unpack(visitor.settle().download("Save design")).design.photo).size == (3100, 2900)


def test_all_sizes_goes_on_through_a_click_and_can_be_cancelled(arrive):
    visitor, downloads = arrive().open(text="Launch party", style="slab"), []
    page, before = visitor.page, visitor.preview
    page.on("download", lambda download: downloads.append(Path(download.suggested_filename).suffix))
    page.evaluate(CLICK_WHILE_MAKING, "Shuffle")
    archive = zipfile.ZipFile(io.BytesIO(visitor.download("All sizes")))
    assert (len(archive.namelist()), archive.read("poster-portrait.png")) == (len(COMMON_SIZES), before)
    assert visitor.settle().chosen["seed"] == 1

    page.evaluate(CLICK_WHILE_MAKING, "Cancel")
    visitor.press("More formats")
    visitor.press("All sizes")
    expect(visitor.message("all sizes")).to_have_count(0)
    visitor.download()
    assert downloads == [".zip", ".png"]


def test_a_links_scorer_is_never_downloaded_without_a_click(arrive, hub_cache):
    visitor = arrive().open(text="Launch party", scorer="attention-ensemble")
    offer = visitor.button(re.compile(r"Download [\d.]+ GB"))
    expect(offer).to_be_in_viewport()
    expect(visitor.button("Download PNG")).to_be_disabled()
    expect(visitor.errors).to_have_count(0)
    assert not any(hub_cache.iterdir())
    # The server is offline, so an attempt shows as a failure.
    offer.click()
    expect(visitor.button("Try again")).to_be_in_viewport()
    visitor.press("Back to “fast”")
    assert visitor.preview == make_poster("Launch party").to_bytes()
    expect(visitor.control("Scorer").locator(":checked")).to_have_text(re.compile(r"^fast .* CPU$"))
    expect(visitor.open(text="Launch party", scorer="/no/such").message("is not on this server")).to_be_visible()
    assert visitor.chosen == {}
