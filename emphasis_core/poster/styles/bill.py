from emphasis_core.poster.layout.copy import in_order
from emphasis_core.poster.layout.kit import (
    Node,
    bands,
    bar,
    close,
    facts,
    flow,
    head,
    logo_first,
    masthead,
    panels,
    picture,
    stack,
    styled,
)
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(slant=-0.06, leading=(0.36, 0.2), two_tone=False, scale=1.05)


def arrange(stage: Stage) -> Node:
    copy = stage.copy
    top = styled(masthead(stage, head(stage, LOOK), picture("none", 30, most=50)), align="start")
    known = in_order(copy.facts, copy.price)
    foot = stack(
        flow(stage, copy.middle),
        bar(100, 0.4) if copy.middle and known else None,
        close(stage, facts(known)),
        gap=3.6,
        air=0.4,
    )
    if stage.wide and copy.rest:
        return panels((logo_first(stack(picture("none"), head(stage, LOOK))), "bright"), (foot, "paper"), share=0.45)
    return bands((top, "bright"), (foot, "paper"), edge="slant")


STYLE = Style(
    description="A tilted title over a line-up, as for a gig",
    arrange=arrange,
    suits={"event": 0.7},
    tones={"bold": 0.25, "playful": 0.05, "elegant": -0.4, "solemn": -1},
    favors=lambda stage: 0.4 * (stage.purpose == "event" and stage.copy.count("item") > 1),
    palette_preference=6,
    pairings=("anton", "shrikhand", "capitals"),
    palettes=("midnight", "grape", "plum", "cobalt", "teal", "berry"),
    manner=Manner(items="bill"),
)
