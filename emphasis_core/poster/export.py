"""A composed poster, and the files that it can become."""

import io
import os
import zipfile
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path

from PIL import Image

from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.errors import EmphasisError, unknown_name
from emphasis_core.io.files import write_atomic
from emphasis_core.poster.compose import Composition, compose
from emphasis_core.poster.design import AUTO, Design
from emphasis_core.poster.painters.bitmaps import bands_to_png, to_jpeg
from emphasis_core.poster.painters.raster import bands, paint, pixel_size
from emphasis_core.poster.photos.decode import load_logo, load_photo
from emphasis_core.poster.scene.items import Scene, SpokenRun
from emphasis_core.poster.scene.paths import IDENTITY, Matrix
from emphasis_core.poster.scene.printing import handout_size, on_one_sheet, placings, with_crop_marks
from emphasis_core.poster.sizes import (
    COMMON_SIZES,
    MAX_PIXELS,
    MAX_SIDE,
    MM_PER_INCH,
    PRINT_DPI,
    SIZES,
    find_size,
    most_dpi,
)
from emphasis_core.poster.type.fonts import own_font

MEDIA_TYPES = {"png": "image/png", "jpg": "image/jpeg", "pdf": "application/pdf", "svg": "image/svg+xml"}
_VECTOR_FORMATS = ("pdf", "svg")
_HEADINGS = {"title": 1, "heading": 2}


@dataclass(frozen=True)
class Poster:
    """A poster that is laid out. Get one from `make_poster`."""

    emphasis: Emphasis
    design: Design
    """With the style, palette and background that were chosen for it."""
    notices: tuple[str, ...]
    _scene: Scene = field(repr=False, compare=False)

    def to_image(self) -> Image.Image:
        return paint(self._scene, _bitmap_dpi(self._scene) / self._scene.size.dpi)

    def to_bytes(self, format: str = "png") -> bytes:
        """As "png", "jpg", "pdf" or "svg"."""
        return encode(self._scene, format)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the file whole or not at all. The suffix picks the format."""
        write_atomic(path, self.to_bytes(format_of(path)))


@dataclass(frozen=True)
class Printed:
    """A poster as it is downloaded: with its copies on one sheet, and its crop marks."""

    scene: Scene
    composition: Composition
    """One copy, alone and upright. Its design is that of the whole sheet."""
    placings: tuple[Matrix, ...]
    """For each copy, from the pixels of the composition's scene to those of the sheet."""
    notices: tuple[str, ...]
    """Those of the layout and of printing, but not those of the Emphasis."""


def one_copy(design: Design) -> Design:
    """The design of a single handout."""
    if design.per_sheet > 1:
        return replace(design, size=handout_size(find_size(design.size), design.per_sheet), per_sheet=1)
    return design


def printed(emphasis: Emphasis, design: Design, *, resolution: float = 1.0) -> Printed:
    """Compose a poster and finish it. `resolution` is as for `compose`."""
    sheet, count = find_size(design.size), design.per_sheet
    result = compose(emphasis, one_copy(design), resolution=resolution)
    scene = replace(result.scene, spoken=_spoken_runs(emphasis), language=emphasis.document.language)
    notices = list(result.notices)
    places: tuple[Matrix, ...] = (IDENTITY,)
    if count > 1:
        result = replace(result, design=replace(result.design, size=design.size, per_sheet=count))
        scene, places = on_one_sheet(scene, sheet, count), placings(scene.size, sheet, count)
    if design.crop_marks and sheet.paper_mm:
        scene = with_crop_marks(scene, count)
    elif design.crop_marks:
        notices.append("Crop marks apply only to paper sizes, such as a4 or 100x150mm, so this poster has none.")
    return Printed(scene, result, places, (*notices, *_dpi_notices(scene)))


def lay_out(emphasis: Emphasis, design: Design) -> Poster:
    result = printed(emphasis, design)
    return Poster(emphasis, result.composition.design, emphasis.notices + result.notices, result.scene)


def scene_of(poster: Poster) -> Scene:
    """What its files show."""
    return poster._scene


def notices_for(poster: Poster, format: str) -> tuple[str, ...]:
    """A poster's notices as they apply to one format."""
    format = check_format(format)
    others = _dpi_notices(poster._scene) if format in _VECTOR_FORMATS else []
    own = _paper_notices(poster._scene) if format == "pdf" else []
    return (*(notice for notice in poster.notices if notice not in others), *own)


def _spoken_runs(emphasis: Emphasis) -> tuple[SpokenRun, ...]:
    document = emphasis.document
    touching = {index for index, (word, after) in enumerate(pairwise(document.words)) if word.end == after.start}
    return tuple(
        SpokenRun(
            part.span,
            _HEADINGS.get(part.role, 0),
            document.spellings[part.span.start : part.span.stop],
            frozenset(touching.intersection(part.span[:-1])),
        )
        for part in document.parts
    )


def _bitmap_dpi(scene: Scene) -> int:
    full, dpi = scene.full, scene.size.dpi
    fits = full.width * full.height <= MAX_PIXELS and max(full.width, full.height) <= MAX_SIDE
    return dpi if fits else most_dpi(full.width / dpi, full.height / dpi)


def _dpi_notices(scene: Scene) -> list[str]:
    if not scene.size.paper_mm or (dpi := _bitmap_dpi(scene)) == PRINT_DPI:
        return []
    return [
        f"A PNG or JPEG of this size has {dpi} dpi and not {PRINT_DPI}, to stay within {MAX_PIXELS // 10**6} "
        f"megapixels and {MAX_SIDE:,} pixels a side. Use the PDF to print it sharply."
    ]


def _paper_notices(scene: Scene) -> list[str]:
    """For a size in pixels that was surely meant as paper, such as 3508x2480."""
    size = scene.size
    for name, paper in () if size.paper_mm else SIZES.items():
        if paper.paper_mm and max(abs(paper.width - size.width), abs(paper.height - size.height)) <= 2:
            width, height = (round(inches * MM_PER_INCH) for inches in scene.inches)
            return [f"A size in pixels gives a PDF of {width} x {height} mm. For that paper, choose the size {name}."]
    return []


def check_files(design: Design) -> None:
    """Refuse a bad photo, logo or font now, before it fails every poster of a batch."""
    for photo in design.photos:
        load_photo(photo, (64, 64))
    for logo in design.logos:
        load_logo(logo)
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
    dpi = _bitmap_dpi(scene)
    scale = dpi / scene.size.dpi
    if format == "png":
        return bands_to_png(bands(scene, scale), pixel_size(scene, scale), dpi)
    return to_jpeg(paint(scene, scale), dpi)


def all_sizes(
    emphasis: Emphasis, design: Design, format: str = "png", *, advance: Callable[[], object] = lambda: None
) -> bytes:
    """A ZIP with the poster laid out afresh at each common size, in one style. Only paper is cut into handouts."""
    format, buffer = check_format(format), io.BytesIO()
    if design.style == AUTO:
        design = replace(design, style=compose(emphasis, one_copy(design), resolution=0.1).design.style)
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in COMMON_SIZES:
            sized = replace(design, size=name, per_sheet=design.per_sheet if SIZES[name].paper_mm else 1)
            archive.writestr(zipfile.ZipInfo(f"poster-{name}.{format}"), encode(printed(emphasis, sized).scene, format))
            advance()
    return buffer.getvalue()
