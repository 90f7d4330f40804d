from emphasis_core.poster.layout.kit import Node, beside, card, covering, head, picture, rest, stack
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(scale=0.85, stretch=0.3)


def arrange(stage: Stage) -> Node:
    text, art = stack(head(stage, LOOK), rest(stage), gap=3.6), picture("none", 40, most=70)
    if stage.photo and not stage.low_ink:
        return covering(card(text, "paper", padding=4.5))
    panel = card(text, "light", padding=5)
    return beside(panel, art, share=0.58) if stage.wide else stack(art, panel)


STYLE = Style(
    description="A photo over the whole page, or a large picture, with the text on a card",
    arrange=arrange,
    suits=dict.fromkeys(("event", "offer", "advert", "quote", "greeting", "message"), 0.35),
    favors=lambda stage: (
        (0.85 if stage.copy.detail_length < 110 else 0.5) if stage.photo else -0.3 * (not stage.picture)
    ),
    pairings=("montserrat", "fraunces", "bricolage"),
    palettes=("teal", "midnight", "cobalt", "peach", "forest", "lilac"),
    backgrounds=("sunburst", "mesh", "shapes"),
    align="start",
)
