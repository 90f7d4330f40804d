from emphasis_core.poster.layout.kit import Node, column, head, masthead, picture, rest, stack
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(scale=0.85, stretch=0.45, largest=20)


def arrange(stage: Stage) -> Node:
    top, art = head(stage, LOOK), picture("disc", 22, most=32)
    if stage.wide:
        return column(stage, top, art, rest(stage))
    return stack(masthead(stage, top, art), rest(stage), gap=5.5, air=0.4)


STYLE = Style(
    description="Each item on a card, with its number and its picture",
    arrange=arrange,
    suits={"list": 0.9, "notice": 0.2},
    tones={"playful": 0.15, "solemn": -0.4, "elegant": -0.1},
    favors=lambda stage: 0.1 if 2 <= stage.copy.count("item") <= 7 else -0.25,
    pairings=("bricolage", "fredoka", "fraunces"),
    palettes=("cream", "sky", "mint", "lemon", "lilac", "peach", "blush"),
    align="start",
    manner=Manner(items="cards", rows="stripes"),
)
