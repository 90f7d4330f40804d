from emphasis_core.poster.geometry import frame, rule, star
from emphasis_core.poster.layout.look import Look, Voice
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.items import Fill, Item
from emphasis_core.poster.styles import Style

LOOK = Look(
    plain=Voice("PlayfairDisplay-400"),
    key=Voice("PlayfairDisplay-900i", tracking=-0.01),
    detail=Voice("Inter-500", tracking=0.01),
    detail_strong=Voice("Inter-800", tracking=0.01),
    leading=(0.5, 0.32),
    detail_scale=0.82,
)


def compose(stage: Stage) -> list[Item]:
    unit, palette, short = stage.unit, stage.palette, stage.page.short
    box = stage.reserve(stage.safe.grown(-0.04 * short))
    inset = min(7 * unit, 0.08 * box.height)
    column = stage.column(box.grown(0, -inset * (not stage.copy.after)), LOOK, gap=12)
    outer = stage.page.grown(-0.04 * short)
    hairlines = [*frame(outer, 0.003 * short), *frame(outer.grown(-0.012 * short), 0.0012 * short)]
    x, stars = box.center[0], []
    reach = min(9 * unit, (box.bottom - column.bottom), (column.top - box.top)) * 0.8
    for y in [column.divider] if column.divider else [column.top - reach, column.bottom + reach]:
        radius = min(1.7 * unit, 0.3 * inset)
        stars.append(star((x, y), radius, 0.36 * radius, 4))
        hairlines += [rule(x + side * 2 * radius, x + side * 8 * radius, y, 0.14 * unit) for side in (-1, 1)]
    return [Fill(tuple(hairlines), palette.ink), Fill(tuple(stars), palette.accent), *column.words]


STYLE = Style(
    description="Roman text with black italic emphasis, in a hairline frame",
    compose=compose,
    palettes=("cream", "forest", "blush", "midnight", "plum", "espresso", "mint"),
    backgrounds=("grain", "plain", "mesh"),
)
