"""An image file in, upright sRGB pixels with no metadata out."""

import io
import math
import struct
from functools import lru_cache

import numpy as np
from PIL import Image, ImageFile

from emphasis_core.errors import EmphasisError

MAX_IMAGE_BYTES = 50_000_000
# A baseline JPEG can be decoded at an eighth of its size; every other file needs memory for all its pixels.
_MAX_JPEG_PIXELS, _MAX_PIXELS = 260_000_000, 66_000_000
_KEPT_PIXELS = 32_000_000
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, RuntimeError, IndexError, struct.error)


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
        orientation = _orientation(file)
        scale = min(1.0, math.sqrt(pixels / (width * height)))
        if cover:
            across, down = cover[::-1] if orientation >= 5 else cover
            scale = min(scale, max(across / width, down / height))
        size = max(1, math.ceil(width * scale)), max(1, math.ceil(height * scale))
        file.draft(None, size)
        file.load()
        image = _eight_bit(file)
        if image.size != size:
            image = image.resize(size, Image.Resampling.BICUBIC, reducing_gap=2)
        image = _to_srgb(image, file.info.get("icc_profile"))
    except _DAMAGE as error:
        raise EmphasisError(f"The {what} is damaged or cut short. Save or download it again.") from error
    if orientation in _TURNS:
        image = image.transpose(_TURNS[orientation])
    image.info = {}
    return image


@lru_cache(maxsize=4)
def load_photo(data: bytes, cover: tuple[int, int]) -> Image.Image:
    """Callers share the result, and so must not draw on it."""
    return _on_white(decode(data, what="photo", cover=cover))


@lru_cache(maxsize=3)
def load_logo(data: bytes) -> Image.Image:
    logo = decode(data, what="logo", pixels=1_500_000)
    if logo.mode == "RGBA" and logo.getbbox() is None:
        raise EmphasisError("The logo is wholly transparent. Choose another file.")
    return logo.crop(logo.getbbox()) if logo.mode == "RGBA" else logo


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
    if data[4:8] == b"ftyp" and data[8:11] in (b"hei", b"hev", b"mif", b"msf"):
        from pi_heif import HeifImageFile

        return HeifImageFile(stream)
    raise EmphasisError(f"The {what} is not a JPEG, PNG, WebP or HEIC picture. Save it in one of these formats.")


def _orientation(file: ImageFile.ImageFile) -> int:
    try:
        value = file.getexif().get(0x0112, 1)
    except _DAMAGE:
        if file.format == "PNG":
            raise  # A PNG's EXIF may follow its pixels, so this was a failure to read them.
        return 1
    return value if value in _TURNS else 1


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def _to_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        from PIL import ImageCms

        try:
            converted = ImageCms.profileToProfile(
                image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode
            )
        except ImageCms.PyCMSError:
            converted = None  # As in browsers, a profile that does not fit the pixels is ignored.
        if converted:
            return converted
    return image.convert(mode)


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode == "RGB":
        return image
    white = Image.new("RGB", image.size, "white")
    white.paste(image, mask=image)
    return white
