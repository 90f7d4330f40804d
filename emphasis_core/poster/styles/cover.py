from emphasis_core.poster.layout.kit import (
    Node,
    bannered,
    beside,
    caption,
    card,
    head,
    overlaid,
    picture,
    rest,
    room_for_overlay,
    stack,
)
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(scale=0.85, stretch=0.3)
ON_PHOTO = Look(scale=1.15, leading=(0.32, 0.16), largest=28)


def arrange(stage: Stage) -> Node:
    if len(stage.photos) == 1 and not stage.low_ink:
        return overlaid(head(stage, ON_PHOTO), caption(stage))
    if stage.photos:
        return bannered(stage, head(stage, LOOK))
    text, art = stack(head(stage, LOOK), rest(stage), gap=3.6), picture("none", 40, most=70)
    panel = card(text, "light", padding=5)
    return beside(panel, art, share=0.58) if stage.wide else stack(art, panel)


def favors(stage: Stage) -> float:
    if not stage.photos:
        return -0.3 * (not stage.picture) - 2 * (stage.purpose == "notice")
    # What is for sale is shown whole and unshaded.
    return 1.9 - 0.5 * (stage.purpose == "advert") if room_for_overlay(stage) else 0


STYLE = Style(
    description="A photo over the whole page, with the words on its quiet or shaded part; a large picture without one",
    arrange=arrange,
    suits=dict.fromkeys(("event", "offer", "advert", "quote", "greeting", "message", "notice"), 0.35),
    favors=favors,
    pairings=("abril", "anton", "bricolage", "jost", "fraunces"),
    palettes=("teal", "midnight", "cobalt", "peach", "forest", "lilac"),
    backgrounds=("sunburst", "mesh", "shapes"),
    align="start",
    shaded=True,
    calm=True,
)
