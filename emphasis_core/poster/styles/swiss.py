from emphasis_core.poster.geometry import Box, Polygon, arc, rectangle, rule
from emphasis_core.poster.layout.look import Look, Voice
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.items import Fill, Item
from emphasis_core.poster.styles import Style

LOOK = Look(
    plain=Voice("Inter-500", tracking=-0.025),
    key=Voice("Inter-800", tracking=-0.04),
    detail=Voice("Inter-500", tracking=-0.01),
    detail_strong=Voice("Inter-800", tracking=-0.01),
    align="start",
    leading=(0.4, 0.24),
    detail_scale=0.92,
)


def compose(stage: Stage) -> list[Item]:
    page, safe, palette = stage.page, stage.safe, stage.palette
    across = (2 if stage.word_count < 30 else 4) if stage.wide else (4 if stage.word_count < 24 else 7)
    if stage.wide:
        side = page.height / across
        left = page.left if stage.copy.right_to_left else page.right - side
        tiles = [Box(left, n * side, left + side, (n + 1) * side) for n in range(across)]
        box = (
            safe._replace(left=safe.left + side) if stage.copy.right_to_left else safe._replace(right=safe.right - side)
        )
    else:
        side = page.width / (across + (page.height < 1.1 * page.width))
        tiles = [
            Box(x * side, page.bottom - side, (x + 1) * side, page.bottom) for x in range(round(page.width / side))
        ]
        box = safe._replace(bottom=min(safe.bottom, page.bottom - side - 0.8 * safe.left))
    box = stage.reserve(safe if stage.on_photo else box)
    column = stage.column(box, LOOK, anchor=0, gap=8, pin_details=True)
    items: list[Item] = []
    if column.divider:
        y = max(column.divider, column.after.box.top - 3.6 * stage.unit)
        items.append(Fill((rule(box.left, box.right, y, 0.45 * stage.unit),), palette.ink))
    elif not stage.wide and not stage.badge_items:
        # The grid climbs in steps into the room that a short text leaves.
        row = tiles
        while len(row) > 1 and row[0].top - side > column.bottom + 0.8 * safe.left:
            row = [tile.moved(0, -side) for tile in (row[:-1] if stage.copy.right_to_left else row[1:])]
            tiles = tiles + row
    colors = [
        palette.accent,
        palette.second,
        palette.ink if palette.pop == palette.accent or palette.dark else palette.pop,
    ]
    colors += [] if palette.ink in colors else [palette.ink]
    motifs = stage.random.sample(range(5), 5)
    for n, tile in enumerate([] if stage.on_photo else tiles):
        shape = _motif(tile, motifs[n % 5], stage.random.randrange(4))
        items.append(Fill(tuple(_into_bleed(polygon, stage) for polygon in shape), colors[n % len(colors)]))
    return items + column.words


def _motif(tile: Box, kind: int, turn: int) -> tuple[Polygon, ...]:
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


def _into_bleed(polygon: Polygon, stage: Stage) -> Polygon:
    """Carry each side that lies on the page's edge out to the edge of the bleed."""
    page, full = stage.page, stage.full
    points = []
    for (x0, y0), (x1, y1) in zip(polygon, polygon[1:] + polygon[:1], strict=True):
        points.append((x0, y0))
        for edge, outer in ((page.left, full.left), (page.right, full.right)):
            if edge != outer and abs(x0 - edge) + abs(x1 - edge) < 0.01:
                points += [(outer, y0), (outer, y1)]
        for edge, outer in ((page.top, full.top), (page.bottom, full.bottom)):
            if edge != outer and abs(y0 - edge) + abs(y1 - edge) < 0.01:
                points += [(x0, outer), (x1, outer)]
    return tuple(points)


STYLE = Style(
    description="Flush left and top-anchored, over geometric shapes on a grid",
    compose=compose,
    palettes=("cream", "white", "cobalt", "sky", "midnight", "mint", "teal", "blush"),
    backgrounds=("plain",),
    centered=False,
)
