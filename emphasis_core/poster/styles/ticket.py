from emphasis_core.poster.layout.kit import Node, card, column, head, perforation, picture, rest, stack
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(leading=(0.46, 0.28), largest=38)


def arrange(stage: Stage) -> Node:
    stub = stack(perforation, rest(stage), gap=4.5, air=0.5) if stage.copy.rest or stage.qr else None
    art = picture("none", 22, most=38)
    inner = column(stage, head(stage, LOOK), art, rest(stage) if stage.wide else stub)
    return card(inner, "light", "ticket", padding=6.5, fill=True)


STYLE = Style(
    description="A ticket: headline, perforation and a stub of details",
    arrange=arrange,
    suits={"event": 0.72, "offer": 0.45, "advert": 0.3},
    tones={"solemn": -0.6, "elegant": -0.2},
    palette_preference=6,
    pairings=("roboto-slab",),
    palettes=("tomato", "teal", "cobalt", "plum", "forest", "midnight", "berry", "grape", "espresso"),
    backgrounds=("sunburst", "plain", "grain"),
)
