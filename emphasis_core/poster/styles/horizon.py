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


_SCENERY = Scenery(backdrop=_sky, things=_ranges, ground="deep", lettering="plain", window=40)

STYLE = Style(
    description="Words in the sky, over ranges of hills and a low sun",
    arrange=partial(scenic, scenery=_SCENERY, look=LOOK),
    suits={"quote": 1.0, "message": 0.85, "greeting": 0.6, "event": 0.6, "advert": 0.5},
    tones={"solemn": 0.1, "warm": 0.1, "playful": -0.3, "bold": -0.1},
    pairings=("fraunces", "abril", "garamond"),
    palettes=("starlight", "clay", "plum", "harbour", "midnight", "cream", "sage", "forest"),
    pictured=False,
    calm=True,
    parted=True,
)
