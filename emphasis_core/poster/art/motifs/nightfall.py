"""Stars, and lamps that hang from the top of the page."""

from collections.abc import Iterator, Sequence
from itertools import product

from emphasis_core.poster.art.motifs.outdoors import sparkle
from emphasis_core.poster.art.motifs.plot import strewn
from emphasis_core.poster.art.pen import Ink, at, circle, group, line
from emphasis_core.poster.art.view import View
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.scene.items import Group


def starlit(view: View, count: int = 26) -> Iterator[Group]:
    ink = view.palette.pop
    return strewn(
        view,
        [at(sparkle(ink), scale=1.6), circle(0, 0, 3, ink), sparkle(ink), circle(0, 0, 3.5, ink)],
        count,
        12,
        turn=0,
    )


def hanging(view: View, lamps: Sequence[Group], cord: Ink) -> Iterator[Group]:
    """Lamps about 200 long, which hang from their origin. They take the room beside the words, from the edges in."""
    area, taken = view.area, list[Box]()
    depth = view.window.top + 0.3 * view.window.height - area.top
    for side, edge in ((1, area.left), (-1, area.right)):
        for n, (inset, drop, most) in enumerate(((52, 0.5, 1.0), (150, 0.08, 0.85), (250, 0.04, 0.55))):
            x, lamp = edge + side * inset, lamps[(n + view.seed) % len(lamps)]
            for size, share in product((most * 0.85**step for step in range(5)), (1, 1.4, 0.55, 0.05)):
                placed = at(lamp, x, y := area.top + drop * share * depth, size)
                string = Box(x - 1, view.full.top, x + 1, y)
                free = all(
                    view.clear(box) and not any(map(box.touches, taken)) for box in (placed.box.grown(6, 0), string)
                )
                if free and size > 0.34 and placed.box.bottom < area.top + depth and inset < 0.3 * area.width:
                    taken += [placed.box, string]
                    yield group(line([(x, view.full.top), (x, y)], cord, 2.5), placed)
                    break
