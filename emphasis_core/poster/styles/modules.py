import math
from collections.abc import Iterator
from functools import partial

from emphasis_core.poster.art.motifs.outdoors import wash
from emphasis_core.poster.art.pen import (
    Drawing,
    Ink,
    at,
    circle,
    disc,
    joined,
    polar,
    rect,
    rgb,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.color import contrast
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.layout.kit.sceneries import scenic
from emphasis_core.poster.styles import Style

_QUARTER = "M-50 50V-50A100 100 0 0 1 50 50Z"
_CLEAR = 22


def _tile(kind: int, ink: Ink, other: Ink) -> Drawing:
    """Within a square of side 100 about the origin."""
    match kind:
        case 0:
            return shape(_QUARTER, ink)
        case 1:
            return shape("M-50-50A50 50 0 0 1-50 50ZM0-50A50 50 0 0 1 0 50Z", ink)
        case 2:
            return circle(0, 0, 42, ink), circle(0, 0, 17, other)
        case 3:
            return shape("M-50-50L50 50H-50Z", ink)
        case 4:
            return shape("".join(f"M-50 {-50 + 20 * n}h100v10h-100z" for n in range(5)), ink)
        case 5:
            return shape(joined(disc(25 * x - 37.5, 25 * y - 37.5, 8) for x in range(4) for y in range(4)), ink)
        case 6:
            rings = (
                f"M-50 {50 - r}A{r} {r} 0 0 1 {r - 50} 50h-12.5A{r - 12.5} {r - 12.5} 0 0 0-50 {62.5 - r}Z"
                for r in (100, 75, 50, 25)
            )
            return shape("".join(rings), ink)
        case 7:
            return shape("M-50 50A100 100 0 0 1 50-50A100 100 0 0 1-50 50Z", ink)
    return shape("M0-50A50 50 0 0 0 50 0A50 50 0 0 0 0 50A50 50 0 0 0-50 0A50 50 0 0 0 0-50Z", ink)


def _rosette(inks: list[Ink]) -> Drawing:
    petals = (at(_tile(7, inks[1 + n % 2], inks[0]), *polar(35.35, 90 * n - 45), 0.5, turn=90 * n) for n in range(4))
    return petals, circle(0, 0, 13, inks[3])


def _modules(view: View) -> Iterator[Drawing]:
    area, palette, chance = view.area, view.palette, view.chance()
    bottom = view.floor - 4 if view.details else area.bottom
    rows = max(2, round((bottom - area.top) / min(150, max(105, (bottom - area.top) / 4.4))))
    side = max((bottom - area.top) / rows, max(area.width, area.height) / 40)
    rows, columns = math.ceil((bottom - area.top) / side - 0.02), math.ceil(area.width / side - 0.02)
    left = area.right - columns * side
    cells = {
        (x, y): Box(0, 0, side, side).moved(left + x * side, area.top + y * side)
        for y in range(rows)
        for x in range(columns)
    }
    free = {key for key, box in cells.items() if view.clear(box.grown(_CLEAR))}
    # Nor may a sliver of a column stand in the margin beside them.
    free -= {(0, y) for y in range(rows) if (1, y) not in free}
    # A tile with no neighbour would look lost among the words.
    free = {(x, y) for x, y in free if {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & free}
    inks: list[Ink] = [palette.accent, palette.pop, palette.second, palette.ink]
    large = [
        (x, y)
        for x, y in sorted(free, reverse=True)
        if {(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= free and cells[x, y].left > area.left - 1
    ]
    feature = large[min(len(large) - 1, 1 + view.seed % 3)] if (len(free) > 9 or view.picture) and large else None
    kinds = chance.sample(range(9), 9)
    for x, y in sorted(free):
        box, turn = cells[x, y], 90 * chance.randrange(4)
        ground, ink = inks[(x + 2 * y + view.seed) % 4], inks[(x + 2 * y + view.seed + chance.choice((1, 3))) % 4]
        frontier = any(key in cells and key not in free for key in ((x - 1, y), (x, y + 1), (x, y - 1)))
        if frontier and (x + y) % 2:
            yield at(_tile((0, 3, 7)[chance.randrange(3)], ground, ink), *box.center, side / 100, turn=turn)
            continue
        sides = zip(box.grown(0.9), area, view.full, (-1, -1, 1, 1), strict=True)
        yield wash(Box(*(outer if (edge - trim) * sign > -1 else edge for edge, trim, outer, sign in sides)), ground)
        yield at(
            _tile(kinds[(x + 4 * y) % 9], palette.paper if chance.random() < 0.45 else ink, ground),
            *box.center,
            side / 100,
            turn=turn,
        )
    ground = max(inks[:3], key=lambda ink: contrast(rgb(ink), palette.paper))
    emblem = at(view.emblem(palette.paper, ground), scale=0.34) if view.picture else None
    whole = [cells[key] for key in sorted(free, reverse=True) if cells[key].left > area.left - 1]
    if feature:
        corner = cells[feature]
        rosette = rect(-50, -50, 100, 100, inks[0]), _rosette([*inks[:3], palette.paper])
        plaque = rect(-50, -50, 100, 100, inks[1]), shape("M-50 50V0A50 50 0 1 1 0 50Z", ground), emblem
        yield at(plaque if emblem else rosette, corner.right, corner.bottom, side / 50)
    elif emblem and whole:
        yield at([rect(-50, -50, 100, 100, ground), emblem], *whole[0].center, side / 100)


_SCENERY = Scenery(things=_modules, layout="table", emblem=True, ground="deep", edge="straight", lettering="plain")

STYLE = Style(
    description="A grid of geometric tiles, which gives way to the words",
    arrange=partial(scenic, scenery=_SCENERY),
    suits={
        "event": 1.05,
        "advert": 1.08,
        "message": 0.85,
        "notice": 0.8,
        "list": 0.85,
        "table": 0.75,
        "offer": 0.6,
        "quote": 0.6,
    },
    tones={"plain": 0.12, "elegant": -0.15, "solemn": -0.7, "warm": -0.1},
    pairings=("jost", "bricolage", "inter"),
    palettes=("primary", "clay", "harbour", "lavender", "midnight", "mint"),
    align="start",
    pictured=False,
    parted=True,
)
