"""What a poster measures on paper: margins, QR modules, resolution and type size."""

import re

import numpy as np
import pytest
import zxingcpp
from PIL import Image

from emphasis_core import Design, make_poster
from emphasis_core.poster.compose import compose
from emphasis_core.poster.export import scene_of
from emphasis_core.poster.geometry import bounds, union
from emphasis_core.poster.scene.items import Fill, Group, Picture, Text
from tests.poster.checks import flyer, labelled, sample_photo, saved

LONG_ADDRESS = "piano.lessons.with.margaret@riverside-music-school.example.org"


def strips(scene):
    return [item for item in scene.items if isinstance(item, Group) and item.items and isinstance(item.items[0], Text)]


def advert(contact):
    return labelled(f"{{title}}Piano lessons\n{{body}}All ages welcome\n{{action}}Reach me on {contact}", "advert")


@pytest.mark.parametrize("contact", ["07700 900117", "jo@example.org", LONG_ADDRESS])
@pytest.mark.parametrize("size", ["a6", "a5", "a4", "a6-landscape", "letter"])
def test_the_text_of_tabs_stays_where_a_printer_reaches(size, contact):
    scene = compose(advert(contact), Design(style="tabs", size=size)).scene
    mm, boxes = scene.size.dpi / 25.4, []
    for strip in strips(scene):
        a, b, c, d, dx, dy = strip.matrix
        boxes += [bounds([(a * x + c * y + dx, b * x + d * y + dy) for x, y in word.outline]) for word in strip.items]
    ink = union(boxes)
    assert min(ink.left, scene.size.width - ink.right) >= 5 * mm
    assert scene.size.height - ink.bottom >= 7 * mm
    assert ink.top > max(word.box.bottom for word in scene.words)


def test_a_long_email_address_gets_tabs_that_can_be_read():
    scene = compose(advert(LONG_ADDRESS + "."), Design(style="tabs", size="a4")).scene
    assert len(strips(scene)) > 5
    name, host = strips(scene)[0].items[-2:]
    assert name.shaped.text + host.shaped.text == LONG_ADDRESS
    assert name.size == host.size > 8 / 72 * 300


@pytest.mark.parametrize(("size", "length", "fits"), [("a4", 150, True), ("a5", 40, True), ("a5", 280, False)])
def test_a_qr_code_has_modules_that_print_or_says_so(size, length, fits):
    link = "https://example.org/".ljust(length, "x")
    poster = make_poster("Summer fair\nSaturday 14 March", Design(size=size, per_sheet=4, qr=link, style="swiss"))
    copy = next(item for item in scene_of(poster).items if isinstance(item, Group))
    bars = max((item for item in copy.items if isinstance(item, Fill)), key=lambda fill: len(fill.polygons))
    module = bounds(bars.polygons[0]).height / 300 * 25.4
    notices = [notice for notice in poster.notices if "QR code" in notice]
    assert (module >= 0.4) == fits == (not notices)
    assert all(f"{module:.2f} mm" in notice for notice in notices)
    assert {code.text for code in zxingcpp.read_barcodes(poster.to_image())} == {link}


def test_a_coarse_logo_is_reported_in_ppi():
    logo = Image.fromarray(np.random.default_rng(0).integers(0, 120, (40, 90, 3), np.uint8))
    result = compose(flyer("event"), Design(size="a1", style="swiss", logo=saved(logo, "PNG")), resolution=0.05)
    drawn = next(item for item in result.scene.items if isinstance(item, Picture) and item.image.size == (90, 40))
    (ppi,) = re.findall(r"The logo prints at (\d+) ppi", " ".join(result.notices))
    assert int(ppi) == pytest.approx(90 / (drawn.box.width / result.scene.size.dpi), abs=1.5)
    sharp = Design(size="a1", style="swiss", logo=saved(logo.resize((1800, 800)), "PNG"))
    assert "ppi" not in " ".join(compose(flyer("event"), sharp, resolution=0.05).notices)


def test_a_coarse_photo_is_reported_in_ppi_on_paper_only():
    for size, told in (("a3", "ppi"), ("3000x4000", "few pixels")):
        notices = compose(
            flyer("event"), Design(size=size, photo=sample_photo(), style="photo"), resolution=0.05
        ).notices
        assert any(told in notice for notice in notices)


def test_tiny_type_is_reported_in_points():
    text = "Damson jam\nMade in our own kitchen\nDamsons, sugar and lemon juice\nKeep in the fridge\nNet weight 340 g"
    poster = make_poster(text, Design(size="30x15mm"))
    (points,) = re.findall(r"print at ([\d.]+) pt", " ".join(poster.notices))
    assert float(points) == pytest.approx(min(word.size for word in scene_of(poster).words) / 300 * 72, abs=0.1)
    assert " pt" not in " ".join(make_poster(text, Design(size="a5")).notices)
