from dataclasses import replace

from emphasis_core.poster.art.ink import in_outline
from emphasis_core.poster.art.motifs.rooms import OAK
from emphasis_core.poster.art.motifs.staging import SHADE, STEEL, solid
from emphasis_core.poster.art.pen import at, circle, darker, items_of, rect, shape
from emphasis_core.poster.geometry import Box, rectangle
from emphasis_core.poster.layout.kit.arrangements import masthead
from emphasis_core.poster.layout.kit.core import Art, Frame, Laid, Mark, Node
from emphasis_core.poster.layout.kit.details import commanding
from emphasis_core.poster.layout.kit.flow import head, rest
from emphasis_core.poster.layout.kit.ornaments import bar
from emphasis_core.poster.layout.kit.slots import picture
from emphasis_core.poster.layout.kit.stacks import beside, filling, over, padded, stack
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.items import Item
from emphasis_core.poster.scene.paths import rounded_box
from emphasis_core.poster.styles import ONLY, Style

LOOK = Look(scale=0.95, stretch=0.7, largest=19, leading=(0.36, 0.2))


def _clipboard(node: Node) -> Node:
    def lay(frame: Frame, width: float) -> Laid | None:
        stage, palette = frame.stage, frame.palette
        inside = palette if stage.low_ink else palette.on("light")
        unit = min(stage.unit * min(1, 2 * frame.zoom), stage.page.short / 95, width / 40)

        def make(box: Box) -> list[Item]:
            paper, board = box.grown(1.4 * unit), box.grown(4 * unit)._replace(top=box.top - 3 * unit)
            clip = (
                solid("M-15 4V-1q0-3 3-3H-6C-6-11.5 6-11.5 6-4H12q3 0 3 3V4Z", STEEL, 0.8),
                circle(0, -5.6, 1.6, palette.paper),
                rect(-16, 2.6, 32, 2.2, darker(STEEL, 0.3), corner=1.1),
            )
            wood = palette.pop if palette.own else OAK
            items = (
                None
                if stage.low_ink
                else at(shape(rounded_box(board, 3 * unit), SHADE, opacity=0.3), 0.8 * unit, unit),
                shape(rounded_box(board, 3 * unit), wood),
                at(shape(rectangle(paper), darker(wood, 0.2)), 0.4 * unit, 0.5 * unit),
                shape(rectangle(paper), inside.paper),
                at(clip, box.center[0], box.top - 1.4 * unit, 0.62 * unit),
            )
            return [in_outline(item, 10 / stage.unit) if stage.low_ink else item for item in items_of(items)]

        def draw(box: Box, marks: list[Mark]) -> list[Mark]:
            return [Art(Box(0, 0, 0, 0), lambda: make(box), 0)]

        inner = node(replace(frame, palette=inside), width - 7 * unit)
        return inner and over(padded(filling(inner, 0.4), 3.5 * unit, 6.5 * unit, 3 * unit), draw)

    return lay


def arrange(stage: Stage) -> Node:
    top = masthead(stage, commanding(head(stage, LOOK)), picture("line", 16, most=22))
    if stage.wide and not stage.copy.tabular:
        return _clipboard(beside(stack(picture("line", 16, most=22), head(stage, LOOK)), rest(stage), share=0.36))
    return _clipboard(stack(top, bar(1000, 0.6) if stage.copy.rest else None, rest(stage), gap=3.6, air=0.4))


STYLE = Style(
    description="A ruled list on a clipboard",
    arrange=arrange,
    suits={"list": 1.1, "table": 0.7, "notice": 0.5},
    pairings=("bricolage", "fraunces", "caprasimo"),
    palettes=("teal", "navy", "forest", "berry", "cobalt"),
    palette_preference=ONLY,
    align="start",
    manner=Manner(items="rules", rows="rules"),
    calm=True,
    pictured=False,
)
