"""Fireworks over a town by the water, with people watching."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from emphasis_core.poster.art.motifs.nightfall import starlit
from emphasis_core.poster.art.motifs.plot import Plot, in_top_corners, merged
from emphasis_core.poster.art.pen import (
    Drawing,
    Ink,
    at,
    circle,
    disc,
    group,
    joined,
    lighter,
    line,
    mix,
    polar,
    shape,
    smooth,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group
from emphasis_core.poster.scene.paths import Path

_SILHOUETTE = "#0d0c26"


@lru_cache(maxsize=16)
def _burst(one: Ink, other: Ink) -> Group:
    """Of radius 100."""
    chance = Random(5)

    def sparks(inner: float, outer: float, count: int, start: float) -> Path:
        places = [((n + start) * 360 / count, outer * chance.uniform(0.92, 1)) for n in range(count)]
        return joined(
            smooth([polar(inner, turn), polar(0.88 * far, turn - 1.9), polar(far, turn), polar(0.88 * far, turn + 1.9)])
            for turn, far in places
        )

    return group(
        circle(0, 0, 70, one, opacity=0.1),
        shape(sparks(42, 92, 24, 0), one),
        shape(sparks(24, 68, 24, 0.5), other),
        shape(sparks(8, 38, 12, 0), lighter(other, 0.6)),
        shape(joined(disc(*polar(chance.uniform(88, 99), 15 * n + 7.5), 1.9) for n in range(24)), other),
    )


def _night(view: View) -> Drawing:
    return Plot(view).sky(view.palette.second, 0.24)


def _town(plot: Plot) -> Iterator[Drawing]:
    chance, roofs, lights = plot.view.chance("town"), [], []
    for n, x in enumerate(plot.row(44)):
        top = -chance.uniform(112, 150)
        roofs.append(f"M{x - 23} -80V{top}l23 {-62 if n % 9 == 2 else -20 * (n % 2)}L{x + 23} {top}V-80Z")
        lights += [
            f"M{x + side} {y}h7v10h-7z"
            for side in (-13, 5)
            for y in range(int(top) + 8, -96, 18)
            if chance.random() < 0.55
        ]
    yield plot.put([shape(merged(*roofs), _SILHOUETTE), shape("".join(lights), "#ffd479")])


def _display(view: View) -> Iterator[Drawing]:
    plot, palette, chance = Plot(view), view.palette, view.chance()
    inks = (palette.pop, "#ff6f91", "#4fd6e0", palette.second, "#b58cff")
    bursts = [(0.0, -212.0, 1.68)]
    bursts += [
        (x, -192 - 74 * (n // 2 % 2) + chance.uniform(-8, 8), 1.08 - 0.08 * (n % 3))
        for n, x in enumerate(plot.wings(246, 172))
    ]
    for n, (x, y, size) in enumerate(bursts):
        yield plot.put(line(f"M{0.8 * x} -90Q{0.82 * x} {y / 1.5} {x} {y}", inks[n % 5], 2, opacity=0.6))
        yield plot.put(_burst(inks[n % 5], inks[(n + 1) % 5]), x, y, size, turn=x)
    yield _town(plot)
    yield plot.band(-84, mix("#2a3488", palette.second, 0.18))
    for n, (x, _, size) in enumerate(bursts):
        widths = [chance.uniform(14, 50) * size for _ in range(6)]
        yield plot.put(
            line(
                "".join(f"M{x - half} {-76 + 11 * m}h{2 * half}" for m, half in enumerate(widths)),
                inks[n % 5],
                3,
                opacity=0.75,
            )
        )
    for x in plot.row(52):
        watcher = merged("M-22 44V-14Q-22-34 0-34T22-14V44Z", disc(0, -44, 13))
        yield plot.put(shape(watcher, view.ground), x + chance.uniform(-12, 12), -4, chance.uniform(0.6, 1))
    yield starlit(view, 20)
    yield in_top_corners(view, group(at(_burst(inks[1], inks[0]), 44, 54, 1.15)))


SCENERY = Scenery(
    description="Fireworks over a town by the water",
    backdrop=_night,
    things=_display,
    ground="deep",
    edge="straight",
    palettes=("starlight", "plum", "midnight", "pumpkin"),
    pairings=("abril", "soft-italic", "bowlby"),
)
