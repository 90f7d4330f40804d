"""A picnic from above: a basket on a checked cloth, sandwiches, watermelon and daisies."""

from functools import lru_cache

from emphasis_core.poster.art.motifs.dishes import citrus, extras, lemonade, on_cloth, salad, watermelon
from emphasis_core.poster.art.motifs.plants import daisy, leaf
from emphasis_core.poster.art.motifs.table import CHINA, plate, shadow, strawberry
from emphasis_core.poster.art.pen import (
    CREAM,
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
    mix,
    overlap,
    rect,
    scallop,
    shape,
    smooth,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_WICKER = "#d9a05a"


def _fruit(ink: Ink, radius: float) -> Drawing:
    return (
        shadow(disc(0, 0, radius), 3),
        circle(0, 0, radius, darker(ink, 0.14)),
        circle(-0.1 * radius, -0.1 * radius, 0.84 * radius, ink),
    )


@lru_cache(maxsize=8)
def _basket(lining: Ink) -> Group:
    cloth, checks = scallop(0, 0, 80, 9, 2), "".join(f"M{x} -90h10v180h-10z" for x in range(-85, 85, 20))
    twist = ellipse(0, 0, 5, 10, darker(_WICKER, 0.3)), ellipse(-0.6, -0.6, 3.8, 9, _WICKER)
    stick = (
        rect(-13, -84, 26, 160, "#de9a42", corner=13),
        line("".join(f"M-6 {26 * n - 58}l12-12" for n in range(5)), "#fbe2a8", 5),
    )
    apple = _fruit("#e2382c", 19), line("M0 0l3-7", "#4a2314", 2), at(leaf("#3f9a4e", 36), 2, -3, 0.17, turn=70)
    grapes = [(11 * (n - (count - 1) / 2), 10 * row) for row, count in enumerate((3, 4, 3, 2, 1)) for n in range(count)]
    return group(
        shadow(disc(0, 0, 95), 7),
        circle(0, 0, 93, darker(_WICKER, 0.4)),
        shape(cloth, CHINA),
        (at(shape(overlap(disc(0, 0, 78), checks), lining, opacity=0.5), turn=turn) for turn in (20, 110)),
        around(at(twist, 88, 0, turn=-32), 44),
        at(stick, -42, -6, 0.86, turn=12),
        at(stick, -19, -2, 0.96, turn=7),
        at(apple, 28, -48),
        at(_fruit("#f58420", 18), 56, -22),
        at(apple, 20, -14, 0.9, turn=80),
        (at(_fruit("#7a3a96", 7), x + 32, y + 24) for x, y in grapes),
        shadow("M-96 2H96V13H-96Z", 5),
        line("M-94 4H94", _WICKER, 11),
        line("".join(f"M{x} 8l5-8" for x in range(-92, 90, 9)), darker(_WICKER, 0.3), 1.5),
    )


@lru_cache(maxsize=8)
def _sandwiches(rim: Ink) -> Group:
    cut = "M-48-48H42L-48 42Z"
    frill = smooth([(44 - 9 * n + 3 * (n % 2), -42 + 9 * n + 3 * (n % 2)) for n in range(11)], closed=False)
    half = (
        shadow(cut),
        line("M26-26L12-12M-10 10L-24 24", "#e2382c", 13),
        line(frill, "#6cba48", 6),
        shape(cut, "#fbeac0"),
        line("M42-48H-48V42", "#c9853a", 6),
        line("M-30-26h2M-12-32h2M-28-2h2M-14-14h2M8-34h2", "#e0c080", 2.6),
    )
    return group(plate(rim), around(at(half, -6, -6), 2))


def _lawn(view: View) -> Drawing:
    chance, palette = view.chance("lawn"), view.palette
    rows = range(round(view.full.top), round(view.full.bottom), 90)
    tufts = "".join(
        f"M{x + chance.uniform(-30, 30)} {y + chance.uniform(-30, 30)}l-7-14m13 14v-19m6 19l7-14"
        for y in rows
        for x in view.across(120)
    )
    return line(tufts, mix(palette.paper, palette.ink, 0.08), 3)


def _spread(view: View) -> Drawing:
    palette = view.palette
    china, red = palette.second if palette.dark else palette.ink, palette.accent if palette.own else "#d5302a"
    plates = [_sandwiches(china), watermelon(china)][:: -1 if view.seed % 2 else 1]
    flowers = at(daisy(CHINA), -30, -24, 2), at(daisy(lighter(CREAM)), 46, 42, 1.3)
    laid = view.packed(
        [_basket("#3f7fd2"), *plates, lemonade(), salad(china), *extras()],
        [flowers, strawberry(), flowers, citrus()],
        largest=350,
    )
    return on_cloth(view, laid, red)


SCENERY = Scenery(
    description="A picnic basket, sandwiches and fruit on the grass, seen from above",
    backdrop=_lawn,
    things=_spread,
    layout="table",
    ground="light",
    edge="wave",
    lettering="plain",
    palettes=("grass", "spearmint", "lemon", "mint"),
    pairings=("caprasimo", "soft-italic", "fraunces"),
)
