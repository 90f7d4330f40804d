from emphasis_core.poster.layout.kit import Node, bar, column, decorated, head, inset, picture, rest, stack, surrounds
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(scale=0.8, stretch=0.4, largest=18, two_tone=False)


def arrange(stage: Stage) -> Node:
    top = stack(head(stage, LOOK), bar(12, 0.5) if stage.copy.rest and not stage.wide else None, gap=3.6)
    return decorated(inset(column(stage, top, picture("line", 16, most=24), rest(stage)), 3.5), surrounds.thin_border)


def favors(stage: Stage) -> float:
    values = [passage for passage in stage.copy.rest if passage.role == "value"]
    return 0.3 * (2 * sum(value.has("time", "range") for value in values) >= len(values) > 0)


STYLE = Style(
    description="Ruled rows in a thin frame, to be read from the street",
    arrange=arrange,
    suits={"table": 0.75, "notice": 0.4, "list": 0.35},
    tones={"elegant": 0.25, "solemn": 0.2},
    favors=favors,
    palette_preference=6,
    pairings=("fraunces", "playfair", "montserrat"),
    palettes=("teal", "midnight", "forest", "espresso", "berry", "plum", "noir"),
    manner=Manner(rows="rules", items="rules"),
    calm=True,
    pictured=False,
)
