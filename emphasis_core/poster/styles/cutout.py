from functools import partial

from emphasis_core.poster.art.motifs.abstract import (
    arches,
    asterisk,
    freckles,
    frond,
    paper_flower,
    paper_sun,
    squiggle,
)
from emphasis_core.poster.art.pen import Drawing
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.layout.kit.sceneries import scenic
from emphasis_core.poster.styles import Style


def _cuttings(view: View) -> Drawing:
    palette = view.palette
    accent, pop, second = palette.accent, palette.pop, palette.second
    large = [frond(second, palette.paper), paper_flower(accent, pop, palette.ink)][:: -1 if view.seed % 2 else 1]
    things = [*large, paper_sun(pop, pop), arches(second, pop, accent), frond(pop, palette.band or palette.ink)]
    return view.packed(things, [squiggle(accent), freckles(palette.ink), asterisk(second)], largest=290)


_SCENERY = Scenery(things=_cuttings, layout="table", edge="wave", lettering="plain")

STYLE = Style(
    description="Leaves, flowers and suns cut from coloured paper",
    arrange=partial(scenic, scenery=_SCENERY),
    suits={
        "event": 1.0,
        "advert": 1.0,
        "greeting": 0.95,
        "message": 0.9,
        "quote": 0.85,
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
)
