import math
from collections.abc import Iterator
from functools import partial

from emphasis_core.poster.art.motifs.outdoors import wash
from emphasis_core.poster.art.pen import (
    Drawing,
    at,
    circle,
    disc,
    lighter,
    line,
    linear,
    mix,
    scallop,
    shape,
    smooth,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.color import is_dark
from emphasis_core.poster.layout.kit.sceneries import scenic
from emphasis_core.poster.styles import Style


def _sky(view: View) -> Drawing:
    palette = view.palette
    return wash(
        view.full, linear((0, view.area.top), (0, view.floor), palette.paper, mix(palette.paper, palette.pop, 0.28))
    )


def _ribbons(view: View) -> Iterator[Drawing]:
    """Bands that swell and cross, with the subject's emblem on a seal before them."""
    palette, chance = view.palette, view.chance()
    tall, length = min(view.window.height, 420), max(900, 0.8 * view.area.width)
    top = 0.72 * tall
    inks = (
        lighter(palette.pop, 0.35),
        palette.pop,
        palette.accent,
        palette.second,
        mix(palette.second, view.ground, 0.55),
    )
    phase = chance.uniform(0, 6)
    for n, ink in enumerate(inks):
        level, sway = view.floor - top * (1 - 0.19 * n), tall * (0.2 - 0.028 * n)

        def height(x: float, n: int = n, level: float = level, sway: float = sway) -> float:
            away = (x - view.middle) / length
            return level + sway * math.sin(2 * math.pi * away + phase + 0.75 * n)

        crest = [(x, max(height(x), view.window.top + 6)) for x in view.across(length / 10)]
        outline = (
            *smooth(crest, closed=False),
            ("L", (crest[-1][0], view.floor + tall)),
            ("L", (crest[0][0], view.floor + tall)),
            ("Z", ()),
        )
        yield at(shape(outline, "#140a1e", opacity=0.12), 0, -5)
        yield shape(outline, ink)
    if view.picture:
        radius, face = min(0.45 * tall, 0.3 * view.area.width), lighter(palette.pop, 0.85)
        deep = view.ground if is_dark(view.ground) else palette.paper if palette.dark else palette.ink
        medal = (
            shape(scallop(0, 0, 97, 24, 2.4), deep),
            circle(0, 0, 84, face),
            line(disc(0, 0, 77), deep, 1.4),
            at(view.emblem(deep, face), scale=0.5),
        )
        yield at(medal, view.middle, view.floor - tall + radius + 8, radius / 100)


_SCENERY = Scenery(backdrop=_sky, things=_ribbons, edge="hill", lettering="plain", emblem=True, window=30)

STYLE = Style(
    description="A centred title over layered waves of colour",
    arrange=partial(scenic, scenery=_SCENERY),
    suits={
        "event": 0.9,
        "advert": 0.9,
        "message": 0.85,
        "notice": 0.7,
        "list": 0.85,
        "greeting": 0.75,
        "table": 0.8,
        "offer": 0.7,
        "quote": 0.7,
    },
    tones={"warm": 0.15, "plain": 0.1, "solemn": -0.3, "bold": -0.1},
    pairings=("fraunces", "bricolage", "abril"),
    palettes=("harbour", "clay", "teal", "blush", "lavender", "cream", "midnight"),
    pictured=False,
    parted=True,
)
