from emphasis_core.poster.layout.kit import Node, bar, card, column, head, picture, rest, stack
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(ratios=(1.16, 1.28), mixing=0.2, scale=0.9)


def arrange(stage: Stage) -> Node:
    top = stack(head(stage, LOOK), bar(12) if stage.copy.rest and not stage.copy.rest[0].runs_on else None, gap=4)
    return card(column(stage, top, picture("disc", 26, most=44), rest(stage)), "light", "note", padding=6, fill=True)


STYLE = Style(
    description="A friendly note, taped to a coloured wall",
    arrange=arrange,
    suits={"notice": 0.92, "message": 0.4, "list": 0.45, "advert": 0.4, "lost": 0.4},
    tones={"warm": 0.1, "playful": 0.1, "bold": -0.1},
    palette_preference=6,
    pairings=("bricolage", "fraunces", "fredoka"),
    palettes=("teal", "midnight", "cobalt", "forest", "espresso", "berry", "plum"),
    manner=Manner(rows="rules"),
)
