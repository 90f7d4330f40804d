from emphasis_core.poster.layout.kit import Node, column, decorated, head, inset, picture, rest, surrounds
from emphasis_core.poster.layout.kit.arrangements import masthead
from emphasis_core.poster.layout.kit.core import styled
from emphasis_core.poster.layout.kit.details import commanding
from emphasis_core.poster.layout.kit.flow import close
from emphasis_core.poster.layout.kit.stacks import stack
from emphasis_core.poster.layout.kit.story import story
from emphasis_core.poster.layout.kit.surfaces import card
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import ONLY, Style

LOOK = Look(ratios=(1.16, 1.28), mixing=0.2, scale=0.92, stretch=0.6, two_tone=False)


def arrange(stage: Stage) -> Node:
    sign = picture("sign", 38, most=58) if stage.copy.detail_length < 150 else picture("sign", 27, most=40)
    page = column(stage, head(stage, LOOK), sign, rest(stage))
    if stage.copy.detail_length > 230 and stage.copy.middle and not stage.wide:
        text = styled(story(stage, [each for each in stage.copy.rest if each not in stage.copy.close]), align="start")
        top = masthead(stage, styled(commanding(head(stage, LOOK)), align="start"), sign)
        page = stack(top, card(text, "light", padding=4.4), close(stage), gap=4, air=0.4)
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
    calm=True,
)
