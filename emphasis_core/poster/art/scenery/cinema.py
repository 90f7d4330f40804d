"""A film night: popcorn, a reel and a clapperboard on a ribbon of film, behind rows of seats."""

import math
from collections.abc import Iterator
from functools import lru_cache
from random import Random

from emphasis_core.poster.art.motifs.outdoors import rays, sparkle, wash
from emphasis_core.poster.art.motifs.playhouse import seats, velvet
from emphasis_core.poster.art.motifs.staging import (
    BRASS,
    IRON,
    SHADE,
    STEEL,
    Platform,
    flanked,
    headroom,
    solid,
    strewn,
)
from emphasis_core.poster.art.pen import (
    CREAM,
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
    polar,
    rect,
    scallop,
    shape,
    star,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group


@lru_cache(maxsize=4)
def _kernel(shade: int) -> Group:
    puffs = joined(disc(*polar(10, 90 * n + 20), 11 + n % 2 * 2) for n in range(4))
    ink = ("#fffaf0", "#ffeebb", "#fff5d6")[shade]
    return group(at(shape(puffs, "#dfa23e"), 1.5, 3), shape(puffs, ink), line("M-4 1q4 4 8-2", "#dfa23e", 2.6))


@lru_cache(maxsize=8)
def _popcorn(ink: Ink) -> Group:
    """230 wide and 345 tall."""
    chance, tub = Random(3), "M-108-226Q0-206 108-226L78 0H-78Z"
    heap = [
        (30 * (n - (count - 1) / 2), -318 + 24 * row) for row, count in enumerate((3, 5, 6, 7, 7)) for n in range(count)
    ]
    stripes = "".join(f"M{24 * n - 108} -230h24L{17.3 * n - 60.7} 0h-17.3Z" for n in range(0, 9, 2))
    return group(
        (
            at(_kernel(n % 3), x, y + chance.uniform(-6, 6), turn=chance.uniform(-50, 50))
            for n, (x, y) in enumerate(heap)
        ),
        shape(tub, CREAM),
        shape(overlap(tub, stripes), ink),
        shape(overlap(tub, "M62-230H120V0H44Z"), SHADE, opacity=0.18),
        line("M-108-224Q0-204 108-224", CREAM, 11),
        shape(scallop(0, -126, 48, 14, 3), BRASS),
        circle(0, -126, 38, darker(ink, 0.3)),
        shape(star(0, -126, 29), CREAM),
    )


@lru_cache(maxsize=1)
def _reel() -> Group:
    """Of radius 110."""
    holes = joined(disc(*polar(63, 60 * n), 25) for n in range(6))
    return group(
        solid(disc(0, 0, 110), STEEL, 10),
        line(disc(0, 0, 100), darker(STEEL, 0.3), 2.5),
        shape(holes, IRON),
        shape(overlap(holes, disc(0, 0, 68)), "#5a3c36"),
        circle(0, 0, 21, darker(STEEL, 0.3)),
        circle(0, 0, 8, IRON),
    )


@lru_cache(maxsize=1)
def _clapperboard() -> Group:
    """190 wide and 210 tall."""
    bar = (
        shape("M0 0H190V26H0Z", IRON, edge=CREAM),
        shape("".join(f"M{20 + 44 * n} 0h22l-14 26h-22z" for n in range(4)), CREAM),
    )
    return group(
        shape("M-95-126H95V0H-95Z", IRON, edge=CREAM),
        line("M-78-88H78M-78-46H78M-26-88V-46M28-88V-46M-78-24H10", CREAM, 3),
        at(bar, -95, -150),
        at(at(bar, 0, -26), -95, -152, turn=-17),
        circle(-86, -150, 9, STEEL),
    )


@lru_cache(maxsize=8)
def _ticket(ink: Ink) -> Group:
    stub = "M-70-36H70V-11a11 11 0 0 0 0 22V36H-70V11a11 11 0 0 0 0-22Z"
    print_ = darker(ink, 0.55)
    stars = joined(star(x, 0, radius) for x, radius in ((-30, 9), (0, 16), (30, 9)))
    return group(shape(stub, ink), line("M-50-26H50V26H-50Z", print_), shape(stars, print_))


def _film(stage: Platform, phase: float) -> Group:
    def edge(x: float, offset: float) -> tuple[float, float]:
        turn = math.degrees(math.atan(58 / 150 * math.cos(x / 150 + phase)))
        return polar(offset, turn + 90, x, -228 + 58 * math.sin(x / 150 + phase))

    def patch(x: float, length: float, near: float, far: float) -> list[tuple[float, float]]:
        xs = x, x + length / 2, x + length
        return [*(edge(each, near) for each in xs), *(edge(each, far) for each in reversed(xs))]

    xs, palette = stage.steps(18), stage.view.palette
    frames = stage.steps(72)[1:-2]
    return stage.put(
        [
            shape([*(edge(x, -42) for x in xs), *(edge(x, 42) for x in reversed(xs))], darker(IRON, 0.4)),
            shape(joined(patch(x, 9, y, y + 8) for x in xs for y in (-37, 29)), CREAM),
            (
                shape(patch(x, 64, -24, 24), (palette.second, lighter(palette.second, 0.3))[n % 2])
                for n, x in enumerate(frames)
            ),
        ]
    )


def _projector(view: View) -> Iterator[Drawing]:
    palette, center = view.palette, Platform.of(view).point(0, -170)
    yield rays(
        center, view.full.width + view.full.height, mix(palette.paper, palette.second, 0.4), count=22, opacity=0.5
    )


def _treats(view: View) -> Iterator[Drawing]:
    stage, palette, side = Platform.of(view, 680, 400), view.palette, 1 if view.seed % 2 else -1
    yield from strewn(
        view, [sparkle(palette.accent), shape(star(0, 0, 11), palette.accent)], 140, stage.point(0, -300)[1]
    )
    yield _film(stage, view.chance().uniform(0, 6))
    yield stage.halo(-184, 212, darker(palette.second, 0.1))
    for n, x in stage.wings(392, 330):
        tickets = at(_ticket(CREAM), -10, -22, turn=-38), at(_ticket(palette.pop), 12, 6, turn=-12)
        yield stage.put(_popcorn(palette.second), x, 0, 0.6) if n // 2 % 2 else stage.put(tickets, x, -96, flip=x > 0)
    yield stage.put(_reel(), 186 * side, -160, 1.14, turn=15 * view.seed)
    yield stage.put(_clapperboard(), -196 * side, -52, 1.06, turn=-10 * side)
    yield stage.put(_popcorn(velvet(view)), 0, -28, 1.06)
    yield from seats(stage, darker(velvet(view), 0.15))


def _marquee(view: View) -> Iterator[Drawing]:
    spilt = ((30, -34), (66, -16), (112, -26), (24, -78), (150, -14), (70, -62), (40, -190), (84, -240), (28, -290))
    kernels = [at(_kernel(n % 3), x, y, 0.9 - n / 24, turn=40 * n) for n, (x, y) in enumerate(spilt)]
    tickets = at(_ticket(CREAM), 24, -136, 0.9, turn=-52), at(_ticket(view.palette.pop), 48, -96, 0.9, turn=-24)
    yield from flanked(view, [tickets, kernels], [at(_reel(), 10, -30), kernels[6:]], 380)
    deep, top = min(50, headroom(view) - 10), view.area.top
    if deep > 14:
        yield wash(view.full.grown(8)._replace(bottom=top + deep), velvet(view))
        yield rect(view.full.left - 8, top + deep - 2, view.full.width + 16, 5, BRASS)
        lamps = view.across(deep)
        yield shape(joined(disc(x, top + deep / 2, 0.32 * deep) for x in lamps), BRASS, opacity=0.45)
        yield group(circle(x, top + deep / 2, 0.17 * deep, "#ffe9a8") for x in lamps)


SCENERY = Scenery(
    description="Popcorn, a film reel and a clapperboard behind cinema seats",
    backdrop=_projector,
    things=_treats,
    front=_marquee,
    ground="deep",
    edge="straight",
    lettering="extruded",
    palettes=("starlight", "teal", "fete", "plum"),
    pairings=("alfa", "soft-italic", "bowlby"),
)
