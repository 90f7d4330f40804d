"""A logo without the empty space around it. Trimming a trimmed logo changes nothing."""

import numpy as np
from PIL import Image, ImageChops

_FAINT, _NOISE = 8, 24
# What stays of a plain ground, in shares of the artwork's shorter side. A coloured one is part of the logo.
_WHITE_MARGIN, _COLORED_MARGIN = 0.12, 0.5
_WHITE_RIM = 0.6
"""The share of its edge that is white, if a logo is on a white ground. The artwork may touch the rest."""
_FULL_INK = 110
"""How far from white a pixel must be to stay opaque."""


def trimmed(logo: Image.Image) -> Image.Image:
    """`logo` is RGB or RGBA, and not wholly transparent."""
    if logo.mode == "RGBA":
        alpha = logo.getchannel("A")
        logo = logo.crop(alpha.point(lambda value: 255 * (value > _FAINT)).getbbox() or alpha.getbbox())
        if logo.getchannel("A").point(lambda value: 255 * (value < 128)).getbbox():
            return logo
        # A screenshot has an alpha channel that hides nothing.
        logo = logo.convert("RGB") if logo.getchannel("A").getextrema() == (255, 255) else logo
    colors = logo.convert("RGB")
    ground = colors.crop((0, 0, 1, 1))
    difference = ImageChops.difference(colors, ground.resize(colors.size, Image.Resampling.NEAREST))
    box = difference.point(lambda value: 255 * (value > _NOISE)).getbbox()
    if box is None:
        return logo
    left, top, right, bottom = box
    share = _WHITE_MARGIN if min(ground.tobytes()) > 230 else _COLORED_MARGIN
    wanted = round(share * min(right - left, bottom - top))
    gaps = left, top, logo.width - right, logo.height - bottom
    if share == _COLORED_MARGIN and not all(gaps):
        return logo
    left, top, right, bottom = (gap - wanted if gap > 1.5 * wanted + 2 else 0 for gap in gaps)
    return logo.crop((left, top, logo.width - right, logo.height - bottom))


def without_white_box(logo: Image.Image) -> Image.Image:
    """A logo that came on white, with that white made transparent. Any other is returned as it is."""
    if logo.mode != "RGB":
        return logo
    pixels = np.asarray(logo)
    ink = 255 - pixels.min(axis=2)
    rim = np.concatenate([ink[0], ink[-1], ink[:, 0], ink[:, -1]])
    if (rim <= _NOISE).mean() < _WHITE_RIM or not (ink > _FULL_INK).any():
        return logo
    # A pale pixel is taken for a blend of ink and white, and the white is taken out of it.
    alpha = ((ink.astype(np.float32) - _FAINT) / (_FULL_INK - _FAINT)).clip(0, 1)[..., None]
    colors = (255 - (255 - pixels) / np.maximum(alpha, 0.01)).clip(0, 255)
    cut = Image.fromarray(np.concatenate([colors, 255 * alpha], axis=2).round().astype(np.uint8))
    return cut.crop(Image.fromarray(ink > _NOISE).getbbox())
