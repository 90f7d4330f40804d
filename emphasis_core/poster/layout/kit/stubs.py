"""Tickets and vouchers: a page in two halves, and the lines that number it or say whom it admits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from emphasis_core.poster.art.ink import in_outline
from emphasis_core.poster.art.pen import Drawing, items_of
from emphasis_core.poster.geometry import Box, rectangle
from emphasis_core.poster.layout.kit.core import Art, Frame, Laid, Mark, Node, holding
from emphasis_core.poster.layout.kit.settings import Setting
from emphasis_core.poster.layout.kit.stacks import over, padded, stack
from emphasis_core.poster.layout.kit.text import paragraph
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.layout.stage import MARGIN, Stage
from emphasis_core.poster.palettes import Palette, Surface
from emphasis_core.poster.scene.items import Fill, Group, Item, Shape
from emphasis_core.poster.scene.paths import rounded_box, through
from emphasis_core.reading.blocks import Stub

_SERIAL = Setting(4.6, "bold", "none", shrinks_to=0.6, growth=0.04)
_HAND_HELD_MM = 110
"""Paper with a shorter side than this is a card or a label."""


@dataclass(frozen=True, kw_only=True)
class Halves:
    """What the art of a page in two halves is told. Lengths are in pixels."""

    first: Box
    second: Box
    """Both end at the page's edge, without its bleed."""
    bleed: float
    unit: float
    palette: Palette
    """Of the first half."""
    other: Palette
    side_by_side: bool
    clearance: float
    """From the seam to the nearest word."""

    @property
    def seam(self) -> Box:
        """The line where they meet."""
        return self.first.within(self.second)


def is_hand_held(stage: Stage) -> bool:
    return stage.short < _HAND_HELD_MM * stage.millimetre


def readable_zoom(stage: Stage) -> float:
    """How much larger than on a poster the details must be, for about 8 points on a small card."""
    return min(1.9, max(1.0, 0.7 * stage.millimetre / stage.unit))


def serials(stage: Stage) -> list[Passage]:
    return [each for each in stage.copy.rest if isinstance(each.block, Stub) and each.block.serial]


def serial_box(passage: Passage) -> Node:
    """In a thin frame, with room for a longer number."""

    def lay(frame: Frame, width: float) -> Laid | None:
        pad = min(frame.space(2.4), 0.08 * width)
        inner = paragraph(passage, setting=_SERIAL)(frame.aligning("center"), width - 2 * pad)
        if inner is None:
            return None

        def draw(box: Box, marks: list[Mark]) -> list[Mark]:
            return [Shape(rounded_box(box, 0.4 * pad), stroke=frame.palette.accent, weight=0.22 * frame.stage.unit)]

        boxed = over(padded(inner, pad, 0.7 * pad, 0.7 * pad), draw)
        wide = min(width, boxed.width + 2 * pad)
        return replace(boxed, width=wide, place=lambda box: boxed.place(frame.slot(box, wide)))

    return lay


def numbered(passages: Sequence[Passage]) -> Node:
    return stack(*map(serial_box, passages), gap=1.5)


def halved(
    first: Node, second: Node, art: Callable[[Halves], Drawing], *, share: float, ground: Surface, clear: float = 0
) -> Node:
    """On a wide page the first has `share` of the width, and on any other the second lies below it.

    The words keep `clear` units further from the seam than from the page's edge.
    """

    def lay(frame: Frame, width: float) -> Laid | None:
        stage, wide = frame.stage, frame.stage.wide
        inside = frame if stage.low_ink else frame.on(ground)
        pad = min((MARGIN * stage.short + clear * stage.unit) * min(1, 2 * frame.zoom), 0.15 * width)
        widths = [(width - 2 * pad) * share, (width - 2 * pad) * (1 - share)] if wide else [width, width]
        nothing = Laid(0, 0, lambda box: [])
        one, other = first(frame, widths[0]) or nothing, second(inside, widths[1]) or nothing

        def place(box: Box) -> list[Mark]:
            if wide:
                rooms = frame.slot(box, widths[0], "start"), frame.slot(box, widths[1], "end")
            else:
                seam = box.bottom - other.height - 0.25 * (box.height - natural) - pad
                rooms = box._replace(bottom=seam - pad), box._replace(top=seam + pad)
            whole = [stage.bled(room, pad).within(stage.page) for room in rooms]
            halves = Halves(
                first=whole[0],
                second=whole[1].grown(0.01),
                bleed=stage.page.left - stage.full.left + 1,
                unit=stage.unit,
                palette=frame.palette,
                other=inside.palette,
                side_by_side=wide,
                clearance=pad,
            )
            fill = Fill((rectangle(stage.bled(rooms[1], pad)),), inside.palette.paper)
            words = (laid.grown(room.height).put(room) for laid, room in zip((one, other), rooms, strict=True))
            behind = Art(halves.seam, lambda: [*[fill] * (not stage.low_ink), _inked(stage, art(halves))], 0)
            return [behind, *(mark for marks in words for mark in marks)]

        def grow(height: float) -> Laid:
            return holding([one, other], width, height, place, grow)

        natural = max(one.height, other.height) if wide else one.height + other.height + 2 * pad
        return grow(natural)

    return lay


def _inked(stage: Stage, drawing: Drawing) -> Item:
    whole = Group(tuple(items_of(drawing)), clip=through(rectangle(stage.full.grown(1))))
    return in_outline(whole, 10 / stage.unit) if stage.low_ink else whole
