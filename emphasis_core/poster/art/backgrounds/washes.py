"""Backgrounds that are pictures: gradients and textures, made only of calm colours."""

import numpy as np
from PIL import Image

from emphasis_core.poster.art.backgrounds.ground import Ground
from emphasis_core.poster.color import Color, brighter, mix
from emphasis_core.poster.scene.items import Item, Picture

_GRAIN_TILE = 192


def mesh(ground: Ground) -> list[Item]:
    palette, chance = ground.palette, ground.random
    glow = palette.second if palette.dark else palette.pop
    colors = [
        palette.calm(glow, 0.55),
        palette.paper,
        palette.calm(brighter(palette.paper), 0.55) if palette.dark else palette.calm(palette.second, 0.2),
        palette.away(0.45),
        palette.paper,
    ]
    spots = [(1, 1), (0, 0.75), (1, 0), (0.1, 0.1), (0.5, 0.45)]
    y, x = np.mgrid[0:1:48j, 0:1:48j]
    x, y = x + 0.1 * np.sin(y * 5 + chance.uniform(0, 6)), y + 0.1 * np.sin(x * 4 + chance.uniform(0, 6))
    if chance.random() < 0.5:
        y = 1 - y
    weights = np.stack([np.exp(-((x - a) ** 2 + (y - b) ** 2) / chance.uniform(0.12, 0.2)) for a, b in spots], -1)
    # Blended as light is, so that no blend is darker than the darkest of its colours.
    blend = (weights / weights.sum(-1, keepdims=True)) @ np.array(colors, float) ** 2.2
    small = Image.fromarray((blend ** (1 / 2.2)).round().astype(np.uint8))
    return [Picture(small.resize(_pixels(ground, 360), Image.Resampling.BILINEAR), ground.full)]


def grain(ground: Ground) -> list[Item]:
    palette = ground.palette
    noise = ground.generator().integers(0, 4, (2, _GRAIN_TILE, _GRAIN_TILE), dtype=np.uint8).sum(0, dtype=np.uint8)
    width, height = _pixels(ground, 1350)
    levels = np.tile(noise, (height // _GRAIN_TILE + 1, width // _GRAIN_TILE + 1))[:height, :width]
    faint = min(1.0, ground.resolution * 1.5)
    ends = palette.away((0.16 if palette.dark else 0.35) * faint), palette.calm(palette.ink, 0.04 * faint)
    return [Picture(_colored(Image.fromarray(levels), *ends, steps=7), ground.full)]


def dust(ground: Ground) -> list[Item]:
    generator, size = ground.generator(), _pixels(ground, 540)
    clouds = np.zeros(size[::-1], np.float32)
    for columns, rows, weight in ((4, 5, 0.5), (7, 16, 0.26), (24, 60, 0.14), (160, 200, 0.1)):
        layer = Image.fromarray(generator.random((rows, columns), np.float32))
        clouds += weight * np.asarray(layer.resize(size, Image.Resampling.BICUBIC))
    levels = (np.clip(clouds * 2 - 0.55, 0, 1) ** 2 * 31).astype(np.uint8)
    haze = ground.palette.calm(ground.palette.ink, 0.1)
    return [Picture(_colored(Image.fromarray(levels), ground.palette.paper, haze, steps=32), ground.full)]


def _pixels(ground: Ground, long_side: int) -> tuple[int, int]:
    full = ground.full
    scale = min(ground.resolution, long_side / max(full.width, full.height))
    return max(2, round(full.width * scale)), max(2, round(full.height * scale))


def _colored(levels: Image.Image, low: Color, high: Color, *, steps: int) -> Image.Image:
    levels.putpalette([channel for step in range(steps) for channel in mix(low, high, step / (steps - 1))])
    return levels.convert("RGB")
