"""Layers of hills under a low sun, in the room that the text leaves at the bottom."""

import math

from PIL import Image

from emphasis_core.poster.art.backgrounds.ground import Ground
from emphasis_core.poster.color import BLACK, mix
from emphasis_core.poster.geometry import Box, Polygon, arc
from emphasis_core.poster.scene.items import Fill, Item, Picture

_LAYERS = 4


def draw(ground: Ground) -> list[Item]:
    palette, page, unit, chance = ground.palette, ground.page, ground.unit, ground.random
    lowest = max((box.bottom for box in ground.taken), default=0) + 3 * unit
    free = page.bottom - lowest > 0.1 * page.height
    top = max(lowest, 0.56 * page.height) if free else 0.72 * page.height
    depth = page.bottom - top

    glow = palette.calm(palette.second if palette.dark else palette.pop, 0.6)
    sky = Image.new("RGB", (1, 16))
    sky.putdata([palette.calm(glow, min(1.0, n / 12) ** 2.2) for n in range(16)])
    items: list[Item] = [Picture(sky.resize((2, 256), Image.Resampling.BILINEAR), ground.full)]
    radius = min(0.36 * depth, 16 * unit)
    sun = (page.width * chance.uniform(0.62, 0.82), top + radius * 1.02)
    if free and ground.is_free(Box(*sun, *sun).grown(radius)):
        items.append(Fill((arc(sun, radius),), palette.pop))
    far = mix(glow, palette.second if palette.dark else palette.accent, 0.6 if palette.dark else 0.35)
    near = mix(palette.paper, BLACK, 0.5) if palette.dark else palette.ink
    for layer in range(_LAYERS):
        distance = layer / (_LAYERS - 1)
        color = (
            mix(far, near, distance)
            if free
            else palette.calm(near, (0.8 if palette.dark else 0.14) * (layer + 1) / _LAYERS)
        )
        items.append(
            Fill((_ridge(ground, top + depth * (0.42 + 0.44 * distance), depth * (0.17 - 0.06 * distance)),), color)
        )
    return items


def _ridge(ground: Ground, level: float, height: float) -> Polygon:
    full, chance = ground.full, ground.random
    stretch = math.sqrt(ground.page.width / ground.page.height)
    waves = [
        (chance.uniform(0.8, 1.25) * pace * stretch, chance.uniform(0, 7), share)
        for pace, share in ((6, 0.68), (13, 0.26), (29, 0.06))
    ]
    crest = [
        (
            full.left + full.width * n / 96,
            level + height * sum(share * math.sin(pace * n / 96 + phase) for pace, phase, share in waves),
        )
        for n in range(97)
    ]
    return (*crest, (full.right, full.bottom), (full.left, full.bottom))
