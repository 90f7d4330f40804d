from emphasis_core.poster.geometry import rule
from emphasis_core.poster.layout.look import Look, Voice
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.items import Fill, Item
from emphasis_core.poster.styles import Style

LOOK = Look(
    plain=Voice("Oswald-400", caps=True, tracking=0.03),
    key=Voice("Oswald-700", caps=True),
    detail=Voice("Oswald-400", tracking=0.015),
    detail_strong=Voice("Oswald-700", tracking=0.015),
    ratios=(1.7, 2.2, 2.9, 3.6),
    leading=(0.3, 0.14),
    mixing=2.0,
    justify=True,
    detail_scale=1.12,
)


def compose(stage: Stage) -> list[Item]:
    unit = stage.unit
    inset = min(4.6 * unit, 0.07 * stage.safe.height)
    column = stage.column(stage.reserve(stage.safe).grown(0, -inset), LOOK, gap=9)
    stack = column.headline.box
    rules = []
    for line in column.headline.lines:
        size = line.words[0].size
        space, middle = min(0.3 * size, 3 * unit), line.baseline - 0.4 * size
        weight = min(0.7 * unit, 0.07 * size)
        if line.box.left - stack.left > space + 5 * unit:
            rules.append(rule(stack.left, line.box.left - space, middle, weight))
            rules.append(rule(line.box.right + space, stack.right, middle, weight))
    weight = 0.26 * inset
    top = (column.before.box.bottom + stack.top) / 2 if column.before.lines else stack.top - inset + weight / 2
    bottom = column.divider or stack.bottom + inset - weight / 2
    bars = (rule(stack.left, stack.right, y, weight) for y in (top, bottom))
    return [Fill((*rules, *bars), stage.palette.ink), *column.words]


STYLE = Style(
    description="Stacked capitals, each line scaled to one width",
    compose=compose,
    palettes=("midnight", "cream", "tomato", "noir", "sunshine", "forest", "cobalt", "espresso", "plum", "white"),
    backgrounds=("plain", "grain", "sunburst", "landscape", "confetti"),
)
