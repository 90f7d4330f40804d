from emphasis_core.poster.layout.copy import in_order
from emphasis_core.poster.layout.kit import (
    Node,
    bands,
    big_price,
    head,
    logo_first,
    masthead,
    panels,
    picture,
    rest,
    stack,
)
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(scale=0.98, leading=(0.34, 0.16), raise_currency=True)


def arrange(stage: Stage) -> Node:
    copy = stage.copy
    foot = stack(big_price(copy.price), rest(stage, in_order(copy.middle, copy.facts)), gap=4)
    top, art = head(stage, LOOK), picture("disc", 32, most=48)
    if stage.wide and copy.rest:
        return panels((logo_first(stack(art, top)), "paper"), (foot, "strong"), share=0.46)
    return bands((masthead(stage, top, art), "paper"), (foot, "strong"), edge="slant")


STYLE = Style(
    description="The product pictured over a slanted band, with the new price huge and the old one struck",
    arrange=arrange,
    suits={"offer": 0.72, "advert": 0.35},
    tones={"elegant": -0.2, "solemn": -0.5},
    favors=lambda stage: 0.25 * bool(stage.copy.price) + 0.1 * (len(stage.copy.price) > 1),
    palette_preference=6,
    pairings=("anton", "bricolage", "fraunces"),
    palettes=("sunshine", "tangerine", "lagoon", "lemon", "candy", "lime", "peach", "mint", "sky", "lilac"),
    align="start",
)
