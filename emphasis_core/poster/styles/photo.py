from emphasis_core.poster.layout.kit import Node, bannered, bar, column, head, picture, rest, stack
from emphasis_core.poster.layout.look import SLOGAN, Look
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(scale=0.85, stretch=0.5, leading=(0.34, 0.18), largest=24)


def arrange(stage: Stage) -> Node:
    if stage.photos:
        return bannered(stage, head(stage, LOOK))
    top = stack(head(stage, SLOGAN), bar(9, 0.6) if stage.copy.rest else None, gap=3.6)
    return column(stage, top, picture("none", 22, most=34), rest(stage))


def favors(stage: Stage) -> float:
    if stage.photos:
        return 1.6
    return -2.0 if stage.purpose in ("table", "list") else 0.25 * (stage.purpose == "message" and not stage.picture)


STYLE = Style(
    description="A photo, or a grid of them, that runs off the page beside the text; a drawn landscape without one",
    arrange=arrange,
    suits=dict.fromkeys(("event", "offer", "advert", "quote", "greeting", "message", "notice", "table", "list"), 0.4),
    favors=favors,
    pairings=("bricolage", "fraunces", "jost", "montserrat"),
    palettes=("midnight", "teal", "blush", "plum", "sky", "forest"),
    backgrounds=("landscape",),
    align="start",
    calm=True,
)
