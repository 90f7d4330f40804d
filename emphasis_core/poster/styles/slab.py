from dataclasses import replace

from emphasis_core.poster.layout.kit import Node, bar, column, head, picture, rest, stack, trims
from emphasis_core.poster.layout.look import SLOGAN
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = replace(SLOGAN, ratios=(1.7, 2.2, 2.9, 3.6), leading=(0.3, 0.14), mixing=2.0, justify=True)


def arrange(stage: Stage) -> Node:
    top = stack(bar(weight=1.2), head(stage, LOOK, trims.SIDE_RULES), bar(weight=1.2), gap=3.6)
    return column(stage, top, picture("none", 24, most=36), rest(stage))


STYLE = Style(
    description="Stacked capitals, each line scaled to one width",
    arrange=arrange,
    suits={"message": 0.8, "event": 0.45, "notice": 0.4, "offer": 0.45, "quote": 0.4, "advert": 0.3},
    tones={"bold": 0.25, "elegant": -0.4, "solemn": -0.5, "warm": -0.2},
    pairings=("oswald",),
    palettes=("midnight", "cream", "tomato", "noir", "forest", "cobalt", "espresso", "plum", "white"),
    backgrounds=("plain", "grain", "sunburst"),
)
