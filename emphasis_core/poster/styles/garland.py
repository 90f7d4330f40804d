from emphasis_core.poster.layout.kit import Node, column, decorated, head, picture, rest, stack, surrounds
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(scale=1.05, leading=(0.38, 0.22), largest=34)


def arrange(stage: Stage) -> Node:
    page = column(stage, head(stage, LOOK), picture("none", 28, most=48), rest(stage), art_first=False)
    return stack(surrounds.bunting, decorated(page), gap=4)


STYLE = Style(
    description="Bunting and confetti around a large title",
    arrange=arrange,
    suits={"greeting": 0.85, "event": 0.6, "message": 0.3},
    tones={"playful": 0.3, "warm": 0.05, "elegant": -0.5, "solemn": -2, "plain": -0.1},
    favors=lambda stage: 0.1 * (not stage.illustrated),
    pairings=("fredoka", "fraunces", "shrikhand"),
    palettes=("midnight", "lemon", "cobalt", "sky", "grape", "cream", "teal", "plum"),
    backgrounds=("confetti", "plain"),
    manner=Manner(icons=False),
)
