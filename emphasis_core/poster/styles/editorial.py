from dataclasses import replace

from emphasis_core.poster.layout.kit import (
    Node,
    column,
    decorated,
    flourish,
    head,
    inset,
    picture,
    rest,
    stack,
    surrounds,
)
from emphasis_core.poster.layout.look import SLOGAN
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = replace(SLOGAN, ratios=(1.7, 2.1), leading=(0.5, 0.32), two_tone=False)


def arrange(stage: Stage) -> Node:
    top = stack(None if stage.illustrated or stage.copy.rest else flourish, head(stage, LOOK), flourish, gap=5, air=0.5)
    return decorated(inset(column(stage, top, picture("none", 22, most=36), rest(stage)), 4), surrounds.hairlines)


STYLE = Style(
    description="Roman text with black italic emphasis, in a hairline frame",
    arrange=arrange,
    suits={"message": 0.7, "quote": 0.65, "greeting": 0.55, "event": 0.5, "table": 0.45, "advert": 0.4, "offer": 0.3},
    tones={"elegant": 0.4, "solemn": 0.4, "warm": 0.1, "playful": -0.4, "bold": -0.4},
    favors=lambda stage: -0.4 * (stage.copy.detail_length > 340),
    pairings=("playfair", "garamond"),
    palettes=("cream", "forest", "blush", "midnight", "plum", "espresso", "mint"),
    backgrounds=("plain", "grain", "mesh"),
    calm=True,
)
