"""A colour for each row of a planner and each card of a leaflet, so that the eye can follow one."""

from typing import NamedTuple

from emphasis_core.poster.color import BLACK, WHITE, Color, mix, parse_color, readable
from emphasis_core.poster.layout.kit.core import Frame

_HUES = tuple(map(parse_color, ("#ff9478", "#ffcb47", "#8fd18a", "#72c4ee", "#bba3f5", "#f9a1c4", "#6fd6c5")))


class Code(NamedTuple):
    full: Color
    pale: Color
    ink: Color
    """Can be read on both."""


RED, GREEN = 0, 2
"""Their numbers."""


def code_of(frame: Frame, number: int) -> Code:
    """Own colours, and the sober ones of a serious text, are only made paler."""
    palette = frame.palette
    sober = palette.own or frame.stage.tone == "solemn" or frame.stage.copy.document.gravity != "light"
    full = mix(palette.accent, WHITE, 0.62) if sober else _HUES[number % len(_HUES)]
    ink = mix(palette.paper, BLACK, 0.35) if palette.dark and not palette.own else palette.text_on(full)
    return Code(full, mix(full, WHITE, 0.7), readable(ink, on=full))
