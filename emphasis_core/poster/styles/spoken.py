from dataclasses import replace

from emphasis_core.poster.geometry import Box, rule
from emphasis_core.poster.layout.kit import (
    Node,
    bands,
    flow,
    logo,
    picture,
    rest,
    stack,
    title,
    unquoted,
)
from emphasis_core.poster.layout.kit.core import Frame, Laid, Mark
from emphasis_core.poster.layout.kit.fit import boxes_of
from emphasis_core.poster.layout.kit.ornaments import large_quotation_mark
from emphasis_core.poster.layout.kit.stacks import over
from emphasis_core.poster.layout.look import SLOGAN
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.items import Fill
from emphasis_core.poster.styles import Style

LOOK = replace(SLOGAN, ratios=(1.35, 1.6), leading=(0.4, 0.24), mixing=0.3, scale=1.1, two_tone=False, stretch=2)


def _marks(frame: Frame, width: float) -> Laid:
    """A quotation mark as large as a picture, and stripes that run from it off the page."""
    stage = frame.stage
    height = frame.space(14 if stage.wide else 21) * min(1, frame.zoom)

    def draw(box: Box, marks: list[Mark]) -> list[Mark]:
        mark, full, step = next(boxes_of(marks)), stage.full.grown(1), box.height / 9
        left, right = (full.left, mark.left - 2 * step) if frame.mirrored else (mark.right + 2 * step, full.right)
        lines = (
            rule(left, right, box.bottom - (n + 0.3) * step * 1.25, step * (0.15 if stage.low_ink else 0.6))
            for n in range(5)
        )
        return [Fill(tuple(lines), frame.palette.second)]

    return over(large_quotation_mark(frame, width, height, "AlfaSlabOne-400"), draw)


def arrange(stage: Stage) -> Node:
    copy = stage.copy
    words = stack(
        logo,
        flow(stage, copy.lead),
        _marks,
        title(LOOK, None, unquoted(copy.title)),
        flow(stage, copy.subtitle),
        picture("none", 22, most=32),
        gap=5.5,
    )
    return bands((words, "paper"), (rest(stage), "strong"))


STYLE = Style(
    description="A huge quotation mark and a row of stripes, with the speaker on a band",
    arrange=arrange,
    suits={"quote": 1.0},
    tones={"bold": 0.1, "plain": 0.05, "solemn": -0.3, "elegant": -0.1},
    pairings=("abril", "bricolage", "soft-italic"),
    palettes=("clay", "cobalt", "lavender", "teal", "berry", "midnight", "cream"),
    align="start",
    pictured=False,
)
