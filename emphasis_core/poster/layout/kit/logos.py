"""The places of the user's logos: one or two over the title, and more in a strip along the foot of the page."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from emphasis_core.poster.art.logos import artwork, draw_logo, logo_aspect, plate_color
from emphasis_core.poster.color import BLACK, WHITE, Color, contrast, mix
from emphasis_core.poster.geometry import Box, rectangle, rule
from emphasis_core.poster.layout.kit.core import Art, Frame, Laid, Mark, Node
from emphasis_core.poster.layout.kit.stacks import stack
from emphasis_core.poster.layout.stage import MARGIN, Stage
from emphasis_core.poster.palettes import Palette
from emphasis_core.poster.scene.items import Fill
from emphasis_core.poster.scene.legibility import blur_notice

_IN_STRIP_FROM = 3
# These are in units. A height is that of a square logo.
_HEAD_HEIGHT, _STRIP_HEIGHT, _GAP, _STRIP_PADDING = 13.0, 8.5, 3.6, 3.0
_WIDEST_GAP = 3
"""How many times the usual gap a strip may leave between two logos."""
_CLEARANCE = 0.8
"""The margin over the strip, in shares of the page's own."""


def logo(frame: Frame, width: float, behind: Sequence[Color] = ()) -> Laid | None:
    """The logos in a row, aligned as the text is. `behind` has any colours under them besides the surface's own."""
    stage, palette = frame.stage, frame.palette
    if not stage.logos:
        return None
    usual = _HEAD_HEIGHT if len(stage.logos) == 1 else (_HEAD_HEIGHT + _STRIP_HEIGHT) / 2
    sizes, gap = _sized(stage, usual * min(1.0, 1.25 * frame.zoom), width)
    whole = sum(wide for wide, _ in sizes) + gap * (len(sizes) - 1)
    grounds = [palette.paper, *behind, *[palette.calm(palette.ink, 0.12), palette.away(0.3)] * stage.patterned]

    def place(box: Box) -> list[Mark]:
        row = frame.slot(box, whole)
        anchor = (row.left - box.left) / (box.width - whole) if box.width > whole + 1 else 0.5
        return _row(stage, row, sizes, grounds, anchor)

    return Laid(whole, max(tall for _, tall in sizes), place)


def logo_first(node: Node) -> Node:
    """Put the logo over a node, and not in the head that is somewhere within it."""
    return stack(logo, without_logo(node), gap=3.6)


def without_logo(node: Node) -> Node:
    def lay(frame: Frame, width: float) -> Laid | None:
        return node(replace(frame, stage=replace(frame.stage, logos=())) if frame.stage.logos else frame, width)

    return lay


def on_wash(node: Node) -> Node:
    """For a node on paper that its style shades, so that a logo within it gets a plate if it needs one there."""
    return lambda frame, width: node(replace(frame, stage=replace(frame.stage, patterned=True)), width)


def with_strip(stage: Stage, palette: Palette) -> tuple[Stage, list[Mark]]:
    """What is left of the page above a strip of logos, and the strip. A few logos need none."""
    if len(stage.logos) < _IN_STRIP_FROM:
        return stage, []
    page, safe, padding = stage.page, stage.safe, _STRIP_PADDING * stage.unit
    sizes, gap = _sized(stage, _STRIP_HEIGHT, safe.width)
    whole = min(safe.width, sum(wide for wide, _ in sizes) + _WIDEST_GAP * gap * (len(sizes) - 1))
    margin = MARGIN * page.short
    bottom = min(safe.bottom + margin - max(padding, 5 * stage.millimetre), page.bottom - padding)
    bottom = max(bottom, safe.bottom) if page.bottom - safe.bottom < 1.01 * margin else safe.bottom
    row = Box(safe.center[0] - whole / 2, bottom - max(tall for _, tall in sizes), safe.center[0] + whole / 2, bottom)
    top, full = row.top - padding, stage.full.grown(1)
    grounds = [WHITE] if stage.low_ink else [WHITE, palette.paper, mix(palette.fill("deep"), BLACK, 0.3)]
    ground = min(grounds, key=lambda color: sum(plate_color(each, [color]) is not None for each in stage.logos))
    strip: list[Mark] = [] if stage.low_ink else [Fill((rectangle(full._replace(top=top)),), ground)]
    if contrast(ground, palette.paper) < 1.05:
        strip.append(Fill((rule(safe.left, safe.right, top, 0.15 * stage.unit),), palette.hairline))
    above = replace(
        stage,
        page=page._replace(bottom=top),
        full=stage.full._replace(bottom=top),
        safe=safe._replace(bottom=top - _CLEARANCE * margin),
        logos=(),
        foot=page.bottom - top,
    )
    return above, [*strip, *_row(stage, row, sizes, [ground], 0.5)]


def _sized(stage: Stage, units: float, width: float) -> tuple[list[tuple[float, float]], float]:
    """Each logo's width and height, and the gap between two. Logos of any shape get about one area."""
    aspects = [logo_aspect(each) for each in stage.logos]
    heights = [
        min(units * stage.logo_size * stage.unit, 0.3 * stage.page.height) / max(each, 1) ** 0.45 for each in aspects
    ]
    sizes = [(height * aspect, height) for height, aspect in zip(heights, aspects, strict=True)]
    gap = _GAP * stage.unit
    scale = min(1.0, width / (sum(wide for wide, _ in sizes) + gap * (len(sizes) - 1)))
    return [(wide * scale, tall * scale) for wide, tall in sizes], gap * scale


def _row(
    stage: Stage, box: Box, sizes: Sequence[tuple[float, float]], behind: Sequence[Color], anchor: float
) -> list[Mark]:
    """From edge to edge of the box, in reading order, with their middles on one line."""
    gap = (box.width - sum(wide for wide, _ in sizes)) / max(1, len(sizes) - 1)
    marks, x, y = list[Mark](), 0.0, box.center[1]
    for number, (data, (wide, tall)) in enumerate(zip(stage.logos, sizes, strict=True), 1):
        left = box.right - x - wide if stage.copy.right_to_left else box.left + x
        slot = Box(left, y - tall / 2, left + wide, y + tall / 2)
        notice = blur_notice("logo", wide / artwork(data).width, stage.millimetre, number * (len(sizes) > 1))
        marks.append(Art(slot, partial(draw_logo, data, slot, behind, anchor=anchor), 0.8, notice=notice))
        x += wide + gap
    return marks
