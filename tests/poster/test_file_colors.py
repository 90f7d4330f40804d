"""Logos and photos come out in the colours that a browser shows, or are refused."""

import base64
import io

import numpy as np
import pillow_heif
import pytest
from coloraide import Color
from PIL import Image, PngImagePlugin

from emphasis_core import EmphasisError
from emphasis_core.poster.photos.decode import load_logo, load_photo
from tests.browser import chromium
from tests.bulk.files import CASES
from tests.poster.checks import opened, saved

SHEET = """
:root { --brand: #e11; --alias: var(--brand); --rgb: 10 120 200; --half: .5 }
#all .cascade { fill: teal } .cascade { fill: red }
.loud { fill: gold !important }
.child > rect:not(.other):last-child { fill: purple }
@media (prefers-color-scheme: dark) { .scheme { fill: white } }
@media screen and (prefers-color-scheme: light) { .scheme { fill: navy } }
@supports (color: color(display-p3 1 1 1)) { .wide { fill: color(display-p3 .2 .6 .3) } }
@layer base { .layered { fill: hwb(200 10% 20%) } }
"""
SWATCHES = [
    *(
        f'<rect {{}} fill="{color}"/>'
        for color in (
            "color(display-p3 0.9333 0.0667 0.0667)",
            "color(a98-rgb .3 .5 .4 / 50%)",
            "oklch(62% 0.14 250)",
            "oklab(0.6 -0.1 0.1)",
            "lab(50 40 30)",
            "LCH(60 30 120deg)",
            "light-dark(rgb(200 80 0), black)",
            "rgb(1 2 200 / 100%)",
            "hsl(0.5turn 60% 40%)",
            "#0a58",
            "RebeccaPurple",
            "var(--alias)",
            "var(--missing, var(--also-missing, #15e))",
            "rgb(var(--rgb))",
            "url(#missing) oklch(70% 0.1 30)",
            "url(#shade)",
        )
    ),
    *(f'<rect {{}} class="{name}" fill="green"/>' for name in ("cascade", "scheme", "wide", "layered")),
    '<rect {} class="loud" style="fill:red"/>',
    '<rect {} style="fill:orange;fill:nonsense"/>',
    '<rect {} style="fill:blue;opacity:var(--half)"/>',
    '<g class="child"><rect {}/></g>',
    '<g style="--brand:oklch(50% .1 150)"><rect {} style="fill:var(--brand)"/></g>',
    '<g color="lab(40 20 -50)"><rect {} fill="currentcolor"/></g>',
    '<g style="color-scheme:dark"><rect {} style="fill:light-dark(red, olive)"/></g>',
    '<g style="transform:translate(0px,-50px)"><rect {} transform="translate(0 50)" fill="brown"/></g>',
]


def drawing(body, width=100):
    return f'<svg id="all" xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} 10">{body}</svg>'.encode()


def swatches(image):
    """The middle of each, on white."""
    white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return np.asarray(white.resize((len(SWATCHES), 1), Image.Resampling.NEAREST), int)[0, :, :3]


@pytest.mark.browser
def test_an_svg_has_the_colours_that_chromium_shows():
    shade = '<linearGradient id="shade"><stop style="stop-color:oklch(55% .12 320)"/></linearGradient>'
    row = "".join(each.format(f'x="{10 * n}" width="10" height="10"') for n, each in enumerate(SWATCHES))
    logo = drawing(f"<style>{SHEET}</style>{shade}{row}", 10 * len(SWATCHES))
    with chromium() as browser:
        page = browser.new_page()
        page.set_content(f'<img width="1120" src="data:image/svg+xml;base64,{base64.b64encode(logo).decode()}">')
        shown = swatches(opened(page.locator("img").screenshot()))
    wrong = np.abs(swatches(load_logo(logo)) - shown).max(axis=1) > 3
    assert [each for each, bad in zip(SWATCHES, wrong, strict=True) if bad] == []


@pytest.mark.parametrize(
    ("name", "left", "right"),
    [("logo-p3.svg", (255, 0, 0), (0, 87, 247)), ("logo-css-variable.svg", (238, 17, 17), (17, 85, 238))],
)
def test_exported_logos_keep_their_colours(name, left, right):
    halves = load_logo((CASES / name).read_bytes()).convert("RGB").resize((2, 1), Image.Resampling.NEAREST)
    assert [*halves.getpixel((0, 0)), *halves.getpixel((1, 0))] == pytest.approx([*left, *right], abs=2)


SQUARE = '<rect width="9" height="9" {}/>'
UNDRAWABLE = {
    "HTML": (CASES / "foreign-object.svg").read_bytes(),
    "flowed text": drawing(SQUARE.format("") + "<flowRoot><flowPara>ACME</flowPara></flowRoot>"),
    "color-mix": drawing(SQUARE.format('fill="color-mix(in srgb, red, blue)"')),
    "--page, which the file does not define": drawing(SQUARE.format('fill="var(--page)"')),
    "--loop": drawing(SQUARE.format('style="--loop:var(--loop);fill:var(--loop)"')),
    "recolours a copy": drawing(
        f"""<defs>{SQUARE.format('id="a" fill="var(--c, red)"')}</defs><use href="#a" style="--c:blue"/>"""
    ),
}


@pytest.mark.parametrize("cause", UNDRAWABLE)
def test_an_svg_that_would_come_out_wrong_is_refused(cause):
    with pytest.raises(EmphasisError, match=cause):
        load_logo(UNDRAWABLE[cause])


def test_illustrators_private_data_is_no_reason_to_refuse():
    private = '<foreignObject requiredExtensions="http://ns.adobe.com/AdobeIllustrator/10.0/">data</foreignObject>'
    logo = load_logo(drawing(f"""<switch>{private}{SQUARE.format('fill="teal"')}</switch>"""))
    assert logo.getpixel((50, 50))[:3] == (0, 128, 128)


def in_srgb(space, color):
    converted = Color(space, [channel / 255 for channel in color]).convert("srgb").clip()
    return pytest.approx([255 * channel for channel in converted.coords()], abs=3)


def test_a_heic_is_converted_from_its_nclx_profile():
    data = (CASES / "p3_nclx.heic").read_bytes()
    stored = pillow_heif.HeifImageFile(io.BytesIO(data)).getpixel((20, 20))
    assert list(load_photo(data, (400, 200)).getpixel((20, 20))) == in_srgb("display-p3", stored) != list(stored)


@pytest.mark.parametrize(
    ("codes", "space", "color"),
    [
        ((12, 13), "display-p3", (90, 160, 70)),
        ((1, 8), "srgb-linear", (90, 160, 70)),
        ((9, 16), "rec2100-pq", (100, 115, 90)),
        ((9, 18), "rec2100-hlg", (110, 140, 90)),
        ((2, 2), "srgb", (90, 160, 70)),
    ],
)
def test_a_png_is_converted_from_its_cicp_chunk_and_keeps_its_transparency(codes, space, color):
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"cICP", bytes([*codes, 0, 1]))
    *shown, alpha = load_logo(saved(Image.new("RGBA", (8, 8), (*color, 99)), "PNG", pnginfo=chunks)).getpixel((4, 4))
    assert (shown, alpha) == (in_srgb(space, color), 99)
