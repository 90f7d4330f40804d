"""Pizzas, slices and their toppings on a table, seen from above."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from emphasis_core.poster.art.motifs.rooms import dotted
from emphasis_core.poster.art.motifs.staging import IRON, solid
from emphasis_core.poster.art.motifs.table import shadow
from emphasis_core.poster.art.pen import (
    WOOD,
    Drawing,
    around,
    at,
    blob,
    circle,
    darker,
    disc,
    group,
    joined,
    lighter,
    line,
    polar,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.geometry import Point

_CRUST, _SAUCE, _CHEESE, _BASIL = "#e0a04e", "#d5402a", "#ffd873", "#2f8f46"


def _leaf() -> Drawing:
    return shape("M-80 0Q-20-70 80 0Q-20 70-80 0Z", _BASIL), line("M-70 0H50", lighter(_BASIL, 0.4), 6)


def _tomato() -> Drawing:
    return circle(0, 0, 76, _SAUCE), around(shape("M8-10L14-58Q44-50 56-18Z", "#f58a5c"), 5)


def _toppings(places: Sequence[Point]) -> Iterator[Drawing]:
    kinds = at(_tomato(), scale=0.16), at(_leaf(), scale=0.15), line(disc(0, 0, 4.6), IRON, 3.6)
    return (at(kinds[n % 3], x, y, turn=70 * n) for n, (x, y) in enumerate(places))


def _pizza(chance: Random) -> Drawing:
    crust = blob(0, 0, 90, chance, 0.012)
    return (
        shadow(disc(0, 0, 99)),
        circle(0, 0, 99, WOOD),
        solid(crust, _CRUST, 3, shade=0.12),
        shape(blob(0, 0, 79, chance, 0.02), _SAUCE),
        shape(blob(0, 0, 73, chance, 0.06, 22), _CHEESE),
        shape(joined(blob(*polar(14 * math.sqrt(n), 97 * n), 4, chance, 0.3, 6) for n in range(22)), "#f3b13f"),
        around(line("M0 0H89", darker(_CRUST, 0.15), 1.1), 8),
        _toppings([polar(12.4 * math.sqrt(n + 0.6), 137.5 * n) for n in range(27)]),
    )


def _slice() -> Drawing:
    wedge = "M0 92L-62-58Q0-88 62-58Z"
    places = [(-22, -32), (16, -38), (26, -18), (4, 8), (-4, 42), (-18, -2)]
    return (
        shadow(wedge),
        shape(wedge, _CHEESE),
        line("M-54-50Q0-76 54-50", _SAUCE, 10),
        line("M-60-62Q0-92 60-62", _CRUST, 20),
        _toppings(places),
    )


def _table(view: View) -> Drawing:
    things = [_pizza(view.chance()), group(_slice()), _pizza(view.chance("other")), group(_slice())]
    return view.packed(things, [_leaf(), _tomato()], largest=380, rounds=1)


SCENERY = Scenery(
    description="Pizzas and slices on a table, seen from above",
    backdrop=dotted,
    things=_table,
    layout="table",
    edge="straight",
    ground="deep",
    palettes=(
        "forest",
        "fete",
        "tomato",
        "espresso",
    ),
    pairings=(
        "caprasimo",
        "alfa",
        "soft-italic",
    ),
)
