"""The user's logo, drawn so that it shows."""

from collections.abc import Sequence

from PIL import Image, ImageStat

from emphasis_core.poster.color import WHITE, Color, contrast, is_dark
from emphasis_core.poster.geometry import Box, rounded
from emphasis_core.poster.photos.decode import load_logo
from emphasis_core.poster.scene.items import Fill, Item, Picture


def logo_aspect(data: bytes) -> float:
    """Its width over its height."""
    logo = load_logo(data)
    return logo.width / logo.height


def draw_logo(data: bytes, slot: Box, behind: Sequence[Color], *, anchor: float = 0.5) -> list[Item]:
    """Fit it in the slot. `behind` has every colour that may lie under it."""
    logo, paper = load_logo(data), behind[0]
    plate = None
    if logo.mode == "RGBA":
        sample = logo.resize((48, 48), Image.Resampling.NEAREST)
        means = ImageStat.Stat(sample, sample.getchannel("A").point(lambda a: 255 * (a > 127))).mean
        average = (round(means[0]), round(means[1]), round(means[2]))
        # A logo that would vanish into the paper gets a plate.
        if contrast(average, paper) < 1.8:
            plate = WHITE if is_dark(average) or is_dark(paper) else (28, 28, 28)
    border = 0.14 * slot.short if plate else 0
    scale = min((slot.width - 2 * border) / logo.width, (slot.height - 2 * border) / logo.height)
    left = slot.left + border + (slot.width - 2 * border - logo.width * scale) * anchor
    box = Box(left, 0, left + logo.width * scale, logo.height * scale)
    box = box.moved(0, slot.center[1] - box.center[1])
    return [*([Fill((rounded(box.grown(border), border),), plate)] if plate else []), Picture(logo, box)]
