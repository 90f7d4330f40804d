"""A beach in summer: a parasol and a deckchair, huts, a lighthouse and sails."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from emphasis_core.poster.art.motifs.plot import Plot, footing, modelled, strewn
from emphasis_core.poster.art.motifs.uplands import gull
from emphasis_core.poster.art.pen import (
    CREAM,
    NIGHT,
    WOOD,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    disc,
    ellipse,
    group,
    joined,
    line,
    overlap,
    polar,
    rect,
    shape,
    star,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_SAND = "#fbdf9e"


@lru_cache(maxsize=4)
def _parasol(ink: Ink) -> Group:
    edges = [-170 + 340 * n / 6 for n in range(7)]
    gores = (
        shape(
            f"M0-310Q{0.8 * a} -304 {a} -222Q{(a + b) / 2} -198 {b} -222Q{0.8 * b} -304 0-310Z",
            darker("#ffffff" if n % 2 else ink, 0.08 * (n > 3)),
        )
        for n, (a, b) in enumerate(pairwise(edges))
    )
    return group(line("M0 0V-320", WOOD, 7), gores)


@lru_cache(maxsize=4)
def _deckchair(ink: Ink) -> Group:
    def sling(x: float, width: float) -> str:
        down = f"M{x} -150h{width}C{x + width + 16} -70 {x + width + 40} -34  {x + width + 106} -56"
        return f"{down}h{-width}C{x + 40} -34 {x + 16} -70 {x} -150Z"

    return group(
        line("M-12-156L84-6M104-58L-24-6", darker(WOOD, 0.1), 6),
        (shape(sling(-72 + 12 * n, 12), CREAM if n % 2 else ink) for n in range(5)),
        line("M-76-154L26 0M40-56L-84 0M-54-120L-72-6M-76-152H-10M36-56H102", "#b9743a", 7),
    )


@lru_cache(maxsize=8)
def _hut(ink: Ink) -> Group:
    wall = "M-50 0V-100L0-140L50-100V0Z"
    return group(
        footing(60),
        shape(wall, CREAM),
        shape(overlap(wall, "".join(f"M{x} 0v-150h11V0z" for x in range(-50, 50, 22))), ink),
        rect(-21, -78, 42, 78, darker(ink, 0.3), corner=3),
        circle(0, -104, 10, CREAM),
        circle(12, -38, 3, CREAM),
        line("M-58-96L0-143L58-96", darker(ink, 0.4), 8),
    )


@lru_cache(maxsize=4)
def _lighthouse(ink: Ink) -> Group:
    tower = "M-36-24L-22-210H22L36-24Z"
    return group(
        shape(tower, "#ffffff"),
        shape(overlap(tower, "M-40-66h80v-36h-80zM-40-138h80v-36h-80z"), ink),
        shape("M14-24L8-210H22L36-24Z", NIGHT, opacity=0.14),
        rect(-17, -246, 34, 36, "#ffe27a"),
        line("M-17-246v34M0-246v34M17-246v34M-30-211H30M-30-224H30M-30-224v13M30-224v13", "#27305a", 3),
        shape("M-25-245Q-18-268 0-272Q18-268 25-245Z", ink),
        modelled("M-110 6L-84-18L-52-22L-34-40L30-36L70-44L130 6Z", "#6d7f96", 22),
    )


@lru_cache(maxsize=4)
def _yacht(ink: Ink) -> Group:
    return group(
        shape("M-3-20V-124Q-36-80-52-20Z", "#ffffff"),
        shape("M3-20V-108Q40-66 42-20Z", ink),
        shape("M-54-14H54L38 2H-42Z", "#27305a"),
    )


@lru_cache(maxsize=4)
def _beach_ball(inks: Sequence[Ink]) -> Group:
    ball = disc(0, 0, 40)
    gores = (
        overlap(ball, [(-10, -16), polar(130, 120 * n, -10, -16), polar(130, 120 * n + 60, -10, -16)]) for n in range(3)
    )
    return group(
        modelled(ball, "#ffffff", 9),
        (shape(gore, ink) for gore, ink in zip(gores, inks, strict=False)),
        circle(-10, -16, 7, "#ffffff"),
    )


@lru_cache(maxsize=4)
def _sandcastle(flag: Ink) -> Group:
    def tower(x: float, top: float) -> Group:
        return modelled(f"M{x - 26} 0L{x - 20} {top}h9v8h7v-8h8v8h7v-8h9L{x + 26} 0Z", "#eab765", 11)

    return group(
        footing(76),
        line("M0-90V-132", WOOD, 2.5),
        shape("M1-132l28 9-28 9z", flag),
        tower(0, -96),
        tower(-42, -58),
        tower(42, -58),
        shape("M-11 0v-20a11 11 0 0 1 22 0V0Z", WOOD),
    )


def _sky(view: View) -> Iterator[Drawing]:
    plot = Plot(view, 780)
    yield plot.halos(90, -225, plot.daylight)
    yield plot.clouds()


def _beach(view: View) -> Iterator[Drawing]:
    plot, inks, chance = Plot(view, 780), view.brights, view.chance()
    yield plot.put(circle(90, -232, 112, view.palette.pop))
    yield plot.band(-224, plot.hazy("#1f7fbf"))
    yield plot.fitted(_lighthouse(inks[0]), plot.half - 66, -200, 1.15)
    for n, blue in enumerate(("#2a9fd0", "#58c4d8")):
        yield plot.roll(-194 + 32 * n, 4, 130 + 40 * n, n, plot.hazy(blue))
    glints = "".join(f"M{x} {chance.uniform(-214, -150):.0f}q9 6 18 0q9 6 18 0" for x in plot.row(64))
    yield plot.put(line(glints, "#ffffff", 2.5, opacity=0.7))
    for n, x in enumerate(x for x in (110, *plot.wings(400, 260)) if abs(x) < plot.half - 200):
        yield plot.put(_yacht(inks[n % 2]), x, -186, 0.5 if n else 0.85)
    phase = chance.uniform(0, 6)
    yield plot.roll(-134, 9, 300, phase, plot.hazy("#ffffff"))
    yield plot.roll(-122, 8, 420, phase, plot.hazy(_SAND))
    yield plot.put(shape(joined(disc(x, chance.uniform(-100, -20), 1.8) for x in plot.row(16)), "#d9a858"))
    huts = [-plot.half + 40 + 100 * n for n in range(max(1, min(4, int((plot.half - 230) / 100))))]
    yield (plot.put(_hut(inks[(n + 1) % 3]), x, -92, 0.84) for n, x in enumerate(huts))
    yield plot.put(ellipse(-100, -44, 150, 15, "#b9743a", opacity=0.3))
    yield plot.put(_parasol(inks[0]), -165, -44, turn=13)
    yield plot.put(_deckchair(inks[1]), -70, -36, 0.95)
    yield plot.put([footing(36), at(_beach_ball(inks), 0, -40)], 112, -36)
    yield plot.put(_sandcastle(inks[0]), 262, -40)
    for x in plot.wings(400, 150):
        yield plot.put(shape(star(0, 0, 20, 5, 0.45), "#f0704a", edge="#f0704a", weight=5), x, -50, turn=x)
    yield strewn(view, [gull(view.palette.ink)], 5, 28, turn=15)


SCENERY = Scenery(
    description="A beach with a parasol, huts and a lighthouse",
    backdrop=_sky,
    things=_beach,
    ground="bright",
    edge="wave",
    palettes=("meadow", "fete", "lemon", "harbour"),
    pairings=("caprasimo", "soft-italic", "shrikhand"),
)
