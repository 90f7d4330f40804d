"""A gradient as pixels."""

from functools import lru_cache

import numpy as np
from PIL import Image

from emphasis_core.poster.geometry import Box
from emphasis_core.poster.scene.items import Gradient, Stop
from emphasis_core.poster.scene.paths import Matrix, inverse


def shaded(gradient: Gradient, opacity: float, matrix: Matrix, part: Box) -> tuple[Image.Image, Image.Image | None]:
    """Its colours over a part of the page, and its opacity there unless that is full."""
    xx, yx, xy, yy, dx, dy = inverse(matrix)
    xs = np.arange(part.left + 0.5, part.right, dtype=np.float32)[None]
    ys = np.arange(part.top + 0.5, part.bottom, dtype=np.float32)[:, None]
    (x, y), steps = gradient.start, 255 / gradient.length

    def along(across: float, down: float) -> np.ndarray:
        """How far each pixel lies in a direction of the gradient's own space. An upright one needs only a column."""
        rows = ys * (xy * across + yy * down) + ((dx - x) * across + (dy - y) * down)
        slope = xx * across + yx * down
        return rows + xs * slope if slope else rows

    if gradient.radial:
        places = np.sqrt(along(steps, 0) ** 2 + along(0, steps) ** 2)
    else:
        places = along(
            *((end - start) * steps / gradient.length for start, end in zip((x, y), gradient.end, strict=True))
        )
    index = Image.fromarray(np.clip(places + 0.5, 0, 255).astype(np.uint8))
    colors, opacities = _tables(gradient.stops, opacity)
    size = int(part.width), int(part.height)
    fade = None if opacity == 1 and gradient.opaque else index.point(opacities).resize(size, Image.Resampling.NEAREST)
    index.putpalette(colors)
    return index.convert("RGB").resize(size, Image.Resampling.NEAREST), fade


@lru_cache(maxsize=256)
def _tables(stops: tuple[Stop, ...], opacity: float) -> tuple[bytes, list[int]]:
    places, offsets = np.linspace(0, 1, 256), [stop.offset for stop in stops]
    channels = zip(*((*stop.color, 255 * opacity * stop.opacity) for stop in stops), strict=True)
    table = np.stack([np.interp(places, offsets, values) for values in channels], 1).round().astype(np.uint8)
    return table[:, :3].tobytes(), table[:, 3].tolist()
