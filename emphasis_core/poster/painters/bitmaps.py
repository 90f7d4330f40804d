"""Writes pixels as PNG or JPEG, tagged sRGB."""

import io
import struct
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from isal import isal_zlib
from PIL import Image

_STRIP = 32
_SUB_FILTER, _UP_FILTER = 1, 2
_NO_HEADER, _ZLIB_HEADER, _LAST_BLOCK, _ADLER = -15, b"\x78\x01", b"\x03\x00", 65521


class Strip(NamedTuple):
    """Some rows of a PNG, compressed on their own, so that several files can share them."""

    data: bytes
    rows: int
    length: int
    """Before compression."""
    checksum: int


def to_png(image: Image.Image, dpi: int) -> bytes:
    width, height = image.size
    strips = (image.crop((0, top, width, min(top + _STRIP, height))) for top in range(0, height, _STRIP))
    return bands_to_png(map(np.asarray, strips), image.size, dpi)


def bands_to_png(bands: Iterable[np.ndarray], size: tuple[int, int], dpi: int) -> bytes:
    """Rows of RGB pixels as PNG. Pillow tries five filters on every row, which takes longer than all else."""
    return strips_to_png(map(packed, strips_of(bands)), size, dpi)


def strips_of(bands: Iterable[np.ndarray]) -> Iterator[np.ndarray]:
    """So few rows at a time that they stay in the processor's cache."""
    return (band[top : top + _STRIP] for band in bands for top in range(0, len(band), _STRIP))


def packed(pixels: np.ndarray) -> Strip:
    """Each row is stored as its difference from the one above, and the first as each pixel's from the one before."""
    rows = pixels.reshape(len(pixels), -1)
    filtered = np.empty((len(rows), 1 + rows.shape[1]), np.uint8)
    filtered[0, 0], filtered[1:, 0], filtered[0, 1:4] = _SUB_FILTER, _UP_FILTER, rows[0, :3]
    np.subtract(rows[0, 3:], rows[0, :-3], filtered[0, 4:])
    np.subtract(rows[1:], rows[:-1], filtered[1:, 1:])
    # Levels 1 and 2 now and then give other bytes for the same pixels, and level 3 takes five times as long.
    compressor = isal_zlib.compressobj(0, wbits=_NO_HEADER)
    data = compressor.compress(filtered.data) + compressor.flush(isal_zlib.Z_FULL_FLUSH)
    return Strip(data, len(rows), filtered.size, isal_zlib.adler32(filtered.data))


def unpacked(strip: Strip) -> np.ndarray:
    data = isal_zlib.decompressobj(_NO_HEADER).decompress(strip.data)
    rows = np.frombuffer(data, np.uint8).reshape(strip.rows, -1)[:, 1:].copy().reshape(strip.rows, -1, 3)
    np.cumsum(rows[0], axis=0, dtype=np.uint8, out=rows[0])
    for above, row in pairwise(rows):
        row += above
    return rows


def strips_to_png(strips: Iterable[Strip], size: tuple[int, int], dpi: int) -> bytes:
    (width, height), parts, low, high = size, [], 1, 0
    for strip in strips:
        parts.append(strip.data)
        # The two sums of Adler-32 follow from those of the pieces.
        high = (high + (strip.checksum >> 16) + strip.length * (low - 1)) % _ADLER
        low = (low + (strip.checksum & 0xFFFF) - 1) % _ADLER
    per_metre = round(dpi / 0.0254)
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
        b"sRGB\x00",
        b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1),
        b"".join((b"IDAT", _ZLIB_HEADER, *parts, _LAST_BLOCK, struct.pack(">HH", high, low))),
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
