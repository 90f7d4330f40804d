from emphasis_core.poster.layout.kit import Node, column, decorated, head, inset, picture, rest, surrounds
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import ONLY, Style

LOOK = Look(ratios=(1.16, 1.28), mixing=0.2, scale=0.92, stretch=0.6, two_tone=False)


def arrange(stage: Stage) -> Node:
    sign = picture("sign", 38, most=58) if stage.copy.detail_length < 150 else picture("sign", 27, most=40)
    page = column(stage, head(stage, LOOK), sign, rest(stage))
    return decorated(inset(page, 0, 2), surrounds.stripes)


STYLE = Style(
    description="A warning triangle on yellow, between hazard stripes",
    arrange=arrange,
    suits={"warning": 1.0},
    favors=lambda stage: -0.15 * any(passage.length < 14 for passage in stage.copy.lead),
    pairings=("inter", "anton", "montserrat"),
    palettes=("hazard", "sunshine"),
    palette_preference=ONLY,
    manner=Manner(action="pill", rows="rules"),
)
