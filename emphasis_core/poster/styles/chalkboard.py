from dataclasses import replace

from emphasis_core.poster.layout.kit import Node, column, decorated, head, inset, picture, rest, surrounds, trims
from emphasis_core.poster.layout.look import SLOGAN
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import ONLY, Style

LOOK = replace(SLOGAN, ratios=(1.6, 1.9, 2.3), leading=(0.34, 0.14), padding=(0, 0, 0.15), scale=1.15)


def arrange(stage: Stage) -> Node:
    page = column(stage, head(stage, LOOK, trims.UNDERLINE), picture("line", 17, most=32), rest(stage))
    return decorated(inset(page, 2.5), surrounds.wooden_border)


STYLE = Style(
    description="Handwriting with drawn underlines, on a framed board",
    arrange=arrange,
    suits={"table": 0.5, "message": 0.55, "list": 0.4, "offer": 0.4, "quote": 0.35},
    tones={"playful": 0.2, "warm": 0.2, "solemn": -1, "elegant": -0.3, "bold": -0.2},
    pairings=("caveat",),
    palettes=("slate", "forest", "noir"),
    palette_preference=ONLY,
    backgrounds=("dust", "grain"),
)
