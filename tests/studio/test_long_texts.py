"""In Chromium: parts are left out, put back, split and joined, and a long text runs on to more pages."""

import io
import zipfile

import pypdfium2
import pytest
import zxingcpp
from playwright.sync_api import expect

from tests.poster.checks import opened
from tests.studio.visitor import FLYER

pytestmark = pytest.mark.browser
MENU = "Harbour Cafe\n" + "".join(
    f"\n## Counter {section}\n" + "".join(f"Dish {section}{dish} with bread\t£{dish}.50\n" for dish in range(1, 10))
    for section in "ABCDEN"
)


def parts(visitor):
    return visitor.page.locator(".words .part").evaluate_all(
        "all => all.map(part => [...part.querySelectorAll('[aria-pressed]')].map(w => w.firstChild.data).join(' '))"
    )


def test_a_part_that_is_left_out_reaches_no_file_and_one_click_brings_it_back(arrive):
    visitor = arrive().open()
    visitor.type(f"Zebra Quay School\n\n{FLYER.partition(chr(10))[2]}")
    assert visitor.work.design.keep == "auto"
    whole = visitor.preview
    visitor.press("Leave out part 1")
    expect(visitor.page.locator(".words button.out")).to_have_text(["Zebra", "Quay", "School"], use_inner_text=True)
    expect(visitor.page.get_by_text("1 part of your text is left out")).to_be_in_viewport()
    expect(visitor.word("Zebra")).to_have_count(0)
    names = []
    visitor.page.on("download", lambda download: names.append(download.suggested_filename))
    pdf, svg = pypdfium2.PdfDocument(visitor.download("PDF, for print")), visitor.download("SVG").decode()
    assert visitor.download() == visitor.preview == visitor.reload().preview != whole
    exported = [pdf[0].get_textpage().get_text_range(), pdf.get_metadata_dict()["Title"], svg, *names]
    assert all("summer" in each.lower() and "zebra" not in each.lower() for each in exported) and len(names) == 3

    visitor.press("Put back part 1")
    assert visitor.preview == whole
    visitor.press("Leave out part 1")
    visitor.press("Show everything")
    assert (visitor.preview, visitor.chosen, visitor.work.design.keep) == (whole, {}, "all")


def test_a_part_is_split_and_joined_and_stays_so_through_an_edit(arrive):
    visitor = arrive().open(text=FLYER)
    visitor.word("games").click()
    visitor.press("Start a new part here")
    assert {"Cakes,", "games and a raffle"} <= set(parts(visitor))
    visitor.press("Join to the part before")
    assert "Cakes, games and a raffle" in parts(visitor)
    visitor.word("Entry").click()
    visitor.press("Join to the part before")
    visitor.type(FLYER.replace("Oak", "Elm"))
    assert "Cakes, games and a raffle Entry £2" in parts(visitor)


def test_a_part_grows_or_its_control_says_why_not(arrive):
    visitor = arrive().open(text="Cafe menu\nTea £2\nCoffee £3")
    why, before = visitor.page.get_by_text("It cannot grow, since"), visitor.word("Tea").bounding_box()["height"]
    visitor.word("Tea").click()
    for _ in range(3):
        visitor.button("Larger").click()
    expect(visitor.page.locator(".stepper output")).to_have_text("200%")
    assert visitor.settle().word("Tea").bounding_box()["height"] > 1.3 * before and not why.count()
    visitor.open(text="Refreshments", style="slab").word("Refreshments").click()
    visitor.press("Larger")
    expect(why).to_be_visible()


def test_a_text_that_does_not_fit_is_offered_more_pages_and_each_is_shown(arrive):
    visitor = arrive().open(text=MENU, size="a6")
    visitor.press("Use more pages")
    expect(visitor.message("too small to read")).to_have_count(0)
    pages = visitor.page.get_by_role("toolbar", name="The poster's pages").get_by_role("button")
    expect(visitor.word("N9")).to_have_count(0)
    pages.last.click()
    expect(visitor.word("N9")).to_be_visible()
    count = pages.count()
    assert len(pypdfium2.PdfDocument(visitor.download("Download PDF"))) == count > 1
    assert len(zipfile.ZipFile(io.BytesIO(visitor.download("SVG"))).namelist()) == count


def test_wrong_facts_get_notices_and_a_link_and_a_field_get_offers(arrive):
    text = "Book sale\nMonday 4 July 2026\nAsk [Your name]\nwww.example.org/books"
    visitor = arrive().open(text=text)
    for notice in ("a Saturday in 2026", "looks like a placeholder"):
        expect(visitor.message(notice)).to_be_visible()
    visitor.press("Add its QR code")
    assert zxingcpp.read_barcode(opened(visitor.download())).text == "https://www.example.org/books"
    visitor.type(text.replace("[Your name]", "{Name}"))
    expect(visitor.message("placeholder")).to_have_count(0)
    visitor.message("{Name}").get_by_role("button", name="Make many").click()
    expect(visitor.page.get_by_role("radio", name="Make many")).to_be_checked()
