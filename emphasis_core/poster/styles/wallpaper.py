from emphasis_core.poster.art.pictures import pictures
from emphasis_core.poster.layout.kit import Node, card, column, decorated, head, inset, picture, rest, surrounds
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(scale=0.92, two_tone=False)
_PARTIES = ("party", "birthday", "cakes", "sweets", "fair", "children", "babies", "halloween", "christmas", "fantasy")
"""The topics that a busy pattern suits."""


def arrange(stage: Stage) -> Node:
    inner = column(stage, head(stage, LOOK), picture("none", 20, most=34), rest(stage))
    return decorated(inset(card(inner, "light", "arch", padding=5.5, fill=True), 5), surrounds.wallpaper)


STYLE = Style(
    description="A pattern of the subject's pictures behind a card",
    arrange=arrange,
    suits={"event": 0.8, "greeting": 0.8, "message": 0.5, "offer": 0.5, "advert": 0.45, "table": 0.3},
    tones={"playful": 0.3, "warm": 0.1, "bold": -0.2, "solemn": -1, "elegant": -0.2, "plain": -0.1},
    favors=lambda stage: -0.25 * (not stage.picture or pictures()[stage.picture].topic not in _PARTIES),
    palette_preference=6,
    pairings=("fredoka", "fraunces", "shrikhand"),
    palettes=("candy", "lemon", "sky", "mint", "lilac", "peach", "blush", "lagoon", "pumpkin", "berry"),
)
