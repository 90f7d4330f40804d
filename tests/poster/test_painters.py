"""The PNG, the PDF and the SVG of one Scene show the same."""

import random
import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pypdfium2
import pytest
import resvg_py

from emphasis_core import Design
from emphasis_core.poster.art import pen
from emphasis_core.poster.compose import compose
from emphasis_core.poster.export import encode
from emphasis_core.poster.painters import raster
from emphasis_core.poster.painters.pdf.document import to_pdf
from emphasis_core.poster.scene.items import Group, Scene, Shape
from emphasis_core.poster.scene.paths import turned
from emphasis_core.poster.sizes import Size
from tests.browser import chromium
from tests.poster.checks import flyer, opened, sample_photo
from tests.poster.scenes import BLUE, PAPER, RED, assert_alike, sampler


def assert_painters_agree(scene):
    image = opened(encode(scene, "png"))
    page = pypdfium2.PdfDocument(encode(scene, "pdf"))[0]
    assert_alike(page.render(scale=2 * scene.size.dpi / 72).to_pil().reduce(2), image)
    svg = resvg_py.svg_to_bytes(svg_string=encode(scene, "svg").decode(), skip_system_fonts=True)
    assert_alike(opened(bytes(svg)), image)


def scribble(chance):
    def numbers(count):
        return tuple(chance.uniform(-50, 250) for _ in range(count))

    path = []
    for _ in range(chance.randint(1, 3)):
        path += [("M", numbers(2)), ("C", numbers(6)), ("L", numbers(2)), ("C", numbers(6))]
        path += [("Z", ())] * chance.randint(0, 1)
    return tuple(path)


def test_curves_strokes_clips_pictures_and_words():
    assert_painters_agree(sampler())


def test_the_same_through_a_transform():
    scene = sampler()
    assert_painters_agree(replace(scene, items=(Group(scene.items, (0.6, 0.2, -0.1, 0.7, 120, 40)),)))


@pytest.mark.parametrize("seed", range(12))
def test_random_shapes(seed):
    chance = random.Random(seed)
    shape = Shape(scribble(chance), RED, chance.choice([BLUE, None]), chance.uniform(2, 20), even_odd=seed % 2 == 1)
    group = Group((shape,), turned((100, 100), chance.uniform(0, 360)), chance.choice([None, scribble(chance)]))
    assert_painters_agree(Scene(Size(200, 200), 0, PAPER, (group,), "Scribble"))


def test_gradients_and_opacity():
    fading = pen.linear((0, 0), (0, 90), pen.stop(0, RED), pen.stop(1, BLUE, 0))
    items = (
        pen.rect(0, 0, 200, 120, pen.linear((0, 20), (0, 100), RED, "#ffee00", BLUE)),
        pen.glow(60, 130, 55, "#00aa55", 0.9),
        pen.at(pen.shape(pen.disc(0, 45, 45), fading, edge=BLUE, weight=6, opacity=0.8), 150, 90, turn=30, flip=True),
        pen.shape(pen.star(60, 50, 45), "#ffffff", edge="#000000", weight=8, opacity=0.5),
    )
    scene = Scene(Size(200, 200), 0, PAPER, items, "Shades")
    assert_painters_agree(scene)
    image = raster.paint(scene)
    assert (image.getpixel((195, 5)), image.getpixel((5, 110))) == (RED, BLUE)


@pytest.mark.parametrize("style", ["fair", "botanical"])
def test_a_drawn_scene_is_alike_in_every_format_and_small_in_print(style):
    scene = compose(flyer("event"), Design(style=style, size="480x600")).scene
    assert_painters_agree(scene)
    assert len(encode(compose(flyer("event"), Design(style=style, size="a3")).scene, "pdf")) < 1_500_000


def test_the_pages_of_a_pdf_share_their_art():
    scene = compose(flyer("greeting"), Design(style="botanical", size="a4")).scene
    one, many = (len(to_pdf([scene] * count)) for count in (1, 21))
    assert (many - one) / 20 < min(4000, one / 10)


@pytest.mark.skipif(not shutil.which("gs"), reason="Install Ghostscript.")
@pytest.mark.parametrize(
    "design", [{"style": "fair"}, {"photo": sample_photo(), "qr": "https://example.org"}], ids=["art", "photo"]
)
def test_a_pdf_in_one_ink_needs_only_black(design):
    pdf = encode(compose(flyer("event"), Design(size="a6", ink="mono", **design)).scene, "pdf")
    report = subprocess.run(
        ["gs", "-q", "-o", "-", "-sDEVICE=inkcov", "-r40", "-"], input=pdf, capture_output=True, check=True
    )
    *colors, black = map(float, report.stdout.split()[:4])
    assert colors == [0, 0, 0]
    assert black > 0.05


def test_the_rules_of_filling_are_followed():
    image = raster.paint(sampler())
    centers = {"non-zero star": (100, 100), "even-odd star": (290, 100), "ring": (440, 100), "hole": (490, 100)}
    assert [image.getpixel(point) for point in centers.values()] == [RED, PAPER, BLUE, PAPER]


def test_a_page_painted_in_bands_has_no_seams(monkeypatch):
    whole = np.asarray(raster.paint(sampler()), int)
    monkeypatch.setattr(raster, "_BAND_PIXELS", 600 * 37)
    assert np.abs(np.asarray(raster.paint(sampler()), int) - whole).max() <= 12


def test_a_thumbnail_shows_what_the_page_shows():
    assert_alike(raster.paint(sampler(), 0.25), raster.paint(sampler()).reduce(4))


@pytest.mark.parametrize("format", ["png", "jpg", "pdf", "svg"])
def test_one_scene_always_gives_the_same_bytes(format):
    assert encode(sampler(), format) == encode(sampler(), format)


@pytest.mark.browser
def test_a_browser_shows_the_svg_alike():
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 600, "height": 800})
        page.set_content('<body style="margin:0;overflow:hidden">' + encode(sampler(), "svg").decode())
        assert_alike(opened(page.screenshot()), raster.paint(sampler()))
