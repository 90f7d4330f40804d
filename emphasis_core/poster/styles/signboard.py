from dataclasses import replace

from emphasis_core.poster.art.motifs.staging import SHADE
from emphasis_core.poster.art.pen import at, circle, darker, disc, joined, line, shape
from emphasis_core.poster.geometry import Box, rectangle
from emphasis_core.poster.layout.kit.core import Art, Frame, Laid, Mark, Node
from emphasis_core.poster.layout.kit.details import commanding, details
from emphasis_core.poster.layout.kit.flow import head
from emphasis_core.poster.layout.kit.slots import picture
from emphasis_core.poster.layout.kit.stacks import beside, decorated, over, padded, stack
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.items import Fill, Item
from emphasis_core.poster.scene.paths import rounded_box
from emphasis_core.poster.styles import ONLY, Style

LOOK = Look(ratios=(1.16, 1.28), mixing=0.2, leading=(0.36, 0.2), scale=1.05, stretch=1.4, largest=24, two_tone=False)
_CORD = 11
"""The height of the cord above the board, in units."""


def _boards(frame: Frame, box: Box, marks: list[Mark]) -> list[Mark]:
    """The planks of the door that it hangs on."""
    stage, palette = frame.stage, frame.palette
    full, step = stage.full.grown(1), max(16.6 * stage.unit, stage.page.width / 24)
    lefts = [stage.page.center[0] + n * step for n in range(-14, 15) if abs(n) * step < full.width / 2 + step]
    planks = tuple(rectangle(full._replace(left=x, right=x + step)) for x in lefts[::2])
    seams = tuple(rectangle(full._replace(left=x - 0.2 * stage.unit, right=x + 0.2 * stage.unit)) for x in lefts)
    door = [Fill(planks, palette.away(0.07)), Fill(seams, palette.away(0.25))]
    return [] if stage.low_ink else [Art(Box(0, 0, 0, 0), lambda: door, 0)]


def _hung(node: Node) -> Node:
    def lay(frame: Frame, width: float) -> Laid | None:
        stage, palette = frame.stage, frame.palette
        inside = palette if stage.low_ink else palette.on("light")
        unit = min(stage.unit * min(1, 1.3 * frame.zoom), width / 50)
        cord = _CORD * unit * (0.5 if stage.wide else 1)

        def make(board: Box) -> list[Item]:
            x, nail, reach = board.center[0], board.top - cord - 2 * unit, min(0.3 * board.width, 34 * unit)
            eyes = [(x + side * reach, board.top + 4.4 * unit) for side in (-1, 1)]
            outline, brass = rounded_box(board, 4 * unit), palette.accent if stage.low_ink else palette.pop
            return [
                *([] if stage.low_ink else [at(shape(outline, SHADE, opacity=0.35), 0.8 * unit, 1.4 * unit)]),
                shape(outline, inside.paper, edge=inside.ink if stage.low_ink else None, weight=0.4 * unit),
                line(rounded_box(board.grown(-2 * unit), 2.4 * unit), inside.accent, 0.55 * unit),
                shape(joined(disc(*eye, 1.1 * unit) for eye in eyes), palette.paper, edge=brass, weight=0.5 * unit),
                line([eyes[0], (x, nail), eyes[1]], brass, 0.6 * unit),
                circle(x, nail, 1.7 * unit, brass),
                circle(x, nail, 0.7 * unit, darker(brass, 0.35)),
            ]

        def draw(box: Box, marks: list[Mark]) -> list[Mark]:
            board = box._replace(top=box.top + cord)
            return [Art(board, lambda: make(board), 0.08)]

        inner = node(replace(frame, palette=inside), width - 13 * unit)
        return inner and over(padded(inner, 6.5 * unit, cord + 9 * unit, 7.5 * unit), draw)

    return lay


def arrange(stage: Stage) -> Node:
    board = _hung(stack(picture("line", 13, most=20), commanding(head(stage, LOOK)), gap=3.6))
    if stage.wide and stage.copy.detail_length > 90 and not stage.copy.tabular:
        return decorated(beside(board, details(stage), share=0.52, gap=6), _boards)
    return decorated(stack(board, details(stage), gap=6, air=0.4), _boards)


STYLE = Style(
    description="A sign that hangs by its cord on a painted door",
    arrange=arrange,
    suits={"notice": 1.12, "table": 0.6, "message": 0.4, "event": 0.3, "advert": 0.5, "offer": 0.3},
    favors=lambda stage: 0.25 * (stage.copy.detail_length < 150) - 0.5 * (stage.copy.detail_length > 300),
    pairings=("fraunces", "caprasimo", "bricolage"),
    palettes=("teal", "navy", "berry", "forest", "espresso"),
    palette_preference=ONLY,
    manner=Manner(rows="rules"),
    calm=True,
    parted=True,
    pictured=False,
)
