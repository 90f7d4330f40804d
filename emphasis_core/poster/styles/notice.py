from emphasis_core.poster.layout.kit import Node, card, column, decorated, head, inset, picture, rest, surrounds
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import ONLY, Style

LOOK = Look(ratios=(1.16, 1.28), mixing=0.2, scale=0.92, stretch=0.6, two_tone=False)


def arrange(stage: Stage) -> Node:
    panel = card(head(stage, LOOK), "strong", padding=5.8)
    return decorated(inset(column(stage, panel, picture("sign", 32, most=54), rest(stage)), 2), surrounds.thin_border)


STYLE = Style(
    description="A pictogram over a plain panel, in the colours of its safety class",
    arrange=arrange,
    suits={"notice": 0.75},
    tones={"plain": 0.05, "bold": 0.1, "solemn": 0.1, "playful": -0.3, "warm": -0.3},
    favors=lambda stage: (
        3 * bool(stage.copy.document.safety)
        + 0.7 * (stage.copy.detail_length < 40 and stage.topic in ("facilities", "emergency", "fire", "signs"))
    ),
    pairings=("inter", "montserrat"),
    palettes=("signal", "sky", "lilac", "stone"),
    palette_preference=ONLY,
    manner=Manner(rows="rules"),
    calm=True,
)
