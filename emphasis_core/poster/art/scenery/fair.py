"""A village fair: tents between a helter-skelter and a big wheel, under bunting."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from emphasis_core.poster.art.motifs.outdoors import CORD, bunting, cloud, hill, hill_top, rays, tree, walker, wash
from emphasis_core.poster.art.motifs.plants import wildflowers
from emphasis_core.poster.art.pen import (
    CREAM,
    GOLD,
    Drawing,
    Ink,
    at,
    circle,
    disc,
    ellipse,
    group,
    joined,
    lighter,
    line,
    linear,
    mix,
    overlap,
    polar,
    rect,
    shape,
    star,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_SHADE, _DOOR = "#40160f", "#3a1b22"


def _scale(view: View) -> float:
    """One scale serves the whole scene. Spare width adds tents, and nothing stretches."""
    return view.scale(820, 350)


def _green(view: View, green: Ink) -> Ink:
    """At dusk on dark paper."""
    return mix(green, view.palette.paper, 0.4 if view.palette.dark else 0.05)


@lru_cache(maxsize=16)
def _tent(ink: Ink, half: float) -> Group:
    """250 tall."""
    step = 2 * half / 9
    xs = [-half + n * step for n in range(9)]
    walls = [[(0.92 * x, -95), (0.92 * (x + step), -95), (0.97 * (x + step), 0), (0.97 * x, 0)] for x in xs]
    roofs = [
        f"M0-215Q{0.3 * x} -135 {x} -98a{step / 2} {step / 2.1} 0 0 0 {step} 0Q{0.3 * (x + step)} -135 0-215Z"
        for x in xs
    ]
    return group(
        ellipse(14, 2, 1.15 * half, 11, "#10402a", opacity=0.25),
        (shape(wall, CREAM if n % 2 else ink) for n, wall in enumerate(walls)),
        rect(-0.92 * half, -96, 1.84 * half, 30, _SHADE, opacity=0.22),
        shape("M0-92Q-12-30-46 0H46Q12-30 0-92Z", _DOOR),
        shape("M0-92Q-12-30-46 0L-50-34Q-18-52 0-92ZM0-92Q12-30 46 0L50-34Q18-52 0-92Z", GOLD),
        (shape(roof, CREAM if n % 2 else ink) for n, roof in enumerate(roofs)),
        shape(f"M0-215Q{0.3 * half} -135 {half} -98H{0.42 * half}Q{0.12 * half} -140 0-215Z", _SHADE, opacity=0.13),
        line("M0-213V-252", CORD, 3),
        shape("M1-252q12-5 22 1t24 3q-12 10-24 8t-22 6z", ink),
    )


@lru_cache(maxsize=8)
def _wheel(frame: Ink, inks: Sequence[Ink]) -> Group:
    """344 wide and 346 tall."""
    spokes = "".join("M0 0L{:.1f} {:.1f}".format(*polar(152, 30 * n)) for n in range(12))
    cars = (
        at(
            [
                line("M-14 9V22M14 9V22", frame),
                shape("M-19 9Q0-11 19 9ZM-19 21H19Q19 39 0 39T-19 21Z", inks[n % len(inks)]),
            ],
            *polar(152, 30 * n),
        )
        for n in range(12)
    )
    wheel = (
        line(joined([spokes, disc(0, 0, 125), disc(0, 0, 61)]), frame, 2.5),
        line(disc(0, 0, 152), frame, 6),
        shape(joined(disc(*polar(138, 10 * n), 3) for n in range(36)), frame),
        cars,
        circle(0, 0, 20, inks[0]),
        shape(star(0, 0, 13), CREAM),
    )
    return group(line("M-68 0L0-190L68 0M-46-61H46", frame, 8), at(wheel, 0, -190))


@lru_cache(maxsize=8)
def _helter_skelter(ink: Ink, slide: Ink) -> Group:
    """130 wide and 396 tall."""
    tower = "M-58 0L-32-270H32L58 0Z"
    turns = [(44 + 9 * n, -240 + 80 * n) for n in range(3)]
    return group(
        shape(tower, CREAM),
        shape(overlap(tower, "".join(f"M{24 * n - 60} 0h12L{13 * n - 26} -270h-7Z" for n in range(6))), ink),
        shape("M22 0L12-270H32L58 0Z", _SHADE, opacity=0.15),
        (
            shape(f"M{x} {y}Q{0.6 * x} {y + 30} {-x - 5} {y + 46}v22Q{0.7 * x} {y + 54} {x} {y + 22}Z", slide)
            for x, y in turns
        ),
        (line(f"M{x} {y}Q{0.6 * x} {y + 30} {-x - 5} {y + 46}", GOLD, 4) for x, y in turns),
        rect(-30, -310, 60, 40, _DOOR),
        (rect(x, -310, 6, 40, CREAM) for x in (-32, -12, 7, 26)),
        rect(-42, -282, 84, 16, slide, corner=3),
        shape("M-48-308Q-12-326 0-366Q12-326 48-308Z", ink),
        line("M0-364V-394", CORD, 3),
        shape("M1-394l30 8-30 9z", slide),
    )


def _sky(view: View) -> Iterator[Drawing]:
    palette, scale = view.palette, _scale(view)
    sun = view.middle, view.floor - 250 * scale
    yield wash(
        view.full._replace(bottom=view.floor),
        linear((0, view.area.top), (0, sun[1]), palette.paper, mix(palette.paper, palette.pop, 0.45)),
    )
    yield rays(sun, view.full.width + view.full.height, palette.away(0.7), opacity=0.45)
    for x in view.across(430 * scale, 0.5):
        yield at(
            cloud(lighter(palette.paper, 0.2 if palette.dark else 0.85)),
            x,
            sun[1] - 45 * scale,
            0.8 * scale,
            flip=x < view.middle,
        )


def _land(view: View) -> Iterator[Drawing]:
    scale, middle, phase = _scale(view), view.middle, view.chance("hills").uniform(0, 6)
    yield circle(middle, view.floor - 250 * scale, 96 * scale, view.palette.pop)
    for n, (level, green, dark) in enumerate(
        ((272, "#8fc2ae", "#6aa896"), (232, "#c5d06a", "#4e9a5c"), (172, "#7dbb58", ""))
    ):
        roll = view.floor - level * scale, 20 * scale, (1100 + 300 * n) * scale, phase + 2.6 * n
        yield hill(view, *roll, _green(view, green))
        for x in view.across(410 * scale, 0.4 + 0.1 * n) if dark else ():
            for step in range(3 - n):
                place = x + step * (22 + 10 * n) * scale
                yield at(
                    tree(_green(view, dark), slim=step == 1),
                    place,
                    hill_top(view, *roll, place) + 9 * scale,
                    (0.27 + 0.2 * n) * scale,
                )
    path = "M-24-100Q-70-50-200 6H200Q60-50 26-100Z"
    yield at(shape(path, _green(view, "#f5dfa0")), middle, view.floor, scale)


def _landmark(view: View, half: float, height: float, base: float, side: int) -> tuple[float, float]:
    """Its place at one edge of the page, and the largest scale at which it clears the words above it."""
    size = min(1.6 * _scale(view), view.area.width / 900)
    while True:
        x = view.middle + side * (view.area.width / 2 - half * size - (50 if side < 0 else -6))
        if size < 0.1 or base - height * size > view.ceiling(x - half * size, x + half * size):
            return x, size
        size *= 0.96


def _fair(view: View) -> Iterator[Drawing]:
    scale, middle, floor, chance = _scale(view), view.middle, view.floor, view.chance()
    inks = view.brights
    yield from _land(view)
    (left, tower), (right, wheel) = (
        _landmark(view, 65, 396, floor - 90 * scale, -1),
        _landmark(view, 172, 346, floor - 116 * scale, 1),
    )
    yield at(_wheel(view.palette.ink, inks[:3]), right, floor - 116 * scale, wheel)
    yield at(_helter_skelter(*inks[:2]), left, floor - 90 * scale, tower)
    for side, reach in ((-1, middle - left - 50 * tower), (1, right - middle - 60 * wheel)):
        count, last = max(1, int((reach / scale - 115) / 205)), (middle, floor - 290 * scale)
        for n in range(count):
            x = middle + side * (150 + max(180, (reach / scale - 140) / count) * (n + 0.46)) * scale
            size, base = (0.7, 0.58, 0.76)[n % 3] * scale, floor - (94 + n % 2 * 14) * scale
            top = x, base - 213 * size
            yield bunting(min(last, top), max(last, top), 24 * scale, 11, inks, plain=True)
            yield at(_tent(inks[(1 + n + (side > 0) + view.seed) % 4], 135), x, base, size)
            last = top
    yield at(_tent(inks[0], 160), middle, floor - 78 * scale, scale)
    for n, x in enumerate(view.across(168 * scale, 0.4)):
        x, y = x + chance.uniform(-24, 24) * scale, floor - chance.uniform(30, 46) * scale
        yield at(walker(chance, inks[n % 4]), x, y, 0.86 * scale, flip=x > middle)
        child = walker(chance, inks[(n + 2) % 4], None if n % 2 else inks[n // 2 % 3])
        yield at(child, x + 31 * scale, y, (0.56, 0.8)[n % 2] * scale, flip=x > middle)


def _trimmings(view: View) -> Iterator[Drawing]:
    area, inks = view.area, view.brights
    drop = min(110, min((box.top for box in view.words), default=200) - area.top - 12)
    swags = max(2, round(area.width / max(drop, 30) / 4.6))
    for n in range(swags):
        start, end = (area.left + area.width * step / swags for step in (n, n + 1))
        yield bunting((start, area.top - 2), (end, area.top - 2), 0.3 * drop, 8, inks[n % 4 :] + inks[: n % 4])
    # Flowers take whatever margin the details leave.
    margin = min(view.details.left - area.left, area.right - view.details.right) if view.details else 200
    size = min((margin - 16) / 200, (area.bottom - view.floor + 60) / 380, 1.1)
    for x in (area.left, area.right) if size > 0.3 else ():
        yield at(wildflowers("#2f8452", inks[0], view.palette.pop), x, area.bottom, size, flip=x > area.left)


SCENERY = Scenery(
    description="A village fair with tents, a big wheel and bunting",
    backdrop=_sky,
    things=_fair,
    front=_trimmings,
    palettes=("fete", "lemon", "starlight", "harbour"),
    pairings=("caprasimo", "soft-italic", "alfa"),
)
