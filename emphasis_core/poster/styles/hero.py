from emphasis_core.poster.layout.copy import in_order, length
from emphasis_core.poster.layout.kit import (
    Node,
    bands,
    beside,
    close,
    facts,
    flow,
    head,
    masthead,
    picture,
    stack,
    tucked,
)
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(leading=(0.36, 0.17))


def arrange(stage: Stage) -> Node:
    copy = stage.copy
    top, middle = head(stage, LOOK), flow(stage, copy.middle)
    foot = close(stage, facts(in_order(copy.facts, copy.price), tile=True))
    if stage.wide:
        return bands((beside(stack(top, middle), picture(), share=0.68), "paper"), (foot, "strong"))
    if (
        stage.photo
        or stage.low_ink
        or stage.purpose in ("prohibition", "warning")
        or length(copy.middle) > 90
        or copy.count("item", "label")
    ):
        return bands((stack(masthead(stage, top, picture()), middle, air=0.5), "paper"), (foot, "strong"))
    if length((*copy.subtitle, *copy.middle)) < 100:
        top, middle = head(stage, LOOK, subtitle=False), flow(stage, (*copy.subtitle, *copy.middle))
    return bands((tucked(top, middle), "paper"), (foot, "strong"))


STYLE = Style(
    description="A large picture off the corner of the page, with the facts on a band",
    arrange=arrange,
    suits={"event": 0.95, "advert": 0.7, "message": 0.6, "offer": 0.5, "greeting": 0.4},
    tones={"bold": 0.1, "plain": 0.1, "elegant": -0.3, "solemn": -0.7},
    favors=lambda stage: 0.3 * (stage.purpose == "message" and stage.picture is not None) - 0.4 * (not stage.picture),
    palette_preference=6,
    pairings=("bricolage", "fraunces", "anton", "montserrat"),
    palettes=("midnight", "teal", "cobalt", "forest", "plum", "berry", "espresso", "noir", "grape", "pumpkin"),
    align="start",
)
