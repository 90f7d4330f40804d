from dataclasses import replace

from emphasis_core.poster.layout.kit import Node, bar, column, head, picture, rest, stack, surrounds
from emphasis_core.poster.layout.look import SLOGAN
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = replace(SLOGAN, ratios=(1.7, 2.1), leading=(0.4, 0.24))


def arrange(stage: Stage) -> Node:
    details = stack(bar(weight=0.45), rest(stage), gap=3.6) if stage.copy.rest or stage.qr else None
    text = column(stage, head(stage, LOOK), picture("none", 24, most=40), details, art_first=False)
    return text if stage.photo else stack(text, surrounds.tiles, gap=6, air=100)


STYLE = Style(
    description="Flush left and top-anchored, over geometric shapes on a grid",
    arrange=arrange,
    suits={"message": 0.7, "event": 0.55, "advert": 0.5, "notice": 0.3, "quote": 0.35},
    tones={"plain": 0.05, "bold": -0.15, "elegant": -0.3, "solemn": -0.6, "warm": -0.15},
    favors=lambda stage: -0.25 if stage.illustrated else 0.05,
    pairings=("inter",),
    palettes=("cream", "cobalt", "white", "sky", "midnight", "mint", "teal", "blush"),
    align="start",
)
