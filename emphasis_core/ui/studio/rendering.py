"""From a draft and a design to the preview and the gallery."""

import base64
import io
import logging
from dataclasses import dataclass, replace
from functools import lru_cache

from emphasis_core.analysis import DEFAULT_SCORER, score_document
from emphasis_core.emphasis.heatmap import HeatRow
from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import Design
from emphasis_core.poster.export import printed
from emphasis_core.poster.geometry import Box, union
from emphasis_core.poster.painters.bitmaps import bands_to_png, to_jpeg
from emphasis_core.poster.painters.raster import bands, paint, pixel_size
from emphasis_core.poster.palettes import Palette
from emphasis_core.poster.photos.decode import load_logo, load_photo
from emphasis_core.poster.scene.items import PhotoPlace, Scene
from emphasis_core.poster.scene.paths import Matrix, mapped
from emphasis_core.poster.sizes import find_size
from emphasis_core.reading.words import check_text
from emphasis_core.saved.draft import Draft
from emphasis_core.saved.finishing import restore, settled
from emphasis_core.scorers import is_probability, load_scorer
from emphasis_core.scorers.downloads import missing_downloads

_PREVIEW_WIDTH, _PREVIEW_HEIGHT = 1400, 1920
_LATER_PAGES = 0.6
"""The scale of the pages after the first, against it."""


@dataclass(frozen=True, kw_only=True)
class Page:
    """Boxes are in shares of the image. On a sheet of handouts, they are those of the first copy."""

    image: str
    """A data address."""
    words: dict[int, Box]
    picture: Box | None
    photos: tuple[PhotoPlace, ...]


@dataclass(frozen=True, kw_only=True)
class Preview:
    pages: tuple[Page, ...]
    aspect: float
    design: Design
    """With each "auto" resolved. Every download is made from this."""
    palette: Palette
    notices: tuple[str, ...]
    crowded: bool
    left_out: frozenset[int]
    type_sizes: dict[int, float]
    """Of each printed word."""
    upright: bool


@dataclass(frozen=True)
class Shown:
    """As much as could be made. With an `error`, or while a scorer `needs_download`, there is no preview."""

    draft: Draft
    emphasis: Emphasis | None = None
    heat: HeatRow | None = None
    preview: Preview | None = None
    error: str = ""
    needs_download: bool = False

    @property
    def title(self) -> str:
        document = self.emphasis and self.emphasis.document
        words = zip(document.spellings, document.roles, strict=True) if document else ()
        return " ".join(word for word, role in words if word and role == "title")

    @property
    def left_out(self) -> frozenset[int]:
        return self.preview.left_out if self.preview else frozenset()


def render(draft: Draft, design: Design) -> Shown:
    shown = Shown(draft)
    try:
        check_text(draft.text)
        if draft.scorer != DEFAULT_SCORER and missing_downloads(draft.scorer):
            return Shown(draft, needs_download=True)
        emphasis, held = restore(draft, design, lambda document: score_document(document, draft.scorer))
        words, probability = [word.text for word in emphasis.words], is_probability(load_scorer(draft.scorer))
        shown = Shown(draft, emphasis, HeatRow(words, emphasis.scores, probability=probability))
        preview = _preview(emphasis, held)
    except Exception as error:
        # The work comes back after a reload, so a page that crashed on it could never be left by Undo.
        return replace(shown, error=explained(error))
    return replace(shown, draft=settled(draft, design, emphasis, preview.design), preview=preview)


def explained(error: Exception) -> str:
    if isinstance(error, EmphasisError):
        return str(error)
    logging.getLogger(__name__).error("The studio failed.", exc_info=error)
    return f"The studio met an unexpected {type(error).__name__}. Undo the last change. The server's log has more."


def _preview(emphasis: Emphasis, design: Design) -> Preview:
    size = find_size(design.size)
    scale = min(1.0, _PREVIEW_WIDTH / size.width, _PREVIEW_HEIGHT / size.height)
    result = printed(emphasis, design, resolution=scale)
    composition, matrix, full = result.composition, result.placings[0], result.scene.full
    copies = (composition.scene, *composition.more)
    pages = (
        _page(sheet, copy, matrix, scale * (_LATER_PAGES if number else 1), photographic=bool(design.photo))
        for number, (sheet, copy) in enumerate(zip((result.scene, *result.more), copies, strict=True))
    )
    return Preview(
        pages=tuple(pages),
        aspect=full.width / full.height,
        design=composition.design,
        palette=composition.palette,
        notices=result.notices,
        crowded=composition.crowded,
        left_out=frozenset(composition.left_out),
        type_sizes={word.index or 0: word.size for copy in copies for word in copy.words},
        upright=matrix[1] == 0,
    )


def _page(sheet: Scene, copy: Scene, matrix: Matrix, scale: float, *, photographic: bool) -> Page:
    """`copy` is one of the sheet's handouts, or the sheet itself, and `matrix` places it there."""
    if photographic:
        image = data_address(to_jpeg(paint(sheet, scale), sheet.size.dpi))
    else:
        image = data_address(bands_to_png(bands(sheet, scale), pixel_size(sheet, scale), sheet.size.dpi), "image/png")

    def shares(box: Box) -> Box:
        full = sheet.full
        left, top, right, bottom = mapped(box, matrix).within(full).moved(-full.left, -full.top)
        return Box(left / full.width, top / full.height, right / full.width, bottom / full.height)

    pieces: dict[int, list[Box]] = {}
    for word in copy.words:
        pieces.setdefault(word.index or 0, []).append(word.box)
    return Page(
        image=image,
        words={index: shares(union(boxes)) for index, boxes in pieces.items()},
        picture=shares(copy.picture_box) if copy.picture_box else None,
        photos=tuple(place._replace(box=shares(place.box)) for place in sorted(copy.photos)),
    )


@lru_cache(maxsize=24)
def small_copy(kind: str, data: bytes, side: int) -> str:
    """Of a "photo" or a "logo", as a data address."""
    if kind == "photo":
        return data_address(to_jpeg(load_photo(data, (side, side)), quality=80))
    logo = load_logo(data).copy()
    logo.thumbnail((side, side))
    logo.save(buffer := io.BytesIO(), "PNG")
    return data_address(buffer.getvalue(), "image/png")


def data_address(image: bytes, media_type: str = "image/jpeg") -> str:
    return f"data:{media_type};base64,{base64.b64encode(image).decode()}"
