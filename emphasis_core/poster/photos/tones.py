"""Colours drawn from a photo, and the scrim that makes text readable on it."""

import colorsys
from collections.abc import Sequence

import numpy as np
from PIL import Image

from emphasis_core.poster.color import LINEAR, LUMINANCE_WEIGHTS, SAFE_CONTRAST, Color, luminance
from emphasis_core.poster.geometry import Box, union
from emphasis_core.poster.palettes import Palette
from emphasis_core.poster.scene.items import Text

_LINEAR = np.array(LINEAR)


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


def scrim_strength(image: Image.Image, box: Box, words: Sequence[Text], paper: Color) -> float:
    """The least opacity of the paper's colour at which the worst pixel behind every word passes."""
    strength = 0.0
    for color in {word.color for word in words}:
        seen = np.zeros(1 << 18, bool)
        for word in words:
            if word.color == color:
                # Six bits a channel make a short list of the colours that occur.
                pixels = np.asarray(image.crop(_pixel_box(word.box, image, box))) >> 2
                seen[
                    (pixels[..., 0].astype(np.int32) << 12) | (pixels[..., 1].astype(np.int32) << 6) | pixels[..., 2]
                ] = True
        codes = np.flatnonzero(seen)
        light_text = luminance(color) > luminance(paper)
        behind = np.stack([codes >> 12, codes >> 6 & 63, codes & 63], -1) * 4 + 3 * light_text
        low, high = strength, 1.0
        for opacity in [strength] + [None] * 7:
            trial = (low + high) / 2 if opacity is None else opacity
            tones = (
                _LINEAR[(behind + (np.array(paper) - behind) * trial).round().astype(int)] @ LUMINANCE_WEIGHTS + 0.05
            )
            text = luminance(color) + 0.05
            if (text / tones.max() if light_text else tones.min() / text) >= SAFE_CONTRAST:
                high = trial
            else:
                low = trial
        strength = high
    return strength


def add_scrim(image: Image.Image, box: Box, words: Sequence[Text], paper: Color) -> None:
    """Veil the photo, which fills `box`, behind the words, fading out around them."""
    words = [word for word in words if word.box.touches(box)]
    strength = scrim_strength(image, box, words, paper)
    if not strength:
        return
    text = union(word.box for word in words)
    cells = 128

    def ramp(start: float, end: float, low: float, high: float) -> np.ndarray:
        at, length = low + (np.arange(cells) + 0.5) * (high - low) / cells, high - low
        # Near an edge the veil runs off the page, since a bright rim would give it away.
        start, end = (low if start - low < 0.24 * length else start), (high if high - end < 0.24 * length else end)
        outside = np.maximum(start - at, at - end) - 1.5 * length / cells
        rise = np.clip(1 - outside / (0.3 * length), 0, 1)
        return rise * rise * (3 - 2 * rise)

    veil = np.outer(ramp(text.top, text.bottom, box.top, box.bottom), ramp(text.left, text.right, box.left, box.right))
    mask = Image.fromarray(np.ceil(veil * strength * 255).astype(np.uint8))
    image.paste(paper, mask=mask.resize(image.size, Image.Resampling.BILINEAR))


def _pixel_box(part: Box, image: Image.Image, box: Box) -> tuple[int, int, int, int]:
    scale = image.width / box.width
    left, top, right, bottom = (edge * scale for edge in part.moved(-box.left, -box.top))
    left, top = min(max(0, int(left) - 2), image.width - 1), min(max(0, int(top) - 2), image.height - 1)
    return left, top, min(image.width, max(left + 1, int(right) + 3)), min(image.height, max(top + 1, int(bottom) + 3))
