from dataclasses import replace

from emphasis_core.poster.layout.kit import Node, column, head, picture, rest, trims
from emphasis_core.poster.layout.look import SLOGAN
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = replace(SLOGAN, ratios=(1.55, 1.8), leading=(0.46, 0.14), mixing=0.8, padding=trims.MARKER_PADDING, scale=0.9)


def arrange(stage: Stage) -> Node:
    return column(stage, head(stage, LOOK, trims.MARKER), picture("none", 24, most=40), rest(stage), art_first=False)


STYLE = Style(
    description="A marker stroke behind the key words",
    arrange=arrange,
    suits={"message": 0.62, "notice": 0.5, "list": 0.5, "advert": 0.45, "quote": 0.4},
    tones={"plain": 0.1, "solemn": -0.6, "elegant": -0.4},
    pairings=("inter",),
    palettes=("white", "sky", "mint", "cream", "blush", "noir"),
    backgrounds=("grid", "plain", "shapes"),
    align="start",
)
