from emphasis_core.poster.layout.kit import Node, head, headed, picture, rest
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(scale=1.0, stretch=0.7, largest=20)


def arrange(stage: Stage) -> Node:
    return headed(stage, head(stage, LOOK), picture("disc", 23, most=34), rest(stage), "strong", "wave")


STYLE = Style(
    description="A ruled list under a band with a wavy edge",
    arrange=arrange,
    suits={"list": 0.85, "table": 0.5, "notice": 0.35},
    favors=lambda stage: 0.2 * (stage.purpose == "list" and not any(each.is_numbered for each in stage.copy.rest)),
    pairings=("bricolage", "fraunces", "fredoka"),
    palettes=("mint", "sky", "cream", "peach", "lilac", "lemon", "sage", "blush"),
    align="start",
    manner=Manner(items="rules", rows="rules"),
)
