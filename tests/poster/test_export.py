import io
import zipfile
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
import zxingcpp
from PIL import Image, ImageFilter

from emphasis_core import Design, EmphasisError, analyze, make_poster
from emphasis_core.poster.export import all_sizes
from emphasis_core.poster.sizes import SIZES
from emphasis_core.poster.styles import styles
from tests.browser import chromium
from tests.poster.checks import TEXTS, opened, sample_photo, saved

MIXED = "Pizza 🍕 party, 50% off! שלום مرحبا\nFriday 9 May, 7 pm"
LOGO = saved(Image.new("RGBA", (60, 30), (0, 200, 0, 255)), "PNG")


def assert_alike(one, other):
    """Alike but for the antialiasing of edges."""
    assert one.size == other.size
    blurred = (np.asarray(image.convert("RGB").filter(ImageFilter.GaussianBlur(1.5)), int) for image in (one, other))
    difference = np.abs(np.subtract(*blurred)).max(-1)
    assert difference.mean() < 3
    assert difference.max() < 90


@pytest.mark.parametrize(
    "design",
    [*({"style": style} for style in styles()), {"photo": sample_photo("rocket.jpg")}],
    ids=[*styles(), "on-photo"],
)
def test_the_pdf_shows_what_the_png_shows(design):
    poster = make_poster(MIXED, Design(size="720x900", logo=LOGO, qr="https://example.org", **design))
    page = pypdfium2.PdfDocument(poster.to_bytes("pdf"))[0]
    assert_alike(page.render(scale=96 / 72).to_pil(), opened(poster.to_bytes("png")))


@pytest.mark.browser
def test_the_svg_shows_what_the_png_shows():
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 720, "height": 900})
        for design in ({"style": "ribbon"}, {"style": "quote"}, {"photo": sample_photo()}):
            poster = make_poster(MIXED, Design(size="720x900", logo=LOGO, **design))
            page.set_content('<body style="margin:0;overflow:hidden">' + poster.to_bytes("svg").decode())
            assert_alike(opened(page.screenshot()), poster.to_image())


@pytest.mark.parametrize(("size", "mm", "bleed"), [("a4", (210, 297), 3), ("letter", (215.9, 279.4), 3.175)])
def test_the_pdf_is_vector_at_true_size_with_optional_bleed(size, mm, bleed):
    for margin in (0, bleed):
        data = make_poster(TEXTS[0], Design(style="swiss", size=size, bleed=bool(margin))).to_bytes("pdf")
        page = pypdfium2.PdfDocument(data)[0]
        assert np.array(page.get_size()) / 72 * 25.4 == pytest.approx(np.array(mm) + 2 * margin, abs=0.01)
        assert np.array(page.get_trimbox()) / 72 * 25.4 == pytest.approx(np.array([0, 0, *mm]) + margin, abs=0.01)
        assert {each.type for each in page.get_objects()} == {pypdfium2.raw.FPDF_PAGEOBJ_PATH}


def test_bleed_extends_the_art_and_moves_no_word():
    trimmed, bled = (
        make_poster(TEXTS[0], Design(style="swiss", size="a5", bleed=on)).to_image() for on in (False, True)
    )
    assert_alike(bled.crop((35, 35, 35 + 1748, 35 + 2480)), trimmed)
    assert bled.getpixel((200, bled.height - 2)) == trimmed.getpixel((165, trimmed.height - 2))


def test_bleed_on_a_screen_size_is_explained():
    assert "Bleed applies only" in make_poster("Hello", Design(bleed=True)).notices[0]


@pytest.mark.parametrize(("suffix", "format"), [("png", "PNG"), ("jpg", "JPEG"), ("JPEG", "JPEG")])
def test_bitmaps_carry_their_dpi(tmp_path, suffix, format):
    poster = make_poster(TEXTS[0], Design(size="a5"))
    poster.save(tmp_path / f"a.{suffix}")
    with Image.open(tmp_path / f"a.{suffix}") as image:
        assert (image.format, image.size, round(image.info["dpi"][0])) == (format, (1748, 2480), 300)
        assert format == "JPEG" or image.tobytes() == poster.to_image().tobytes()


def test_text_stays_text_in_svg():
    text = '<script>alert("x")</script> & ]]> more'
    root = ElementTree.fromstring(make_poster(text).to_bytes("svg"))
    assert root.find("{*}title").text == text
    assert not root.findall(".//{*}script")


def test_all_sizes_are_each_laid_out_afresh():
    emphasis, design = analyze(TEXTS[0]), Design(style="swiss")
    with zipfile.ZipFile(io.BytesIO(all_sizes(emphasis, design))) as archive:
        assert [opened(archive.read(name)).size for name in archive.namelist()] == [
            (s.width, s.height) for s in SIZES.values()
        ]
        assert archive.read("poster-link.png") == make_poster(emphasis, Design(style="swiss", size="link")).to_bytes()


@pytest.mark.parametrize("style", styles())
def test_a_decoder_reads_the_qr_code_from_the_png(style):
    for size, link in (("portrait", "https://example.org/menu?a=1&b=é"), ("link", "https://example.org/" + "x" * 90)):
        image = opened(make_poster(TEXTS[5], Design(style=style, size=size, qr=link, logo=LOGO)).to_bytes())
        assert [code.text for code in zxingcpp.read_barcodes(image)] == [link]
        assert (np.asarray(image) == (0, 200, 0)).all(-1).sum() > 1000


def test_a_qr_code_too_small_to_scan_is_refused():
    with pytest.raises(EmphasisError, match="too small for a QR code"):
        make_poster("Hello", Design(size="100x100", qr="https://example.org"))
