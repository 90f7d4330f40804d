from emphasis_core.poster.layout.kit import Node, column, decorated, head, inset, picture, rest, surrounds
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(scale=0.92, two_tone=False)


def arrange(stage: Stage) -> Node:
    page = column(stage, head(stage, LOOK), picture("arch", 34, sparkles=True), rest(stage))
    return decorated(inset(page, 2), surrounds.thin_border)


STYLE = Style(
    description="The picture or the photo in an arch, over centred type",
    arrange=arrange,
    suits={"event": 0.78, "greeting": 0.75, "advert": 0.65, "message": 0.7, "offer": 0.45, "quote": 0.45},
    tones={"warm": 0.25, "elegant": 0.25, "solemn": 0.15, "bold": -0.3},
    favors=lambda stage: 0.15 * bool(stage.photo) - 0.6 * (not stage.illustrated),
    pairings=("fraunces", "playfair", "bricolage"),
    palettes=("peach", "forest", "cream", "teal", "sage", "blush", "midnight", "berry"),
    manner=Manner(action="pill"),
)
