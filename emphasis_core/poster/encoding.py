"""Scenes as the bytes of a file, and what a format's limits mean for them."""

import os
from pathlib import Path

import numpy as np
from PIL import Image

from emphasis_core.errors import EmphasisError, unknown_name
from emphasis_core.poster.painters.backdrops import shared_strips
from emphasis_core.poster.painters.bitmaps import bands_to_png, strips_to_png, to_jpeg, unpacked
from emphasis_core.poster.painters.raster import bands, paint, pixel_size
from emphasis_core.poster.scene.items import Scene
from emphasis_core.poster.sizes import MAX_PIXELS, MAX_SIDE, MM_PER_INCH, PRINT_DPI, SIZES, most_dpi

MEDIA_TYPES = {"png": "image/png", "jpg": "image/jpeg", "pdf": "application/pdf", "svg": "image/svg+xml"}


def check_format(format: str) -> str:
    name = format.lower().lstrip(".").replace("jpeg", "jpg")
    if name not in MEDIA_TYPES:
        raise unknown_name("format", format, MEDIA_TYPES)
    return name


def format_of(path: str | os.PathLike[str]) -> str:
    try:
        return check_format(Path(path).suffix)
    except EmphasisError:
        raise EmphasisError(f"Cannot tell the format of {path}. End the name with .png, .jpg, .pdf or .svg.") from None


def encode(scene: Scene, format: str) -> bytes:
    format = check_format(format)
    if format == "pdf":
        from emphasis_core.poster.painters.pdf import to_pdf

        return to_pdf([scene])
    if format == "svg":
        from emphasis_core.poster.painters.svg import to_svg

        return to_svg(scene)
    dpi = _bitmap_dpi(scene)
    scale = dpi / scene.size.dpi
    if scale == 1 and (strips := shared_strips(scene)):
        if format == "png":
            return strips_to_png(strips, pixel_size(scene), dpi)
        return to_jpeg(Image.fromarray(np.concatenate([*map(unpacked, strips)])), dpi)
    if format == "png":
        return bands_to_png(bands(scene, scale), pixel_size(scene, scale), dpi)
    return to_jpeg(paint(scene, scale), dpi)


def to_image(scene: Scene) -> Image.Image:
    return paint(scene, _bitmap_dpi(scene) / scene.size.dpi)


def _bitmap_dpi(scene: Scene) -> int:
    full, dpi = scene.full, scene.size.dpi
    fits = full.width * full.height <= MAX_PIXELS and max(full.width, full.height) <= MAX_SIDE
    return dpi if fits else most_dpi(full.width / dpi, full.height / dpi)


def dpi_notices(scene: Scene) -> list[str]:
    if not scene.size.paper_mm or (dpi := _bitmap_dpi(scene)) == PRINT_DPI:
        return []
    return [
        f"A PNG or JPEG of this size has {dpi} dpi and not {PRINT_DPI}, to stay within {MAX_PIXELS // 10**6} "
        f"megapixels and {MAX_SIDE:,} pixels a side. Use the PDF to print it sharply."
    ]


def paper_notices(scene: Scene) -> list[str]:
    """For a size in pixels that was surely meant as paper, such as 3508x2480."""
    size = scene.size
    for name, paper in () if size.paper_mm else SIZES.items():
        if paper.paper_mm and max(abs(paper.width - size.width), abs(paper.height - size.height)) <= 2:
            width, height = (round(inches * MM_PER_INCH) for inches in scene.inches)
            return [f"A size in pixels gives a PDF of {width} x {height} mm. For that paper, choose the size {name}."]
    return []
