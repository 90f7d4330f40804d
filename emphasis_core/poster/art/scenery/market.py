"""A street market: a striped stall heaped with produce, in front of gabled houses."""

from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.onlookers import sitter, skin_of
from emphasis_core.poster.art.motifs.outdoors import rays, walker
from emphasis_core.poster.art.motifs.plants import daisy, leaf
from emphasis_core.poster.art.motifs.staging import SHADE, Platform, flanked, footing, headroom, solid
from emphasis_core.poster.art.motifs.townscape import awning, terrace
from emphasis_core.poster.art.pen import (
    CREAM,
    GOLD,
    WOOD,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    disc,
    group,
    lighter,
    line,
    mix,
    rect,
    scallop,
    shape,
    star,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_LEAF, _PINE = "#3f9a4e", "#dfa762"


@lru_cache(maxsize=1)
def _produce() -> tuple[Group, ...]:
    """A tomato, a cabbage, a carrot, an aubergine and a lemon, each about 34 wide."""
    tops = [at(leaf(_LEAF, 26), 0, -20, 0.26, turn=turn) for turn in (-32, 0, 30)]
    return (
        group(
            solid(disc(0, 0, 17), "#e2382c", 5),
            shape(star(0, -10, 9, 5, 0.35), "#23703c"),
            circle(-8, -2, 2.6, "#ffb0a0"),
        ),
        group(
            shape(scallop(0, 0, 19, 7, 1.6), "#2f8446"),
            circle(0, -1, 13.5, "#a5d46a"),
            line("M0 12Q-10 0-2-13M0 12Q10 2 10-8", "#4f9e48", 1.8),
        ),
        group(
            tops,
            solid("M-11-16Q0-28 11-16Q8 14 0 36Q-8 14-11-16Z", "#f58420", 4),
            line("M-8-8h7M0 2h6M-5 12h5", "#c05a12", 1.5),
        ),
        group(
            solid("M-7-18H7C8-4 18 2 16 12C12 28-16 26-16 10C-16 0-8-4-7-18Z", "#6a2d86", 5),
            shape("M-9-10Q-9-22-2-22V-28H2V-22Q9-22 9-10L4-14L0-8L-4-14Z", _LEAF),
            line("M-10 12q0-6 3-10", "#c79ad8", 2.4),
        ),
        group(solid("M-20 0Q-12-16 0-15T20 0Q12 16 0 15T-20 0Z", "#fbd234", 5, shade=0.14)),
    )


@lru_cache(maxsize=8)
def _crate(kind: int) -> Group:
    """112 wide and about 100 tall."""
    heap = [(26 * (n - (count - 1) / 2), y) for count, y in ((3, -72), (4, -50)) for n in range(count)]
    return group(
        (at(_produce()[kind], x, y, turn=0.4 * x) for x, y in heap),
        rect(-53, -42, 106, 42, darker(WOOD)),
        (rect(-56, y, 112, 18, _PINE, corner=2) for y in (-42, -19)),
        shape("M-56-42h11V0h-11ZM45-42h11V0H45Z", darker(_PINE, 0.14)),
    )


@lru_cache(maxsize=16)
def _stall(ink: Ink, shirt: Ink, who: int, crates: int) -> Group:
    """118 wide for each crate, and 340 tall."""
    half = 59 * crates + 8
    apron = shape("M-26-74H26L34 0H-34Z", CREAM), line("M-22-74L-16-104M22-74L16-104", CREAM, 5)
    waving = line("M44-84L78-72L94-116", shirt, 21), circle(98, -130, 13, skin_of(who))
    return group(
        footing(half),
        rect(10 - half, -280, 2 * half - 20, 200, mix(ink, CREAM, 0.62)),
        line(f"M{10 - half} 0V-280M{half - 10} 0V-280", _PINE, 9),
        at([waving, sitter(who, shirt), apron], 0, -104, 0.76),
        rect(-half, -76, 2 * half, 76, darker(_PINE, 0.25)),
        line("".join(f"M{x} -70V-2" for x in range(24 - half, half, 24)), darker(WOOD), 1.6),
        (
            at(_crate((n + who) % 5), 118 * (n - (crates - 1) / 2), -72, 1.0)
            for n in range(crates)
            if 2 * n + 1 != crates
        ),
        at(_crate((who + 4) % 5), 0, -72, 0.66) if crates % 2 else None,
        rect(-half - 6, -76, 2 * half + 12, 11, _PINE, corner=3),
        rect(-half, -65, 2 * half, 9, SHADE, opacity=0.2),
        at(awning(ink, half + 22, 50, 2 * crates + 5), 0, -292),
    )


@lru_cache(maxsize=1)
def _flowers() -> Group:
    heads = ((-30, -104, CREAM), (4, -128, GOLD), (32, -98, "#f0607a"), (-4, -88, GOLD))
    return group(
        (at(leaf(_LEAF), 0, -40, 0.66, turn=turn) for turn in (-48, -14, 44)),
        ([line(f"M0-40L{x} {y}", _LEAF, 3), at(daisy(ink, WOOD), x, y, 0.72)] for x, y, ink in heads),
        solid("M-30-56H30L23 0H-23Z", "#a9b8c4"),
        line("M-28-44H28", CREAM, 3),
    )


def _sky(view: View) -> Iterator[Drawing]:
    stage, palette = Platform.of(view), view.palette
    yield rays(stage.point(0, -200), view.full.width + view.full.height, palette.calm(palette.pop, 0.4), count=24)


def _street(view: View) -> Iterator[Drawing]:
    stage, palette, inks, chance = Platform.of(view, 620, 390), view.palette, view.brights, view.chance()
    walls = [mix(wall, palette.paper, 0.5) for wall in (inks[1], "#e08a4a", inks[0], inks[2], "#6a9ac8")]
    yield from terrace(stage, -80, walls, lighter(palette.paper, 0.6), lighter(palette.paper, 0.7))
    yield stage.band(-86, 2, mix("#e9cf9c", palette.paper, 0.2))
    cobbles = "".join(f"M{x + 21 * (n % 2)} {-74 + 15 * n}h22" for n in range(5) for x in stage.steps(46))
    yield stage.put(line(cobbles, WOOD, 5, opacity=0.16))
    for n, x in stage.wings(366, 270):
        yield stage.put(_stall(inks[1 + (n + n // 2) % 2], inks[0], 2 + n % 4, 3), x, -66, 0.56, flip=x > 0)
        yield stage.put(walker(chance, inks[n % 4]), x + (70 if x > 0 else -70), -34, 1.25, flip=x > 0)
    yield stage.put(_stall(inks[0], inks[2], 1 + view.seed % 5, 3), 0, -42, 1.01)
    for x, kind in ((-118, 4), (118, 1)):
        yield stage.put(_crate((kind + view.seed) % 5), x, -14, 0.9)
    for x in (-226, 226):
        yield stage.put(_flowers(), x, -24, flip=x > 0)


def _trimmings(view: View) -> Iterator[Drawing]:
    area, drop = view.area, max(20, headroom(view, 90))
    count = 2 * round(area.width / drop / 2.2) + 1
    step = area.width / count
    yield at(awning(view.brights[0], step * (count + 4) / 2, 60, count + 4), view.middle, area.top + 0.1 * drop)
    tomato, cabbage, carrot, aubergine, lemon = _produce()
    heap = (
        (at(leaf(darker(_LEAF, 0.1 * n), 34, veined=True), 0, 0, 2.6 - 0.5 * n, turn=4 + 22 * n) for n in range(3)),
        at(carrot, 44, -130, 2.7, turn=16),
        at(aubergine, 104, -48, 2.3, turn=40),
        at(cabbage, 22, -50, 3.2),
        at(tomato, 80, -8, 2.1),
        at(lemon, 142, -10, 1.6, turn=-20),
    )
    basket = group(heap)
    yield from flanked(view, basket, basket, 360)


SCENERY = Scenery(
    description="A market stall heaped with produce, in a street",
    backdrop=_sky,
    things=_street,
    front=_trimmings,
    edge="straight",
    palettes=("fete", "harbour", "lemon", "cream"),
    pairings=("caprasimo", "alfa", "fraunces"),
)
