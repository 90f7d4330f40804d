from emphasis_core.poster.layout.copy import in_order
from emphasis_core.poster.layout.kit import Node, big_price, card, column, head, inset, picture, rest, stack
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(scale=0.85, two_tone=False, raise_currency=True)


def arrange(stage: Stage) -> Node:
    copy = stage.copy
    details = stack(big_price(copy.price, 21), rest(stage, in_order(copy.middle, copy.facts)), gap=4)
    inner = column(stage, head(stage, LOOK), picture("none", 22, most=36), details)
    return inset(card(inner, "light", "tag", padding=5.5, fill=True), 2, 0)


STYLE = Style(
    description="A price tag on a string",
    arrange=arrange,
    suits={"offer": 0.75},
    tones={"warm": 0.3, "elegant": 0.4, "plain": 0.1},
    palette_preference=6,
    pairings=("fraunces", "bricolage", "fredoka"),
    palettes=("teal", "berry", "forest", "tomato", "midnight", "espresso", "plum", "cobalt"),
    backgrounds=("plain", "sunburst", "confetti"),
)
