from emphasis_core.poster.layout.kit import Node, bands, beside, head, picture, rest, stack
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import ONLY, Style

LOOK = Look(ratios=(1.16, 1.28), mixing=0.2, scale=0.92, stretch=0.6, two_tone=False)


def arrange(stage: Stage) -> Node:
    sign = picture("sign", 38, most=66)
    below = beside(sign, rest(stage), share=0.4) if stage.wide else stack(sign, rest(stage), gap=5, air=0.4)
    return bands((head(stage, LOOK), "accent"), (below, "paper"))


STYLE = Style(
    description="The order on a red band, over a ring and bar",
    arrange=arrange,
    suits={"prohibition": 0.9},
    pairings=("montserrat", "oswald", "inter"),
    palettes=("white", "cream"),
    palette_preference=ONLY,
    manner=Manner(rows="rules"),
    calm=True,
)
