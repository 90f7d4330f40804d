import io
import zipfile
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
import resvg_py
import zxingcpp
from PIL import Image

from emphasis_core import Design, EmphasisError, analyze, make_poster
from emphasis_core.poster.export import all_sizes
from emphasis_core.poster.sizes import COMMON_SIZES, SIZES
from tests.poster.checks import STYLES, TEXTS, opened, sample_photo, saved
from tests.poster.scenes import assert_alike

MIXED = "Pizza 🍕 party, 50% off! שלום مرحبا\nFriday 9 May, 7 pm"
LOGO = saved(Image.new("RGBA", (60, 30), (0, 200, 0, 255)), "PNG")


@pytest.mark.parametrize(
    "design",
    [*({"style": style} for style in STYLES), {"photo": sample_photo("rocket.jpg")}],
    ids=[*STYLES, "on-photo"],
)
def test_the_pdf_and_the_svg_show_what_the_png_shows(design):
    poster = make_poster(MIXED, Design(size="720x900", logo=LOGO, qr="https://example.org", **design))
    page = pypdfium2.PdfDocument(poster.to_bytes("pdf"))[0]
    image = opened(poster.to_bytes("png"))
    assert_alike(page.render(scale=96 / 72).to_pil(), image)
    svg = resvg_py.svg_to_bytes(svg_string=poster.to_bytes("svg").decode(), skip_system_fonts=True)
    assert_alike(opened(bytes(svg)), image)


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
            (SIZES[name].width, SIZES[name].height) for name in COMMON_SIZES
        ]
        assert archive.read("poster-link.png") == make_poster(emphasis, Design(style="swiss", size="link")).to_bytes()


@pytest.mark.parametrize("style", STYLES)
def test_a_decoder_reads_the_qr_code_from_the_png(style):
    short, long = "https://example.org/menu?a=1&b=é", "https://example.org/" + "x" * 90
    for text, size, link in ((TEXTS[5], "portrait", short), (TEXTS[5], "link", long), ("Hello", "480x600", short)):
        image = opened(make_poster(text, Design(style=style, size=size, qr=link, logo=LOGO)).to_bytes())
        assert [code.text for code in zxingcpp.read_barcodes(image)] == [link]
        assert (np.asarray(image) == (0, 200, 0)).all(-1).sum() > 1000


def test_a_qr_code_too_small_to_scan_is_refused():
    with pytest.raises(EmphasisError, match="too small for a QR code"):
        make_poster("Hello", Design(size="100x100", qr="https://example.org"))
