"""A jug of tulips and daffodils with a songbird, in a meadow under blossom."""

from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.plants import sprig
from emphasis_core.poster.art.motifs.plot import Plot, footing, modelled, strewn
from emphasis_core.poster.art.motifs.springtime import blossom, in_blossom, spring_meadow, spring_sky, tulip
from emphasis_core.poster.art.pen import (
    CREAM,
    GOLD,
    NIGHT,
    WOOD,
    Drawing,
    Ink,
    around,
    at,
    circle,
    darker,
    disc,
    ellipse,
    group,
    joined,
    line,
    overlap,
    rect,
    scallop,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group


@lru_cache(maxsize=1)
def _daffodil() -> Group:
    petal = shape("M0 0Q-24-24 0-46Q24-24 0 0Z", "#fff3b0", edge="#ecc23f", weight=1.2)
    return group(around(petal, 6), shape(scallop(0, 0, 17, 8, 1.4), "#f7a020"), circle(0, 0, 9, "#d96f14"))


@lru_cache(maxsize=4)
def _jug(ink: Ink, bloom: Ink) -> Group:
    body = "M-62-140H46Q36-112 54-84C80-40 62 0 44 0H-44C-62 0-80-40-54-84Q-38-110-62-140Z"
    stems = ((-56, 135, "#f895b4"), (54, 135, "#ee4f6a"), (-30, 165, bloom), (28, 168, "#f895b4"), (-2, 165, "#ee4f6a"))
    return group(
        footing(78),
        (at(sprig("leaf", "#2f8452"), 0, -120, 0.55, turn=side * 62, flip=side < 0) for side in (-1, 1)),
        (at(tulip(petals, height), 0, -120, turn=turn) for turn, height, petals in stems),
        (at(_daffodil(), x, y, size, turn=x) for x, y, size in ((-58, -190, 0.9), (56, -196, 0.85), (0, -224, 0.8))),
        line("M44-122C104-130 110-54 60-42", darker(ink, 0.18), 13),
        modelled(body, ink, 20),
        shape(
            overlap(
                body, joined(disc(x + y % 2 * 16, -16 - 25 * y, 5.5) for x in range(-80, 80, 32) for y in range(5))
            ),
            CREAM,
        ),
        (at(blossom("#ffffff", "#e8608c"), x, y, 0.9) for x, y in ((-22, -154), (22, -158))),
    )


@lru_cache(maxsize=4)
def _songbird(back: Ink, breast: Ink) -> Group:
    body = "M-74-74L-34-56Q-6-62 0-80C10-108 48-102 48-72C54-34 28-14 0-16Q-34-18-46-44L-80-60Z"
    return group(
        line("M-2-18V0h8M12-18V0h8", WOOD, 3),
        shape("M45-86l18 6l-17 7z", GOLD),
        shape(body, back),
        shape(overlap(body, disc(40, -30, 44)), breast),
        shape("M-40-52Q0-70 12-52Q6-22-40-52Z", darker(back)),
        circle(31, -83, 3.6, NIGHT),
    )


@lru_cache(maxsize=4)
def _nest_box(ink: Ink) -> Group:
    return group(
        rect(-6, -130, 12, 130, WOOD),
        modelled("M-38-126L-48-206L0-250L48-206L38-126Z", CREAM, 14, 0.12),
        line("M-60-198L0-254L60-198M-44-126H44", ink, 12),
        circle(0, -192, 16, "#4a2a1a"),
        circle(0, -160, 4.5, WOOD),
    )


def _meadow(view: View) -> Iterator[Drawing]:
    plot, inks = Plot(view), view.brights
    yield spring_meadow(plot)
    yield plot.put(_nest_box(inks[0]), 236, -56)
    yield plot.put(_jug(inks[1], inks[0]), 0, -32)
    yield plot.put(_songbird("#4a86c4", "#f7a04a"), -190, -42)
    yield strewn(view, [blossom("#ffdbe6", "#e8608c"), ellipse(0, 0, 6, 10, "#f8b0c8")], 9, 22)


SCENERY = Scenery(
    description="Tulips, daffodils and a songbird under blossom",
    backdrop=spring_sky,
    things=_meadow,
    front=in_blossom,
    palettes=("meadow", "mint", "fete", "sky"),
    pairings=("soft-italic", "fraunces", "caprasimo"),
)
