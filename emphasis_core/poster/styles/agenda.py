from emphasis_core.poster.layout.kit import Node, head, headed, picture, rest
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(scale=0.85, stretch=0.5, largest=20)


def arrange(stage: Stage) -> Node:
    return headed(stage, head(stage, LOOK), picture("line", 18, most=32), rest(stage), "strong", "slant")


def favors(stage: Stage) -> float:
    labels = [passage for passage in stage.copy.rest if passage.role == "label"]
    return 0.4 * (2 * sum(label.has("time", "date") for label in labels) > len(labels) > 2)


STYLE = Style(
    description="A timetable in stripes, under a slanted band",
    arrange=arrange,
    suits={"table": 0.72, "event": 0.55},
    tones={"bold": 0.25, "playful": 0.1, "elegant": -0.2},
    favors=favors,
    pairings=("bricolage", "montserrat", "fredoka"),
    palettes=("sky", "lilac", "mint", "white", "lemon", "cream", "peach", "blush"),
    align="start",
    manner=Manner(rows="stripes", items="rules"),
    pictured=False,
)
