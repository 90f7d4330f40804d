"""Scores, previews and thumbnails, in small caches that all visitors share."""

import base64
from dataclasses import dataclass, replace
from functools import lru_cache

from emphasis_core.analysis import from_scores, score_document
from emphasis_core.emphasis.heatmap import HeatRow
from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.poster.compose import compose
from emphasis_core.poster.design import Design
from emphasis_core.poster.painters.bitmaps import to_jpeg, to_png
from emphasis_core.poster.painters.raster import paint
from emphasis_core.poster.palettes import Palette
from emphasis_core.poster.sheet import gallery
from emphasis_core.poster.sizes import find_size
from emphasis_core.reading.reader import read
from emphasis_core.reading.structure import corrected
from emphasis_core.reading.words import check_text
from emphasis_core.saved.draft import Draft
from emphasis_core.scorers import is_probability, load_scorer

# Streamlit re-encodes anything wider than 1460 pixels.
_PREVIEW_WIDTH, _PREVIEW_HEIGHT = 1400, 1920


@dataclass(frozen=True)
class Preview:
    image: bytes
    format: str
    design: Design
    palette: Palette
    notices: tuple[str, ...]


@lru_cache(maxsize=256)
def _scores(text: str, scorer: str) -> tuple[tuple[float, ...], bool]:
    loaded = load_scorer(scorer)
    return score_document(read(text), loaded), is_probability(loaded)


def analyse(draft: Draft) -> tuple[Emphasis, HeatRow]:
    check_text(draft.text)
    scores, probability = _scores(draft.text, draft.scorer)
    emphasis = from_scores(corrected(read(draft.text), roles=draft.roles), scores, top=draft.top, choices=draft.choices)
    return emphasis, HeatRow([word.text for word in emphasis.words], scores, probability=probability)


@lru_cache(maxsize=12)
def preview(emphasis: Emphasis, design: Design) -> Preview:
    size = find_size(design.size)
    scale = min(1.0, _PREVIEW_WIDTH / size.width, _PREVIEW_HEIGHT / size.height)
    result = compose(emphasis, design, resolution=scale)
    format, encode = ("JPEG", to_jpeg) if design.photo else ("PNG", to_png)
    image = encode(paint(result.scene, scale), size.dpi)
    return Preview(image, format, result.design, result.palette, emphasis.notices + result.notices)


def thumbnails(emphasis: Emphasis, design: Design) -> dict[str, str]:
    """Each style's picture, as a data address."""
    return _thumbnails(emphasis, replace(design, style="auto", bleed=False))


@lru_cache(maxsize=12)
def _thumbnails(emphasis: Emphasis, design: Design) -> dict[str, str]:
    return {name: data_address(jpeg) for name, jpeg in gallery(emphasis, design).items()}


def data_address(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"
