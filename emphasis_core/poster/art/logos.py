"""The user's logo, drawn so that every part of it shows."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from emphasis_core.poster.color import LINEAR, LUMINANCE_WEIGHTS, WHITE, Color, contrast, luminance
from emphasis_core.poster.geometry import Box, Polygon
from emphasis_core.poster.photos.decode import load_logo
from emphasis_core.poster.photos.margins import without_white_box
from emphasis_core.poster.scene.items import Item, Picture, Shape
from emphasis_core.poster.scene.paths import rounded_box, through

_ASPECTS = (1 / 8, 12.0)
# WCAG asks 3:1 of graphics. A brand's orange has little over 2:1 on the white that it was made for.
_AMPLE, _ENOUGH, _FAINT = 3.0, 2.0, 1.85
_GAIN = 1.25
"""How much more contrast a plate must give, to be worth its clutter."""
_SPECKS = 0.005
"""The share of the outline that may vanish: stray pixels, and less than the smallest line of lettering."""
_PALE = 1.4
"""The contrast with white up to which a ground can stand in for the white box that a logo came in."""
_DARK: Color = (16, 16, 16)
_GREYS = [(grey, grey, grey) for grey in range(40, 240, 10)]
_BOX_BORDER, _EMBLEM_BORDER = 0.14, 0.06
"""How far a plate reaches past the logo, in shares of its slot's short side."""
_SOLID = 0.93
"""The share of its convex hull that an emblem, such as a disc or a shield, fills."""
_CACHED = 12


@lru_cache(maxsize=_CACHED)
def artwork(data: bytes) -> Image.Image:
    """The logo as it is drawn. Callers share the result, and so must not draw on it."""
    return without_white_box(load_logo(data))


def logo_aspect(data: bytes) -> float:
    """The width over the height of a slot that suits it."""
    logo = artwork(data)
    return min(max(logo.width / logo.height, _ASPECTS[0]), _ASPECTS[1])


def draw_logo(data: bytes, slot: Box, behind: Sequence[Color], *, anchor: float = 0.5) -> list[Item]:
    """Fit it in the slot, on a plate if any part would vanish. `behind` has every colour that may lie under it.

    An `anchor` of 0 puts the edge of its ink, or of its plate, on the slot's left edge, and 1 on the right.
    """
    logo, plate = artwork(data), plate_color(data, behind)
    emblem = _emblem(data) if plate else None
    border = slot.short * (_EMBLEM_BORDER if emblem else _BOX_BORDER) if plate else 0
    scale = min((slot.width - 2 * border) / logo.width, (slot.height - 2 * border) / logo.height)
    left = slot.left + border + (slot.width - 2 * border - logo.width * scale) * anchor
    box = Box(left, 0, left + logo.width * scale, logo.height * scale)
    box = box.moved(0, slot.center[1] - box.center[1])
    if plate is None:
        return [Picture(logo, box)]
    if emblem is None:
        return [Shape(rounded_box(box.grown(border), border), plate), Picture(logo, box)]
    outline = through([(box.left + x * box.width, box.top + y * box.height) for x, y in emblem])
    return [Shape(outline, plate, plate, 2 * border), Picture(logo, box)]


def plate_color(data: bytes, behind: Sequence[Color]) -> Color | None:
    """None if the logo shows well enough on each of the colours without one."""
    if artwork(data).mode != load_logo(data).mode:
        return None if all(contrast(ground, WHITE) <= _PALE for ground in behind) else WHITE
    colors, shares = _outline(data)
    if not len(colors):
        return None
    least = min((_least_contrast(colors, shares, ground) for ground in set(behind)), default=0)
    if least >= _AMPLE:
        return None
    for plates in ([WHITE], [_DARK], [WHITE, _DARK, *_GREYS]):
        best, plate = max((_least_contrast(colors, shares, plate), plate) for plate in plates)
        if best >= _ENOUGH:
            break
    return plate if best > _GAIN * least or least < _FAINT < best else None


@lru_cache(maxsize=_CACHED)
def _emblem(data: bytes) -> Polygon | None:
    """The logo's outline, in shares of its width and height, if it is one convex piece. Lettering has none."""
    alpha = artwork(data).convert("RGBA").getchannel("A").resize((200, 200), Image.Resampling.BOX)
    solid = np.asarray(alpha) >= 0.3 * np.asarray(alpha).max()
    if not (solid.any(axis=0).all() and solid.any(axis=1).all()):
        return None
    # What has ink on all four sides of it is inside.
    inside = np.logical_and.reduce(
        [
            side
            for axis in (0, 1)
            for side in (solid.cumsum(axis) > 0, np.flip(np.flip(solid, axis).cumsum(axis), axis) > 0)
        ]
    )
    rows = np.arange(200)
    lefts, rights = solid.argmax(axis=1), 200 - solid[:, ::-1].argmax(axis=1)
    points = np.concatenate([np.stack([xs, ys], axis=1) for xs in (lefts, rights) for ys in (rows, rows + 1)]) / 200
    angles = np.linspace(0, 2 * np.pi, 120, endpoint=False)
    x, y = points[(points @ [np.cos(angles), np.sin(angles)]).argmax(axis=0)].T
    area = abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2
    return tuple(dict.fromkeys(zip(x.tolist(), y.tolist(), strict=True))) if inside.mean() >= _SOLID * area else None


def _least_contrast(colors: NDArray[np.float64], shares: NDArray[np.float64], ground: Color) -> float:
    opacity = colors[:, 3:] / 255
    seen = np.rint(colors[:, :3] * opacity + np.array(ground) * (1 - opacity)).astype(int)
    ratios = (np.array(LINEAR)[seen] @ LUMINANCE_WEIGHTS + 0.05) / (luminance(ground) + 0.05)
    ratios = np.maximum(ratios, 1 / ratios)
    order = np.argsort(ratios)
    return float(ratios[order][np.searchsorted(np.cumsum(shares[order]), _SPECKS)])


@lru_cache(maxsize=_CACHED)
def _outline(data: bytes) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The RGBA colours that meet the poster, with their shares. What lies within them shows against them."""
    logo = load_logo(data)
    pixels = np.asarray(logo.convert("RGBA"))
    solid = pixels[..., 3] >= 0.4 * pixels[..., 3].max()
    core = _shrunk(solid, 1)
    # The outermost pixel is often a blend with some former background, so it counts only where there is no other.
    edge = (core & ~_shrunk(core, 2)) | (solid & _shrunk(np.pad(~core, 2, constant_values=True), 2)[2:-2, 2:-2])
    found = pixels[edge]
    kinds, places, counts = np.unique((found >> 4).astype(int) @ [4096, 256, 16, 1], False, True, True)
    if solid.all() and len(np.unique(pixels[::2, ::2, :3].reshape(-1, 3).astype(int) // 64 @ [16, 4, 1])) > 1:
        # Artwork on a ground of its own shows against that.
        return np.empty((0, 4)), np.empty(0)
    sums = [np.bincount(places, found[:, channel], len(kinds)) for channel in range(4)]
    return np.stack(sums, axis=1) / counts[:, None], counts / counts.sum()


def _shrunk(mask: NDArray[np.bool_], steps: int) -> NDArray[np.bool_]:
    for _ in range(steps):
        wide = np.pad(mask, 1)
        mask = mask & wide[:-2, 1:-1] & wide[2:, 1:-1] & wide[1:-1, :-2] & wide[1:-1, 2:]
    return mask
