from emphasis_core.poster.geometry import rule
from emphasis_core.poster.layout.look import Look, Voice
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.items import Fill, Item
from emphasis_core.poster.styles import Style

LOOK = Look(
    plain=Voice("Montserrat-600", tracking=-0.015),
    key=Voice("Montserrat-900", tracking=-0.025),
    detail=Voice("Montserrat-600"),
    detail_strong=Voice("Montserrat-900"),
    align="start",
    detail_scale=0.85,
)


def compose(stage: Stage) -> list[Item]:
    box, unit = stage.reserve(stage.safe), stage.unit
    # Text keeps to the outer edge of its region, away from the picture's subject.
    offset = (box.center[1] - stage.page.center[1]) / stage.page.height
    column = stage.column(box, LOOK, gap=6.5, anchor=0.8 if offset > 0.08 else 0.2 if offset < -0.08 else 0.46)
    if not column.divider:
        return list(column.words)
    start = box.right - 9 * unit if stage.copy.right_to_left else box.left
    return [Fill((rule(start, start + 9 * unit, column.divider, 0.55 * unit),), stage.palette.accent), *column.words]


STYLE = Style(
    description="Text in a photo's calm region or on a panel; a drawn landscape without one",
    compose=compose,
    palettes=("midnight", "teal", "blush", "plum", "sky", "forest"),
    backgrounds=("landscape",),
    centered=False,
    seeks_calm=True,
)
