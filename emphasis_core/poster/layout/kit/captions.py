"""The details of a poster that a photo leads: set small, and in two columns where that leaves the photo more room."""

from collections.abc import Sequence
from dataclasses import replace

from emphasis_core.poster.geometry import Box, rectangle
from emphasis_core.poster.layout.copy import length
from emphasis_core.poster.layout.kit.core import Frame, Laid, Mark, Node
from emphasis_core.poster.layout.kit.flow import flow, rest
from emphasis_core.poster.layout.kit.stacks import side_by_side
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.items import Fill
from emphasis_core.reading.blocks import FACTS, ROWS

_LARGEST_ZOOM, _LARGEST_IN_COLUMNS = 0.92, 0.8
_FEW = 70
"""The length up to which the details are too short to be set smaller."""
# These are in units.
_GUTTER, _LEAST_WIDTH, _LEAST_HEIGHT = 6.0, 70, 22
_SAVING = 0.78
"""The share of one column's height that two must come under."""


def caption(stage: Stage, passages: Sequence[Passage] | None = None, *, closed: bool = True) -> Node:
    """As `rest`. Without `closed`, the close is left for the style to place."""
    copy = stage.copy
    before = [each for each in (copy.rest if passages is None else passages) if each not in copy.close]
    every = [*before, *copy.close * closed]
    single = rest(stage, before) if closed else flow(stage, before, gap=3)
    cuts = [] if stage.qr and closed else _cuts(every)

    def lay(frame: Frame, width: float) -> Laid | None:
        one = single(replace(frame, zoom=min(frame.zoom, _LARGEST_ZOOM)) if length(every) > _FEW else frame, width)
        if one is None or width < _LEAST_WIDTH * stage.unit or one.height < _LEAST_HEIGHT * stage.unit * frame.zoom:
            return one
        small = replace(frame, zoom=min(frame.zoom, _LARGEST_IN_COLUMNS))
        pairs = (_columns(small, flow(stage, every[:n], gap=2.6), flow(stage, every[n:], gap=2.6), width) for n in cuts)
        two = min(filter(None, pairs), key=lambda laid: laid.height, default=None)
        return two if two and two.height < _SAVING * one.height else one

    return lay


def _cuts(passages: Sequence[Passage]) -> list[int]:
    """The two most even places where the details can be parted. Lists, tables, facts and sentences stay whole."""
    if any(each.role in (*ROWS, "heading") for each in passages):
        return []
    kinds = ["fact" if each.role in FACTS else each.role for each in passages]
    cuts = [n for n in range(1, len(passages)) if kinds[n] != kinds[n - 1] and not passages[n].runs_on]

    def extent(part: Sequence[Passage]) -> int:
        return sum(max(each.length, 26) for each in part)

    return sorted(cuts, key=lambda n: abs(extent(passages[:n]) - extent(passages[n:])))[:2]


def _columns(frame: Frame, first: Node, second: Node, width: float) -> Laid | None:
    gutter = _GUTTER * frame.stage.unit
    half = (width - gutter) / 2
    pair = [replace(laid, grow=None) for node in (first, second) if (laid := node(frame, half))]
    if len(pair) < 2 or any(laid.width > half + 1e-6 for laid in pair):
        return None
    both = side_by_side(frame, pair, [half, half], gutter, 0)

    def place(box: Box) -> list[Mark]:
        x, weight = box.center[0], 0.16 * frame.stage.unit
        line = rectangle(Box(x - weight / 2, box.top, x + weight / 2, box.bottom))
        return [Fill((line,), frame.palette.hairline), *both.place(box)]

    return replace(both, place=place)
