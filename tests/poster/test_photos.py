import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageCms

from emphasis_core import Design, EmphasisError, make_poster
from emphasis_core.poster.photos.decode import clean_photo, load_photo
from tests.poster.checks import FIXTURES, opened, sample_photo, saved

COLORS = [(200, 40, 40), (40, 160, 60), (40, 60, 200), (128, 128, 128)]


def quadrants():
    image = Image.new("RGB", (120, 80))
    for n, color in enumerate(COLORS):
        image.paste(color, (n % 2 * 60, n // 2 * 40, n % 2 * 60 + 60, n // 2 * 40 + 40))
    return image


def corners(data):
    image = load_photo(data, (120, 80))
    assert image.size == (120, 80)
    return np.array([image.getpixel((x, y)) for y in (20, 60) for x in (30, 90)])


def exif(**tags):
    block = Image.Exif()
    block.update({0x0112: tags.get("orientation", 1), 0x010F: "SecretCam"})
    return block


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(
    ("orientation", "stored"), [(1, None), (3, "ROTATE_180"), (6, "ROTATE_90"), (8, "ROTATE_270"), (5, "TRANSPOSE")]
)
def test_rotation_is_applied(format, orientation, stored):
    image = quadrants().transpose(Image.Transpose[stored]) if stored else quadrants()
    assert corners(saved(image, format, exif=exif(orientation=orientation))) == pytest.approx(np.array(COLORS), abs=8)


@pytest.mark.parametrize("name", ["quadrants.heic", "quadrants-turned.heic", "quadrants-10bit.heic"])
def test_heic(name):
    assert corners((FIXTURES / name).read_bytes()) == pytest.approx(np.array(COLORS), abs=8)


def test_cmyk_and_palette_images():
    for data in (saved(quadrants().convert("CMYK"), "JPEG"), saved(quadrants().quantize(4), "PNG")):
        assert corners(data) == pytest.approx(np.array(COLORS), abs=8)


def test_sixteen_bit_grey_keeps_its_tone():
    assert (corners(saved(Image.fromarray(np.full((80, 120), 0x4000, np.uint16)), "PNG")) == 64).all()


def test_transparency_becomes_white():
    for mode in ("RGBA", "LA"):
        assert (corners(saved(Image.new(mode, (120, 80)), "PNG")) == 255).all()


def test_a_colour_profile_is_applied():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    assert corners(saved(quadrants(), "PNG", icc_profile=swapped)) == pytest.approx(np.array(COLORS)[:, ::-1], abs=2)


def test_metadata_is_not_passed_on(tmp_path):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes() + b"SecretCam"
    photo = saved(quadrants(), "JPEG", exif=exif(), icc_profile=profile, comment=b"SecretCam", xmp=b"SecretCam")
    design = Design(photo=photo, logo=photo, size="400x500")
    design.save(tmp_path / "design")
    reopened, poster = Design.load(tmp_path / "design"), make_poster("Hello", design)
    files = [reopened.photo, reopened.logo, *map(poster.to_bytes, ("png", "jpg", "pdf", "svg"))]
    assert not any(b"SecretCam" in data for data in files)
    # A PNG's profile is compressed. The poster's own is plain sRGB.
    assert not any(b"SecretCam" in (opened(data).info.get("icc_profile") or b"") for data in files[:4])
    assert clean_photo(reopened.photo) == reopened.photo


def png_claiming(width, height):
    data = bytearray(saved(Image.new("L", (8, 8)), "PNG"))
    data[16:24] = struct.pack(">II", width, height)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data)


BAD = {
    "empty": (lambda: b"", "not a JPEG"),
    "text": (lambda: b"<svg/>", "not a JPEG"),
    "cut jpeg": (lambda: sample_photo("rocket.jpg")[:30_000], "damaged or cut short"),
    "cut png": (lambda: sample_photo()[:30_000], "damaged or cut short"),
    "cut webp": (lambda: saved(quadrants(), "WEBP")[:100], "damaged or cut short"),
    "cut heic": (lambda: (FIXTURES / "quadrants.heic").read_bytes()[:-60], "damaged or cut short"),
    "heavy": (lambda: sample_photo() + bytes(50_000_000), "larger than 50 MB"),
    "vast": (lambda: png_claiming(13_000, 13_000), "169 megapixels"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_photo_is_refused(name):
    make, message = BAD[name]
    with pytest.raises(EmphasisError, match=message):
        make_poster("Hello", Design(photo=make()))


def test_a_200_megapixel_jpeg_works():
    photo = saved(Image.new("L", (16_320, 12_240), 40), "JPEG")
    image = make_poster("Hello", Design(photo=photo, size="400x500")).to_image()
    assert (np.asarray(image.convert("RGB")) == 40).all(axis=-1).mean() > 0.15


def test_a_tiny_photo_works_with_a_notice():
    photo = saved(Image.new("RGB", (1, 3), "navy"), "PNG")
    assert "blurred" in make_poster("Hello", Design(photo=photo)).notices[0]
