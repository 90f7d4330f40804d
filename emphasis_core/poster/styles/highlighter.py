import random

from emphasis_core.poster.geometry import Box, Polygon, rule
from emphasis_core.poster.layout.look import Look, Voice
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.items import Fill, Item
from emphasis_core.poster.styles import Style

LOOK = Look(
    plain=Voice("Inter-500", tracking=-0.02),
    key=Voice("Inter-800", tracking=-0.03),
    detail=Voice("Inter-500"),
    detail_strong=Voice("Inter-800"),
    align="start",
    ratios=(1.55, 1.8),
    leading=(0.46, 0.14),
    mixing=0.8,
    padding=(0.2, 0.17, 0.15),
    detail_scale=0.92,
)


def compose(stage: Stage) -> list[Item]:
    palette, unit = stage.palette, stage.unit
    box = stage.reserve(stage.safe)
    column = stage.column(box, LOOK, gap=11, key_color=palette.text_on(palette.pop), key_backed=True)
    items: list[Item] = [Fill((_marker(run, size, stage.random),), palette.pop) for run, size in column.headline.runs]
    if column.divider:
        start = box.right - 12 * unit if stage.copy.right_to_left else box.left
        # Nearer to the details, since a marker reaches below the headline's ink.
        y = (2 * column.divider + column.after.box.top) / 3
        items.append(Fill((rule(start, start + 12 * unit, y, 0.7 * unit),), palette.ink))
    return items + column.words


def _marker(run: Box, size: float, chance: random.Random) -> Polygon:
    """One pass of a chisel tip: it wavers and rises, with ragged slanted ends, and always covers the ink."""
    side, above, below = (length * size for length in LOOK.padding)
    steps = max(3, round(run.width / size * 2))

    def waver(amount: float) -> float:
        return chance.uniform(-amount, amount) * size

    xs = [(n / steps, run.left + run.width * n / steps) for n in range(steps + 1)]
    top = [(x, run.top - above * (0.45 + 0.48 * t) + waver(0.007)) for t, x in xs]
    bottom = [(x, run.bottom + below * (0.93 - 0.5 * t) + waver(0.007)) for t, x in xs]
    teeth = [n / 7 for n in range(8)]
    right = [
        (run.right + side * (0.88 - 0.5 * t) + waver(0.022), top[-1][1] * (1 - t) + bottom[-1][1] * t) for t in teeth
    ]
    left = [(run.left - side * (0.88 - 0.5 * t) + waver(0.022), bottom[0][1] * (1 - t) + top[0][1] * t) for t in teeth]
    return (*top, *right, *reversed(bottom), *left)


STYLE = Style(
    description="A marker stroke behind the key words",
    compose=compose,
    palettes=("white", "sky", "mint", "cream", "blush", "noir"),
    backgrounds=("grid", "plain", "shapes"),
    centered=False,
)
