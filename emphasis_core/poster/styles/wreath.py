from emphasis_core.poster.layout.kit import Node, column, decorated, head, inset, picture, rest, surrounds
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(scale=0.95, leading=(0.42, 0.26), two_tone=False, largest=24)


def arrange(stage: Stage) -> Node:
    inner = column(stage, head(stage, LOOK), picture("none", 16, most=24), rest(stage))
    return decorated(inset(inner, *((12, 14) if stage.copy.detail_length < 150 else (9.5, 11.5))), surrounds.wreath)


STYLE = Style(
    description="Book type in a wreath of leaves and blossom, for a quiet occasion",
    arrange=arrange,
    suits={"greeting": 0.7, "event": 0.55, "message": 0.4, "quote": 0.4},
    tones={"elegant": 0.45, "solemn": 0.45, "warm": 0.15, "playful": -0.4, "bold": -0.6, "plain": -0.2},
    favors=lambda stage: (
        -0.5 * (stage.purpose == "event" and not stage.picture and stage.tone != "solemn")
        - 0.7 * (stage.copy.detail_length > 340)
    ),
    palette_preference=6,
    pairings=("garamond", "fraunces", "playfair"),
    palettes=("sage", "blush", "cream", "forest", "midnight", "stone", "peach", "lilac"),
    calm=True,
)
