"""A basket of painted eggs and a rabbit, in a meadow under blossom."""

from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.plot import Plot, footing, modelled, strewn
from emphasis_core.poster.art.motifs.produce import basket
from emphasis_core.poster.art.motifs.springtime import in_blossom, spring_meadow, spring_sky
from emphasis_core.poster.art.pen import (
    NIGHT,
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
    overlap,
    scallop,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_EGG = "M0-62C28-62 46-18 46 10C46 42 26 58 0 58S-46 42-46 10C-46-18-28-62 0-62Z"
_FUR = "#fffdf8"


@lru_cache(maxsize=16)
def _egg(ink: Ink, pattern: int) -> Group:
    zigzags = "".join(f"M-54 {y}" + "l9-10l9 10" * 6 + "v8" + "l-9-10l-9 10" * 6 + "z" for y in (-26, 2, 30))
    dots = joined(disc(x + y % 2 * 13, 22 * y - 46, 6) for x in range(-52, 52, 26) for y in range(5))
    bands = joined(
        [
            *(f"M-50 {y}q50 20 100 0v9q-50 20-100 0z" for y in (-36, 14)),
            *(disc(x, 2 - x * x / 260, 5) for x in range(-36, 40, 18)),
        ]
    )
    return group(modelled(_EGG, ink, 12, 0.14), shape(overlap(_EGG, (zigzags, dots, bands)[pattern]), _FUR))


@lru_cache(maxsize=4)
def _rabbit(bow: Ink) -> Group:
    ear = (
        modelled("M0 0C-34-40-26-100 0-116C26-100 34-40 0 0Z", _FUR, 7, 0.1),
        shape("M0-16C-16-44-12-84 0-96C12-84 16-44 0-16Z", "#f8b0c0"),
    )
    side = (
        ellipse(42, -10, 30, 14, darker(_FUR, 0.06)),
        line("M10-76Q8-44 22-44T34-76M34-150l36-6M34-143l34 7", "#b9aab0", 2),
        shape("M0-114L32-128V-98Z", bow),
        circle(21, -170, 5, NIGHT),
        circle(33, -153, 8, "#f8b0c0", opacity=0.6),
        line("M0-152q2 12 12 7", "#7a4a50", 2),
    )
    return group(
        footing(74),
        shape(scallop(-66, -34, 22, 7, 1.6), _FUR),
        at(ear, -18, -196, turn=-12),
        at(ear, 18, -196, turn=20),
        modelled("M-36-126C-84-60-70 0-30 0H30C70 0 84-60 36-126Z", _FUR, 14, 0.1),
        modelled("M0-214C40-214 56-176 56-154C56-126 26-116 0-116S-56-126-56-154C-56-176-40-214 0-214Z", _FUR, 9, 0.08),
        side,
        at(side, flip=True),
        circle(0, -113, 7, darker(bow, 0.2)),
        shape("M-7-160H7L0-151Z", "#e8708c", edge="#e8708c"),
    )


def _hunt(view: View) -> Iterator[Drawing]:
    plot, chance = Plot(view), view.chance()
    inks = ("#f0709a", view.brights[1], "#f7b733", "#9a7be0", "#3fbfae", lighter(view.brights[0], 0.15))
    heap = ((-46, -196, -12), (42, -200, 14), (-94, -142, -24), (0, -146, 0), (94, -142, 24))
    eggs = (at(_egg(inks[(n + view.seed) % 6], n % 3), x, y, turn=turn) for n, (x, y, turn) in enumerate(heap))
    yield spring_meadow(plot)
    yield plot.put(_rabbit(inks[5]), -196, -40, 1.04)
    yield plot.put([line("M-134-116C-146-370 146-370 134-116", "#b9783a", 14), eggs, basket()], 56, -32)
    for n, x in enumerate((250, *(x for x in plot.wings(340, 120) if abs(x) < plot.half - 130))):
        yield plot.put(
            [footing(40), at(_egg(inks[(n + 5) % 6], n % 3), 0, -54, turn=chance.uniform(-20, 20))],
            x,
            -40,
            0.6 if n else 0.8,
        )
    yield strewn(view, [ellipse(0, 0, 6, 10, "#f8b0c8")], 12, 12)


SCENERY = Scenery(
    description="A basket of painted eggs and a rabbit under blossom",
    backdrop=spring_sky,
    things=_hunt,
    front=in_blossom,
    palettes=("lemon", "meadow", "lavender", "mint"),
    pairings=("caprasimo", "soft-italic", "fredoka"),
)
