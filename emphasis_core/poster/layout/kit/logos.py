"""The place of the user's logo."""

from dataclasses import replace

from emphasis_core.poster.art.logos import draw_logo, logo_aspect
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.layout.kit.core import Art, Frame, Laid, Mark, Node
from emphasis_core.poster.layout.kit.stacks import stack
from emphasis_core.poster.photos.decode import load_logo
from emphasis_core.poster.scene.legibility import blur_notice


def logo(frame: Frame, width: float) -> Laid | None:
    data = frame.stage.logo
    if data is None:
        return None
    aspect = logo_aspect(data)
    # Logos of any shape get about one area.
    height = 14 * frame.stage.logo_size * frame.stage.unit * min(1.0, 1.25 * frame.zoom) / max(aspect, 1) ** 0.45
    height = min(height, width / aspect)

    def place(box: Box) -> list[Mark]:
        slot, palette = frame.slot(box, height * aspect), frame.palette
        behind = [palette.paper, palette.calm(palette.ink, 0.12), palette.away(0.3)]
        notice = blur_notice("logo", slot.width / load_logo(data).width, frame.stage.millimetre)
        return [Art(slot, lambda: draw_logo(data, slot, behind), 0.8, notice=notice)]

    return Laid(height * aspect, height, place)


def logo_first(node: Node) -> Node:
    """Put the logo over a node, and not in the head that is somewhere within it."""

    def bare(frame: Frame, width: float) -> Laid | None:
        return node(replace(frame, stage=replace(frame.stage, logo=None)) if frame.stage.logo else frame, width)

    return stack(logo, bare, gap=3.6)
