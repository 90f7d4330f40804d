"""Red lanterns between boughs of plum blossom, with fans, mandarins and rolling waves."""

import math
from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.nightfall import hanging, starlit
from emphasis_core.poster.art.motifs.plants import leaf
from emphasis_core.poster.art.motifs.plot import Plot, modelled
from emphasis_core.poster.art.motifs.springtime import blossom
from emphasis_core.poster.art.pen import (
    GOLD,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    disc,
    ellipse,
    group,
    line,
    mix,
    polar,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_RED, _JADE, _BARK = "#dc2420", "#14806c", "#3d1410"


@lru_cache(maxsize=1)
def _lantern() -> Group:
    """It hangs from the origin, and is 130 wide and 190 long."""
    ribs = "".join(f"M{7 * n} 18C{27 * n} 36 {27 * n} 100 {7 * n} 118" for n in (-2.4, -1.5, -0.5, 0.5, 1.5, 2.4))
    return group(
        line("M0 0V146", GOLD, 2.5),
        modelled(ellipse(0, 68, 66, 53, _RED).path, _RED, 12),
        ellipse(-6, 64, 36, 40, "#ff6a3a", opacity=0.6),
        line(ribs, GOLD, 1.6),
        shape("M-25 10h50v13h-50zM-25 113h50v13h-50z", GOLD),
        circle(0, 140, 6, _JADE),
        shape("M-5 148H5L11 190H-11Z", "#f7932a"),
        line("M-2 156l-3 33M2 156l3 33", _RED, 1.4),
    )


@lru_cache(maxsize=4)
def _fan(ink: Ink) -> Group:
    pleats = (
        [polar(radius, turn) for radius, turn in ((56, n), (170, n), (170, n + 10), (56, n + 10))]
        for n in range(190, 350, 10)
    )
    return group(
        line("".join("M0 0L{:.1f} {:.1f}".format(*polar(60, n)) for n in range(190, 351, 20)), GOLD, 4),
        (shape(pleat, darker(ink, 0.16 * (n % 2))) for n, pleat in enumerate(pleats)),
        (
            line([polar(radius, n) for n in range(190, 351, 10)], GOLD, weight)
            for radius, weight in ((169, 5), (150, 1.6), (58, 3))
        ),
        (at(blossom("#fff0d8", _RED), *polar(106, n), 0.66) for n in range(210, 340, 30)),
        circle(0, 0, 7, GOLD),
    )


@lru_cache(maxsize=1)
def _cloud() -> Group:
    edge = "M-90 0Q-60-4-56-18A24 24 0 0 1-26-44A30 30 0 0 1 30-44A24 24 0 0 1 62-20Q70-4 100 0Q0 12-90 0Z"
    return group(
        shape(edge, "#fff0d8", edge=GOLD),
        line("M-26-44q-6 24 16 24q14-2 10-14q-4-6-10-2M30-44q-10 12-2 24q12 8 18-4M-52-10q40 8 96 0", "#e09a2a", 2.5),
    )


@lru_cache(maxsize=1)
def _mandarins() -> Group:
    fruit = modelled(ellipse(0, 0, 28, 25, GOLD).path, "#fb8c1a", 7), at(leaf("#2f9a58", 32), 0, -20, 0.3, turn=64)
    return group(
        (at(fruit, x, y) for x, y in ((0, -108), (-28, -72), (28, -72))),
        modelled("M-72-58H72Q66-14 28-8V0H-28V-8Q-66-14-72-58Z", "#fff0d8", 12, 0.12),
        line("M-68-48H68", _JADE, 5),
    )


@lru_cache(maxsize=1)
def _plum() -> Group:
    """A branch that grows up from a left edge."""
    twigs = "M14-150L76-214L150-232M76-214L92-276M24-270L-14-330M24-270L50-340L44-392M150-232L190-268"
    flowers = (
        (16, -196, 1.2),
        (72, -216, 1.3),
        (126, -232, 1),
        (94, -276, 0.9),
        (26, -276, 1.3),
        (-8, -326, 1),
        (52, -338, 1.05),
        (172, -254, 0.75),
        (44, -384, 0.65),
    )
    return group(
        line("M-10 0L14-150L24-270", _BARK, 13),
        line(twigs, _BARK, 6),
        (circle(x + 24 * size, y - 22 * size, 5.5, "#ff8fa0") for x, y, size in flowers[::2]),
        (
            at(blossom(("#ffd0d4", "#ff9fae")[n % 2], _RED), x, y, size, turn=x)
            for n, (x, y, size) in enumerate(flowers)
        ),
    )


def _radiance(view: View) -> Iterator[Drawing]:
    plot = Plot(view)
    yield plot.halos(0, -196, plot.daylight, 250)


def _festival(view: View) -> Iterator[Drawing]:
    plot, palette = Plot(view), view.palette
    yield plot.put([circle(0, 0, 172, "#ffd36a"), line(disc(0, 0, 181), GOLD, 2.5)], 0, -196)
    for n, x in enumerate(plot.wings(285, 250)):
        yield plot.put(
            _fan((_JADE, palette.accent if palette.own else palette.second)[(n // 2 + view.seed) % 2]),
            x,
            -66,
            0.95 - 0.15 * (n // 2 % 2),
            turn=math.copysign(16, x),
        )
    yield plot.flanks(_plum(), 20, -40, 1.15)
    yield plot.put([line("M0-14V10", _BARK, 2), _lantern()], 0, -348, 1.6)

    yield (
        plot.put(_cloud(), x, y, size, flip=x < 0)
        for x, y, size in ((-150, -140, 0.95), (160, -250, 0.8), (128, -92, 0.85))
    )
    sea = mix(view.ground, _RED, 0.3)
    for n in range(3):
        xs, y = plot.row(76, n % 2 / 2), -36 + 20 * n
        yield plot.put(shape("".join(f"M{x - 38} 4V{y}a38 38 0 0 1 76 0V4z" for x in xs), sea))
        yield plot.put(
            line("".join(f"M{x - r} {y}a{r} {r} 0 0 1 {2 * r} 0" for x in xs for r in (37, 26, 15)), GOLD, 2)
        )
        if n == 0:
            yield (plot.put(_mandarins(), x, -52, 0.8) for x in (-268, 268))
    yield starlit(view, 12)


def _lanterns(view: View) -> Drawing:
    return hanging(view, [at(_lantern(), scale=0.9)], GOLD)


SCENERY = Scenery(
    description="Red lanterns, plum blossom, fans and mandarins",
    backdrop=_radiance,
    things=_festival,
    front=_lanterns,
    ground="deep",
    edge="straight",
    lettering="plain",
    palettes=("lacquer", "berry", "fete", "tomato"),
    pairings=("abril", "fraunces", "caprasimo"),
)
