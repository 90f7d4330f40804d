"""A laid table from above: places with napkins and cutlery, bread, salad and candles."""

from functools import lru_cache

from emphasis_core.poster.art.motifs.dishes import basil, bread, citrus, extras, herbs, olives, salad
from emphasis_core.poster.art.motifs.plants import anemone, leaf
from emphasis_core.poster.art.motifs.staging import BRASS, SHADE
from emphasis_core.poster.art.motifs.table import CHINA, plate, shadow
from emphasis_core.poster.art.pen import (
    CREAM,
    GOLD,
    Drawing,
    Ink,
    around,
    at,
    circle,
    darker,
    disc,
    group,
    joined,
    lighter,
    line,
    mix,
    scallop,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_FORK = "M-8-56h2.2v20h2.4v-20h2.2v20h2.4v-20h2.2v20h2.4v-20H8V-30Q8-22 2-18L4.4 50Q0 60-4.4 50L-2-18Q-8-22-8-30Z"
_KNIFE = "M3-58Q-9-46-7-6L-2-2L-4 50Q0 60 4.4 50Z"


@lru_cache(maxsize=8)
def _place(mat: Ink, napkin: Ink, rim: Ink) -> Group:
    cloth = "M-17-50L0-56L17-50L10 0L20 50L0 56L-20 50L-10 0Z"
    border = around(shape("M0-86q7 6 0 14q-7-8 0-14Z", rim), 30)
    return group(
        shadow(scallop(0, 0, 97, 40, 1.2), 3),
        shape(scallop(0, 0, 97, 40, 1.2), mat),
        line(joined(disc(0, 0, radius) for radius in range(66, 94, 5)), darker(mat, 0.16), 0.9),
        at([shadow(disc(0, 0, 98), 6), circle(0, 0, 98, CHINA), line(disc(0, 0, 94), rim, 3), border], scale=0.63),
        at(plate(rim), scale=0.44),
        (at([shadow(piece, 2), shape(piece, "#fbdc8a")], x, 0, 0.9) for piece, x in ((_FORK, -75), (_KNIFE, 75))),
        at(
            [
                shadow(cloth, 3),
                shape(cloth, napkin),
                shape("M0-56L17-50L10 0L20 50L8 54L3 0Z", SHADE, opacity=0.18),
                line("M-9-46L-4 0L-11 47", lighter(napkin, 0.4), 1),
                at(herbs(), 1, -6, 0.44, turn=6),
                line("M-10 4H10", BRASS, 7),
            ],
            scale=0.86,
            turn=14,
        ),
    )


@lru_cache(maxsize=1)
def _candle() -> Group:
    """In a ring of leaves and flowers."""
    return group(
        around(at(leaf("#4f8f5e", 30), 0, -40, 0.64, turn=44), 11),
        around(at(anemone(), 0, -66, 0.24), 3),
        shadow(disc(0, 0, 46), 8),
        circle(0, 0, 46, BRASS),
        circle(0, 0, 37, CREAM),
        circle(0, 0, 25, "#ffe9a8"),
        shape("M0-24Q22 10 0 13Q-22 10 0-24Z", "#f58420"),
        shape("M0-8Q10 8 0 10Q-10 8 0-8Z", GOLD),
    )


def _boards(view: View) -> Drawing:
    palette, full = view.palette, view.full
    weave = "".join(f"M{x + gap} {full.top}V{full.bottom}" for x in view.across(120) for gap in (0, 12))
    return line(weave, mix(palette.paper, palette.ink, 0.06), 4)


def _table(view: View) -> Drawing:
    palette = view.palette
    china = mix(palette.paper, "#1c3f8a", 0.5) if palette.dark else palette.ink
    place = _place("#c8934e", palette.second if palette.dark else palette.accent, china)
    sides = [salad(palette.second), bread()][:: -1 if view.seed % 2 else 1]
    return view.packed(
        [at(place, turn=-30), *sides, _candle(), olives(palette.second), *extras()],
        [basil(), citrus(), herbs()],
        largest=360,
    )


SCENERY = Scenery(
    description="A laid table with bread, salad and candles, seen from above",
    backdrop=_boards,
    things=_table,
    layout="table",
    ground="light",
    edge="straight",
    lettering="plain",
    palettes=("berry", "forest", "harbour", "midnight"),
    pairings=("soft-italic", "playfair", "fraunces"),
)
