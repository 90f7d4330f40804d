"""A brief section on a card of its own colour, as for the terms of a year or the classes of a leaflet."""

from dataclasses import replace

from emphasis_core.poster.color import readable
from emphasis_core.poster.geometry import Box, rectangle
from emphasis_core.poster.layout.kit.color_codes import code_of
from emphasis_core.poster.layout.kit.core import Frame, Laid, Mark, Node
from emphasis_core.poster.layout.kit.settings import Setting
from emphasis_core.poster.layout.kit.stacks import over, padded, stack
from emphasis_core.poster.layout.kit.text import paragraph
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.scene.items import Group, Shape
from emphasis_core.poster.scene.paths import rounded_box, through

_HEADING = Setting(5.9, "heavy", "all")
_LEAST_ZOOM = 0.3


def has_room(frame: Frame) -> bool:
    return frame.zoom > _LEAST_ZOOM


def record(heading: Passage, below: Node, number: int) -> Node:
    def lay(frame: Frame, width: float) -> Laid | None:
        size = frame.type_size(4.2)
        top = paragraph(heading, setting=_HEADING, scale=size / (4.2 * frame.stage.unit * frame.zoom))
        words = stack(top, below, gap=1.6, air=0.3)
        if not has_room(frame):
            return words(frame, width)
        full, pale, ink = code_of(frame, number)
        dark = frame.palette.dark or frame.palette.own
        accent = ink if dark else readable(frame.palette.accent, on=pale)
        palette = replace(frame.palette, paper=pale, ink=ink, accent=accent, band=None)
        pad = min(0.95 * size, 0.06 * width)
        inner = words(replace(frame, palette=palette, align="start"), width - 2 * pad)

        def draw(box: Box, marks: list[Mark]) -> list[Mark]:
            outline = rounded_box(box, 0.5 * pad)
            edge = Shape(through(rectangle(frame.slot(box, 0.36 * pad, "start"))), full)
            return [Shape(outline, pale), Group((edge,), clip=outline)]

        return inner and replace(over(padded(inner, pad, 0.6 * size, 0.6 * size), draw), width=width)

    return lay
