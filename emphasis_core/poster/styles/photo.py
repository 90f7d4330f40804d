from emphasis_core.poster.layout.kit import Node, bar, column, head, panels, picture, rest, stack
from emphasis_core.poster.layout.look import SLOGAN, Look
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(ratios=(1.7, 2.1), stretch=0.7, largest=36)


def arrange(stage: Stage) -> Node:
    top = stack(head(stage, LOOK if stage.photo else SLOGAN), bar(9, 0.6) if stage.copy.rest else None, gap=3.6)
    if not stage.photo:
        return column(stage, top, picture("none", 22, most=34), rest(stage))
    if stage.wide:
        return panels((stack(top, rest(stage)), "paper"), (picture("bleed"), "paper"), share=0.52)
    return stack(picture("bleed", 46), stack(top, rest(stage), gap=3.6), gap=6.5)


STYLE = Style(
    description="A photo that runs off the page, with the text beside it; a drawn landscape without one",
    arrange=arrange,
    suits=dict.fromkeys(("event", "offer", "advert", "quote", "greeting", "message", "notice"), 0.4),
    favors=lambda stage: 0.75 if stage.photo else 0.25 * (stage.purpose == "message" and not stage.picture),
    pairings=("montserrat", "fraunces", "bricolage"),
    palettes=("midnight", "teal", "blush", "plum", "sky", "forest"),
    backgrounds=("landscape",),
    align="start",
)
