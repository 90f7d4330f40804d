"""How much of the paper's colour must lie over a photo for words to be read on it."""

import math
from collections.abc import Iterable

from PIL import ImageStat

from emphasis_core.poster.color import SAFE_CONTRAST, Color, contrast, luminance, mix
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.scene.items import Picture

_STEPS = 25
_CALM = 9.0
"""The spread of grey levels up to which a ground does not disturb small words."""
_MOST_CALMING = 0.8


def needed_shade(photo: Picture, box: Box, ink: Color, paper: Color, *, small: bool) -> float:
    """The least opacity at which every pixel in the box has enough contrast with the ink. Small words need calm too."""
    across, down = photo.image.width / photo.box.width, photo.image.height / photo.box.height
    left, top, right, bottom = box.moved(-photo.box.left, -photo.box.top)
    # Two more pixels, for those that a painter's resampling blends in.
    pixels = Box(math.floor(left * across), math.floor(top * down), math.ceil(right * across), math.ceil(bottom * down))
    pixels = pixels.grown(2).within(Box(0, 0, *photo.image.size))
    if pixels.short <= 0:
        return 0
    part = photo.image.crop((pixels.left, pixels.top, pixels.right, pixels.bottom))
    light_ink = luminance(ink) > luminance(paper)
    stat = ImageStat.Stat(part)
    # No pixel is lighter, or darker, than the extremes of all three channels together.
    red, green, blue = (int(extremes[light_ink]) for extremes in stat.extrema)
    calming = min(_MOST_CALMING, 1 - _CALM / max(_CALM, *stat.stddev)) if small else 0
    return max(calming, next(iter(_enough((red, green, blue), ink, paper, light_ink)), 1))


def _enough(ground: Color, ink: Color, paper: Color, light_ink: bool) -> Iterable[float]:
    for step in range(_STEPS + 1):
        shaded = mix(ground, paper, step / _STEPS)
        if contrast(shaded, ink) >= SAFE_CONTRAST and (luminance(ink) > luminance(shaded)) == light_ink:
            yield step / _STEPS
