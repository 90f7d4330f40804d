"""What is drawn around a whole layout: borders, wallpaper, a wreath, bunting, stripes and tiles."""

import math
from dataclasses import replace
from itertools import pairwise

from emphasis_core.poster.color import Color, contrast, mix
from emphasis_core.poster.geometry import Box, Point, Polygon, arc, rectangle, star
from emphasis_core.poster.geometry import frame as bars
from emphasis_core.poster.layout.kit.core import Art, Frame, Laid, Mark
from emphasis_core.poster.layout.kit.fit import boxes_of
from emphasis_core.poster.layout.kit.slots import motif, motifs
from emphasis_core.poster.scene.items import Fill, Group, Shape
from emphasis_core.poster.scene.paths import rounded_box, through

_WOOD: Color = (176, 124, 74)


def hairlines(frame: Frame, box: Box, marks: list[Mark]) -> list[Mark]:
    short = frame.stage.page.short
    outer = frame.stage.page.grown(-0.04 * short)
    return [
        Fill((*bars(outer, 0.003 * short), *bars(outer.grown(-0.012 * short), 0.0012 * short)), frame.palette.accent)
    ]


def thin_border(frame: Frame, box: Box, marks: list[Mark]) -> list[Mark]:
    return _border(frame, 0.004)


def heavy_border(frame: Frame, box: Box, marks: list[Mark]) -> list[Mark]:
    return _border(frame, 0.008 if frame.stage.low_ink else 0.014)


def _border(frame: Frame, weight: float) -> list[Mark]:
    short = frame.stage.page.short
    path = rounded_box(frame.stage.page.grown(-0.042 * short), 0.03 * short)
    return [Shape(path, stroke=frame.palette.accent, weight=weight * short)]


def wooden_border(frame: Frame, box: Box, marks: list[Mark]) -> list[Mark]:
    stage = frame.stage
    if stage.low_ink:
        return thin_border(frame, box, marks)
    bleed, short = stage.page.left - stage.full.left, stage.page.short
    return [
        Fill(bars(stage.full, bleed + 0.036 * short), mix(_WOOD, (0, 0, 0), 0.4)),
        Fill(bars(stage.full, bleed + 0.03 * short), _WOOD),
    ]


def stripes(frame: Frame, box: Box, marks: list[Mark]) -> list[Mark]:
    """Hazard tape along the top and the bottom."""
    stage = frame.stage
    page, full, depth = stage.page, stage.full.grown(1), (0.03 if stage.low_ink else 0.052) * stage.page.short
    step, result = 2.4 * depth, list[Mark]()
    for top, bottom in ((full.top, page.top + depth), (page.bottom - depth, full.bottom)):
        skew = bottom - top
        xs = (full.left - skew + n * step for n in range(math.ceil((full.width + skew) / step)))
        tape = tuple(((x + skew, top), (x + skew + step / 2, top), (x + step / 2, bottom), (x, bottom)) for x in xs)
        result.append(Fill(tape, frame.palette.ink))
    return result


def _bright(frame: Frame) -> list[Color]:
    palette = frame.palette
    colors = dict.fromkeys(
        (palette.accent, palette.pop, palette.second, palette.ink if palette.dark else palette.accent)
    )
    return [color for color in colors if contrast(color, palette.paper) > 1.15] or [palette.ink]


def wallpaper(frame: Frame, box: Box, marks: list[Mark]) -> list[Mark]:
    """The subject's pictures in a half-drop pattern, or dots and stars, wherever the card lets them show."""
    stage, chance, colors = frame.stage, frame.stage.chance("wallpaper"), _bright(frame)
    names = (stage.picture, *motifs(stage)[:2]) if stage.picture and motifs(stage) else ()
    card = next(boxes_of(marks), box)
    step = max(14.5 * stage.unit, max(stage.page.width, stage.page.height) / 16)
    columns, rows = max(1, round(stage.page.width / step)), max(1, round(stage.page.height / step))
    across, down = (stage.page.width - 13 * stage.unit) / columns, (stage.page.height - 13 * stage.unit) / rows
    # An arched card leaves its upper corners free.
    rise = card.width * (not stage.wide and frame.zoom >= 0.55)
    hidden = (card._replace(top=card.top + 0.11 * rise), card.grown(-0.14 * rise, 0))
    result: list[Mark] = []
    for row in range(rows + 1):
        for column in range(columns + 1):
            x = 6.5 * stage.unit + column * across + chance.uniform(-0.7, 0.7) * stage.unit
            y = 6.5 * stage.unit + row * down + chance.uniform(-0.7, 0.7) * stage.unit
            turn, number = chance.uniform(-24, 24), column + 3 * row
            if any(Box(x, y, x, y).grown(2.5 * stage.unit).touches(each) for each in hidden):
                continue
            side = (7 if stage.low_ink else 9) * stage.unit
            if names:
                result.append(motif(frame, names[(column + row) % len(names)], (x, y), side, turn))
            else:
                shape = (
                    star((x, y), 0.42 * side, 0.2 * side, 5, turn) if (row + column) % 2 else arc((x, y), 0.2 * side)
                )
                result.append(Fill((shape,), colors[number % len(colors)]))
    return result


def wreath(frame: Frame, box: Box, marks: list[Mark]) -> list[Mark]:
    """Sprigs and blossom along a rounded outline. Any that would touch the text is left out."""
    stage, palette = frame.stage, frame.palette
    taken = [each.grown(0.6 * stage.unit) for each in boxes_of(marks)]
    ring = box.grown(0.5 * stage.unit)
    (x, y), power = ring.center, 2 / (3.1 if stage.copy.detail_length < 150 else 5.5)
    points: list[Point] = []
    for n in range(361):
        cos, sin = math.cos(math.radians(n - 90)), math.sin(math.radians(n - 90))
        points.append(
            (
                x + math.copysign(abs(cos) ** power, cos) * ring.width / 2,
                y + math.copysign(abs(sin) ** power, sin) * ring.height / 2,
            )
        )
    lengths = [0.0]
    for a, b in pairwise(points):
        lengths.append(lengths[-1] + math.dist(a, b))
    count = 2 * min(45, round(lengths[-1] / (11 * stage.unit)))
    leaf = mix(palette.paper, palette.accent, 0.62 if palette.dark else 0.55)
    leaves: list[tuple[Polygon, Color]] = []
    at = 0
    for n in range(count):
        while lengths[at + 1] < lengths[-1] * n / count:
            at += 1
        (x0, y0), (x1, y1) = points[at], points[at + 1]
        share = (lengths[-1] * n / count - lengths[at]) / (lengths[at + 1] - lengths[at])
        here, heading = (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share), math.atan2(y1 - y0, x1 - x0)
        if any(Box(*here, *here).grown(5 * stage.unit).touches(each) for each in taken):
            continue
        size = (0.75 if stage.low_ink else 1) * stage.unit
        leaves += [
            (
                _leaf(here, heading + side * 0.62, 6.2 * size),
                leaf if (n + (side > 0)) % 2 else mix(leaf, palette.paper, 0.4),
            )
            for side in (-1, 1)
        ]
        if n % 6 == 0:
            petals = [
                (
                    arc((here[0] + 1.9 * size * math.cos(a), here[1] + 1.9 * size * math.sin(a)), 1.55 * size),
                    palette.pop,
                )
                for a in (heading + k * math.tau / 5 for k in range(5))
            ]
            leaves += [
                *petals,
                (
                    arc(here, 1.1 * size),
                    palette.accent if contrast(palette.accent, palette.pop) > 1.5 else palette.paper,
                ),
            ]
    return [Fill((polygon,), color) for polygon, color in leaves]


def _leaf(base: Point, angle: float, length: float) -> Polygon:
    cos, sin = math.cos(angle), math.sin(angle)
    spine = [(n / 8, 0.19 * math.sin(math.pi * n / 8)) for n in range(9)]
    outline = [*spine, *((t, -w) for t, w in reversed(spine[1:-1]))]
    return tuple((base[0] + length * (t * cos - w * sin), base[1] + length * (t * sin + w * cos)) for t, w in outline)


def tiles(frame: Frame, width: float) -> Laid:
    """A row of geometric shapes along the bottom of the page. It climbs in steps into any room that is left."""
    stage, chance = frame.stage, frame.stage.chance("tiles")
    page = stage.page
    count = max(2, round(page.width / (stage.unit * (25 if frame.zoom > 0.85 and not stage.wide else 14))))
    side, margin = page.width / count, page.bottom - stage.safe.bottom
    colors, kinds = [*_bright(frame), frame.palette.ink][:4], chance.sample(range(5), 5)
    turns = [chance.randrange(4) for _ in range(3 * count)]

    def sized(height: float) -> Laid:
        rows = min(3, count - 1, int((height + margin) / side + 1e-6))

        def place(box: Box) -> list[Mark]:
            cells = [(column, row) for row in range(rows) for column in range(row, count)]
            result: list[Mark] = []
            for n, (column, row) in enumerate(cells):
                left = (count - 1 - column if frame.mirrored else column) * side
                tile = Box(left, page.bottom - (row + 1) * side, left + side, page.bottom - row * side)
                polygons = tuple(_into_bleed(each, page, stage.full) for each in _tile(tile, kinds[n % 5], turns[n]))
                color = colors[n % len(colors)]
                drawn = [Shape(through(each), stroke=color, weight=0.4 * stage.unit) for each in polygons]
                item = Group(tuple(drawn)) if stage.low_ink else Fill(polygons, color)
                result.append(Art(tile, lambda item=item: [item], 0.08 if stage.low_ink else 0.7))  # type: ignore[misc]
            return result

        return Laid(width, max(0, rows * side - margin), place)

    return replace(sized(max(0, side - margin) if frame.zoom > 0.5 else -margin), grow=sized, stretch=0.01)


def _tile(tile: Box, kind: int, turn: int) -> tuple[Polygon, ...]:
    corners, side = rectangle(tile), tile.width
    corner = corners[turn]
    if kind == 0:
        return (arc(tile.center, side / 2),)
    if kind == 1:
        return ((corner, corners[turn - 1], corners[turn - 3]),)
    if kind == 2:
        x, y = tile.center
        return arc((x, y), side / 2, 180, 360), arc((x, tile.bottom), side / 2, 180, 360)
    return ((corner, *arc(corner, side, 90 * turn, 90 * turn + 90)),)


def _into_bleed(polygon: Polygon, page: Box, full: Box) -> Polygon:
    """Carry each side that lies on the page's edge out to the edge of the bleed."""
    points = []
    for (x0, y0), (x1, y1) in zip(polygon, polygon[1:] + polygon[:1], strict=True):
        points.append((x0, y0))
        for edge, outer in ((page.left, full.left), (page.right, full.right)):
            if edge != outer and abs(x0 - edge) + abs(x1 - edge) < 0.01:
                points += [(outer, y0), (outer, y1)]
        if page.bottom != full.bottom and abs(y0 - page.bottom) + abs(y1 - page.bottom) < 0.01:
            points += [(x0, full.bottom), (x1, full.bottom)]
    return tuple(points)
