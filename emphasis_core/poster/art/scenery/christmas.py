"""A town square at Christmas: a lit tree between stalls and gabled houses, in the snow."""

from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.outdoors import walker
from emphasis_core.poster.art.motifs.presents import present
from emphasis_core.poster.art.motifs.staging import Platform, festoon, flanked
from emphasis_core.poster.art.motifs.townscape import (
    LAMPLIGHT,
    SNOW,
    bough,
    chalet,
    drift,
    fir,
    snowfall,
    terrace,
    winter_sky,
)
from emphasis_core.poster.art.pen import CREAM, GOLD, Drawing, circle, disc, glow, group, joined, mix, shape, star
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_RED, _GREEN = "#d8323c", "#1f8a5b"


@lru_cache(maxsize=1)
def _tree() -> Group:
    """360 tall."""
    lights, baubles = [], []
    for row in range(5):
        half, level, count = 88 - 17 * row, -52 - 54 * row, 12 - 2 * row
        for t in (2 * n / count - 1 for n in range(count + 1)):
            lights.append(disc(half * t, level - 16 * t * t - 9 * t * (-1) ** row, 3))
        for n in range(5 - row):
            x, y = (n - (4 - row) / 2) * 42, level + 17 - 5 * (n % 2)
            baubles += [circle(x, y, 8.5, (_RED, GOLD, CREAM)[(n + row) % 3]), circle(x - 2.5, y - 3, 2.2, SNOW)]
    return group(fir(_GREEN, snowy=False), shape(joined(lights), LAMPLIGHT), baubles, shape(star(0, -334, 28), GOLD))


def _square(view: View) -> Iterator[Drawing]:
    stage, palette, chance = Platform.of(view, 660, 400), view.palette, view.chance()
    walls = [mix(wall, palette.paper, 0.36) for wall in (palette.second, "#2f9c9c", "#e09a4a", "#6a5ac8", "#b8486a")]
    yield from snowfall(stage)
    yield from terrace(stage, -70, walls, LAMPLIGHT, SNOW)
    yield from drift(stage, 76)
    for n, x in stage.wings(226, 196):
        yield stage.put(chalet((_RED, _GREEN)[(n + n // 2) % 2]), x, -54)
    yield stage.put(glow(0, -190, 206, LAMPLIGHT, 0.9))
    yield stage.put(_tree(), 0, -30, 1.02)
    for x, size, paper, ribbon in ((-62, 0.42, _RED, CREAM), (58, 0.36, GOLD, _RED), (-22, 0.28, CREAM, _RED)):
        yield stage.put(present(paper, ribbon), x, -26, size)
    for n, x in stage.wings(150, 172):
        x += chance.uniform(-10, 10)
        yield stage.put(walker(chance, (_RED, "#27408b", _GREEN)[n % 3]), x, -34, 0.86, flip=x > 0)
        yield stage.put(walker(chance, (GOLD, _RED)[n % 2]), x + 28, -32, 0.58, flip=x > 0)


def _trimmings(view: View) -> Iterator[Drawing]:
    yield from festoon(view, (LAMPLIGHT, _RED, LAMPLIGHT, "#5fd0a0"), mix(view.palette.paper, view.palette.ink, 0.45))
    yield from flanked(view, bough(_GREEN, _RED), bough(_GREEN, _RED), 380)


SCENERY = Scenery(
    description="A Christmas tree in a snowy town square",
    backdrop=winter_sky,
    things=_square,
    front=_trimmings,
    ground="light",
    edge="hill",
    lettering="plain",
    palettes=("starlight", "forest", "berry", "teal"),
    pairings=("soft-italic", "fraunces", "caprasimo"),
)
