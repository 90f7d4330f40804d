"""Gabled houses, market stalls and snow."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from emphasis_core.poster.art.motifs.outdoors import sparkle, wash
from emphasis_core.poster.art.motifs.staging import SHADE, Platform, solid, strewn
from emphasis_core.poster.art.pen import (
    CREAM,
    WOOD,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    group,
    lighter,
    line,
    linear,
    mix,
    polar,
    rect,
    shape,
)
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

SNOW, LAMPLIGHT = "#fbfaff", "#ffd983"
_GABLES = (
    "M-52 0h12v-20h13v-20h13v-20h28v20h13v20h13v20h12",
    "M-52 0L0-62L52 0",
    "M-52 0Q-26-4-24-40a24 24 0 0 1 48 0Q26-4 52 0",
    "M-52 0L-34-44H34L52 0",
)


@lru_cache(maxsize=64)
def house(kind: int, wall: Ink, pane: Ink, trim: Ink) -> Group:
    """104 wide, and 230 or 280 tall."""
    floors, gable = 3 + kind % 2, _GABLES[kind % 4]
    eaves = 18 + 50 * floors
    places = [(x, 14 - eaves + 50 * n) for n in range(floors) for x in (-36, -9, 18)]
    panes = [f"M{x} {y + 28}v-20a9 8 0 0 1 18 0v20z" for x, y in places]
    return group(
        at([solid(f"{gable}V{eaves}H-52Z", wall, 9), line(gable, trim, 5.5), circle(0, -20, 9, pane)], 0, -eaves),
        shape("".join(each for n, each in enumerate(panes) if (n + kind) % 4), pane),
        shape("".join(each for n, each in enumerate(panes) if not (n + kind) % 4), darker(wall, 0.3)),
        line("".join(f"M{x + 9} {y}v28M{x} {y + 14}h18" for x, y in places), wall, 1.8),
        line("".join(f"M{x - 1} {y + 30}h20" for x, y in places), trim, 2.4),
    )


@lru_cache(maxsize=16)
def awning(ink: Ink, half: float, depth: float, count: int) -> Group:
    """A striped roof whose scalloped hem hangs from the origin."""
    step = 2 * half / count
    xs = [n * step - half for n in range(count)]
    roofs = [f"M{x} 0L{0.84 * x} {-depth}h{0.84 * step}L{x + step} 0Z" for x in xs]
    hems = [f"M{x} 0v{step / 5}a{step / 2} {step / 2.3} 0 0 0 {step} 0V0Z" for x in xs]
    return group(
        at(shape("".join(hems), SHADE, opacity=0.25), 0, 9),
        shape("".join(roofs[1::2]), CREAM),
        shape("".join(roofs[::2]), ink),
        shape("".join(hems[1::2]), darker(CREAM, 0.08)),
        shape("".join(hems[::2]), darker(ink, 0.16)),
    )


@lru_cache(maxsize=8)
def chalet(ink: Ink) -> Group:
    """A lit stall with snow on its roof, 150 wide and 140 tall."""
    wares = (circle(-48 + 16 * n, -52, 6.5, (ink, "#2f8452", CREAM)[n % 3]) for n in range(7))
    return group(
        rect(-64, -104, 128, 60, LAMPLIGHT),
        wares,
        solid("M-66 0V-48H66V0Z", WOOD, 10),
        line("M-66-32H66M-66-16H66", darker(WOOD), 1.6),
        line("M-63-104V-48H63V-104", darker(WOOD), 6),
        at(awning(ink, 76, 32, 7), 0, -102),
        shape(
            "M-68-128Q-70-142-50-141H50Q70-142 68-128Q52-120 38-128Q18-118 0-128Q-20-120-36-128Q-54-120-68-128Z", SNOW
        ),
    )


@lru_cache(maxsize=16)
def fir(green: Ink, *, snowy: bool) -> Group:
    """230 wide and 330 tall."""
    tiers: list[Drawing] = [rect(-13, -34, 26, 34, darker(WOOD))]
    for n in range(5):
        half, foot = 116 - 19.5 * n, -30 - 56 * n
        top, step = max(foot - 112, -330), half / 2
        bough = f"M0 {top}Q{-0.35 * half} {foot - 38} {-half} {foot}" + f"q{step / 2} 20 {step} 0" * 4
        bough += f"Q{0.35 * half} {foot - 38} 0 {top}Z"
        tiers += [
            at(shape(bough, SNOW if snowy else darker(green, 0.3)), 0, 7),
            solid(bough, lighter(green, 0.03 * n), 26),
        ]
    return group(tiers)


@lru_cache(maxsize=8)
def snowflake(ink: Ink) -> Drawing:
    """Of radius 14."""
    arms = ((polar(14, turn), polar(8, turn), polar(13, turn - 21), polar(13, turn + 21)) for turn in range(0, 360, 60))
    return line(
        "".join("M0 0L{} {}M{} {}L{} {}L{} {}".format(*tip, *a, *fork, *b) for tip, fork, a, b in arms), ink, 1.7
    )


def winter_sky(view: View) -> Iterator[Drawing]:
    palette = view.palette
    glow = mix(palette.paper, palette.second, 0.7 if palette.dark else 0.3)
    yield wash(view.full, linear((0, view.area.top), (0, view.floor), palette.away(0.25), palette.paper, glow))


def snowfall(stage: Platform) -> Iterator[Drawing]:
    palette = stage.view.palette
    ink = SNOW if palette.dark else mix(palette.paper, palette.ink, 0.3)
    flakes = [
        snowflake(ink),
        circle(0, 0, 3.5, ink),
        circle(0, 0, 2.5, ink),
        circle(0, 0, 4, ink),
        sparkle(palette.pop),
    ]
    yield from strewn(stage.view, flakes, 78, stage.point(0, -120)[1])


def terrace(stage: Platform, base: float, walls: Sequence[Ink], pane: Ink, trim: Ink) -> Iterator[Drawing]:
    """A row of houses that grow taller toward the edges."""
    x, n = 0.0, stage.view.seed
    while x < stage.half + 10:
        size = min(1.3, 0.72 + 0.5 * (x / stage.half) ** 2)
        for side in (-1, 1):
            n += 1
            front = house((n + n // 4) % 4, walls[n % len(walls)], pane, trim)
            yield stage.grown(front, side * (x + 50 * size), base, size)
        x += 98 * size


def drift(stage: Platform, depth: float) -> Iterator[Drawing]:
    yield stage.band(-depth, 2, mix(SNOW, stage.view.palette.paper, 0.16 if stage.view.palette.dark else 0.3))


@lru_cache(maxsize=8)
def bough(green: Ink, berry: Ink) -> Group:
    """Fir and berries for a lower left corner, 170 wide and 260 tall."""
    needles = "M0 0V-200" + "".join(
        f"M{-26 + n} {-38 - 9.5 * n}L0 {-12 - 10 * n}L{26 - n} {-38 - 9.5 * n}" for n in range(19)
    )
    fruit = circle(0, 0, 11, berry), circle(-3, -4, 3, lighter(berry, 0.6))
    fan = ((2, 1.2), (62, 0.8), (20, 1.0), (84, 0.75), (42, 0.85))
    return group(
        (
            at(line(needles, darker(green, 0.3 - 0.09 * n), 3.6), -4, 4, size, turn=turn)
            for n, (turn, size) in enumerate(fan)
        ),
        (at(fruit, x, y) for x, y in ((34, -74), (54, -64), (37, -52), (20, -150), (98, -30))),
    )
