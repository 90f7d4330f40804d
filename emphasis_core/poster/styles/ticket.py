from dataclasses import replace

from emphasis_core.poster.color import mix
from emphasis_core.poster.geometry import Box, Polygon, arc, rectangle, star
from emphasis_core.poster.layout.details import split_parts
from emphasis_core.poster.layout.lines import Inks, Plan
from emphasis_core.poster.layout.look import Look, Voice
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.items import Fill, Item, Text
from emphasis_core.poster.styles import Style

LOOK = Look(
    plain=Voice("RobotoSlab-400"),
    key=Voice("RobotoSlab-900", tracking=-0.015),
    detail=Voice("Oswald-400", tracking=0.015),
    detail_strong=Voice("Oswald-700", tracking=0.015),
    leading=(0.46, 0.28),
    detail_scale=1.12,
)


def compose(stage: Stage) -> list[Item]:
    copy, short = stage.copy, stage.page.short
    stage.palette = palette = stage.palette.reversed()
    card = stage.safe.grown((-0.02 if stage.on_photo else 0.02) * short)
    pad, notch = 0.062 * short, 0.036 * short
    most = 0.25 + 0.35 * len(copy.after) / stage.word_count
    if stage.wide:
        needed = stage.details(copy.after, LOOK, 0.68 * most * card.width, card.height - 2 * pad).width
        tear = card.right - max(0.14 * card.width, needed + 1.9 * pad)
        main, rest = card._replace(right=tear), card._replace(left=tear)
        outline = tuple((y, x) for x, y in _outline(Box(card.top, card.left, card.bottom, card.right), tear, notch))
        holes = [(tear, y) for y in _spread(card.top + 1.7 * notch, card.bottom - 1.7 * notch, 0.75 * notch)]
    else:
        needed = stage.details(
            copy.after, LOOK, card.width - 1.6 * pad, most * card.height - 1.4 * pad * (card.height > 9 * pad)
        ).height
        tear = card.bottom - max(0.17 * card.height, needed + 1.7 * pad)
        main, rest = card._replace(bottom=tear), card._replace(top=tear)
        outline = _outline(card, tear, notch)
        holes = [(x, tear) for x in _spread(card.left + 1.7 * notch, card.right - 1.7 * notch, 0.75 * notch)]
    stage.copy = replace(copy, after=())
    column = stage.column(stage.reserve(main.grown(-pad)), LOOK, anchor=0.5)
    stage.copy = copy
    items: list[Item] = [
        Fill((outline,), palette.paper),
        Fill(tuple(arc(hole, 0.17 * notch) for hole in holes), mix(palette.paper, palette.ink, 0.6)),
        *column.words,
    ]
    rest = rest.grown(-min(0.8 * pad, 0.15 * rest.width), -min(0.72 * pad, 0.2 * rest.height))
    if copy.after:
        items += _grid(stage, rest, 0.9 * min(word.size for word in column.headline.words))
    else:
        radius, (x, y) = min(0.3 * rest.short, 0.04 * short), rest.center
        centers = [(x, y + n * 3 * radius) if stage.wide else (x + n * 3 * radius, y) for n in (-1, 0, 1)]
        items.append(Fill(tuple(star(center, radius, 0.42 * radius, 5) for center in centers), palette.accent))
    return [replace(item, backed=True) if isinstance(item, Text) else item for item in items]


def _grid(stage: Stage, box: Box, largest: float) -> list[Item]:
    """The details in two columns where they are a few short facts, and in one otherwise."""
    palette, parts = stage.palette, split_parts(stage.copy.after)
    inks, weight = Inks(palette.ink, palette.accent), 0.18 * stage.unit
    single = stage.details(stage.copy.after, LOOK, box.width, box.height, max(largest, 4 * stage.unit))
    factual = all(token.role == "details" and not token.tabbed for token in stage.copy.after)
    if (
        not stage.wide
        and factual
        and 2 <= len(parts) <= 4
        and parts[0][0].text[-1] != "."
        and max(map(len, parts)) <= 8
    ):
        lengths = [sum(len(token.text) + 1 for token in part) + 8 for part in parts]
        cut = min(range(1, len(parts)), key=lambda n: abs(sum(lengths[:n]) - sum(lengths[n:])))
        halves = [[token for part in half for token in part] for half in (parts[:cut], parts[cut:])]
        boxes = [box.part(0, 0, 0.46, 1), box.part(0.54, 0, 1, 1)][:: -1 if stage.copy.right_to_left else 1]
        plans: list[Plan] = []
        for _ in range(2):
            plans = [stage.details(half, LOOK, boxes[0].width, box.height, largest) for half in halves]
            largest = min(size for plan in plans for size in plan.sizes(key=False) or [largest])
        if largest >= 0.9 * max(single.sizes(key=False), default=0):
            x, y = box.center
            reach = max(plan.height for plan in plans) / 2 + stage.unit
            divider = Fill((rectangle(Box(x - weight / 2, y - reach, x + weight / 2, y + reach)),), palette.accent)
            blocks = (
                p.place(b._replace(top=y - p.height / 2), "center", inks) for p, b in zip(plans, boxes, strict=True)
            )
            return [divider, *(word for block in blocks for word in block.words)]
    return list(single.place(box._replace(top=box.center[1] - single.height / 2), "center", inks).words)


def _outline(card: Box, tear: float, notch: float) -> Polygon:
    """An upright ticket, with a bite out of each corner and each end of the tear."""
    left, top, right, bottom = card
    return (
        *arc((left, top), notch, 90, 0),
        *arc((right, top), notch, 180, 90),
        *arc((right, tear), notch, 270, 90),
        *arc((right, bottom), notch, 270, 180),
        *arc((left, bottom), notch, 360, 270),
        *arc((left, tear), notch, 90, -90),
    )


def _spread(start: float, end: float, step: float) -> list[float]:
    count = max(1, round((end - start) / step))
    return [start + (end - start) * n / count for n in range(count + 1)]


STYLE = Style(
    description="A ticket: headline, perforation and a stub of details",
    compose=compose,
    palettes=("tomato", "teal", "cobalt", "sunshine", "plum", "forest", "midnight"),
    backgrounds=("plain", "sunburst", "grain"),
)
