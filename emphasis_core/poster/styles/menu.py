from emphasis_core.poster.layout.kit import Node, head, headed, picture, rest
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(scale=0.85, stretch=0.5, largest=20)


def arrange(stage: Stage) -> Node:
    return headed(stage, head(stage, LOOK), picture("disc", 23, most=32), rest(stage), "strong")


STYLE = Style(
    description="A header band over sections with leaders",
    arrange=arrange,
    suits={"table": 0.9, "list": 0.5, "advert": 0.3, "offer": 0.3},
    pairings=("fraunces", "bricolage", "fredoka"),
    palettes=("cream", "peach", "sage", "mint", "blush", "sky", "lemon", "lilac"),
    align="start",
    calm=True,
    pictured=False,
)
