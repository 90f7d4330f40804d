from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from emphasis_core.poster.art.motifs.outdoors import wash
from emphasis_core.poster.art.pen import (
    Drawing,
    at,
    circle,
    glow,
    lighter,
    line,
    linear,
    mix,
    shape,
    smooth,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.layout.kit.sceneries import scenic
from emphasis_core.poster.layout.look import SLOGAN
from emphasis_core.poster.styles import Style

LOOK = replace(SLOGAN, ratios=(1.35, 1.6), leading=(0.42, 0.28), mixing=0.3, scale=1.1, two_tone=False, stretch=1.2)


def _sky(view: View) -> Drawing:
    palette = view.palette
    dusk = linear(
        (0, view.area.top),
        (0, view.floor),
        palette.paper,
        mix(palette.paper, palette.second, 0.22),
        mix(palette.paper, palette.pop, 0.7),
    )
    return wash(view.full, dusk)


def _ranges(view: View) -> Iterator[Drawing]:
    palette, chance = view.palette, view.chance()
    tall = min(view.window.height, 0.6 * view.area.width)
    x, y = view.middle + 0.16 * view.area.width * (-1) ** view.seed, view.floor - 0.66 * tall
    yield glow(x, y, 0.33 * tall, palette.pop, 0.9)
    yield circle(x, y, 0.22 * tall, lighter(palette.pop, 0.25))
    near = view.ground if view.ground != palette.paper else palette.ink
    for n in range(4):
        level, rise = view.floor - tall * (0.56 - 0.14 * n), tall * (0.15 - 0.025 * n)
        peaks = [
            (place + chance.uniform(-0.1, 0.1) * tall, level - rise * chance.uniform(0.3, 1) * (-1) ** k)
            for k, place in enumerate(view.across(tall * (0.36 + 0.1 * n), 0.3 * n))
        ]
        ink = mix(mix(palette.second, palette.pop, 0.5 - 0.17 * n), near, 0.1 + 0.23 * n)
        crest = smooth(peaks, closed=False) if n > 1 else shape(peaks, ink).path[:-1]
        outline = (*crest, ("L", (peaks[-1][0], view.floor)), ("L", (peaks[0][0], view.floor)), ("Z", ()))
        yield shape(outline, linear((0, level - rise), (0, level + 2 * rise), ink, mix(ink, palette.pop, 0.3)))
    pine = shape("M0-100L13-66H7L20-36H11L26-6H3V20H-3V-6H-26L-11-36H-20L-7-66H-13Z", near)
    for place in view.across(0.075 * tall + 8):
        edge = abs(place - view.middle) / view.area.width * 2
        if edge > 0.5:
            yield at(pine, place, view.floor - 14, tall / 330 * edge**2 * chance.uniform(0.7, 1.3))
    for n in range(3):
        bird = line("M-14-3Q-6-9 0 1Q6-9 14-4", palette.ink, 2.4)
        yield at(
            bird, 2 * view.middle - x + 0.11 * tall * n, y - tall * (0.14 + 0.05 * (n % 2)), tall / 380 * (1 - 0.2 * n)
        )


def _sea(view: View) -> Iterator[Drawing]:
    """The sun's path over the water, between two headlands, with one sail."""
    palette, chance, full = view.palette, view.chance(), view.full
    tall = min(view.window.height, 0.6 * view.area.width)
    x, level, sun = view.middle, view.floor - 0.56 * tall, lighter(palette.pop, 0.25)
    near = view.ground if view.ground != palette.paper else palette.ink
    yield glow(x, level - 0.08 * tall, 0.34 * tall, palette.pop, 0.9)
    yield circle(x, level - 0.08 * tall, 0.25 * tall, sun)
    for side, reach, rise, depth in ((-1, 0.4, 0.2, 0.3), (1, 0.34, 0.28, 0.4), (-1, 0.22, 0.33, 0.6)):
        edge, far = (full.left - 9 if side < 0 else full.right + 9), -side * reach * full.width
        top = f"M{edge} {level + 1}v{-rise * tall}c{0.4 * far} 0 {0.5 * far} {0.8 * rise * tall} {far} {rise * tall}Z"
        yield shape(top, mix(palette.second, near, depth))
    water = linear((0, level), (0, view.floor), mix(palette.second, palette.pop, 0.25), mix(palette.second, near, 0.75))
    yield wash(full._replace(top=level, bottom=view.floor), water)
    for n in range(9):
        half, y = tall * (0.25 - 0.022 * n) * chance.uniform(0.7, 1.1), level + tall * (0.025 + 0.052 * n)
        yield line(
            f"M{x - half + chance.uniform(-12, 12)} {y}h{2 * half}", sun, tall * (0.012 + 0.0012 * n), opacity=0.9
        )
    boat = shape("M-40-6H44L30 8H-30ZM0-100Q34-54 36-11H0Z", near), shape("M-5-84V-11H-38Z", lighter(palette.pop, 0.8))
    yield at(boat, x + 0.25 * view.area.width, level + 0.2 * tall, tall / 330)


def _landscape(view: View) -> Iterator[Drawing]:
    return _sea(view) if view.seed % 4 > 1 else _ranges(view)


_SCENERY = Scenery(backdrop=_sky, things=_landscape, ground="deep", lettering="plain", window=40)

STYLE = Style(
    description="Words in the sky, over hills or the sea and a low sun",
    arrange=partial(scenic, scenery=_SCENERY, look=LOOK),
    suits={"quote": 1.0, "message": 0.85, "greeting": 0.6, "event": 0.6, "advert": 0.5},
    tones={"solemn": 0.1, "warm": 0.1, "playful": -0.3, "bold": -0.1},
    pairings=("fraunces", "abril", "garamond"),
    palettes=("starlight", "clay", "plum", "harbour", "midnight", "cream", "sage", "forest"),
    pictured=False,
    calm=True,
    parted=True,
)
