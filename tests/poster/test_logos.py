import base64
import gzip
import io
import random
import socket
import struct
import zlib
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw

from emphasis_core import Design, EmphasisError, analyze, make_poster
from emphasis_core.poster.art.backgrounds import BACKGROUNDS
from emphasis_core.poster.art.logos import draw_logo, logo_aspect
from emphasis_core.poster.color import contrast
from emphasis_core.poster.compose import compose
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.painters.raster import paint
from emphasis_core.poster.palettes import PALETTES
from emphasis_core.poster.photos import svg
from emphasis_core.poster.photos.decode import clean_logo, load_logo
from emphasis_core.poster.scene.items import Picture, Shape
from tests.bulk.files import CASES
from tests.poster.checks import STYLES

WHITE, BLACK, NAVY, CREAM = (255, 255, 255), (0, 0, 0), (12, 24, 64), (250, 244, 230)
ORANGE, BLUE = (255, 140, 0), (20, 70, 160)


def case(name):
    return (CASES / name).read_bytes()


def saved(image, format="PNG", **options):
    buffer = io.BytesIO()
    image.save(buffer, format, **options)
    return buffer.getvalue()


def plate(logo, *behind):
    return next((item.fill for item in draw_logo(logo, Box(0, 0, 300, 100), behind) if isinstance(item, Shape)), None)


def drawing(body, attributes='xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"'):
    return f'<svg {attributes} xmlns:xlink="http://www.w3.org/1999/xlink">{body}</svg>'.encode()


def middle(logo):
    image = load_logo(logo)
    return image.convert("RGBA").getpixel((image.width // 2, image.height // 2))


@pytest.mark.parametrize(
    ("name", "parts"),
    [("logo-orange-mark-black-name.png", [ORANGE, BLACK]), ("logo-blue-mark-white-name.png", [BLUE, WHITE])],
)
@pytest.mark.parametrize(
    "behind", [[NAVY], [WHITE], [BLACK], [ORANGE], [BLUE], [CREAM, NAVY], [NAVY, (128,) * 3, WHITE]]
)
def test_every_part_shows_against_every_colour_behind(name, parts, behind):
    found = plate(case(name), *behind)
    assert min(contrast(part, ground) for part in parts for ground in ([found] if found else behind)) >= 1.85


def test_a_logo_that_shows_gets_no_plate():
    badge = Image.new("RGBA", (200, 200))
    ImageDraw.Draw(badge).ellipse((0, 0, 199, 199), BLUE)
    ImageDraw.Draw(badge).rectangle((60, 80, 140, 120), WHITE)
    assert plate(saved(badge), WHITE) is None and plate(saved(badge), NAVY) == WHITE
    assert plate(case("logo-orange-mark-black-name.png"), WHITE, CREAM) is None
    assert plate(case("logo-white-box.jpg"), WHITE) is None


def test_a_hairline_beside_a_large_mark_counts():
    logo = Image.new("RGBA", (900, 600))
    ImageDraw.Draw(logo).ellipse((0, 0, 599, 599), ORANGE)
    ImageDraw.Draw(logo).line((650, 300, 899, 300), BLACK)
    assert plate(saved(logo), NAVY) == WHITE


def test_a_white_box_is_trimmed_to_a_small_margin():
    logo = load_logo(case("logo-white-box.jpg"))
    rows, columns = np.nonzero(np.asarray(logo.convert("L")) < 128)
    assert 0.9 < np.ptp(columns) / logo.width < 1 and 0.75 < np.ptp(rows) / logo.height < 1


def test_a_faint_haze_is_margin_and_a_coloured_tile_is_not():
    hazy = Image.new("RGBA", (400, 400), (255, 255, 255, 3))
    hazy.paste((*BLUE, 255), (100, 150, 300, 200))
    tile = Image.new("RGB", (300, 300), BLUE)
    tile.paste(WHITE, (70, 70, 230, 230))
    assert load_logo(saved(hazy)).size == (200, 50) and load_logo(saved(tile)).size == (300, 300)


@pytest.mark.parametrize("name", [path.name for path in sorted(CASES.glob("logo*"))])
def test_a_saved_designs_logo_is_the_same_logo(name):
    assert load_logo(clean_logo(case(name))).tobytes() == load_logo(case(name)).tobytes()


def keyed_png(depth, channels, key, ink):
    """Eight pixels by eight of the key, with ink on the diagonal."""

    def row(y):
        bits = "".join(f"{ink if x == y else key:0{depth}b}" * channels for x in range(8))
        return b"\0" + int(bits, 2).to_bytes(len(bits) // 8)

    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", 8, 8, depth, 2 * (channels == 3), 0, 0, 0),
        b"tRNS" + struct.pack(">H", key) * channels,
        b"IDAT" + zlib.compress(b"".join(map(row, range(8)))),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join((len(c) - 4).to_bytes(4) + c + zlib.crc32(c).to_bytes(4) for c in chunks)


@pytest.mark.parametrize(("depth", "channels"), [(1, 1), (2, 1), (4, 1), (8, 1), (16, 1), (8, 3), (16, 3)])
def test_a_keyed_colour_is_transparent_at_every_depth(depth, channels):
    for key, ink in ((2**depth - 1, 0), (0, 2**depth - 1), (2 ** (depth - 1), 0)):
        assert (np.asarray(load_logo(keyed_png(depth, channels, key, ink)))[..., 3] == 255 * np.eye(8)).all()
    assert load_logo(case("logo-grey16-keyed.png")).mode == "RGBA"


@pytest.mark.parametrize("size", [(1, 5_000_000), (70_000, 800), (3000, 2)])
def test_a_logo_of_an_absurd_shape_is_refused(size):
    with pytest.raises(EmphasisError, match=r"each side under|too thin"):
        make_poster("Hello", Design(logo=saved(Image.new("1", size)))).to_bytes("pdf")


@pytest.mark.parametrize("size", [(1, 1), (1, 100), (4000, 40)])
def test_a_logo_of_an_odd_shape_is_drawn(size):
    logo = saved(Image.new("RGB", size, "red"))
    poster = make_poster("Hello", Design(logo=logo, size="300x400"))
    assert all(poster.to_bytes(format) for format in ("png", "pdf", "svg")) and 1 / 8 <= logo_aspect(logo) <= 12


SQUARE = '<rect x="10" y="10" width="20" height="20" fill="teal"/>'
TEAL = base64.b64encode(saved(Image.new("RGB", (4, 4), "teal"))).decode()
DRAWINGS = {
    "plain": case("logo.svg"),
    "compressed": gzip.compress(drawing(SQUARE)),
    "utf-16": drawing(SQUARE).decode().encode("utf-16"),
    "from a web page": b"\n " + drawing(SQUARE, 'width="40mm" height="40mm"'),
    "with entities": b'<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]>'
    + drawing(SQUARE, 'xmlns="&ns;" viewBox="0 0 100 100"'),
    "with a style sheet and a link": drawing(
        '<style>.a{fill:teal}</style><defs><rect id="r" class="a" width="9" height="9"/></defs>'
        '<a href="home.html"><use xlink:href="#r"/></a><script>close()</script>'
    ),
    "with a picture": drawing(f'<image width="50" height="50" xlink:href="data:image/png;base64,{TEAL}"/>'),
    "with text": drawing('<text y="50" font-size="50" font-family="No Such Font" fill="teal">I</text>'),
}


@pytest.mark.parametrize("name", DRAWINGS)
def test_an_svg_is_drawn_and_trimmed(name):
    assert middle(DRAWINGS[name]) == (0, 128, 128, 255)
    assert name == "with text" or logo_aspect(DRAWINGS[name]) == pytest.approx(1, abs=0.01)


def test_a_small_logo_on_a_whole_page_is_sharp():
    logo = load_logo(drawing('<circle cx="300" cy="90" r="9"/>', 'width="210mm" height="297mm" viewBox="0 0 420 594"'))
    assert logo.width > 1200 and (np.asarray(logo)[logo.height // 2, 9:-9, 3] == 255).all()


def test_an_svg_reaches_no_file(tmp_path):
    private = tmp_path / "private.png"
    Image.new("RGB", (4, 4), "red").save(private)
    inner = base64.b64encode(drawing(f'<image width="9" height="9" href="{private}"/>')).decode()
    links = [
        private,
        private.as_uri(),
        f"#/../..{private}",
        f"data:/../..{private}",
        f"data:image/svg+xml;base64,{inner}",
    ]
    for link in links:
        for element in (
            '<image width="99" height="99" href="{}"/>',
            '<filter id="f"><feImage xlink:href="{}"/></filter>',
        ):
            with pytest.raises(EmphasisError, match="SVG logo"):
                load_logo(drawing(SQUARE + element.format(link)))
    with pytest.raises(EmphasisError, match="never opened"):
        load_logo(drawing(f'<use href="{private}#a"/>'))
    with pytest.raises(EmphasisError, match="damaged"):
        load_logo(f'<!DOCTYPE svg [<!ENTITY a SYSTEM "{private.as_uri()}">]>'.encode() + drawing("<text>&a;</text>"))


def test_an_svg_reaches_no_server():
    with socket.create_server(("127.0.0.1", 0)) as server:
        link = f"http://127.0.0.1:{server.getsockname()[1]}/a"
        prolog = f'<?xml-stylesheet href="{link}"?><!DOCTYPE svg SYSTEM "{link}">'.encode()
        style = f"<style>@import url({link}); @font-face {{font-family: A; src: url({link})}}</style>"
        assert middle(prolog + drawing(f'{style}<script href="{link}"/>{SQUARE}')) == (0, 128, 128, 255)
        with pytest.raises(EmphasisError, match="never opened"):
            load_logo(drawing(f'<image width="9" height="9" href="{link}"/>'))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


BAD = {
    "cut": (lambda: drawing(SQUARE)[:-5], "damaged"),
    "empty": (lambda: drawing(""), "wholly transparent"),
    "no size": (lambda: drawing(SQUARE, 'width="0" height="0"'), "damaged"),
    "a web page": (lambda: b"<html>" + drawing(SQUARE) + b"</html>", "damaged"),
    "deep": (lambda: drawing("<g>" * 50_000 + "</g>" * 50_000), "damaged"),
    "large": (lambda: drawing(" " * 5_000_000), "more than 5 MB"),
    "large once unpacked": (lambda: gzip.compress(drawing(" " * 9_000_000)), "more than 5 MB"),
    "entities in entities": (lambda: b'<!DOCTYPE a [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + drawing("&b;"), "5 MB"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_svg_is_refused(name):
    make, message = BAD[name]
    with pytest.raises(EmphasisError, match=message):
        load_logo(make())


def test_an_svg_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(svg, "MAX_SECONDS", 0.2)
    noise = '<filter id="f"><feTurbulence baseFrequency="1" numOctaves="200"/></filter>'
    with pytest.raises(EmphasisError, match="seconds to draw"):
        load_logo(drawing(noise + '<rect width="100" height="100" filter="url(#f)"/>' * 50))


def least_shown(emphasis, design):
    """The contrast that all but specks of the logo have with the poster's own pixels behind them."""
    scene, logo = compose(emphasis, design).scene, load_logo(design.logo)
    [drawn] = [item for item in scene.items if isinstance(item, Picture) and item.image.size == logo.size]
    ground = paint(replace(scene, items=tuple(item for item in scene.items if item is not drawn)))
    box = drawn.box
    behind = ground.resize((90, 30), Image.Resampling.NEAREST, (box.left, box.top, box.right, box.bottom))
    front = drawn.image.convert("RGBA").resize(behind.size, Image.Resampling.NEAREST)
    pairs = zip(front.get_flattened_data(), behind.get_flattened_data(), strict=True)
    return np.quantile([contrast(color[:3], under) for color, under in pairs if color[3] == 255], 0.02)


@pytest.mark.parametrize("style", STYLES)
def test_a_logo_shows_against_the_posters_pixels(style):
    emphasis, chance = analyze("Spring fair\nSaturday 10 May, Mill Hall"), random.Random(style)
    for name in ("logo-orange-mark-black-name.png", "logo-blue-mark-white-name.png"):
        for extra in ({"background": chance.choice(list(BACKGROUNDS))}, {"photo": case("photo.tiff")}, {"ink": "mono"}):
            design = Design(
                style=style, size="320x400", logo=case(name), palette=chance.choice(list(PALETTES)), **extra
            )
            assert least_shown(emphasis, design) >= 1.8, design


def test_a_link_that_is_not_text_is_refused():
    with pytest.raises(EmphasisError, match="QR code"):
        Design(qr="a\udcff")
