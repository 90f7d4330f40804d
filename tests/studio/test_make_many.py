"""Make many, and what the Bulk page keeps, driven in real Chromium."""

import io
import re
import zipfile
from dataclasses import replace

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from emphasis_core import make_poster
from tests.browser import free_port, serve_process
from tests.studio.visitor import FLYER, FONT, LOGO

pytestmark = pytest.mark.browser
PUPILS = "Name,Class\nApril Hall,Robins\nMaximiliana Featherstonehaugh,Wrens\n<b>Bo</b> Li,Owls\n"
WHATS_ON = (
    "What's on in March\nFri 5 Mar | Comedy Club | 8pm | £12\nSat 6 Mar | Clay Workshop | 10am | £5\n"
    "Box office 01632 960 019"
)


def upload(visitor, name, data):
    field = visitor.page.get_by_test_id("stFileUploader").filter(has_text="CSV").locator("input")
    field.set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})
    visitor.settle()


def tick(visitor, label):
    visitor.page.get_by_text(label, exact=True).click()
    visitor.settle()


def pick(visitor, label, option):
    box = visitor.page.get_by_role("combobox", name=label)
    # A menu closes when the page scrolls.
    box.evaluate("box => box.scrollIntoView({block: 'center'})")
    visitor.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    box.click()
    box.fill(option)
    visitor.page.get_by_role("option", name=option).first.click()
    visitor.settle()


def write(visitor, label, text):
    visitor.control(label).fill(text)
    visitor.control(label).blur()
    visitor.settle()


def made(visitor, kind):
    visitor.button(re.compile(r"Make \d")).click()
    expect(visitor.button(f"Download {kind}")).to_have_attribute("kind", "primary")
    return visitor.settle().download(f"Download {kind}")


def pages(pdf):
    return [" ".join(page.get_textpage().get_text_range().lower().split()) for page in pypdfium2.PdfDocument(pdf)]


def contents(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


def piece(visitor):
    return visitor.page.locator(".piece .one")


def make_many(visitor, text):
    visitor.open().type(text)
    visitor.button("Make many").first.click()
    expect(visitor.page.locator(".st-key-here")).to_have_text("Bulk")
    return visitor.settle()


def test_the_studios_poster_is_filled_from_pasted_cells_and_laid_on_a_used_sheet(arrive):
    visitor = make_many(arrive(), "Welcome to sports day")
    tick(visitor, "Pasted cells")
    write(visitor, "Cells", PUPILS.replace(",", "\t"))
    expect(visitor.control("Text")).to_have_value("Welcome to sports day")
    visitor.press("{Name}")
    expect(visitor.control("Text")).to_have_value("Welcome to sports day\n{Name}")
    expect(piece(visitor)).to_have_attribute("alt", "Welcome to sports day Maximiliana Featherstonehaugh")
    pick(visitor, "Preview", "Row 4")
    expect(piece(visitor)).to_have_attribute("alt", "Welcome to sports day <b>Bo</b> Li")
    pick(visitor, "Sheets and labels", "L7165")
    write(visitor, "Start at label", "7")
    expect(visitor.page.get_by_alt_text("The first sheet")).to_be_visible()
    first, second = pages(made(visitor, "PDF"))
    assert "april hall" in first and "featherstonehaugh" in first and "<b>bo</b> li" in second
    assert re.fullmatch(r".*/bulk\?poster=[\w-]+", visitor.page.url)


def test_a_table_without_a_text_column_goes_to_make_many_and_a_wrong_field_is_refused(arrive):
    visitor = arrive().open("bulk")
    upload(visitor, "pupils.csv", PUPILS.encode())
    expect(visitor.control("Text")).to_have_value("{Name}\n{Class}")
    write(visitor, "Text", "Well done\n{Nmae}")
    expect(visitor.errors).to_contain_text("columns are {Name}, {Class}")
    expect(visitor.button("Make 3 posters")).to_be_disabled()
    write(visitor, "Text", "Well done\n{Name}")
    names = zipfile.ZipFile(io.BytesIO(made(visitor, "ZIP"))).namelist()
    assert names[0] == "april-hall.png" and len(names) == 4


def test_numbered_tickets_start_anywhere_and_can_be_cancelled(arrive):
    visitor = make_many(arrive(), "Spring Ceilidh\nAdmit one\nNo. 007")
    expect(visitor.control("Text")).to_have_value("Spring Ceilidh\nAdmit one\nNo. {#}")
    expect(visitor.control("First number")).to_have_value("007")
    write(visitor, "How many", "1000")
    write(visitor, "First number", "0041")
    visitor.button("Make 1,000 posters").click()
    expect(visitor.page.get_by_text(re.compile(r"\d+ of 1,000"))).to_be_in_viewport()
    visitor.button("Cancel").click()
    expect(visitor.page.get_by_text("Cancelled.")).to_be_in_viewport()
    write(visitor, "How many", "2")
    pick(visitor, "Size", "148x60mm")
    assert [page.split()[-1] for page in pages(made(visitor, "PDF"))] == ["0041", "0042"]


def test_a_list_in_the_studio_gives_a_poster_for_each_event_in_every_size(arrive):
    visitor = make_many(arrive(), WHATS_ON)
    expect(piece(visitor)).to_have_attribute("alt", re.compile("^Clay Workshop Sat 6 Mar, 10am £5 Box office"))
    tick(visitor, "In all ten common sizes")
    pick(visitor, "Download as", "ZIP of SVGs")
    names = zipfile.ZipFile(io.BytesIO(made(visitor, "ZIP"))).namelist()
    assert len(names) == 21 and sum(name.startswith("comedy-club") for name in names) == 10


def test_as_in_the_studio_is_the_look_that_was_on_screen(arrive):
    visitor = arrive().open()
    visitor.type(FLYER)
    shown = Image.open(io.BytesIO(visitor.download()))
    visitor.go_to("Bulk")
    upload(visitor, "a.csv", f'text\nQuiet please\n"{FLYER}"\n'.encode())
    tick(visitor, "As in the studio")
    archive = zipfile.ZipFile(io.BytesIO(made(visitor, "ZIP")))
    other, same = (Image.open(archive.open(name)) for name in archive.namelist()[:2])
    look = replace(make_poster(FLYER).design, picture="auto")
    assert same.tobytes() == shown.tobytes()
    assert other.tobytes() == make_poster("Quiet please", look).to_image().tobytes()


def test_a_font_or_a_drawing_as_the_table_is_refused_by_name_and_an_old_encoding_is_in_the_manifest(arrive):
    visitor = arrive().open("bulk")
    for name, data, kind in (("a.csv", FONT, "font"), ("b.csv", LOGO, "SVG")):
        upload(visitor, name, data)
        expect(visitor.errors).to_contain_text(kind)
    upload(visitor, "c.csv", "text,size\nCrème brûlée,200x200\nPlain toast,200x200\n".encode("cp1252"))
    made(visitor, "ZIP")
    _, doubted, plain = visitor.download("Download manifest").decode().splitlines()
    assert "Windows-1252" in doubted and "Windows-1252" not in plain


def test_the_table_the_text_and_the_brand_come_back_after_a_reload_and_after_a_kill(arrive, tmp_path):
    port, env = free_port(), {"TMPDIR": str(tmp_path), "HF_HUB_OFFLINE": "1"}

    def check():
        expect(visitor.page.get_by_text("Using pupils.csv.")).to_be_visible()
        expect(visitor.control("Text")).to_have_value("Password hunter2\n{Name}")
        expect(visitor.page.get_by_role("checkbox", name="Use my brand")).to_be_checked()
        expect(visitor.message("the posters must be made again")).to_be_visible()
        assert "hunter2" not in visitor.page.url and contents(made(visitor.settle(), "ZIP")) == first

    with serve_process(port=port, env=env) as (url, _):
        visitor = arrive(at=url).open()
        visitor.upload("Your logo", LOGO, "logo.svg")
        visitor.unfold("My brand")
        visitor.press("Save as my brand")
        visitor.go_to("Bulk")
        upload(visitor, "pupils.csv", PUPILS.encode())
        write(visitor, "Text", "Password hunter2\n{Name}")
        tick(visitor, "Use my brand")
        first = contents(made(visitor, "ZIP"))
        visitor.reload()
        check()
    stale = set(tmp_path.glob("emphasis-bulk-*"))
    with serve_process(port=port, env=env):
        check()
        assert stale and stale.isdisjoint(tmp_path.glob("emphasis-bulk-*"))
