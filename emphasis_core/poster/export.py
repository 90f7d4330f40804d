"""A composed poster, and the files that it can become."""

import io
import os
import zipfile
from dataclasses import dataclass, field, replace
from pathlib import Path

from PIL import Image

from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.errors import EmphasisError, unknown_name
from emphasis_core.io.files import write_atomic
from emphasis_core.poster.compose import compose
from emphasis_core.poster.design import Design
from emphasis_core.poster.painters.bitmaps import to_jpeg, to_png
from emphasis_core.poster.painters.raster import paint
from emphasis_core.poster.photos.decode import load_logo, load_photo
from emphasis_core.poster.scene.items import Scene
from emphasis_core.poster.sizes import SIZES
from emphasis_core.poster.type.fonts import own_font

MEDIA_TYPES = {"png": "image/png", "jpg": "image/jpeg", "pdf": "application/pdf", "svg": "image/svg+xml"}


@dataclass(frozen=True)
class Poster:
    """A poster that is laid out. Get one from `make_poster`."""

    emphasis: Emphasis
    design: Design
    """With the style, palette and background that were chosen for it."""
    notices: tuple[str, ...]
    _scene: Scene = field(repr=False, compare=False)

    def to_image(self) -> Image.Image:
        return paint(self._scene)

    def to_bytes(self, format: str = "png") -> bytes:
        """As "png", "jpg", "pdf" or "svg"."""
        return encode(self._scene, format)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the file whole or not at all. The suffix picks the format."""
        write_atomic(path, self.to_bytes(format_of(path)))


def lay_out(emphasis: Emphasis, design: Design) -> Poster:
    result = compose(emphasis, design)
    return Poster(emphasis, result.design, emphasis.notices + result.notices, result.scene)


def scene_of(poster: Poster) -> Scene:
    return poster._scene


def check_files(design: Design) -> None:
    """Refuse a bad photo, logo or font now, before it fails every poster of a batch."""
    if design.photo is not None:
        load_photo(design.photo, (64, 64))
    if design.logo is not None:
        load_logo(design.logo)
    if design.font is not None:
        own_font(design.font, 400)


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
    return (to_png if format == "png" else to_jpeg)(paint(scene), scene.size.dpi)


def all_sizes(emphasis: Emphasis, design: Design, format: str = "png") -> bytes:
    """A ZIP with the poster laid out afresh at each named size."""
    format, buffer = check_format(format), io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in SIZES:
            archive.writestr(
                f"poster-{name}.{format}", encode(compose(emphasis, replace(design, size=name)).scene, format)
            )
    return buffer.getvalue()
