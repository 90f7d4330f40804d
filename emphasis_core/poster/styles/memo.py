from dataclasses import replace

from emphasis_core.poster.art.motifs.staging import SHADE
from emphasis_core.poster.art.pen import WOOD, at, circle, darker, dot, joined, lighter, rgb, shape
from emphasis_core.poster.geometry import Box, rectangle
from emphasis_core.poster.geometry import frame as bars
from emphasis_core.poster.layout.kit.core import Art, Frame, Laid, Mark, Node
from emphasis_core.poster.layout.kit.details import commanding, details
from emphasis_core.poster.layout.kit.flow import head
from emphasis_core.poster.layout.kit.slots import picture
from emphasis_core.poster.layout.kit.stacks import beside, decorated, over, padded, stack
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.palettes import Surface
from emphasis_core.poster.scene.items import Fill, Item
from emphasis_core.poster.styles import ONLY, Style

LOOK = Look(ratios=(1.16, 1.28), mixing=0.2, leading=(0.36, 0.2), scale=1.0, largest=24)


def _board(frame: Frame, box: Box, marks: list[Mark]) -> list[Mark]:
    """Flecks of cork, inside a wooden frame."""
    stage, paper = frame.stage, frame.palette.paper

    def make() -> list[Item]:
        chance, page, bleed = stage.chance("cork"), stage.page, stage.page.left - stage.full.left
        flecks = (
            shape(
                joined(
                    dot(
                        chance.uniform(0, page.width),
                        chance.uniform(0, page.height),
                        chance.uniform(0.2, 0.6) * stage.unit,
                    )
                    for _ in range(450)
                ),
                ink,
            )
            for ink in (darker(paper, 0.16), lighter(paper, 0.2))
        )
        rims = ((0.032, darker(paper, 0.3)), (0.025, darker(WOOD, 0.15)), (0.019, WOOD))
        return [*flecks, *(Fill(bars(stage.full, bleed + depth * page.short), rgb(ink)) for depth, ink in rims)]

    return [] if stage.low_ink else [Art(Box(0, 0, 0, 0), make, 0)]


def _pinned(node: Node, surface: Surface, turn: float) -> Node:
    """On a sheet of paper that hangs a little askew, over another one."""

    def lay(frame: Frame, width: float) -> Laid | None:
        stage, palette = frame.stage, frame.palette
        inside = palette if stage.low_ink or palette.own else palette.on(surface)
        unit = min(stage.unit * min(1, 1.5 * frame.zoom), width / 40)

        def make(box: Box) -> list[Item]:
            outline = rectangle(box.grown(unit).moved(-box.center[0], -box.center[1]))
            lean = turn * min(1, 80 * unit / max(box.width, box.height))
            pin = (
                circle(0.6, 0.9, 2, SHADE, opacity=0.3),
                circle(0, 0, 2, palette.second),
                circle(-0.6, -0.6, 0.7, lighter(palette.second, 0.6)),
            )
            under = at(
                shape(outline, palette.second if surface == "pop" else lighter(palette.pop, 0.5)), turn=-1.6 * lean
            )
            sheets = (
                None
                if stage.low_ink
                else [under, at(shape(outline, SHADE, opacity=0.25), 0.5 * unit, 0.9 * unit, turn=lean)],
                at(
                    shape(outline, inside.paper, edge=palette.accent if inside is palette else None, weight=0.3 * unit),
                    turn=lean,
                ),
            )
            return [at(sheets, *box.center), at(pin, box.center[0], box.top + 1.4 * unit, unit)]

        inner = node(replace(frame, palette=inside), width - 8 * unit)
        return inner and over(
            padded(inner, 4 * unit, 6 * unit, 4.2 * unit), lambda box, _: [Art(box, lambda: make(box), 0.06)]
        )

    return lay


def arrange(stage: Stage) -> Node:
    top = _pinned(stack(picture("none", 22, most=36), commanding(head(stage, LOOK)), gap=3.6), "pop", -1.5)
    text = _pinned(details(stage), "light", 1.0)
    page = (
        beside(top, text, share=0.42, gap=7)
        if stage.wide and not stage.copy.tabular
        else stack(top, text, gap=6.5, air=0.3)
    )
    return decorated(page, _board)


STYLE = Style(
    description="Notes pinned to a cork board",
    arrange=arrange,
    suits={"notice": 1.1, "advert": 1.12, "list": 0.85, "event": 0.7, "message": 0.4, "lost": 0.5},
    tones={"warm": 0.1, "playful": 0.05, "bold": -0.1, "elegant": -0.4, "solemn": -1},
    favors=lambda stage: 0.15 * (130 < stage.copy.detail_length < 480) - 0.6 * stage.low_ink,
    pairings=("caprasimo", "bricolage", "fraunces"),
    palettes=("cork", "peach", "sky"),
    palette_preference=ONLY,
    manner=Manner(rows="rules"),
    pictured=False,
)
