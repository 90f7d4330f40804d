"""Backgrounds made of flat shapes."""

import math

from emphasis_core.poster.art.backgrounds.ground import Ground
from emphasis_core.poster.geometry import Box, Point, Polygon, arc, distance, polar, rectangle, ring, rule, star
from emphasis_core.poster.scene.items import Fill, Item


def grid(ground: Ground) -> list[Item]:
    full, (x, y) = ground.full, ground.page.center
    step, weight = ground.unit * ground.random.uniform(4.4, 6.4), 0.14 * ground.unit
    across, down = math.ceil(full.width / step / 2), math.ceil(full.height / step / 2)
    lines = [rule(full.left, full.right, y + n * step, weight) for n in range(-down, down + 1)]
    lines += [
        rectangle(full._replace(left=x + n * step, right=x + n * step + weight)) for n in range(-across, across + 1)
    ]
    return [Fill(tuple(lines), ground.palette.calm(ground.palette.ink, 0.075))]


def sunburst(ground: Ground) -> list[Item]:
    palette, rays = ground.palette, ground.random.choice((14, 16, 18, 20))
    reach, turn = 1.1 * math.hypot(ground.full.width, ground.full.height), ground.random.uniform(0, 20)
    wedges = tuple(
        (
            ground.focus,
            polar(ground.focus, reach, turn + n * 360 / rays),
            polar(ground.focus, reach, turn + (n + 0.5) * 360 / rays),
        )
        for n in range(rays)
    )
    shaded = palette.away(0.17 if palette.dark else 0.3 if min(palette.paper) < 200 else 0.6)
    faint = max(abs(a - b) for a, b in zip(shaded, palette.paper, strict=True)) < 11
    return [
        Fill(
            wedges,
            palette.calm(palette.ink if palette.dark else palette.pop, 0.05 if palette.dark else 0.2)
            if faint
            else shaded,
        )
    ]


def shapes(ground: Ground) -> list[Item]:
    palette, unit, chance = ground.palette, ground.unit, ground.random
    corners = rectangle(ground.page)
    first = chance.choice((1, 2))
    items: list[Item] = []
    for n, color in enumerate((palette.second, palette.pop)):
        corner = corners[(first + 2 * n) % 4]
        radius = chance.uniform(52, 68) * unit / (1 + 0.4 * n)
        faint = palette.calm(color, 0.16)
        items.append(Fill((arc(corner, radius), ring(corner, radius + 7 * unit, 1.2 * unit)), faint))
        # The full colour takes as much of the corner as the text leaves.
        room = min((distance(corner, box) for box in ground.taken), default=radius) - 3 * unit
        if room > 9 * unit:
            items.append(Fill((arc(corner, min(room, 0.55 * radius)),), color))
    return items


def confetti(ground: Ground) -> list[Item]:
    palette, unit, chance, page = ground.palette, ground.unit, ground.random, ground.page
    colors = [palette.pop, palette.second, palette.accent, palette.ink if palette.dark else palette.second]
    step = max(9.5 * unit, max(page.width, page.height) / 40)
    columns, rows = max(1, round(page.width / step)), max(1, round(page.height / step))
    pieces: list[list[Polygon]] = [[] for _ in colors]
    for row in range(rows):
        for column in range(columns):
            across, down = (column + chance.uniform(0.15, 0.85)) / columns, (row + chance.uniform(0.15, 0.85)) / rows
            center = (across * page.width, down * page.height)
            radius, turn, kind, color = (
                chance.uniform(1.1, 2.3) * unit,
                chance.uniform(0, 360),
                chance.randrange(5),
                chance.randrange(4),
            )
            # Thick at the edges, thinning toward the middle.
            wanted = chance.random() < 0.05 + 3.4 * max(abs(across - 0.5), abs(down - 0.5)) ** 2
            if wanted and ground.is_free(Box(*center, *center).grown(radius + 2.4 * unit)):
                pieces[color].append(_scrap(kind, center, radius, turn))
    return [Fill((piece,), color) for group, color in zip(pieces, colors, strict=True) for piece in group]


def _scrap(kind: int, center: Point, radius: float, turn: float) -> Polygon:
    if kind == 0:
        return arc(center, 0.5 * radius)
    if kind == 1:
        return ring(center, radius, 0.42 * radius, turn, turn + 150)
    if kind == 2:
        return star(center, radius, 0.4 * radius, 4, turn)
    return tuple(polar(center, radius, turn + angle) for angle in (-20, 20, 160, 200))
