from emphasis_core.poster.layout.kit import Node, beside, card, head, logo_first, picture, rest, stack
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import ONLY, Style

LOOK = Look(ratios=(1.16, 1.28), mixing=0.2, scale=0.92, stretch=0.6, two_tone=False)


def arrange(stage: Stage) -> Node:
    panel = card(stack(head(stage, LOOK), rest(stage), gap=3.6), "accent", padding=5.8)
    sign = picture("sign", 44, most=72)
    return beside(sign, panel, share=0.4, gap=6) if stage.wide else logo_first(stack(sign, panel, gap=5, air=0.3))


STYLE = Style(
    description="A ring and bar over a red panel",
    arrange=arrange,
    suits={"prohibition": 1.0},
    favors=lambda stage: -0.2 * (stage.copy.detail_length > 150),
    pairings=("inter", "montserrat", "oswald"),
    palettes=("white", "cream"),
    palette_preference=ONLY,
    manner=Manner(rows="rules"),
    calm=True,
)
