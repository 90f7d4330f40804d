"""Marks that a merge can draw again for each of its pieces."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from emphasis_core.poster.geometry import Box, union
from emphasis_core.poster.layout.kit.core import Art, Frame, Mark
from emphasis_core.poster.layout.lines import Inks, Plan
from emphasis_core.poster.layout.look import Align
from emphasis_core.poster.layout.pins import Filling, Pins, Trace
from emphasis_core.poster.layout.refitting import refitted
from emphasis_core.poster.scene.items import Text

_SPARE = 1.04
"""The longest value was measured in another face, so in this one another may be a little wider."""


def traced(pins: Pins, marks: list[Mark], again: Callable[[Filling], list[Mark]]) -> list[Mark]:
    """Their art is drawn only once, so that it can be found in the finished scene."""
    marks = [replace(mark, make=cache(mark.make)) if isinstance(mark, Art) else mark for mark in marks]
    pins.traces.append(Trace(marks, again))
    return marks


def placed_words(
    frame: Frame, plan: Plan, width: float, draw: Callable[[Plan], list[Mark]], *, display: bool = False
) -> list[Mark]:
    """What `draw` makes of the plan. `width` is how wide another piece's lines may be in its place."""
    pins = frame.stage.pins
    if pins is None or not any(piece.cell.token.index in pins.longest for row in plan.rows for piece in row.pieces):
        return draw(plan)

    # Every piece stays within the box of the model's words and the longest values, and art keeps clear of that.
    longest = refitted(plan, pins.longest, width, display=display)
    room = min(width, _SPARE * max(row.width for row in longest.rows))

    def again(filling: Filling) -> list[Mark]:
        return draw(refitted(plan, filling.values, room, display=display))

    marks = draw(plan)
    taken = union(mark.box for mark in (*marks, *draw(longest)) if isinstance(mark, Text))
    return [*traced(pins, marks, again), Art(taken, list, 0)]


def plain_words(frame: Frame, plan: Plan, box: Box, align: Align, inks: Inks, *, tight: bool = False) -> list[Mark]:
    """The plan from the top of the box. It is `tight` if something else lies in the box beside its words."""
    width = plan.width if tight else box.width
    return placed_words(frame, plan, width, lambda lines: [*lines.place(box, align, [inks]).items])
