"""An image file in, upright sRGB pixels with no metadata out."""

import io
import math
import struct
from functools import lru_cache

from PIL import Image, ImageFile

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.photos.color_modes import eight_bit, scale_key, to_srgb
from emphasis_core.poster.photos.color_spaces import from_named_space, named_space
from emphasis_core.poster.photos.margins import trimmed

MAX_IMAGE_BYTES = 50_000_000
# A baseline JPEG can be decoded at an eighth of its size; every other file needs memory for all its pixels.
_MAX_JPEG_PIXELS, _MAX_PIXELS = 260_000_000, 66_000_000
_KEPT_PIXELS = 32_000_000
_MAX_SIDE = 65_000
"""A JPEG, which a saved design keeps its photo in, can hold little more."""
_UNTRIMMED_PIXELS, _LOGO_PIXELS, _MAX_LOGO_ASPECT = 12_000_000, 1_500_000, 100
_SMALL_SIDE = 800
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_DAMAGE = (
    Image.DecompressionBombError,
    OSError,
    SyntaxError,
    ValueError,
    EOFError,
    RuntimeError,
    LookupError,
    TypeError,
    ArithmeticError,
    struct.error,
)


def decode(data: bytes, *, what: str, cover: tuple[int, int] | None = None, pixels: int = _KEPT_PIXELS) -> Image.Image:
    """RGB, or RGBA if anything is transparent; no larger than covers `cover`, and at most `pixels` in all."""
    if len(data) > MAX_IMAGE_BYTES:
        raise EmphasisError(f"The {what} is larger than {MAX_IMAGE_BYTES // 10**6} MB. Save a smaller copy of it.")
    try:
        file = _open(data, what)
        width, height = file.size
        cheap = file.format == "JPEG" and not file.info.get("progressive")
        if width * height > (_MAX_JPEG_PIXELS if cheap else _MAX_PIXELS):
            raise EmphasisError(
                f"The {what} has {width * height / 1e6:.0f} megapixels, too many to decode safely. "
                f"Save a copy with fewer than {_MAX_PIXELS // 10**6}."
            )
        if max(width, height) > _MAX_SIDE:
            raise EmphasisError(f"The {what} is {width:,} x {height:,} pixels. Keep each side under {_MAX_SIDE:,}.")
        orientation = _orientation(file)
        scale = min(1.0, math.sqrt(pixels / (width * height)))
        if cover:
            across, down = cover[::-1] if orientation >= 5 else cover
            scale = min(scale, max(across / width, down / height))
        size = max(1, math.ceil(width * scale)), max(1, math.ceil(height * scale))
        file.draft(None, size)
        file.load()
        if file.format == "PNG":
            scale_key(file, depth=data[24])
        image = eight_bit(file)
        if image.size != size:
            image = image.resize(size, Image.Resampling.BICUBIC, reducing_gap=2)
        image = to_srgb(image, file.info.get("icc_profile"))
        if not file.info.get("icc_profile") and (space := named_space(file, data)):
            image = from_named_space(image, *space)
    except _DAMAGE as error:
        raise EmphasisError(f"The {what} is damaged or cut short. Save or download it again.") from error
    if orientation in _TURNS:
        image = image.transpose(_TURNS[orientation])
    image.info = {}
    return image


def load_photo(data: bytes, cover: tuple[int, int]) -> Image.Image:
    """Callers share the result, and so must not draw on it."""
    return (_small_photo if max(cover) <= _SMALL_SIDE else _large_photo)(data, cover)


def _photo(data: bytes, cover: tuple[int, int]) -> Image.Image:
    return _on_white(decode(data, what="photo", cover=cover))


# A grid needs six photos at two or three sizes, but only its first one large.
_small_photo, _large_photo = lru_cache(maxsize=18)(_photo), lru_cache(maxsize=3)(_photo)


@lru_cache(maxsize=10)
def load_logo(data: bytes) -> Image.Image:
    """Without its margins. Callers share the result, and so must not draw on it."""
    from emphasis_core.poster.photos.svg import is_svg, svg_to_png

    logo = decode(svg_to_png(data) if is_svg(data) else data, what="logo", pixels=_UNTRIMMED_PIXELS)
    if logo.mode == "RGBA" and logo.getbbox() is None:
        raise EmphasisError("The logo is wholly transparent. Choose another file.")
    logo = trimmed(logo)
    if max(logo.size) > _MAX_LOGO_ASPECT * min(logo.size):
        raise EmphasisError(
            f"The logo is {logo.width:,} x {logo.height:,} pixels without its margins, too thin to show. "
            f"Use one that is at most {_MAX_LOGO_ASPECT} times as long as it is broad."
        )
    if (scale := math.sqrt(_LOGO_PIXELS / (logo.width * logo.height))) < 0.99:
        size = math.ceil(logo.width * scale), math.ceil(logo.height * scale)
        logo = trimmed(logo.resize(size, Image.Resampling.BICUBIC, reducing_gap=2))
    return logo


def pixel_count(photo: bytes) -> int:
    return math.prod(_open(photo, "photo").size)


def clean_photo(data: bytes) -> bytes:
    """The photo as a JPEG that tells nothing of its camera, time or place. A clean one is returned as it is."""
    if data[:3] == b"\xff\xd8\xff" and data.endswith(b"\xff\xd9"):
        load_photo(data, (64, 64))
        file = _open(data, "photo")
        only_jfif = [name for name, _ in getattr(file, "applist", ())] == ["APP0"] and file.mode == "RGB"
        if only_jfif and data.count(b"\xff\xd9") == 1 and file.width * file.height <= 1.01 * _KEPT_PIXELS:
            return data
    buffer = io.BytesIO()
    _on_white(decode(data, what="photo")).save(buffer, "JPEG", quality=92)
    return buffer.getvalue()


def clean_logo(data: bytes) -> bytes:
    buffer = io.BytesIO()
    load_logo(data).save(buffer, "PNG")
    return buffer.getvalue()


def _open(data: bytes, what: str) -> ImageFile.ImageFile:
    """Read the header only. Image.open would apply its own, process-wide pixel limit."""
    stream = io.BytesIO(data)
    if data[:3] == b"\xff\xd8\xff":
        from PIL.JpegImagePlugin import JpegImageFile

        return JpegImageFile(stream)
    if data[:4] == b"\x89PNG":
        from PIL.PngImagePlugin import PngImageFile

        return PngImageFile(stream)
    if data[:4] == b"RIFF" and data[8:12] == b"WEBP":
        from PIL.WebPImagePlugin import WebPImageFile

        return WebPImageFile(stream)
    if data[:6] in (b"GIF87a", b"GIF89a"):
        from PIL.GifImagePlugin import GifImageFile

        return GifImageFile(stream)
    if data[4:11] == b"ftypavi":
        from PIL.AvifImagePlugin import AvifImageFile

        return AvifImageFile(stream)
    if data[4:8] == b"ftyp" and data[8:11] in (b"hei", b"hev", b"mif", b"msf"):
        from pillow_heif import HeifImageFile

        return HeifImageFile(stream)
    if data[:4] in (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"):
        return _open_tiff(stream, what)
    formats = "JPEG, PNG, WebP, AVIF, GIF, HEIC" + (", TIFF or SVG" if what == "logo" else " or TIFF")
    raise EmphasisError(f"The {what} is not a {formats} picture. Save it in one of these formats.")


def _open_tiff(stream: io.BytesIO, what: str) -> ImageFile.ImageFile:
    from PIL.ExifTags import Base
    from PIL.TiffImagePlugin import TiffImageFile

    file = TiffImageFile(stream)
    tags = file.tag_v2
    # A raw file is a TIFF whose first picture is a thumbnail.
    if Base.DNGVersion in tags or (Base.SubIFDs in tags and tags.get(Base.NewSubfileType) == 1):
        raise EmphasisError(f"The {what} is a camera's raw file. Export it as a JPEG.")
    # A tile is unpacked whole, however small the picture is.
    if int(tags.get(Base.TileWidth, 0)) * int(tags.get(Base.TileLength, 0)) > _MAX_PIXELS:
        raise ValueError("a vast tile")
    return file


def _orientation(file: ImageFile.ImageFile) -> int:
    if file.format == "TIFF":
        return 1  # Pillow turns these itself.
    try:
        value = file.getexif().get(0x0112, 1)
    except _DAMAGE:
        if file.format == "PNG":
            raise  # A PNG's EXIF may follow its pixels, so this was a failure to read them.
        return 1
    return value if value in _TURNS else 1


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode == "RGB":
        return image
    white = Image.new("RGB", image.size, "white")
    white.paste(image, mask=image)
    return white
