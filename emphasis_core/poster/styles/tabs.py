from emphasis_core.poster.layout.kit import Node, column, contact, decorated, head, masthead, picture, rest, stack, tabs
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(scale=0.95, two_tone=False)


def arrange(stage: Stage) -> Node:
    top, art = head(stage, LOOK), picture("disc", 28, most=40)
    page = (
        column(stage, top, art, rest(stage))
        if stage.wide
        else stack(masthead(stage, top, art), rest(stage), gap=5, air=0.8)
    )
    return stack(decorated(page), tabs, gap=5)


STYLE = Style(
    description="A small advert with tabs to tear off",
    arrange=arrange,
    suits={"advert": 0.65, "lost": 0.6},
    favors=lambda stage: (
        (1.1 if stage.on_paper and stage.copy.detail_length < 130 and not stage.photo else -0.2)
        if contact(stage.copy)
        else -0.5
    ),
    palette_preference=6,
    pairings=("bricolage", "fraunces", "fredoka"),
    palettes=("signal", "white", "cream", "lemon", "mint", "sky"),
    footed=False,
    align="start",
    manner=Manner(items="ticks", action="pill"),
)
