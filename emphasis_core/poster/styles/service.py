from emphasis_core.poster.layout.copy import in_order, length
from emphasis_core.poster.layout.kit import Node, bands, close, flow, head, headed, masthead, picture, rest
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(scale=0.98)


def arrange(stage: Stage) -> Node:
    copy = stage.copy
    top, art = head(stage, LOOK), picture("disc", 29, most=44)
    if stage.wide or not copy.count("action") or length(copy.rest) - length(copy.close) < 40:
        return headed(stage, top, art, rest(stage), "strong", "slant")
    body = flow(stage, in_order(copy.middle, copy.facts, copy.price))
    return bands((masthead(stage, top, art), "strong"), (body, "paper"), (close(stage), "bright"))


STYLE = Style(
    description="What is offered on a band, ticks for its points, and the call on a band below",
    arrange=arrange,
    suits={"advert": 0.95, "offer": 0.45, "event": 0.5, "lost": 0.5},
    tones={"elegant": -0.2, "solemn": -0.3},
    favors=lambda stage: 0.1 * (stage.copy.count("item") > 1) - 0.25 * (stage.copy.detail_length < 130),
    pairings=("bricolage", "fraunces", "montserrat", "fredoka"),
    palettes=("sky", "mint", "cream", "lilac", "peach", "lemon", "blush", "white", "sage"),
    align="start",
    manner=Manner(items="ticks", action="loud"),
)
