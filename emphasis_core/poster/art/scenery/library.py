"""A great open book out of which a landscape rises, between piles of books."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from emphasis_core.poster.art.motifs.outdoors import cloud, sparkle, tree
from emphasis_core.poster.art.motifs.plants import leaf
from emphasis_core.poster.art.motifs.plot import Plot, footing, modelled, strewn
from emphasis_core.poster.art.motifs.uplands import conifer, gull
from emphasis_core.poster.art.pen import (
    CREAM,
    GOLD,
    NIGHT,
    WOOD,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    group,
    lighter,
    line,
    rect,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_PAGE = "#fffaf0"


@lru_cache(maxsize=4)
def _open_book(cover: Ink) -> Group:
    text = "".join(
        f"M{22 + n * 0.5} {-84 + 11 * n}Q90 {-118 + 12 * n} {186 + 6 * n} {-102 + 11.5 * n}" for n in range(5)
    )
    half = (
        shape("M-1-70L232-84L268-4L34 2Q20 14-1 14Z", cover),
        shape("M0-90L216-108L252-16Q100-34 0 0Z", "#e6d3ae"),
        line("M0-4Q100-42 248-23M0-8Q100-50 244-30", "#bfa679", 1.3),
        shape("M0-96Q70-146 204-120L240-38Q90-66 0-12Z", _PAGE),
        line(text, "#b9ac98", 3),
    )
    return group(
        footing(270),
        half,
        at(half, flip=True),
        shape("M0-96Q16-108 36-115V-31Q16-22 0-12Z", WOOD, opacity=0.14),
        shape("M-4-92h9Q4-20 22 26L10 20L2 30Q-8-20-4-92Z", GOLD),
    )


@lru_cache(maxsize=4)
def _story(roof: Ink, flag: Ink) -> Group:
    def turret(x: float, top: float, half: float) -> Drawing:
        return (
            modelled(f"M{x - half} -40V{top}h{2 * half}V-40Z", CREAM, 0.6 * half, 0.14),
            modelled([(x - half - 6, top), (x, top - 2.7 * half), (x + half + 6, top)], roof, 0.6 * half),
            rect(x - 4, top + 12, 8, 17, "#34406b", corner=4),
            shape(f"M{x} {top - 2.7 * half + 2}v-17l20 6-18 6z", flag),
        )

    return group(
        shape("M-186 0Q-130-104-40-50Q70-130 190 0Z", "#5fa596"),
        (at(conifer("#2b7a5c"), x, y, size) for x, y, size in ((-104, -44, 0.5), (-146, -18, 0.42), (150, -20, 0.5))),
        turret(0, -166, 22),
        rect(-50, -112, 100, 80, "#f0e0c0"),
        shape("".join(f"M{x} -111v-9h10v9z" for x in range(-32, 32, 18)), "#f0e0c0"),
        turret(-52, -124, 17),
        turret(52, -134, 17),
        shape("M-14-44v-28a14 14 0 0 1 28 0v28z", "#34406b"),
        at(tree("#74b356"), 104, -34, 0.75),
        shape("M-170 0Q0-104 170 0L0 40Z", "#8cc35c"),
        shape("M-9-52Q-30-20-6 10H18Q-6-24 9-52Z", "#f5dfa0"),
    )


@lru_cache(maxsize=32)
def _volume(ink: Ink, length: int, thick: int, *, spine: bool) -> Group:
    """Lying flat."""
    left, cover = -length / 2, rect(-length / 2, -thick, length, thick, ink, corner=6)
    if not spine:
        leaves = "".join(f"M{left + 22} {-thick * n / 4}H{-left - 2}" for n in (1.4, 2, 2.6))
        return group(
            cover, rect(left + 9, 5 - thick, length - 9, thick - 10, _PAGE, corner=3), line(leaves, "#d5c39f", 1.2)
        )
    bands = "".join(f"M{side * (left + gap)} {2 - thick}v{thick - 4}" for side in (-1, 1) for gap in (14, 22))
    return group(
        cover,
        rect(left + 2, -9, length - 4, 8, darker(ink, 0.18), corner=4),
        line(bands, "#ffd98a", 3),
        rect(-26, -0.72 * thick, 52, 0.42 * thick, CREAM, corner=3),
    )


@lru_cache(maxsize=2)
def _cat(fur: Ink) -> Group:
    """Asleep."""
    return group(
        modelled("M-44 0C-56-62 62-76 60-10Q58 0 46 0Z", fur, 9),
        line("M0-48l-3 16M18-49l-4 17M35-43l-6 15", darker(fur, 0.25), 5),
        line("M54-8C74 6 56 30 64 48", fur, 13),
        shape("M-66-22L-68-56L-48-43H-36L-18-56L-17-22Q-18 0-42 0T-66-22Z", lighter(fur, 0.15)),
        line("M-58-22q5 5 10 0M-36-22q5 5 10 0M-44-13l2 2l2-2", NIGHT, 2),
    )


def _pile(inks: Sequence[Ink], count: int, chance: Random, top: Drawing) -> Group:
    books, y = [], 0
    for n in range(count):
        thick = chance.choice((28, 34, 40))
        volume = _volume(inks[n % len(inks)], chance.choice((130, 146, 160)), thick, spine=n % 3 != 1)
        books.append(at(volume, chance.uniform(-10, 10), y))
        y -= thick
    return group(footing(90), books, at(top, 0, y))


def _light(view: View) -> Iterator[Drawing]:
    plot = Plot(view, 760)
    yield plot.halos(0, -150, plot.daylight, 250)


def _reading(view: View) -> Iterator[Drawing]:
    plot, chance, palette = Plot(view, 760), view.chance(), view.palette
    inks = (view.brights[0], "#2f7f86", view.brights[1], "#34508c", "#e9a23b", "#b23a48")
    plant = at(
        [
            [at(leaf("#3f9d62", 28), 0, -36, 0.8, turn=turn) for turn in (-62, 55, -28, 22, -2)],
            modelled("M-26-44H26L19 0H-19Z", "#d9774e", 10),
        ]
    )
    yield plot.put(circle(0, -176, 200, palette.pop))
    yield plot.put(
        [at(cloud(CREAM), -140, -250, 0.5), at(cloud(CREAM), 150, -215, 0.42), at(gull("#34406b"), 112, -292, 0.8)]
    )
    yield plot.band(-62, plot.hazy("#c98a4b"))
    yield plot.put(
        line(
            "".join(f"M{x} {-48 + 13 * (n % 3)}h120" for n, x in enumerate(plot.row(90))),
            darker(plot.hazy("#c98a4b"), 0.12),
            2,
        )
    )
    for n, x in enumerate(x for x in plot.wings(355, 175) if abs(x) < plot.half - 210):
        yield plot.put(_pile(inks[n % 3 :], 3 + n % 3, chance, None), x, -50)
    for side, top in ((-1, plant), (1, _cat("#ee9440"))):
        x = side * max(320, plot.half - 84)
        room = (plot.point(0, -46)[1] - view.ceiling(plot.point(x - 90, 0)[0], plot.point(x + 90, 0)[0])) / plot.scale
        yield plot.fitted(_pile(inks[::side], max(2, min(9 - side, int((room - 110) / 35))), chance, top), x, -46, 1)
    yield plot.put([at(_story(inks[-1], inks[3]), 0, -92), _open_book(view.brights[1])], 0, -26, 1.06)
    yield strewn(view, [at(sparkle(palette.pop), scale=size) for size in (1, 2)], 14, 16, turn=0)


SCENERY = Scenery(
    description="An open book with a castle rising from it, between piles of books",
    backdrop=_light,
    things=_reading,
    ground="deep",
    edge="straight",
    lettering="plain",
    palettes=("teal", "fete", "starlight", "cream"),
    pairings=("fraunces", "soft-italic", "abril"),
)
