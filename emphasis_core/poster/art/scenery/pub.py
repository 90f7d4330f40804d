"""A pub's bar: a foaming tankard between pints, hand pumps and shelves of bottles."""

from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.counter import counter
from emphasis_core.poster.art.motifs.outdoors import rays
from emphasis_core.poster.art.motifs.plants import leaf, sprig
from emphasis_core.poster.art.motifs.staging import BRASS, IRON, Platform, festoon, flanked, footing, solid
from emphasis_core.poster.art.pen import (
    CREAM,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    disc,
    ellipse,
    group,
    joined,
    lighter,
    line,
    linear,
    mix,
    rect,
    shape,
    star,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_GLASS, _FOAM, _ALE, _OAK = "#e9f0e4", "#fffaea", "#f6a81c", "#a85a2c"


@lru_cache(maxsize=1)
def _tankard() -> Group:
    """290 wide and 335 tall."""
    puffs = (
        (-84, -270, 30),
        (-48, -294, 34),
        (4, -298, 37),
        (54, -290, 32),
        (86, -266, 27),
        (-30, -262, 30),
        (34, -260, 27),
    )
    head = joined(disc(*puff) for puff in puffs)
    dimples = [(x, y) for x in (-72, -20, 32) for y in (-208, -120)]
    return group(
        footing(108),
        line("M96-216H132Q162-216 162-184V-108Q162-76 132-70L96-62", darker(_GLASS, 0.14), 27),
        line("M110-220H132Q160-220 160-184V-130", _FOAM, 7),
        rect(-102, -270, 204, 270, _GLASS, corner=22),
        rect(-91, -262, 182, 232, linear((0, -260), (0, -30), "#ffcf45", _ALE, "#dd7a12"), corner=16),
        (rect(x, y, 40, 78, "#ffe488", corner=20, opacity=0.55) for x, y in dimples),
        line("".join(f"M{x + 10} {y + 22}v26" for x, y in dimples), _FOAM, 4.5),
        shape(joined(disc(n * 47 % 164 - 82, -44 - n * 31 % 180, 2 + n % 3) for n in range(22)), _FOAM, opacity=0.75),
        rect(70, -250, 21, 214, "#8a3c08", corner=10, opacity=0.22),
        line("M-84-14H84", darker(_GLASS, 0.2), 5),
        at(shape(head, "#ecd5a2"), 3, 8),
        line("M-92-262V-196M-66-256V-228", _FOAM, 26),
        shape(head, _FOAM),
        line("M-40-284q14-16 30-4M30-276q14-12 28 0", "#ecd5a2", 4),
    )


@lru_cache(maxsize=4)
def _pint(beer: Ink) -> Group:
    """120 wide and 225 tall."""
    return group(
        footing(44),
        shape("M-56-212C-68-140-42-100-40-8Q-40 0-30 0H30Q40 0 40-8C42-100 68-140 56-212Z", _GLASS),
        solid("M-52-184C-56-132-36-96-34-18H34C36-96 56-132 52-184Z", beer, 16),
        shape("M-53-180L-54-212Q-40-230 0-226Q40-230 54-212L53-180Q0-172-53-180Z", "#fbeecb"),
        line("M-38-160Q-34-120-26-90M-24-70v14", _FOAM, 5, opacity=0.6),
    )


@lru_cache(maxsize=16)
def _bottle(glass: Ink, tall: float) -> Group:
    body = f"M-17 0V{40 - tall}Q-17 {28 - tall} -6 {22 - tall}V{-tall}H6V{22 - tall}Q17 {28 - tall} 17 {40 - tall}V0Z"
    return group(solid(body, glass, 7), rect(-17, -38, 34, 24, mix(glass, CREAM, 0.6)), rect(-7, -tall, 14, 8, BRASS))


@lru_cache(maxsize=8)
def _pump(clip: Ink) -> Group:
    """70 wide and 290 tall."""
    return group(
        solid("M-30 0Q-14-14-16-70Q-16-92 0-92T16-70Q14-14 30 0Z", BRASS, 8),
        solid("M-6-90L-15-240Q-15-268 0-268T15-240L6-90Z", CREAM, 7),
        line("M-13-244H13M-6-96H6", BRASS, 8),
        circle(0, -276, 10, BRASS),
        ellipse(0, -142, 35, 41, BRASS),
        ellipse(0, -142, 30, 36, clip),
        shape(star(0, -142, 19), CREAM),
    )


@lru_cache(maxsize=1)
def _barrel() -> Group:
    """Its end, 220 wide."""
    return group(
        shape("M-90 0L-60-50H60L90 0Z", darker(_OAK, 0.4)),
        circle(0, -124, 110, IRON),
        circle(0, -124, 103, darker(_OAK, 0.2)),
        solid(disc(0, -124, 90), lighter(_OAK, 0.16)),
        line("M-54-195V-53M-18-212V-36M18-212V-36M54-195V-53", darker(_OAK, 0.3), 2.4),
        line("M0-104V-58M-14-104H14", BRASS, 10),
    )


@lru_cache(maxsize=1)
def _hops() -> Group:
    """Barley and hops for a lower left corner, 170 wide and 300 tall."""
    scales = ((0, 34), (-9, 22), (9, 22), (0, 16), (-14, 6), (14, 6), (0, 0))
    cone = [
        shape(f"M{x - 13} {y - 12}q13-12 26 0q0 18-13 26q-13-8-13-26z", "#b5d060", edge="#5c8a30") for x, y in scales
    ]
    return group(
        (at(sprig("spike", BRASS, BRASS), 10 + 14 * n, 10, 0.98 - 0.17 * n, turn=13 * n) for n in range(3)),
        (at(leaf("#3f8446", 44, veined=True), 10, 0, 1.3, turn=turn) for turn in (8, 44, 78)),
        at(cone, 42, -96, 1.15, turn=-16),
        at(cone, 96, -52, turn=-44),
    )


def _glow(view: View) -> Drawing:
    palette, reach = view.palette, view.full.width + view.full.height
    return rays(Platform.of(view).point(0, -190), reach, mix(palette.paper, palette.pop, 0.16), count=26, opacity=0.6)


def _bar(view: View) -> Iterator[Drawing]:
    stage, palette, chance = Platform.of(view, 640, 400), view.palette, view.chance()
    side, back = 1 if view.seed % 2 else -1, darker(_OAK, 0.68)
    yield stage.band(-316, -60, back)
    for level in (-200, -84):
        for x in stage.steps(46):
            glass = mix(chance.choice(("#3f9a5e", "#d9822b", "#b8382c", "#7fb8b0")), back, 0.38)
            yield stage.put(_bottle(glass, chance.choice((78, 92))), x, level) if abs(x) > 150 else None
        yield stage.band(level, level + 10, darker(_OAK, 0.3))
    yield stage.band(-324, -310, _OAK)
    yield stage.halo(-190, 208, darker(palette.second, 0.25))
    yield from counter(stage, 76, _OAK)
    for n, x in stage.wings(350, 96):
        if n // 2 < 2:
            yield stage.put(_pump(("#b8282c", "#1c6a6e", "#27408b")[n % 3]), x, -46, 1.04)
        elif n // 2 % 3 == 0:
            yield stage.put(_barrel(), x, -40)
    yield stage.put(_pint("#2c140e"), 226 * side, -30, 1.08)
    yield stage.put(_pint("#cf5f16"), -196 * side, -30)
    yield stage.put(_tankard(), -6 * side, -24, 1.08, flip=side < 0)


def _trimmings(view: View) -> Iterator[Drawing]:
    yield from festoon(view, (view.palette.pop,), view.palette.hairline)
    yield from flanked(view, _hops(), _hops(), 380)


SCENERY = Scenery(
    description="A foaming tankard and pints on a pub's bar",
    backdrop=_glow,
    things=_bar,
    front=_trimmings,
    ground="deep",
    edge="straight",
    palettes=("forest", "disco", "press", "midnight"),
    pairings=("alfa", "abril", "caprasimo"),
)
