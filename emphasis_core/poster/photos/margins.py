"""A logo without the empty space around it. Trimming a trimmed logo changes nothing."""

from PIL import Image, ImageChops

_FAINT, _NOISE = 8, 24
# What stays of a plain ground, in shares of the artwork's shorter side. A coloured one is part of the logo.
_WHITE_MARGIN, _COLORED_MARGIN = 0.12, 0.5


def trimmed(logo: Image.Image) -> Image.Image:
    """`logo` is RGB or RGBA, and not wholly transparent."""
    if logo.mode == "RGBA":
        alpha = logo.getchannel("A")
        logo = logo.crop(alpha.point(lambda value: 255 * (value > _FAINT)).getbbox() or alpha.getbbox())
        if logo.getchannel("A").point(lambda value: 255 * (value < 128)).getbbox():
            return logo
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
