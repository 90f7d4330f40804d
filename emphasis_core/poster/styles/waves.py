import math
from collections.abc import Iterator
from functools import partial

from emphasis_core.poster.art.motifs.outdoors import wash
from emphasis_core.poster.art.pen import (
    Drawing,
    at,
    circle,
    lighter,
    linear,
    mix,
    shape,
    smooth,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.layout.kit.sceneries import scenic
from emphasis_core.poster.styles import Style


def _sky(view: View) -> Drawing:
    palette = view.palette
    return wash(
        view.full, linear((0, view.area.top), (0, view.floor), palette.paper, mix(palette.paper, palette.pop, 0.28))
    )


def _ribbons(view: View) -> Iterator[Drawing]:
    """Bands that swell and cross, with the subject's emblem rising behind them."""
    palette, chance = view.palette, view.chance()
    tall, length = min(view.window.height, 420), max(900, 0.8 * view.area.width)
    if view.picture:
        radius, x = min(0.46 * tall, 0.3 * view.area.width), view.middle
        y = view.floor - tall + radius + 10
        yield circle(x, y, radius, palette.pop)
        yield at(view.emblem(palette.text_on(palette.pop), palette.pop), x, y - 0.08 * radius, radius / 190)
    top = (0.34 if view.picture else 0.72) * tall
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
            dip = 0.5 * tall * min(0.7, (2 * away) ** 2) * (1 - 0.2 * n) if view.picture else 0
            return level - dip + sway * (0.35 if view.picture else 1) * math.sin(2 * math.pi * away + phase + 0.75 * n)

        crest = [(x, max(height(x), view.window.top + 6)) for x in view.across(length / 10)]
        outline = (
            *smooth(crest, closed=False),
            ("L", (crest[-1][0], view.floor + tall)),
            ("L", (crest[0][0], view.floor + tall)),
            ("Z", ()),
        )
        yield at(shape(outline, "#140a1e", opacity=0.12), 0, -5)
        yield shape(outline, ink)


_SCENERY = Scenery(backdrop=_sky, things=_ribbons, edge="hill", lettering="plain", emblem=True, window=26)

STYLE = Style(
    description="A centred title over layered waves of colour",
    arrange=partial(scenic, scenery=_SCENERY),
    suits={
        "event": 1.02,
        "advert": 1.02,
        "message": 0.85,
        "notice": 0.85,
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
    emblem=True,
)
