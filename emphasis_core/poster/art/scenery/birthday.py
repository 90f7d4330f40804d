"""A birthday table: a tiered cake between presents and bunches of balloons."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from emphasis_core.poster.art.motifs.outdoors import bunting, rays, sparkle
from emphasis_core.poster.art.motifs.presents import balloon, present
from emphasis_core.poster.art.motifs.staging import Platform, flanked, footing, headroom, solid, strewn
from emphasis_core.poster.art.pen import (
    CREAM,
    GOLD,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    disc,
    group,
    joined,
    lighter,
    line,
    mix,
    overlap,
    rect,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_ICING = "#fffaf2"


def _inks(view: View) -> tuple[Ink, ...]:
    palette = view.palette
    return palette.second, palette.pop, lighter(palette.accent, 0.12), palette.ink if palette.own else "#27b3ad"


def _tier(half: float, height: float, sponge: Ink, icing: Ink, inks: Sequence[Ink]) -> Drawing:
    count = round(half / 22)
    step = half / count
    drips = "".join(
        f"v{long}a{step / 2} {step / 2} 0 0 1 {-step} 0v{-long}a{step / 2} {step / 2} 0 0 0 {-step} 0"
        for long in ((10, 22, 4, 16)[n % 4] for n in range(count))
    )
    return (
        solid(f"M{-half} 0V{6 - height}H{half}V0Z", sponge, 0.26 * half, shade=0.14),
        shape(f"M{-half} {10 - height}q0-12 14-12H{half - 14}q14 0 14 12v14{drips}Z", icing),
        shape(joined(disc(x * half / (2 * count), -4, 7) for x in range(-2 * count, 2 * count + 1)), _ICING),
        (
            at(line("M-4 0H4", inks[n % len(inks)], 4), 19 * n - half + 14, -20 - n * 5 % 14, turn=67 * n)
            for n in range(int(half / 10))
        ),
    )


@lru_cache(maxsize=8)
def _cake(inks: Sequence[Ink]) -> Group:
    """330 wide and 350 tall."""
    flame = (
        circle(0, -66, 15, GOLD, opacity=0.3),
        shape("M0-82Q16-56 0-54Q-16-56 0-82Z", "#ff9a1f"),
        circle(0, -61, 3.5, CREAM),
    )
    candle: Drawing = [
        rect(-5, -52, 10, 52, inks[2], corner=2),
        line("M-4-10l8-5M-4-24l8-5M-4-38l8-5", CREAM, 2.6),
        flame,
    ]
    cherry = circle(0, -4, 11, _ICING), circle(0, -18, 9, "#d5232f"), circle(-3, -21, 2.4, CREAM)
    return group(
        footing(80),
        solid("M-70 0Q-20-10-20-36H20Q20-10 70 0Z", inks[2]),
        rect(-166, -46, 332, 13, inks[2], corner=6),
        at(_tier(140, 112, lighter(inks[0], 0.2), _ICING, (inks[1], _ICING, inks[2])), 0, -46),
        (at(cherry, x, -160) for x in (-120, 120)),
        (at(candle, 20 * n, -250 - 13 * (n % 2 == 0)) for n in range(-4, 5)),
        at(_tier(96, 104, lighter(inks[1], 0.25), "#6b3420", (inks[0], _ICING, inks[2])), 0, -160),
    )


@lru_cache(maxsize=8)
def _bunch(inks: Sequence[Ink], cord: Ink) -> Group:
    """220 wide and 400 tall."""
    knots = ((4, -280, 2), (-50, -214, -15), (54, -206, 15), (-2, -150, -3))
    return group(
        line("".join(f"M0 0Q0 {y / 2} {x} {y}" for x, y, _ in knots), cord, 1.6),
        (at(balloon(inks[n], dotted=n == 2), x, y, turn=turn) for n, (x, y, turn) in enumerate(knots)),
    )


@lru_cache(maxsize=8)
def _hat(ink: Ink, trim: Ink) -> Group:
    cone = "M0-120L44-6Q0 8-44-6Z"
    bands = "".join(f"M-50 {-14 - 30 * n}l100-26v12l-100 26z" for n in range(4))
    return group(footing(42), solid(cone, ink), shape(overlap(cone, bands), CREAM), circle(0, -122, 12, trim))


def _confetti(inks: Sequence[Ink]) -> list[Drawing]:
    return [
        each
        for ink in inks
        for each in (
            circle(0, 0, 6, ink),
            rect(-8, -4, 16, 8, ink),
            line("M-14 6q2-14 9-6t9-4t10-4", ink, 4),
            sparkle(ink),
        )
    ]


def _burst(view: View) -> Drawing:
    return rays(Platform.of(view).point(0, -170), view.full.width + view.full.height, view.palette.away(0.6), count=20)


def _party(view: View) -> Iterator[Drawing]:
    stage, inks, palette = Platform.of(view, 640, 400), _inks(view), view.palette
    yield from strewn(view, _confetti(inks), 84, stage.point(0, -110)[1])
    yield stage.halo(-186, 212, mix(palette.paper, inks[2], 0.42))
    yield stage.band(-70, 2, mix(inks[3], CREAM, 0.45))
    edge = max(270, stage.half - 96)
    for n, x in enumerate((-edge, edge, *(x for _, x in stage.wings(330, 300) if abs(x) < edge - 220))):
        turn = (n + view.seed) % 4
        yield stage.grown(
            _bunch(inks[turn:] + inks[:turn], palette.hairline), x, -60, 1.35 if n < 2 else 0.8, flip=x > 0
        )
    yield stage.put(_cake(inks), 0, -42, 1.02)
    for n, x in stage.wings(236, 118):
        kind = (n // 2 + n % 2 * 2) % 3
        gift = present(inks[(n + 1) % 4], darker(inks[(n + 2) % 4], 0.05), striped=bool(n % 2))
        yield stage.put(
            _hat(inks[n % 4], inks[(n + 1) % 4]) if kind == 1 else gift, x, -34 - 4 * kind, (1.05, 0.9, 0.78)[kind]
        )


def _trimmings(view: View) -> Iterator[Drawing]:
    area, inks, drop = view.area, _inks(view), max(30, headroom(view))
    swags = max(2, round(area.width / drop / 4.6))
    for left in (area.left + area.width * n / swags for n in range(swags)):
        yield bunting((left, area.top - 2), (left + area.width / swags, area.top - 2), 0.3 * drop, 8, inks)
    curl = "M0 0C60-30 70-80 40-84S30-40 60-70S80-150 50-150S44-110 66-140S70-200 50-220"
    streamers = at(line(curl, inks[1], 7), -20, -40), at(line(curl, inks[0], 7), -10, -4, 0.7, turn=44)
    yield from flanked(view, streamers, streamers, 340)


SCENERY = Scenery(
    description="A birthday cake between presents and balloons",
    backdrop=_burst,
    things=_party,
    front=_trimmings,
    edge="wave",
    palettes=("lavender", "candy", "starlight", "lemon"),
    pairings=("caprasimo", "soft-italic", "fredoka"),
)
