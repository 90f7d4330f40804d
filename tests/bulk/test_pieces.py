"""Tickets, vouchers, labels, badges and certificates are recognised, and set as what they are."""

import pytest

from emphasis_core import Design, analyze, make_many, make_poster
from emphasis_core.poster.export import scene_of
from emphasis_core.reading.blocks import Stub
from emphasis_core.reading.reader import read
from tests.poster.checks import check_layout, labelled, worst_contrast

TICKET = "Spring Ceilidh\nSaturday 20 March, 7pm\nThe Corn Hall\nAdmit one £12\nNo. 017"
VOUCHER = "Gift voucher\n£30\nto spend at Fern & Folly\nTo: __________\nVoucher no. 0108\nValid for one year."


def boxes(poster):
    return {word.shaped.text.lower(): word.box for word in scene_of(poster).words}


@pytest.mark.parametrize(
    ("text", "piece"),
    [
        (TICKET, "ticket"),
        ("Raffle ticket\nIn aid of the lifeboat\n0042", "ticket"),
        ("Sommerkonzert\nFreitag, 9. Juli, 19 Uhr\nin der alten Kirche\nNr. 12", "ticket"),
        (VOUCHER, "voucher"),
        ("Coupon\n10% off your next visit", "voucher"),
        ("Hello\nmy name is\nPriya Raman", "badge"),
        ("Quiz night\nFriday 5 March\nTickets £5", None),
        ("Win a £50 voucher\nEnter at the till", None),
        ("Gift vouchers\nFrom £10\nAsk at the counter", None),
        ("No voucher\nNo discount on £5 items", None),
        ("Lost cat\nMy name is Tom and I am shy\nCall 07700 900123", None),
    ],
)
def test_only_a_text_that_names_itself_is_a_piece(text, piece):
    assert read(text).piece == piece


@pytest.mark.parametrize(
    ("text", "size", "style"),
    [
        (TICKET, "148x60mm", "ticket"),
        (TICKET, "a6", "ticket"),
        (VOUCHER, "210x99mm", "voucher"),
        (VOUCHER, "85x55mm", "voucher"),
        ("Hello\nmy name is\nPriya Raman", "85x55mm", "badge"),
        ("Wildflower honey\n340g\n£6.50", "63.5x38.1mm", "label"),
    ],
)
def test_each_gets_its_style_in_type_that_can_be_read(text, size, style):
    poster = make_poster(text, Design(size=size))
    check_layout(poster.emphasis, scene_of(poster))
    assert (poster.design.style, poster.notices) == (style, ()) and worst_contrast(scene_of(poster), 0.5) >= 4.5


def test_a_tickets_price_and_number_are_on_its_stub():
    found = boxes(make_poster(TICKET, Design(size="148x60mm")))
    seam = max(found[word].right for word in ("ceilidh", "7pm", "hall"))
    assert all(found[word].left > seam for word in ("admit", "£12", "017"))


def test_a_number_that_is_typed_twice_is_on_both_halves():
    [poster] = make_many(
        "Raffle ticket\nDraw on 18 December\nNo. {#}\nNo. {#}", design=Design(size="140x50mm"), count=1
    )
    one, other = (word.x / scene_of(poster).size.width for word in scene_of(poster).words if word.shaped.text == "1")
    assert one < 0.6 < 0.75 < other


def test_a_role_that_the_user_gives_outranks_the_stub():
    words = range(len(TICKET.split()))
    blocks = analyze(TICKET, roles=dict.fromkeys(words[-2:], "note")).document.blocks
    assert [block.serial for block in blocks if isinstance(block, Stub)] == [False]


@pytest.mark.parametrize(
    ("text", "row", "style"),
    [
        (
            "Makers' Day\n{First name} {Last name}\n{Job}",
            {"First name": "April", "Last name": "Hall", "Job": "Potter"},
            "badge",
        ),
        (
            "{Name}\n{Street}\n{Postcode}",
            {"Name": "Sunday Price", "Street": "4 May Road", "Postcode": "SY8 1AA"},
            "address",
        ),
    ],
)
def test_columns_tell_a_badge_and_an_address(text, row, style):
    [poster] = make_many(text, [row], Design(size="99.1x38.1mm"))
    largest = max(scene_of(poster).words, key=lambda word: word.size)
    assert poster.design.style == style and largest.shaped.text in ("April", "Sunday")


@pytest.mark.parametrize("style", ["certificate", "award"])
def test_a_certificates_signature_and_date_stand_on_both_sides_under_its_name(style):
    tagged = "{title}Reading Award\n{body}Presented to\n{name}Bo Li\n{body}Signed __________ Date 5 May 2027"
    poster = make_poster(labelled(tagged, "certificate"), Design(size="700x500", style=style))
    found = boxes(poster)
    check_layout(poster.emphasis, scene_of(poster))
    assert found["signed"].right < 300 < 400 < found["date"].left and found["date"].top > found["li"].bottom


def test_a_loyalty_cards_stamps_make_a_grid_beside_its_offer():
    poster = make_poster("Bean There\nYour 9th coffee is free\n○ ○ ○ ○ ○ ○ ○ ○ ☕", Design(size="85x55mm"))
    check_layout(poster.emphasis, scene_of(poster))
    rings = [word.box for word in scene_of(poster).words if word.shaped.text == "○"]
    assert poster.design.style == "loyalty" and len({round(box.top) for box in rings}) == 3
    assert boxes(poster)["coffee"].right < min(box.left for box in rings)
