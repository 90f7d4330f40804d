"""Someone sitting cross-legged before the sun, on a lake with lotus flowers."""

import math
from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.athletes import limb
from emphasis_core.poster.art.motifs.plants import leaf, sprig
from emphasis_core.poster.art.motifs.plot import Plot, modelled
from emphasis_core.poster.art.pen import (
    CREAM,
    SKINS,
    Drawing,
    Ink,
    around,
    at,
    circle,
    darker,
    disc,
    ellipse,
    group,
    lighter,
    line,
    linear,
    mix,
    polar,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_HAIR = "#2a1a18"


@lru_cache(maxsize=8)
def _sitter(top: Ink, legs: Ink, skin: Ink) -> Group:
    """300 tall."""
    arm = limb(((36, -178), 13), ((62, -112), 10), ((108, -70), 6.5), ((124, -68), 8))
    hand = shape(arm, skin), line("M124-68l16-8M126-65l17-1M120-73q2-12 10-9", skin, 4.5)
    face = line("M5-238q5 5 11 0", _HAIR, 1.8), circle(15, -229, 4.5, "#e8605a", opacity=0.35)
    return group(
        shape(limb(((-16, -48), 30), ((-104, -30), 22), ((26, -12), 11)), darker(legs, 0.2)),
        shape(limb(((30, -12), 9), ((62, -8), 6)), skin),
        shape(limb(((16, -48), 30), ((104, -30), 22), ((-22, -18), 12)), legs),
        shape(limb(((-30, -19), 9), ((-64, -26), 6)), skin),
        shape("M-9-220V-202Q-14-193-38-190L-30-140H30L38-190Q14-193 9-202V-220Z", darker(skin, 0.08)),
        hand,
        at(hand, flip=True),
        modelled(
            "M-32-192L-21-195Q0-158 21-195L32-192Q30-170 37-156Q24-116 28-100"
            "L38-64Q0-50-38-64L-28-100Q-24-116-37-156Q-30-170-32-192Z",
            top,
        ),
        circle(0, -281, 16, _HAIR),
        ellipse(0, -245, 28, 29, _HAIR),
        ellipse(0, -237, 22, 26, skin),
        shape("M-24-240Q-6-244 2-258Q10-246 24-240Q24-270 0-270T-24-240Z", _HAIR),
        line("M-10-272Q0-276 10-272", top, 4),
        face,
        at(face, flip=True),
        line("M-5-222q5 4 10 0", darker(skin, 0.55), 1.8),
    )


@lru_cache(maxsize=4)
def _lotus(ink: Ink) -> Group:
    petal = "M0 0C-30-20-24-60 0-84C24-60 30-20 0 0Z"
    fan = ((78, 0.1), (52, 0.3), (26, 0.5))
    return group(
        ellipse(0, 2, 92, 15, "#2f8462"),
        (
            at(shape(petal, lighter(ink, pale), edge=ink, weight=1), turn=side * turn)
            for turn, pale in fan
            for side in (-1, 1)
        ),
        shape(petal, lighter(ink, 0.72), edge=ink, weight=1),
    )


@lru_cache(maxsize=4)
def _fronds(green: Ink, warm: Ink) -> Group:
    return group(
        at(sprig("round", lighter(green, 0.25)), 0, 0, 1.3, turn=-3),
        at(leaf(warm, 26, veined=True), 0, 0, 2.6, turn=14),
        at(sprig("fern", green), 0, 0, 0.85, turn=24),
        at(leaf(darker(green, 0.2), 30, veined=True), -14, 10, 2.1, turn=-6),
        at(leaf(green, 30, veined=True), 0, 10, 1.6, turn=48),
    )


def _sky(view: View) -> Drawing:
    return Plot(view, 620).halos(0, -202, mix(view.palette.paper, view.palette.pop, 0.8), 240)


def _lake(view: View) -> Iterator[Drawing]:
    plot, palette, chance = Plot(view, 620), view.palette, view.chance()
    sun, water = mix(palette.pop, CREAM, 0.1), plot.hazy(mix("#6fbdb5", palette.second, 0.2), 0.15)
    petal = shape("M0-176Q-20-156-17-130H17Q20-156 0-176Z", lighter(sun, 0.45)), circle(*polar(166, -82.5), 3.5, sun)
    yield plot.put([around(petal, 24), circle(0, 0, 138, sun), line(disc(0, 0, 126), lighter(sun, 0.5), 2)], 0, -202)
    yield plot.roll(-168, 42, 900, math.pi / 2, plot.hazy(palette.second, 0.5))
    yield plot.roll(-136, 22, 620, math.pi / 2, plot.hazy(palette.second, 0.15))
    yield plot.band(-116, linear((0, -116), (0, 0), lighter(water, 0.4), water))
    ripples = "".join(f"M{x} {chance.uniform(-106, -30):.0f}h{chance.uniform(20, 60):.0f}" for x in plot.row(46))
    yield plot.put(line(ripples, lighter(water, 0.65), 3))
    yield plot.put([ellipse(0, 8, 186, 27, "#1d5c4c"), ellipse(0, 0, 182, 25, "#4a9e6c")], 0, -58)
    yield plot.put(_sitter(view.brights[0], "#27305a", chance.choice(SKINS)), 0, -50, 1.06)
    for n, x in enumerate(plot.wings(262, 170)):
        yield plot.put(_lotus("#ec6f8e"), x, -44 - 34 * (n // 2 % 2), 0.85 - 0.35 * (n // 2 % 2))
    yield plot.flanks(_fronds("#2f8462", mix("#d9774e", palette.accent, 0.3)), 14, -10, 1.35)


SCENERY = Scenery(
    description="Someone meditating before the sun, among lotus flowers",
    backdrop=_sky,
    things=_lake,
    ground="deep",
    lettering="plain",
    palettes=("peach", "lavender", "mint", "teal"),
    pairings=("soft-italic", "fraunces", "jost"),
    quiet=True,
)
