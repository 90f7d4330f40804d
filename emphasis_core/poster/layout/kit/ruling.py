"""Rows under each other, with leaders, rules or stripes between them."""

from collections.abc import Sequence
from dataclasses import dataclass

from emphasis_core.poster.color import Color
from emphasis_core.poster.geometry import Box, rectangle, rule
from emphasis_core.poster.layout.kit.core import Frame, Laid, Mark
from emphasis_core.poster.layout.kit.tracing import plain_words
from emphasis_core.poster.layout.lines import Inks, Plan
from emphasis_core.poster.layout.look import Align
from emphasis_core.poster.scene.items import Fill, Shape
from emphasis_core.poster.scene.paths import rounded_box

TAB_PADDING = 0.5
"""Beside the words on a tab, in ems."""


@dataclass(frozen=True)
class RuledCell:
    plan: Plan
    inks: Inks
    start: float
    """From the edge of the row at which reading starts."""
    width: float
    align: Align = "start"
    top: float = 0
    tab: Color | None = None
    """The colour of a tab behind it."""


@dataclass(frozen=True)
class RuledRow:
    cells: tuple[RuledCell, ...]
    leader: tuple[float, float, float] | None = None
    """The widths of the words before and after it, and its baseline."""
    header: bool = False
    least: float = 0

    @property
    def height(self) -> float:
        return max([self.least, *(cell.top + cell.plan.height for cell in self.cells)])


def levelled(cells: Sequence[RuledCell]) -> tuple[RuledCell, ...]:
    """With their first lines on one baseline."""
    level = max((cell.plan.rows[0].baseline for cell in cells), default=0)
    return tuple(RuledCell(c.plan, c.inks, c.start, c.width, c.align, level - c.plan.rows[0].baseline) for c in cells)


def has_band(frame: Frame) -> bool:
    """Whether a header stands on a band, and not over a rule."""
    return not frame.stage.low_ink and frame.stage.manner.rows != "leaders"


def ruled(
    frame: Frame, lines: Sequence[RuledRow], manner: str, size: float, width: float, margin: float, air: float
) -> Laid:
    """`width` includes the `margin` on each side. `air` is the room above and below each row, in ems."""
    palette, heights = frame.palette, [line.height for line in lines]
    boxed = manner == "stripes" or (lines[0].header and has_band(frame))
    pads, text = 2 * len(lines) - 2 * (not boxed), sum(heights)

    def spaced(pad: float) -> Laid:
        def place(box: Box) -> list[Mark]:
            marks: list[Mark] = []
            y, inner = box.top + pad * boxed, box.grown(-margin, 0)
            for number, (line, height) in enumerate(zip(lines, heights, strict=True)):
                row = Box(box.left, y - pad, box.right, y + height + pad)
                if line.header and has_band(frame):
                    marks.append(Shape(rounded_box(row, 0.22 * size), palette.fill("strong")))
                elif line.header:
                    marks.append(Fill((rule(box.left, box.right, row.bottom, 0.09 * size),), palette.accent))
                elif manner == "stripes" and not frame.stage.low_ink:
                    marks += [Shape(rounded_box(row, 0.22 * size), palette.fill("tint"))] * (number % 2 == 0)
                elif manner == "leaders":
                    marks += _leader(frame, inner, line, y, size)
                elif number and not lines[number - 1].header:
                    marks.append(Fill((rule(box.left, box.right, row.top, 0.035 * size),), palette.hairline))
                for cell in line.cells:
                    left = inner.right - cell.start - cell.width if frame.mirrored else inner.left + cell.start
                    room = Box(left, y + cell.top, left + cell.width, y + height)
                    if cell.tab:
                        tab = room._replace(bottom=room.top + cell.plan.height).grown(TAB_PADDING * size, 0.25 * size)
                        marks.append(Shape(rounded_box(tab, 0.3 * size), cell.tab))
                    marks += plain_words(frame, cell.plan, room, cell.align, cell.inks, tight=manner == "leaders")
                y += height + 2 * pad
            return marks

        def grow(height: float) -> Laid:
            return spaced(min((height - text) / pads, max((air + 0.42) * size, 3 * frame.stage.unit)))

        return Laid(width, text + pads * pad, place, grow if pads else None, 0.12 * len(lines), 0, size)

    return spaced(air * size)


def _leader(frame: Frame, box: Box, line: RuledRow, top: float, size: float) -> list[Mark]:
    if line.leader is None:
        return []
    before, after, baseline = line.leader
    before, after = (after, before) if frame.mirrored else (before, after)
    step, y = 0.3 * size, top + baseline
    first, last = int((before + 0.3 * size) / step) + 1, int((box.width - after - 0.4 * size) / step)
    dots = (Box(box.left + n * step, y - 0.075 * size, box.left + (n + 0.25) * step, y) for n in range(first, last + 1))
    return [Fill(tuple(map(rectangle, dots)), frame.palette.hairline)] if last > first else []
