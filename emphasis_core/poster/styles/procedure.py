from emphasis_core.poster.art.pictures import pictures
from emphasis_core.poster.layout.kit import Node, head, headed, picture, rest
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import ONLY, Style

LOOK = Look(ratios=(1.16, 1.28), mixing=0.2, scale=0.85, stretch=0.5, largest=20, two_tone=False)


def arrange(stage: Stage) -> Node:
    return headed(stage, head(stage, LOOK), picture("sign", 23, most=32), rest(stage), "strong")


def favors(stage: Stage) -> float:
    urgent = stage.picture is not None and pictures()[stage.picture].topic in ("emergency", "fire", "signs")
    listed = stage.copy.count("item") > 1
    return 0.9 * (urgent and listed) + 0.3 * (listed and stage.purpose != "list")


STYLE = Style(
    description="Safety instructions: a pictogram on a red band, and numbered steps",
    arrange=arrange,
    suits={"list": 0.55, "warning": 0.6, "notice": 0.4, "prohibition": 0.55},
    tones={"solemn": 0.1, "playful": -0.3},
    favors=favors,
    pairings=("inter", "montserrat"),
    palettes=("white", "signal"),
    palette_preference=ONLY,
    align="start",
    manner=Manner(items="rules", rows="rules", action="loud"),
    calm=True,
)
