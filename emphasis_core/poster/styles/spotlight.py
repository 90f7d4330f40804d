from emphasis_core.poster.layout.copy import in_order
from emphasis_core.poster.layout.kit import (
    Node,
    badge,
    badged,
    bands,
    beside,
    close,
    facts,
    fits_badge,
    flow,
    head,
    picture,
    stack,
    styled,
)
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(leading=(0.36, 0.2))


def arrange(stage: Stage) -> Node:
    copy = stage.copy
    badged_price = stage.illustrated and fits_badge(copy.price)
    art = picture("disc", 34, sparkles=not badged_price)
    if badged_price:
        art = badged(art, badge(copy.price[0], 26))
    foot = close(stage, facts(in_order(copy.facts, () if badged_price else copy.price)))
    foot = styled(foot, align="start" if len(copy.facts) > 1 and not stage.wide else "center")
    middle = flow(stage, copy.middle)
    if stage.wide:
        return bands(
            (beside(stack(head(stage, LOOK), middle), art, share=0.58), "paper"), (foot, "strong"), edge="wave"
        )
    return bands((stack(head(stage, LOOK), art, middle, gap=4, air=0.4), "paper"), (foot, "strong"), edge="wave")


STYLE = Style(
    description="The picture in a disc amid rays, with a price badge and a band of facts",
    arrange=arrange,
    suits={"event": 0.88, "greeting": 0.6, "message": 0.68, "offer": 0.6, "advert": 0.62},
    tones={"playful": 0.15, "bold": 0.1, "elegant": -0.4, "solemn": -1},
    favors=lambda stage: 0.1 * fits_badge(stage.copy.price) - 0.3 * (not stage.illustrated),
    pairings=("shrikhand", "montserrat", "fraunces", "fredoka"),
    palettes=("cobalt", "lemon", "teal", "grape", "lagoon", "tomato", "midnight", "grass", "candy"),
    backgrounds=("sunburst", "plain", "confetti"),
)
