from dataclasses import replace

from emphasis_core.poster.art.motifs.outdoors import rays
from emphasis_core.poster.art.pen import darker, disc, joined, rgb, shape
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.layout.kit import Node, close, flow, head, picture, rest, stack
from emphasis_core.poster.layout.kit.core import Art, Frame, Laid, Mark
from emphasis_core.poster.layout.kit.details import commanding
from emphasis_core.poster.layout.kit.key_facts import key_facts
from emphasis_core.poster.layout.kit.lettering import SHADOW
from emphasis_core.poster.layout.kit.stacks import decorated, filling, over, padded
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.palettes import Palette
from emphasis_core.poster.scene.items import Item, Shape
from emphasis_core.poster.scene.paths import rounded_box
from emphasis_core.poster.styles import Style

LOOK = Look(scale=0.95, stretch=0.7, largest=22, leading=(0.36, 0.2), two_tone=False)
_SIGN = Palette(rgb("8f1219"), rgb("fff6e0"), rgb("ffe9a8"), rgb("ffd479"), rgb("3d060c"))
_RIM = 3.4
"""The width of the frame that holds the bulbs, in units."""


def _bulbs(box: Box, unit: float, sign: Palette) -> list[Item]:
    ring = box.grown(_RIM * unit / 2)
    across, down = (max(2, min(60, round(side / (3.6 * unit)))) for side in (ring.width, ring.height))
    places = [(ring.left + ring.width * n / across, y) for n in range(across + 1) for y in (ring.top, ring.bottom)]
    places += [(x, ring.top + ring.height * n / down) for n in range(1, down) for x in (ring.left, ring.right)]
    frame = shape(
        rounded_box(box.grown(_RIM * unit), 2 * unit), darker(sign.paper, 0.2), edge=sign.pop, weight=0.3 * unit
    )
    return [
        frame,
        shape(joined(disc(*each, 1.3 * unit) for each in places), sign.pop, opacity=0.25),
        shape(joined(disc(*each, 0.65 * unit) for each in places), "#fff8dc"),
    ]


def _lit(node: Node, *, sign: bool) -> Node:
    """A board in a frame of bulbs."""

    def lay(frame: Frame, width: float) -> Laid | None:
        stage, palette = frame.stage, frame.palette
        unit, red = stage.unit * min(1, 2 * frame.zoom), palette.on("accent") if palette.own else _SIGN
        inside = palette if stage.low_ink else red if sign else palette.on("light")
        pad = min(3 * unit, 0.1 * width)

        def draw(box: Box, marks: list[Mark]) -> list[Mark]:
            board = Shape(
                rounded_box(box, unit), inside.paper, palette.accent if stage.low_ink else red.pop, 0.3 * unit
            )
            return [board] if stage.low_ink else [Art(box, lambda: _bulbs(box, unit, red), 0), board]

        inner = node(replace(frame, palette=inside), width - 2 * pad)
        return inner and over(padded(inner if sign else filling(inner), pad, 1.2 * pad, 1.2 * pad), draw)

    return lay


def _beams(frame: Frame, box: Box, marks: list[Mark]) -> list[Mark]:
    stage, palette = frame.stage, frame.palette
    beams = rays(
        (stage.page.center[0], 0.3 * stage.page.height),
        stage.full.width + stage.full.height,
        palette.calm(palette.ink, 0.1),
        opacity=1,
    )
    return [] if stage.low_ink else [Art(Box(0, 0, 0, 0), lambda: [beams], 0)]


def arrange(stage: Stage) -> Node:
    copy = stage.copy
    board = stack(
        picture("none", 20, most=30),
        rest(stage, copy.rest) if not copy.middle else stack(key_facts(stage), flow(stage, copy.middle)),
    )
    gap = 2 * _RIM + 2
    parts = (
        _lit(commanding(head(stage, LOOK, SHADOW)), sign=True),
        _lit(board, sign=False),
        close(stage) if copy.middle else None,
    )
    return decorated(
        lambda frame, width: stack(*parts, gap=gap * min(1, 2 * frame.zoom) / min(frame.zoom, 1.1))(frame, width),
        _beams,
    )


STYLE = Style(
    description="A theatre's sign and its board, framed in bulbs, for a programme",
    arrange=arrange,
    suits={"table": 0.7, "event": 0.7, "list": 0.4},
    tones={"bold": 0.15, "playful": 0.1, "solemn": -2, "elegant": -0.2},
    favors=lambda stage: 0.55 * (stage.topic in ("stage", "cinema", "popcorn", "music", "magic")) - 0.3 * stage.wide,
    pairings=("soft-italic", "caprasimo", "alfa"),
    palettes=("starlight", "midnight", "teal", "noir"),
    manner=Manner(rows="rules"),
    pictured=False,
)
