from functools import partial

from emphasis_core.poster.art.motifs.abstract import (
    asterisk,
    combed,
    freckles,
    frond,
    looped,
    paper_flower,
    pebble,
    spotted,
    squiggle,
)
from emphasis_core.poster.art.pen import Drawing, at
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.layout.kit.sceneries import scenic
from emphasis_core.poster.styles import Style


def _cuttings(view: View) -> Drawing:
    palette = view.palette
    paper, accent, pop, second, ink = palette.paper, palette.accent, palette.pop, palette.second, palette.ink
    large = [frond(second, paper), combed(accent, paper)][:: -1 if view.seed % 2 else 1]
    things: list[Drawing] = [*large, looped(pop, ink), paper_flower(accent, pop, ink), spotted(pop, second)]
    if emblem := view.emblem(paper, accent):
        things = [
            [pebble(accent, pop), at(emblem, scale=0.54)],
            combed(second, paper),
            looped(pop, ink),
            spotted(second, accent),
        ]
    fillers = [squiggle(accent), freckles(ink), asterisk(second)]
    return view.packed(things, fillers, largest=290, rounds=1, whole_first=bool(emblem))


_SCENERY = Scenery(things=_cuttings, layout="table", emblem=True, edge="wave", lettering="plain")

STYLE = Style(
    description="Leaves and pebbles cut from coloured paper",
    arrange=partial(scenic, scenery=_SCENERY),
    suits={
        "event": 0.95,
        "advert": 1.0,
        "greeting": 0.85,
        "message": 0.7,
        "quote": 0.55,
        "list": 0.85,
        "notice": 0.7,
        "offer": 0.7,
        "table": 0.65,
    },
    tones={"warm": 0.25, "playful": 0.2, "bold": -0.25, "elegant": -0.15, "solemn": -1.2},
    pairings=("caprasimo", "fraunces", "fredoka"),
    palettes=("clay", "fete", "lavender", "harbour", "mint", "blush", "teal"),
    align="start",
    pictured=False,
    parted=True,
)
