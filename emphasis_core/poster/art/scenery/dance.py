"""A mirror ball over a dancing crowd."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from emphasis_core.poster.art.motifs.onlookers import crowd
from emphasis_core.poster.art.motifs.outdoors import sparkle
from emphasis_core.poster.art.motifs.rooms import PAPER, glints
from emphasis_core.poster.art.motifs.staging import Platform, beam
from emphasis_core.poster.art.pen import Drawing, Ink, Outline, circle, darker, group, joined, lighter, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.geometry import Point
from emphasis_core.poster.scene.items import Group


@lru_cache(maxsize=8)
def _ball(inks: Sequence[Ink], seed: int) -> Group:
    """Of radius 100."""
    chance, facets = Random(seed), dict[Ink, list[Outline]]()

    def point(row: float, column: float) -> Point:
        up, round_ = math.radians(18 * row - 90), math.radians(18 * column - 90)
        return 100 * math.cos(up) * math.sin(round_), 100 * math.sin(up)

    shades = (PAPER, PAPER, lighter(inks[0], 0.6), lighter(inks[1], 0.4), inks[0], darker(inks[0], 0.3))
    for row in range(10):
        for column in range(10):
            shade = shades[max(0, min(5, round((row + column) / 3.6 + chance.uniform(-1.2, 1.2))))]
            corners = ((0.06, 0.06), (0.06, 0.94), (0.94, 0.94), (0.94, 0.06))
            facets.setdefault(shade, []).append([point(row + down, column + across) for down, across in corners])
    return group(circle(0, 0, 101, darker(inks[0], 0.55)), (shape(joined(each), ink) for ink, each in facets.items()))


def _lights(view: View) -> Iterator[Drawing]:
    stage, palette = Platform.of(view), view.palette
    for n in range(14):
        yield beam(
            stage.point(0, -240),
            n * 360 / 14 + 8,
            6,
            view.full.width + view.full.height,
            (palette.second, palette.pop)[n % 2],
            0.5,
        )


def _floor(view: View) -> Iterator[Drawing]:
    stage, palette = Platform.of(view, 640, 380), view.palette
    yield stage.halo(-160, 214, palette.second)
    yield stage.put(_ball((palette.second, palette.pop), view.seed % 8), 0, -240, 1.3)
    for x, y, size in ((-84, -318, 3.6), (112, -190, 2.6), (-250, -270, 2.4), (262, -310, 3)):
        yield stage.put(sparkle(PAPER if abs(x) < 200 else palette.accent), x, y, size)
    yield from glints(stage)
    yield from crowd(stage, view.ground, view.chance())


SCENERY = Scenery(
    description="A mirror ball over a dancing crowd",
    backdrop=_lights,
    things=_floor,
    edge="straight",
    ground="deep",
    lettering="shadow",
    palettes=(
        "plum",
        "starlight",
        "cosmos",
        "disco",
    ),
    pairings=(
        "soft-italic",
        "shrikhand",
        "bowlby",
    ),
)
