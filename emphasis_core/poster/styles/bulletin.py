from emphasis_core.poster.geometry import Box, rectangle
from emphasis_core.poster.layout.copy import in_order
from emphasis_core.poster.layout.kit import (
    Node,
    bar,
    close,
    flow,
    head,
    inset,
    masthead,
    picture,
    stack,
)
from emphasis_core.poster.layout.kit.core import Frame, Laid, Mark
from emphasis_core.poster.layout.kit.details import commanding, footer, sheet
from emphasis_core.poster.layout.kit.stacks import decorated, filling
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.items import Fill
from emphasis_core.poster.styles import ONLY, Style

LOOK = Look(ratios=(1.12, 1.22), mixing=0.2, leading=(0.4, 0.28), scale=0.95, stretch=0.8, largest=19, two_tone=False)


def _letterhead(frame: Frame, box: Box, marks: list[Mark]) -> list[Mark]:
    """A bar in three colours along the top of the page, and a thin one along the foot."""
    stage, palette = frame.stage, frame.palette
    full, page = stage.full.grown(1), stage.page
    top = full._replace(bottom=0.034 * page.short)
    parts = ((1, palette.second), (0.86, palette.pop), (0.72, palette.accent))
    bars = [Fill((rectangle(frame.slot(top, share * full.width, "start")),), color) for share, color in parts]
    return [*bars, Fill((rectangle(full._replace(top=page.bottom - 0.014 * page.short)),), palette.accent)]


def arrange(stage: Stage) -> Node:
    copy = stage.copy
    top = masthead(stage, commanding(head(stage, LOOK)), picture("line", 20, most=26))
    facts = flow(stage, in_order(copy.facts, copy.price))

    def panel(frame: Frame, width: float) -> Laid | None:
        return inset(sheet(facts, frame.palette.on("tint"), outlined=True), 3.8, 0)(frame, width)

    body = stack(top, bar(14, 1) if copy.rest else None, panel, flow(stage, copy.middle), gap=4.6, air=0.9)
    return decorated(
        stack(lambda frame, width: (laid := body(frame, width)) and filling(laid, 0.45), footer(close(stage))),
        _letterhead,
    )


STYLE = Style(
    description="A calm official notice: a plain title, the facts in a panel, and a ruled footer",
    arrange=arrange,
    suits={"notice": 1.0, "list": 0.6, "table": 0.6, "advert": 0.5, "event": 0.4},
    tones={"plain": 0.05, "solemn": 0.25, "playful": -0.3},
    favors=lambda stage: 0.15 if stage.copy.detail_length > 130 else -0.3,
    palette_preference=ONLY,
    pairings=("inter", "jost", "bricolage"),
    palettes=("signal", "harbour", "mint"),
    align="start",
    manner=Manner(rows="rules", items="rules"),
)
