"""Colours drawn from a photo, and a photo printed in a palette's."""

import colorsys

import numpy as np
from PIL import Image

from emphasis_core.poster.color import BLACK, WHITE, Color, brighter, luminance, mix
from emphasis_core.poster.palettes import Palette

_PALE = 175
"""The grey level that most of a pale photo is above."""
_DARK = 75
"""The median grey level below which a photo is dark."""
_AMBER, _BRICK = 0.115, 0.02
_MUDDY = (0.045, 0.3)
"""The hues, from orange to yellowish green, that turn brown or olive when they are darkened."""


def is_grey(thumbnail: Image.Image) -> bool:
    return float(np.ptp(np.asarray(thumbnail), axis=2).mean()) < 0.04 * 255


def is_pale(thumbnail: Image.Image) -> bool:
    return bool(np.quantile(np.asarray(thumbnail.convert("L")), 0.35) > _PALE)


def is_dark(thumbnail: Image.Image) -> bool:
    return bool(np.median(np.asarray(thumbnail.convert("L"))) < _DARK)


def duotone_shadow(palette: Palette) -> Color:
    return mix(palette.paper, (10, 4, 44), 0.82) if palette.dark else mix(palette.ink, BLACK, 0.2)


def in_duotone(image: Image.Image, thumbnail: Image.Image, palette: Palette) -> Image.Image:
    """From a deep shadow up to the paper's colour and a little past it. The whole photo's thumbnail sets the range."""
    low, middle, high = np.quantile(np.asarray(thumbnail.convert("L")), (0.01, 0.5, 0.995))
    middle = 0.5 * middle + 0.25 * (low + high)
    levels = np.interp(np.arange(256), (low - 1, middle, high + 1), (0, 0.5, 1))
    if palette.dark:
        vivid = brighter(palette.paper)
        colors, places = (duotone_shadow(palette), vivid, _highlight(vivid)), (0.0, 0.55, 1)
    else:
        colors, places = (duotone_shadow(palette), palette.paper, mix(palette.paper, WHITE, 0.3)), (0.08, 0.8, 1)
    table = [np.interp(levels, places, [color[channel] for color in colors]) for channel in range(3)]
    return image.convert("L").convert("RGB").point(np.concatenate(table).round().astype(int).tolist())


def photo_palette(thumbnail: Image.Image, *, light: bool) -> Palette:
    """Paper in the photo's commonest hue, and an accent in its most vivid."""
    hue, saturation, value = np.asarray(thumbnail.convert("HSV")).reshape(-1, 3).T / 255
    bins = (hue * 18).astype(int) % 18

    def strongest(weights: np.ndarray) -> float:
        inside = bins == np.bincount(bins, weights, 18).argmax()
        return float(np.average(hue[inside], weights=weights[inside] + 1e-9)) if inside.any() else 0.11

    grey = is_grey(thumbnail)
    ground = strongest(saturation)
    vivid = (
        _AMBER if grey else strongest((saturation * value) ** 2 * value * (1.5 - np.cos((hue - ground) * 2 * np.pi)))
    )
    muddy = _MUDDY[0] < ground < _MUDDY[1]
    if light:
        accent = _toned(_BRICK if _MUDDY[0] < vivid < _MUDDY[1] else vivid, 0.105, 0.78)
        paper = _hls(0.1 if muddy or grey or ground < _MUDDY[0] else ground, 0.955, 0.45)
        ink = _hls(ground, 0.1, 0.05 if grey or muddy else 0.3)
    else:
        # A red light enough to read is a weak pink, where amber keeps its warmth.
        vivid = _AMBER if vivid < _AMBER or vivid > 0.96 else vivid
        accent, ink = _toned(vivid, 0.66, 1.0), _hls(0.1, 0.98, 0.4)
        paper = _hls(ground, 0.08, 0.08) if grey or muddy else _hls(ground, 0.1, 0.55)
    return Palette(paper, ink, accent, _toned(vivid, 0.62, 1.0), _toned(vivid, 0.22, 0.6))


def _highlight(color: Color) -> Color:
    """A lighter neighbour of the colour, toward the nearest of the bright hues: yellow, cyan and magenta."""
    hue, _, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in color))
    turn = min((-1 / 6, 1 / 6, 1 / 2, 5 / 6, 7 / 6), key=lambda bright: abs(bright - hue - 0.01)) - hue
    return _toned((hue + max(-0.06, min(0.06, turn))) % 1, 0.45, min(1.0, 1.25 * saturation))


def _hls(hue: float, lightness: float, saturation: float) -> Color:
    red, green, blue = (round(255 * channel) for channel in colorsys.hls_to_rgb(hue, lightness, saturation))
    return red, green, blue


def _toned(hue: float, target: float, saturation: float) -> Color:
    return min(
        (_hls(hue, step / 50, saturation) for step in range(51)), key=lambda color: abs(luminance(color) - target)
    )
