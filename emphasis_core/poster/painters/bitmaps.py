"""Pixels in, PNG or JPEG bytes out."""

import io

from PIL import Image


def to_png(image: Image.Image, dpi: int) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=1, dpi=(dpi, dpi))
    return buffer.getvalue()


def to_jpeg(image: Image.Image, dpi: int = 96, *, quality: int = 93) -> bytes:
    buffer = io.BytesIO()
    # Full colour resolution, or coloured type gets soft edges.
    image.save(buffer, "JPEG", quality=quality, subsampling=0, dpi=(dpi, dpi))
    return buffer.getvalue()


def embedded(image: Image.Image) -> tuple[str, bytes]:
    """The subtype and bytes of a picture inside a vector file: JPEG if it is large and opaque, else PNG."""
    if image.mode == "RGB" and image.width * image.height > 400_000:
        return "jpeg", to_jpeg(image)
    buffer = io.BytesIO()
    image.save(buffer, "PNG")
    return "png", buffer.getvalue()
