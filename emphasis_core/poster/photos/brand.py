"""Colours drawn from a logo."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
from PIL import Image

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.color import BLACK, WHITE, Color, contrast, mix, readable, to_hex
from emphasis_core.poster.palettes import Palette
from emphasis_core.poster.photos.decode import load_logo

_SAMPLE, _CLUSTERS = 96, 12
_COLORFUL = 36
"""How far apart a colour's strongest and weakest channels are at least, if it is no grey."""
_LEAST_SHARE = 0.025
"""A colour that covers less of the logo is a speck, or a blend at an edge."""
_DISTINCT = 90
"""The distance in RGB from which a second colour is worth having."""
_NEARLY_READABLE = 2.7
"""The contrast from which a colour can be darkened until it is read, and still look like itself."""


def colors_of_logo(logo: bytes) -> tuple[str, str, str] | None:
    """Background, text and accent colours that go with a logo, for `Design(colors=...)`. None for a grey one."""
    if not isinstance(logo, bytes):
        raise EmphasisError("A logo must be bytes. Pass the file's content, as from Path(...).read_bytes().")
    palette = logo_palette(logo)
    return (to_hex(palette.paper), to_hex(palette.ink), to_hex(palette.accent)) if palette else None


@lru_cache(maxsize=4)
def logo_palette(data: bytes) -> Palette | None:
    """Pale paper with the logo's main colour as the accent, or dark paper if the logo was made for a dark ground."""
    found, on_dark = _colors(load_logo(data))
    if not found:
        return None
    main, second = found[0], next((color for color in found if _distance(color, found[0]) > _DISTINCT), None)
    deep, bright = sorted((main, second or main), key=lambda color: contrast(color, WHITE), reverse=True)
    pop = bright if contrast(bright, WHITE) < 3.5 else mix(bright, WHITE, 0.55)
    shade = _deepened(deep) if contrast(deep, WHITE) > _NEARLY_READABLE else mix(deep, (20, 20, 24), 0.96)
    dark = Palette(shade, mix(WHITE, pop, 0.06), readable(pop, on=shade), pop, second or main)
    if on_dark:
        return dark
    paper = mix(WHITE, bright, 0.07)
    if contrast(deep, paper) < _NEARLY_READABLE:
        # A yellow cannot be read on pale paper, so it fills shapes there, and the words are nearly black.
        return replace(dark, paper=mix(WHITE, bright, 0.22), ink=shade, accent=shade, band=bright)
    accent = readable(main if contrast(main, paper) >= _NEARLY_READABLE else deep, on=paper)
    return Palette(paper, mix(shade, BLACK, 0.45), accent, pop, second or mix(main, WHITE, 0.3))


def _colors(logo: Image.Image) -> tuple[list[Color], bool]:
    """Its colours but the greys, the most telling first, and whether some of it is white with nothing around it."""
    sample = np.asarray(logo.convert("RGBA").resize((_SAMPLE, _SAMPLE), Image.Resampling.NEAREST))
    solid = sample[..., 3] >= 0.6 * sample[..., 3].max()
    pixels = sample[solid][:, :3]
    # The columns in which nothing but white is drawn.
    bare_white = (solid.any(axis=0) & ~(solid & (sample[..., :3].min(axis=2) < 225)).any(axis=0)).mean()
    on_dark = bool(bare_white > 0.15 and not solid.all())
    inked = pixels[pixels.min(axis=1) < 235]
    colorful = inked[np.ptp(inked, axis=1) >= _COLORFUL]
    if len(colorful) <= _LEAST_SHARE * len(inked):
        return [], on_dark
    clusters = np.asarray(Image.fromarray(colorful[None]).quantize(_CLUSTERS, Image.Quantize.FASTOCTREE))[0]
    groups = [colorful[clusters == each] for each in np.unique(clusters)]
    groups.sort(key=lambda group: -len(group) * float(np.ptp(group, axis=1).mean()) ** 0.5)
    large = [groups[0], *(group for group in groups[1:] if len(group) >= _LEAST_SHARE * len(inked))]
    medians = (np.median(group, axis=0) for group in large)
    return [(int(red), int(green), int(blue)) for red, green, blue in medians], on_dark


def _deepened(color: Color) -> Color:
    shades = (mix(color, BLACK, step / 20) for step in range(21))
    return next(shade for shade in shades if contrast(shade, WHITE) >= 13)


def _distance(one: Color, other: Color) -> float:
    return float(np.linalg.norm(np.subtract(one, other)))
