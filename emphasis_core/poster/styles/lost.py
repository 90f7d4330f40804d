from dataclasses import replace

from emphasis_core.poster.art.pen import line
from emphasis_core.poster.geometry import Box, arc
from emphasis_core.poster.layout.copy import in_order
from emphasis_core.poster.layout.kit import (
    Node,
    bands,
    beside,
    big_price,
    close,
    flow,
    logo,
    panels,
    picture,
    stack,
    styled,
    title,
    under_band,
)
from emphasis_core.poster.layout.kit.core import Frame, Laid, Mark
from emphasis_core.poster.layout.kit.details import commanding
from emphasis_core.poster.layout.kit.stacks import over
from emphasis_core.poster.layout.kit.story import story
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import ONLY, Style

LOOK = Look(ratios=(1.16, 1.28), mixing=0.2, stretch=0.6, scale=1.15, two_tone=False, leading=(0.34, 0.16))


def _in_ink(node: Node) -> Node:
    return lambda frame, width: node(replace(frame, palette=replace(frame.palette, accent=frame.palette.ink)), width)


def _trailed(art: Node) -> Node:
    """The picture amid rings, as if a search spread from it."""

    def lay(frame: Frame, width: float) -> Laid | None:
        def draw(box: Box, marks: list[Mark]) -> list[Mark]:
            (x, y), radius, ink = box.center, box.height / 2, frame.palette.ink
            arcs = (
                arc((x, y), radius * (1.3 + 0.32 * n), turn - 34 + 6 * n, turn + 34 - 6 * n)
                for n in range(3)
                for turn in (0, 180)
                if radius * (1.4 + 0.32 * n) < box.width / 2
            )
            return [line(each, ink, 0.07 * radius) for each in arcs]

        inner = art(frame, width)
        return inner and over(inner, draw)

    return lay


def arrange(stage: Stage) -> Node:
    copy = stage.copy
    attached = any(passage.runs_on for passage in copy.subtitle)
    reward = big_price(copy.price, 11)
    details = story(stage, in_order(() if attached else copy.subtitle, copy.middle, copy.facts))
    art = picture("panel", 33, most=56)
    if stage.wide or (copy.detail_length > 250 and stage.illustrated and not stage.photo):
        body = stack(beside(art, styled(details, align="start"), share=0.36), reward, gap=4, air=0.5)
    else:
        body = stack(under_band if stage.photos else art, details, reward, gap=3.6, air=0.5)
    banner = stack(logo, flow(stage, copy.lead), title(LOOK), flow(stage, copy.subtitle if attached else ()), gap=2.4)
    if stage.wide and stage.photos:
        words = stack(banner, details, reward, close(stage), gap=3.6, air=0.5)
        return panels((picture("bleed"), "paper"), (words, "paper"), share=0.46)
    if not stage.photos and not stage.wide:
        top = stack(_in_ink(commanding(banner)), _trailed(picture("panel", 28, most=44)), gap=4)
        return bands((top, "pop"), (stack(details, reward, gap=3.6, air=0.5), "paper"), (close(stage), "deep"))
    return bands((banner, "accent"), (body, "paper"), (close(stage), "deep"))


STYLE = Style(
    description="A banner, a large photo or picture, and the reward and the number large",
    arrange=arrange,
    suits={"lost": 1.0},
    pairings=("anton", "capitals"),
    palettes=("white", "lemon", "cream", "signal"),
    palette_preference=ONLY,
    manner=Manner(action="loud"),
    calm=True,
)
