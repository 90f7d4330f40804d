import io
import math
from dataclasses import replace

import pytest
from fontTools.ttLib import TTFont
from pdfminer.high_level import extract_text
from pdfminer.pdfdocument import PDFDocument
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import resolve1

from emphasis_core import Design, analyze, make_poster
from emphasis_core.poster.export import encode, scene_of
from emphasis_core.poster.geometry import Box, rectangle
from emphasis_core.poster.scene.items import Fill, Group, Scene, SpokenRun
from emphasis_core.poster.scene.paths import mapped, turned
from emphasis_core.poster.sizes import Size
from emphasis_core.poster.type.fonts import bundled_path
from tests.poster.pdfs import catalog, first_page, pdfium_matches, pdfium_text, poppler, poppler_words, tags
from tests.poster.scenes import INK, PAPER, word

LEFT_TO_RIGHT = {
    "latin": "Office coffee sale\nSaturday 14 March\nOnly £4.99, naïve café",
    "cyrillic-greek": "Большая распродажа\nμόνο σήμερα",
    "devanagari": "किताब मेला\nशनिवार क्षत्रिय धर्म",
    "thai": "ยินดีต้อนรับ\nน้ำดื่มฟรี",
    "japanese": "夏祭り\n花火大会です",
    "korean": "여름 축제\n환영합니다",
    "emoji": "Pizza party\nBring 🍕 and friends",
}
RIGHT_TO_LEFT = {"arabic": "الافتتاح الكبير\nالسبت 14 مارس بلا تدخين", "hebrew": "ברוכים הבאים\nלפתיחה הגדולה"}
SCRIPTS = LEFT_TO_RIGHT | RIGHT_TO_LEFT


def pdf_of(*items, spoken=()):
    """A page on which a pixel is a point."""
    return encode(Scene(Size(600, 600, dpi=72), 0, PAPER, items, "Page", spoken=spoken), "pdf")


def letters(text):
    return "".join(text.split()).casefold()


def assert_lies_on(found: Box, ink: Box, size: float):
    """A reader's box is as wide as the word's advance and an em high, so it is near the ink's box."""
    assert (found.left, found.right) == pytest.approx((ink.left, ink.right), abs=0.3 * size)
    assert (found.top, found.bottom) == pytest.approx((ink.top, ink.bottom), abs=0.6 * size)


@pytest.mark.parametrize("script", SCRIPTS)
def test_the_text_comes_out_in_reading_order(script):
    poster = make_poster(SCRIPTS[script], Design(size="a6"))
    pdf, drawn = poster.to_bytes("pdf"), letters("".join(word.shaped.text for word in scene_of(poster).words))
    assert letters(pdfium_text(pdf)) == drawn
    assert letters(poppler("pdftotext", pdf, "-raw")) == drawn
    if script in LEFT_TO_RIGHT:
        assert sorted(letters(extract_text(io.BytesIO(pdf)))) == sorted(drawn)


# PDFium's search finds no character past U+FFFF.
@pytest.mark.parametrize("script", [script for script in SCRIPTS if script != "emoji"])
def test_a_search_finds_each_word_where_it_is_drawn(script):
    poster = make_poster(SCRIPTS[script], Design(size="a6"))
    pdf, points = poster.to_bytes("pdf"), 72 / 300
    for text in scene_of(poster).words:
        ink = mapped(text.box, (points, 0, 0, points, 0, 0))
        found = min(pdfium_matches(pdf, text.shaped.text), key=lambda box: math.dist(box.center, ink.center))
        assert_lies_on(found, ink, text.size * points)


@pytest.mark.parametrize("style", ["slab", "editorial", "ribbon", "chalkboard", "sale"])
def test_each_word_has_a_box_of_its_own_at_its_size(style):
    poster = make_poster(LEFT_TO_RIGHT["latin"], Design(style=style, size="a6"))
    boxes, points = dict(poppler_words(poster.to_bytes("pdf"))), 72 / 300
    for text in scene_of(poster).words:
        found, size = boxes[text.shaped.text], text.size * points
        assert_lies_on(found, mapped(text.box, (points, 0, 0, points, 0, 0)), size)
        assert found.height == pytest.approx(size, rel=0.15)


def test_words_are_read_in_the_order_of_the_text_wherever_they_are_drawn():
    pdf = pdf_of(word("third", 2, 50, 100, 40), word("first", 0, 50, 300, 40), word("second", 1, 50, 200, 40))
    assert pdfium_text(pdf).split() == ["first", "second", "third"]


@pytest.mark.parametrize("degrees", [-90, -8, 90, 180])
def test_a_turned_word_keeps_its_place_in_the_text_and_on_the_page(degrees):
    middle, turn = word("second", 1, 230, 310, 40), turned((300, 300), degrees)
    pdf = pdf_of(Group((middle,), turn), word("first", 0, 50, 100, 40), word("third", 2, 50, 500, 40))
    assert pdfium_text(pdf).split() == ["first", "second", "third"]
    assert pdfium_matches(pdf, "second") == [pytest.approx(mapped(middle.box, turn), abs=4)]
    assert [kind for kind, _ in tags(pdf)] == ["Document", "Sect", "P"]


def test_a_hyphenated_word_is_found_and_spoken_whole():
    run = SpokenRun(range(2), 1, ("Sommerfest", "heute"), frozenset())
    pieces = word("Sommer-", 0, 50, 100, 40), word("fest", 0, 50, 145, 40), word("heute", 1, 140, 145, 40)
    pdf = pdf_of(*pieces, spoken=(run,))
    # PDFium's sign for a hyphen that only breaks a word.
    assert pdfium_text(pdf).split() == ["Sommer\ufffefest", "heute"]
    assert poppler("pdftotext", pdf).split() == ["Sommerfest", "heute"]
    assert tags(pdf)[2:] == [("H1", None), ("Span", "Sommerfest ")]


def test_a_word_that_the_layout_cuts_comes_out_whole():
    long = "Kindergartensommerabschlussfest"
    poster = make_poster(f"{long} heute", Design(style="editorial", size="a6"))
    assert len(scene_of(poster).words) > 2
    assert letters(pdfium_text(poster.to_bytes("pdf"))).replace("\ufffe", "") == letters(f"{long} heute")
    assert ("Span", f"{long} ") in tags(poster.to_bytes("pdf"))


def test_capitals_and_right_to_left_words_are_spoken_as_typed():
    spoken = SpokenRun(range(1), 1, ("Join",), frozenset()), SpokenRun(range(1, 2), 0, ("שלום",), frozenset())
    pdf = pdf_of(word("JOIN", 0, 50, 100, 40), word("שלום", 1, 50, 200, 40, level=1), spoken=spoken)
    assert tags(pdf)[2:] == [("H1", None), ("Span", "Join "), ("P", None), ("Span", "שלום ")]


def test_a_struck_word_is_text_and_an_ornament_is_not():
    bar = Fill((rectangle(Box(40, 84, 140, 88)),), INK)
    assert pdfium_text(pdf_of(word("£60", 0, 50, 100, 40), bar, word("tab", None, 50, 200, 40))).split() == ["£60"]


def test_the_file_names_its_title_and_language():
    pdf = make_poster("Free coffee in the hall today", Design(size="a6")).to_bytes("pdf")
    assert catalog(pdf)["Lang"] == b"en"
    assert "Free coffee in the hall today" in poppler("pdfinfo", pdf)
    assert "H1" in dict(tags(pdf))


def test_a_link_is_clicked_on_its_word():
    link = word("example.org/(é)", 0, 50, 100, 40, link="https://example.org/(é)")
    (note,) = map(resolve1, first_page(pdf_of(link))["Annots"])
    assert note["A"]["URI"] == b"https://example.org/(%C3%A9)"
    box = link.box
    assert note["Rect"] == pytest.approx([box.left, 600 - box.bottom, box.right, 600 - box.top], abs=0.01)
    assert not first_page(pdf_of(replace(link, link="javascript:alert(1)")))["Annots"]


@pytest.mark.parametrize("per_sheet", [1, 2])
def test_typed_links_can_be_clicked_on_every_copy(per_sheet):
    text = "Book sale\nwww.example.org/books\nhello@example.org"
    pdf = make_poster(text, Design(size="a5", per_sheet=per_sheet)).to_bytes("pdf")
    addresses = [resolve1(note)["A"]["URI"] for note in first_page(pdf)["Annots"]]
    assert addresses == [b"https://www.example.org/books", b"mailto:hello@example.org"] * per_sheet


@pytest.mark.parametrize("font", [None, "Pacifico-400"])
def test_every_font_is_embedded_as_a_small_subset(font):
    design = Design(style="slab", size="a6", font=font and bundled_path(font).read_bytes())
    pdf = make_poster(analyze("Summer fair\n夏祭り שלום 🍕", roles={0: "title", 1: "title"}), design).to_bytes("pdf")
    rows = [row.split() for row in poppler("pdffonts", pdf).splitlines()[2:]]
    assert len(rows) >= 3
    assert {tuple(row[-5:-2]) for row in rows} == {("yes", "yes", "yes")}
    assert any("Pacifico" in row[0] for row in rows) == bool(font)
    assert len(pdf) < 150_000


def test_a_subset_declares_the_measures_that_font_tools_would_work_out():
    pdf = make_poster("Jumble sale 🍕\nÉglise Saint-Jacques\nOnly £4.99", Design(size="a6")).to_bytes("pdf")
    document = PDFDocument(PDFParser(io.BytesIO(pdf)))
    objects = (document.getobj(number) for xref in document.xrefs for number in xref.get_objids())
    programs = [
        resolve1(each["FontFile2"]).get_data() for each in objects if isinstance(each, dict) and "FontFile2" in each
    ]
    assert len(programs) > 1
    for program in programs:
        declared, font = TTFont(io.BytesIO(program)), TTFont(io.BytesIO(program))
        font.ensureDecompiled()
        font.save(io.BytesIO())
        measures = {"head": "xMin yMin xMax yMax", "maxp": "numGlyphs maxPoints maxContours", "hhea": "advanceWidthMax"}
        for table, names in measures.items():
            for name in names.split():
                assert getattr(declared[table], name) == getattr(font[table], name), name
