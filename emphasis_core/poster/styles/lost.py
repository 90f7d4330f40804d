from dataclasses import replace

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
from emphasis_core.poster.layout.kit.details import commanding
from emphasis_core.poster.layout.kit.story import story
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import ONLY, Style

LOOK = Look(ratios=(1.16, 1.28), mixing=0.2, stretch=0.6, scale=1.15, two_tone=False, leading=(0.34, 0.16))


def _in_ink(node: Node) -> Node:
    return lambda frame, width: node(replace(frame, palette=replace(frame.palette, accent=frame.palette.ink)), width)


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
        top = stack(_in_ink(commanding(banner)), picture("panel", 28, most=44), gap=4)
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
