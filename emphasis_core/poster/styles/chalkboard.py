import math
import random

from emphasis_core.poster.color import Color, mix
from emphasis_core.poster.geometry import Box, Point, Polygon, frame, polar, stroke
from emphasis_core.poster.layout.look import Look, Voice
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.items import Fill, Item
from emphasis_core.poster.styles import Style

LOOK = Look(
    plain=Voice("Caveat-400"),
    key=Voice("Caveat-700"),
    detail=Voice("Nunito-600"),
    detail_strong=Voice("Nunito-900"),
    ratios=(1.6, 1.9, 2.3),
    leading=(0.34, 0.14),
    padding=(0, 0, 0.15),
    detail_scale=0.95,
)
_WOOD: Color = (176, 124, 74)


def compose(stage: Stage) -> list[Item]:
    palette, unit, short, chance = stage.palette, stage.unit, stage.page.short, stage.random
    box = stage.reserve(stage.safe.grown(-0.025 * short))
    column = stage.column(box, LOOK, gap=10)
    bleed = stage.page.left - stage.full.left
    items: list[Item] = [
        Fill(frame(stage.full, bleed + 0.036 * short), mix(_WOOD, (0, 0, 0), 0.4)),
        Fill(frame(stage.full, bleed + 0.03 * short), _WOOD),
    ]
    for run, size in column.headline.runs:
        upper = _line(run.left, run.right, run.bottom + 0.06 * size, 0.016 * size, chance)
        lower = _line(
            run.left + 0.14 * run.width, run.right - 0.08 * run.width, run.bottom + 0.12 * size, 0.012 * size, chance
        )
        items.append(
            Fill(
                (stroke(upper, 0.032 * size), stroke(lower, 0.022 * size)),
                palette.pop if palette.dark else palette.second,
            )
        )
    if column.divider:
        x, wave = box.center[0], min(unit, (column.after.box.top - column.divider) / 6)
        y = (column.divider + column.after.box.top) / 2 - wave
        path = [(x + (n - 24) * 0.45 * wave, y + math.sin(n * math.pi / 6) * 0.7 * wave) for n in range(49)]
        items.append(Fill((stroke(path, 0.5 * wave),), palette.second))
    taken = [word.box.grown(3 * unit, 0.2 * word.size + unit) for word in column.words] + [
        Box(0, box.bottom, math.inf, math.inf)
    ] * bool(stage.badge_items)
    for across, down in ((0.07, 0.06), (0.92, 0.93), (0.93, 0.1), (0.08, 0.9)):
        center = box.part(across, down, across, down).center
        radius = chance.uniform(3, 4.6) * unit
        if not any(Box(*center, *center).grown(radius).touches(other) for other in taken):
            items.append(Fill(_sparkle(center, radius, chance), palette.second))
    return items + column.words


def _line(left: float, right: float, y: float, sway: float, chance: random.Random) -> list[Point]:
    phase = chance.uniform(0, 1.2)
    return [(left + (right - left) * n / 16, y + sway * math.cos(phase + n * 0.27)) for n in range(17)]


def _sparkle(center: Point, radius: float, chance: random.Random) -> tuple[Polygon, ...]:
    turn = chance.uniform(0, 45)
    rays = (
        [polar(center, radius * (0.3 + (0.7 - 0.3 * (n % 2)) * step / 4), turn + n * 45) for step in range(5)]
        for n in range(8)
    )
    return tuple(stroke(ray, 0.13 * radius) for ray in rays)


STYLE = Style(
    description="Handwriting with drawn underlines, on a framed board",
    compose=compose,
    palettes=("slate", "forest", "noir"),
    backgrounds=("dust", "grain"),
)
