"""From a draft and a design to the preview and the gallery."""

import logging
from dataclasses import dataclass, replace
from functools import lru_cache

from emphasis_core.analysis import DEFAULT_SCORER, score_document
from emphasis_core.emphasis.heatmap import HeatRow
from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import AUTO, Design
from emphasis_core.poster.export import one_copy, printed
from emphasis_core.poster.geometry import Box, union
from emphasis_core.poster.painters.bitmaps import bands_to_png, to_jpeg
from emphasis_core.poster.painters.raster import bands, paint, pixel_size
from emphasis_core.poster.palettes import Palette
from emphasis_core.poster.scene.paths import mapped
from emphasis_core.poster.sheet import gallery
from emphasis_core.poster.sizes import find_size
from emphasis_core.reading.words import check_text
from emphasis_core.saved.draft import Draft
from emphasis_core.saved.finishing import restore, settled
from emphasis_core.scorers import is_probability, load_scorer
from emphasis_core.scorers.downloads import missing_downloads
from emphasis_core.ui.components import as_text

_PREVIEW_WIDTH, _PREVIEW_HEIGHT = 1400, 1920
GALLERY_SIZE = 12


@dataclass(frozen=True, kw_only=True)
class Preview:
    """Boxes are in shares of the image. On a sheet of handouts, they are those of the first copy."""

    image: str
    """A data address."""
    aspect: float
    design: Design
    """With each "auto" resolved. Every download is made from this."""
    palette: Palette
    notices: tuple[str, ...]
    words: dict[int, Box]
    picture: Box | None
    photo_window: Box | None
    """The part of the photo that shows, in shares of the photo."""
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
    sheet, copy, matrix = result.scene, result.composition.scene, result.placings[0]
    if design.photo:
        image = data_address(to_jpeg(paint(sheet, scale), size.dpi))
    else:
        image = data_address(bands_to_png(bands(sheet, scale), pixel_size(sheet, scale), size.dpi), "image/png")

    def shares(box: Box) -> Box:
        full = sheet.full
        left, top, right, bottom = mapped(box, matrix).within(full).moved(-full.left, -full.top)
        return Box(left / full.width, top / full.height, right / full.width, bottom / full.height)

    pieces: dict[int, list[Box]] = {}
    for word in copy.words:
        pieces.setdefault(word.index or 0, []).append(word.box)
    return Preview(
        image=image,
        aspect=sheet.full.width / sheet.full.height,
        design=result.composition.design,
        palette=result.composition.palette,
        notices=result.notices,
        words={index: shares(union(boxes)) for index, boxes in pieces.items()},
        picture=shares(copy.picture_box) if copy.picture_box else None,
        photo_window=copy.photo_window,
        upright=matrix[1] == 0,
    )


def thumbnails(emphasis: Emphasis, design: Design) -> dict[str, str]:
    """The styles that suit the text best, each with its picture as a data address."""
    return _thumbnails(emphasis, replace(one_copy(design), style=AUTO, bleed=False, crop_marks=False))


@lru_cache(maxsize=12)
def _thumbnails(emphasis: Emphasis, design: Design) -> dict[str, str]:
    return {name: data_address(jpeg) for name, jpeg in gallery(emphasis, design, count=GALLERY_SIZE).items()}


def data_address(image: bytes, media_type: str = "image/jpeg") -> str:
    return f"data:{media_type};base64,{as_text(image)}"
