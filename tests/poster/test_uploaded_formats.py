import io
import random
from contextlib import suppress

import numpy as np
import pytest
from fontTools import subset
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._g_l_y_f import Glyph
from PIL import Image, ImageCms

from emphasis_core import Design, EmphasisError, make_poster
from emphasis_core.poster.photos.decode import clean_photo, load_logo, load_photo
from emphasis_core.poster.type import font_files
from emphasis_core.poster.type.fonts import bundled_path, own_font
from tests.bulk.files import CASES

RED, BLUE = (200, 40, 40), (40, 60, 200)


def tiff(image, **options):
    buffer = io.BytesIO()
    image.save(buffer, "TIFF", **options)
    return buffer.getvalue()


def halves():
    image = Image.new("RGB", (64, 32), RED)
    image.paste(BLUE, (32, 0, 64, 32))
    return image


def lab(image):
    spaces = ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB")
    return ImageCms.profileToProfile(image, *spaces, outputMode="LAB")


TIFFS = {
    **{name: tiff(halves(), compression=name) for name in ("raw", "tiff_lzw", "tiff_adobe_deflate", "jpeg")},
    **{mode: tiff(halves().convert(mode)) for mode in ("RGBA", "CMYK")},
    "palette": tiff(halves().quantize(2)),
    "lab": tiff(lab(halves())),
    "big": tiff(halves(), big_tiff=True),
    "turned": tiff(halves().transpose(Image.Transpose.ROTATE_90), tiffinfo={274: 6}),
    "pages": tiff(halves(), save_all=True, append_images=[Image.new("RGB", (9, 9))]),
}


@pytest.mark.parametrize("format", ["AVIF", "GIF"])
def test_pictures_saved_from_the_web_are_read(format):
    def saved(image, **options):
        buffer = io.BytesIO()
        image.save(buffer, format, **options)
        return buffer.getvalue()

    animated = saved(halves(), save_all=True, append_images=[Image.new("RGB", (64, 32))])
    files = [saved(halves()), animated]
    if format == "AVIF":
        exif = Image.Exif()
        exif[274] = 6
        files.append(saved(halves().transpose(Image.Transpose.ROTATE_90), exif=exif))
    for data in files:
        photo = load_photo(data, (64, 32))
        assert np.allclose([photo.getpixel((8, 16)), photo.getpixel((56, 16))], [RED, BLUE], atol=8)
    clear = Image.new("RGBA", (96, 64))
    clear.paste(halves(), (16, 16))
    assert load_logo(saved(clear)).size == pytest.approx((64, 32), abs=2)
    with pytest.raises(EmphasisError, match="damaged"):
        load_photo(files[0][:40], (64, 32))


@pytest.mark.parametrize("name", TIFFS)
def test_a_tiff_is_upright_and_in_its_colours(name):
    image = load_photo(TIFFS[name], (64, 32))
    assert image.size == (64, 32)
    assert np.array([image.getpixel((8, 16)), image.getpixel((56, 16))]) == pytest.approx(np.array([RED, BLUE]), abs=8)


@pytest.mark.parametrize(("value", "kind"), [(0x4000, "<u2"), (0x4000, ">u2"), (0.252, "f4"), (64, "i4")])
def test_a_deep_grey_tiff_keeps_its_tone(value, kind):
    assert load_photo(tiff(Image.fromarray(np.full((8, 8), value, kind))), (8, 8)).getpixel((4, 4)) == (64, 64, 64)


def test_a_tiff_makes_a_poster_and_a_saved_design():
    photo = (CASES / "photo.tiff").read_bytes()
    assert make_poster("Hello", Design(photo=photo, logo=TIFFS["raw"], size="300x400")).to_image().size == (300, 400)
    assert clean_photo(photo).startswith(b"\xff\xd8")


BAD_TIFFS = {
    "cut": (lambda: TIFFS["raw"][:-900], "damaged or cut short"),
    "only a header": (lambda: TIFFS["raw"][:8], "damaged or cut short"),
    "vast once unpacked": (lambda: tiff(Image.new("1", (9000, 9000)), compression="group4"), "81 megapixels"),
    "raw": (lambda: tiff(halves(), tiffinfo={50706: b"\1\4\0\0"}), "raw file"),
}


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", BAD_TIFFS)
def test_a_bad_tiff_is_refused(name):
    make, message = BAD_TIFFS[name]
    with pytest.raises(EmphasisError, match=message):
        load_photo(make(), (8, 8))


@pytest.fixture(scope="module")
def small_font():
    """A function that gives a few letters of Anton, changed and packed as asked."""
    whole, subsetter, source = TTFont(bundled_path("Anton-400")), subset.Subsetter(), io.BytesIO()
    subsetter.populate(text="Big sale BIG SALE")
    subsetter.subset(whole)
    whole.save(source)

    def make(flavor=None, change=lambda font: None):
        font, buffer = TTFont(io.BytesIO(source.getvalue()), recalcTimestamp=False), io.BytesIO()
        font.flavor = flavor
        change(font)
        font.save(buffer)
        return buffer.getvalue()

    return make


def poster(font):
    return make_poster("Big sale", Design(font=font, style="swiss", size="200x250"))


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_a_web_font_gives_the_poster_that_its_ttf_does(small_font, flavor, tmp_path):
    Design(font=small_font(flavor)).save(tmp_path / "design")
    reopened = Design.load(tmp_path / "design").font
    assert poster(reopened).to_bytes() == poster(small_font()).to_bytes() != poster(None).to_bytes()
    assert poster(reopened).to_bytes("pdf").startswith(b"%PDF")


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_the_limit_holds_for_what_a_web_font_unpacks_to(small_font, flavor, monkeypatch):
    def pad(font):
        font["junk"] = newTable("junk")
        font["junk"].data = bytes(200_000)

    monkeypatch.setattr(font_files, "MAX_FONT_BYTES" if flavor == "woff" else "MAX_WOFF2_BYTES", 100_000)
    data = small_font(flavor, pad)
    assert len(data) < 100_000
    with pytest.raises(EmphasisError, match="unpacks to"):
        own_font(data, 400)


def test_a_colour_font_needs_plain_outlines():
    assert own_font((CASES / "web.woff").read_bytes(), 400).has("B")
    with pytest.raises(EmphasisError, match="colour font"):
        poster((CASES / "colour-empty-base.ttf").read_bytes())


def test_a_blank_letter_is_drawn_in_another_font_with_a_notice(small_font):
    def blank(font):
        font["glyf"][font.getBestCmap()[ord("B")]] = Glyph()

    assert "lacks characters" in " ".join(poster(small_font(change=blank)).notices)


def test_a_cut_collection_and_a_bad_tag_are_refused(small_font):
    for data in ((CASES / "cut.ttc").read_bytes(), small_font().replace(b"post", b"p\xf6st"), small_font("woff2")[:-9]):
        with pytest.raises(EmphasisError, match="damaged"):
            poster(data)


def damaged(data, seed):
    chance, data = random.Random(seed), bytearray(data)
    for _ in range(chance.randint(1, 6)):
        data[chance.randrange(chance.choice([min(300, len(data)), len(data)]))] = chance.choice([0, 1, 127, 200, 255])
    return bytes(data)


@pytest.mark.filterwarnings("ignore")
def test_damage_anywhere_gives_a_result_or_a_refusal(small_font):
    fonts, tiffs, results = [small_font(flavor) for flavor in (None, "woff", "woff2")], list(TIFFS.values()), []
    for seed in range(90):
        with suppress(EmphasisError):
            results.append(poster(damaged(fonts[seed % 3], seed)).to_bytes(("png", "pdf")[seed % 2]))
        with suppress(EmphasisError):
            results.append(load_photo(damaged(tiffs[seed % len(tiffs)], seed), (8, 8)))
    assert 10 < len(results) < 170
