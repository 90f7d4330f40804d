"""A barbecue from above: a glowing grill with skewers and corn, and the side dishes around it."""

import math
from functools import lru_cache
from random import Random

from emphasis_core.poster.art.motifs.dishes import basil, citrus, extras, lemonade, on_cloth, salad, tomato, watermelon
from emphasis_core.poster.art.motifs.staging import IRON, STEEL
from emphasis_core.poster.art.motifs.table import plate, shadow
from emphasis_core.poster.art.pen import (
    CREAM,
    Drawing,
    Ink,
    at,
    blob,
    circle,
    darker,
    disc,
    group,
    joined,
    lighter,
    line,
    polar,
    radial,
    rect,
    scallop,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_CHAR = "#4a1c0e"


def _skewer() -> Drawing:
    inks = ("#e2382c", "#c9803a", "#5aae4e", "#f9c822", "#c9803a", "#a8489a")
    chunks = (
        at(
            [rect(-9, -7, 18, 14, ink, corner=4), line("M-5-3l9 6", _CHAR, 1.8, opacity=0.55)],
            0,
            14.5 * n - 38,
            turn=n % 3 * 9 - 9,
        )
        for n, ink in enumerate(inks)
    )
    return [line("M0-56V62", "#f0d29a", 2.4), *chunks]


def _corn() -> Drawing:
    grains = joined(disc(5.4 * x, 5.4 * y, 2.3) for x in (-1.5, -0.5, 0.5, 1.5) for y in range(-5, 6))
    return (
        line("M0-40V40", "#f0d29a", 3),
        rect(-12, -33, 24, 66, "#e09a14", corner=9),
        shape(grains, "#ffdc4a"),
        line("M-8-18l16 6M-8 0l16 6M-8 16l16 6", _CHAR, 2.6, opacity=0.5),
    )


@lru_cache(maxsize=8)
def _grill(enamel: Ink) -> Group:
    chance = Random(1)
    coals = joined(blob(*polar(9 * math.sqrt(n + 0.3), 137.5 * n), 7.4, chance, 0.2, 6) for n in range(76))
    bars = "".join(f"M{-(half := math.sqrt(84**2 - y * y))} {y}H{half}" for y in range(-77, 78, 11))
    link, bend = "M0-30Q10 0 0 30", "M-1-20l8 3M1-7l8 3M1 6l8 3M-1 19l7 3"
    sausage = line(link, "#8a3418", 15), at(line(link, "#c8602c", 10), -1), line(bend, _CHAR, 2)
    patty = (
        shape(blob(0, 0, 21, chance, 0.04), "#6e3018"),
        shape(blob(-1, -1, 18, chance, 0.04), "#a0562c"),
        line("M-14-5L4-15M-14 6L13-9M-6 13L15 1", _CHAR, 2.6),
    )
    return group(
        shadow(disc(0, 0, 93), 8),
        line("M-88-18H-97V18H-88M88-18H97V18H88", darker(STEEL, 0.4), 5),
        circle(0, 0, 93, enamel),
        line("M-84-30A89 89 0 0 1-30-84", lighter(enamel, 0.5), 2),
        circle(0, 0, 85, radial((0, 0), 85, "#ffb52e", "#f0561c", "#7a1610")),
        shape(coals, IRON),
        line(joined([bars, disc(0, 0, 84)]), darker(STEEL, 0.2), 1.7),
        at(_skewer(), -52, 0, 0.92, turn=4),
        at(_skewer(), -29, 2, turn=4),
        at(patty, 8, -52),
        at(patty, 48, -33, 0.95, turn=30),
        (at(sausage, 30, y, turn=96) for y in (-4, 14)),
        at(_corn(), 24, 50, 0.95, turn=76),
    )


@lru_cache(maxsize=8)
def _burger(rim: Ink) -> Group:
    seeds = (at(line("M-2 0H2", CREAM, 2.6), *polar(8 * math.sqrt(n + 0.5), 137.5 * n), turn=50 * n) for n in range(28))
    return group(
        plate(rim),
        shadow(disc(0, 0, 66)),
        shape(scallop(0, 0, 66, 13, 4), "#6cba48"),
        circle(-22, 22, 36, "#dd2f26"),
        at(rect(-47, -47, 94, 94, "#fbc62e", corner=4), turn=20),
        circle(0, 0, 56, "#c97a2a"),
        circle(-3, -4, 50, "#e6a248"),
        seeds,
    )


def _decking(view: View) -> Drawing:
    full, palette = view.full, view.palette
    return shape("".join(f"M{x} {full.top}h90V{full.bottom}h-90z" for x in view.across(180)), palette.away(0.14))


def _spread(view: View) -> Drawing:
    palette = view.palette
    china, red = palette.second if palette.dark else palette.ink, palette.accent if palette.own else "#d5302a"
    sides = [watermelon(china), salad(china)][:: -1 if view.seed % 2 else 1]
    laid = view.packed(
        [_grill(IRON), *sides, _burger(china), lemonade(), *extras()],
        [tomato(), basil(), citrus("#8cc63f")],
        largest=370,
    )
    return on_cloth(view, laid, red)


SCENERY = Scenery(
    description="A glowing grill and its side dishes, seen from above",
    backdrop=_decking,
    things=_spread,
    layout="table",
    ground="deep",
    edge="straight",
    lettering="plain",
    palettes=("sunshine", "fete", "spearmint", "teal"),
    pairings=("alfa", "caprasimo", "bowlby"),
)
