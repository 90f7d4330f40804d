"""A snowman among snowy firs, below the lit houses of a village."""

from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.outdoors import hill
from emphasis_core.poster.art.motifs.staging import IRON, Platform, flanked, footing, solid
from emphasis_core.poster.art.motifs.townscape import LAMPLIGHT, SNOW, bough, fir, house, snowfall, winter_sky
from emphasis_core.poster.art.pen import (
    CREAM,
    WOOD,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    disc,
    group,
    joined,
    line,
    mix,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_GREEN = "#1d7a66"


@lru_cache(maxsize=8)
def _snowman(wool: Ink) -> Group:
    """300 wide and 345 tall."""
    smile = [disc(9 * n + 2, -208 - 1.7 * n * n, 2.6) for n in range(-2, 3)]
    hat = (
        solid("M-45-8Q-44-60 0-60T45-8Z", wool),
        line("M-44-8Q0-22 44-8", darker(wool, 0.25), 18),
        circle(0, -64, 14, CREAM),
    )
    return group(
        footing(84),
        line("M-56-156L-140-206M-114-190L-122-222M-114-190L-146-184M56-156L136-130M112-138L134-160", WOOD, 6),
        (solid(disc(0, y, radius), SNOW, radius / 4, shade=0.12) for y, radius in ((-70, 80), (-150, 60), (-234, 47))),
        shape(
            joined([*smile, disc(-14, -242, 5), disc(18, -242, 5), *(disc(2, y, 6.5) for y in (-150, -120, -80))]), IRON
        ),
        shape("M0-235L50-222L0-221Z", "#f07f22"),
        shape("M18-190L44-196L66-116L38-110Z", darker(wool, 0.15)),
        line("M30-150l25-6M35-130l25-6", CREAM, 5),
        line("M-40-198Q0-176 40-198", wool, 20),
        at(hat, -4, -262, turn=-9),
    )


def _snowfield(view: View) -> Iterator[Drawing]:
    stage, palette, phase = Platform.of(view, 600, 400), view.palette, view.chance().uniform(0, 6)
    shadow = mix(palette.paper, "#4a62c0", 0.6)
    yield from snowfall(stage)
    yield stage.halo(-205, 192, mix(palette.pop, "#f08a3c", 0.4))
    for n, (level, tint) in enumerate(((-176, 0.5), (-124, 0.26), (-66, 0.1))):
        yield hill(
            view, stage.point(0, level)[1], 14 * stage.scale, 900 * stage.scale, phase + 2 * n, mix(SNOW, shadow, tint)
        )
        for place, x in stage.wings(170, 62) if n == 0 else ():
            cottage = house(1 + place % 2, mix((palette.second, "#e09a4a")[place % 2], shadow, 0.3), LAMPLIGHT, SNOW)
            far = fir(mix(_GREEN, shadow, 0.55), snowy=False)
            if abs(x) < 420:
                yield stage.put(cottage if place % 3 else far, x, -104, 0.5)
    for n, x in stage.wings(0.74 * min(stage.half, 520), 138):
        yield stage.grown(fir(darker(_GREEN, 0.2 * (n // 2 % 2)), snowy=True), x, -26, (0.8, 1.3)[n // 2 % 2])
    yield stage.put(_snowman(palette.second), 0, -38, 1.02, flip=bool(view.seed % 2))


def _boughs(view: View) -> Drawing:
    return flanked(view, bough(_GREEN, "#d8323c"), bough(_GREEN, "#d8323c"), 380)


SCENERY = Scenery(
    description="A snowman among snowy firs",
    backdrop=winter_sky,
    things=_snowfield,
    front=_boughs,
    ground="light",
    edge="hill",
    lettering="plain",
    palettes=("starlight", "sky", "midnight", "teal"),
    pairings=("soft-italic", "caprasimo", "fraunces"),
)
