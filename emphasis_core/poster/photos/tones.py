"""Colours drawn from a photo."""

import colorsys

import numpy as np
from PIL import Image

from emphasis_core.poster.color import Color, luminance
from emphasis_core.poster.palettes import Palette


def photo_palette(thumbnail: Image.Image, *, light: bool) -> Palette:
    """Paper in the photo's commonest hue, and an accent in its most vivid."""
    hue, saturation, value = np.asarray(thumbnail.convert("HSV")).reshape(-1, 3).T / 255
    bins = (hue * 18).astype(int) % 18

    def strongest(weights: np.ndarray) -> float:
        inside = bins == np.bincount(bins, weights, 18).argmax()
        return float(np.average(hue[inside], weights=weights[inside] + 1e-9)) if inside.any() else 0.11

    grey = float((saturation * value).mean()) < 0.04
    ground = strongest(saturation)
    vivid = 0.11 if grey else strongest((saturation * value) ** 2 * value * (1.5 - np.cos((hue - ground) * 2 * np.pi)))
    depth = 0.05 if grey else 0.45
    if light:
        colors = [_hls(ground, 0.95, depth), _hls(ground, 0.09, depth), _toned(vivid, 0.055, 0.8)]
    else:
        # A red light enough to read is a weak pink, where amber keeps its warmth.
        vivid = 0.115 if vivid < 0.115 or vivid > 0.96 else vivid
        colors = [_hls(ground, 0.09, depth), _hls(ground, 0.985, depth), _toned(vivid, 0.66, 1.0)]
    return Palette(colors[0], colors[1], colors[2], _toned(vivid, 0.62, 1.0), _toned(vivid, 0.22, 0.6))


def _hls(hue: float, lightness: float, saturation: float) -> Color:
    red, green, blue = (round(255 * channel) for channel in colorsys.hls_to_rgb(hue, lightness, saturation))
    return red, green, blue


def _toned(hue: float, target: float, saturation: float) -> Color:
    return min(
        (_hls(hue, step / 50, saturation) for step in range(51)), key=lambda color: abs(luminance(color) - target)
    )
