"""Writes pixels as PNG or JPEG, tagged sRGB."""

import io
import struct
from collections.abc import Iterable
from functools import cache

import numpy as np
from isal import isal_zlib
from PIL import Image

_STRIP = 32
_UP_FILTER = 2


def to_png(image: Image.Image, dpi: int) -> bytes:
    width, height = image.size
    strips = (image.crop((0, top, width, min(top + _STRIP, height))) for top in range(0, height, _STRIP))
    return bands_to_png(map(np.asarray, strips), image.size, dpi)


def bands_to_png(bands: Iterable[np.ndarray], size: tuple[int, int], dpi: int) -> bytes:
    """Rows of RGB pixels as PNG. Pillow tries five filters on every row, which takes longer than all else."""
    width, height = size
    # Levels 1 and 2 now and then give other bytes for the same pixels, and level 3 takes five times as long.
    compressor, parts = isal_zlib.compressobj(0), []
    above = np.zeros(3 * width, np.uint8)
    # In strips that stay in the processor's cache, each row stored as its difference from the one above.
    for strip in (band[top : top + _STRIP] for band in bands for top in range(0, len(band), _STRIP)):
        rows = strip.reshape(-1, 3 * width)
        filtered = np.empty((len(rows), 1 + 3 * width), np.uint8)
        filtered[:, 0] = _UP_FILTER
        np.subtract(rows[0], above, filtered[0, 1:])
        np.subtract(rows[1:], rows[:-1], filtered[1:, 1:])
        parts.append(compressor.compress(filtered.data))
        above = rows[-1]
    per_metre = round(dpi / 0.0254)
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
        b"sRGB\x00",
        b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1),
        b"".join((b"IDAT", *parts, compressor.flush())),
        b"IEND",
    )
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", isal_zlib.crc32(chunk)) for chunk in chunks)
    return b"".join((b"\x89PNG\r\n\x1a\n", *framed))


def to_jpeg(image: Image.Image, dpi: int = 96, *, quality: int = 93) -> bytes:
    buffer = io.BytesIO()
    # Full colour resolution, or coloured type gets soft edges.
    image.save(buffer, "JPEG", quality=quality, subsampling=0, dpi=(dpi, dpi), icc_profile=srgb_profile())
    return buffer.getvalue()


@cache
def srgb_profile() -> bytes:
    from PIL import ImageCms

    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    # It is stamped with the time, which would make every file differ.
    return profile[:24] + struct.pack(">6H", 2000, 1, 1, 0, 0, 0) + profile[36:]


def is_photographic(image: Image.Image) -> bool:
    """Whether a vector file stores this picture as JPEG: if it is large and opaque."""
    return image.mode == "RGB" and image.width * image.height > 400_000


def embedded(image: Image.Image) -> tuple[str, bytes]:
    """The subtype and bytes of a picture inside an SVG."""
    if is_photographic(image):
        return "jpeg", to_jpeg(image)
    buffer = io.BytesIO()
    image.save(buffer, "PNG", icc_profile=srgb_profile())
    return "png", buffer.getvalue()
