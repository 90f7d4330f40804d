"""Loaves, rolls and ears of wheat on a floured table, seen from above."""

from emphasis_core.poster.art.motifs.rooms import OAK, dotted
from emphasis_core.poster.art.motifs.staging import pair, solid
from emphasis_core.poster.art.motifs.table import shadow
from emphasis_core.poster.art.pen import (
    GOLD,
    Drawing,
    at,
    circle,
    darker,
    disc,
    ellipse,
    group,
    joined,
    lighter,
    line,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.scene.paths import rounded_box

_CRUST, _CRUMB = "#c47a32", "#f6dca6"


def _boule(cuts: str) -> Drawing:
    return (
        shadow(disc(0, 0, 96)),
        circle(0, 0, 96, OAK),
        line(disc(0, 0, 89), darker(OAK, 0.14), 1.5),
        solid(disc(0, 0, 78), _CRUST, 7),
        circle(-5, -6, 60, lighter(_CRUST, 0.16)),
        line(cuts, darker(_CRUST, 0.3), 10),
        line(cuts, _CRUMB, 6.5),
    )


def _baguettes() -> Drawing:
    stick = rounded_box(Box(-19, -92, 19, 92), 19)
    slashes = "".join(f"M-7 {y + 12}Q2 {y + 4} 6 {y - 12}" for y in range(-60, 70, 30))
    return [
        at([shadow(stick, 3), solid(stick, lighter(_CRUST, 0.12), 6), line(slashes, _CRUMB, 6)], x, y, turn=24)
        for x, y in ((-23, -6), (23, 6))
    ]


def _slice() -> Drawing:
    outline = "M-84 40C-100-70 100-70 84 40Q0 56-84 40Z"
    holes = joined(disc(*each) for each in ((-40, 10, 7), (-8, -14, 9), (22, 20, 6), (44, -2, 8), (-14, 26, 4)))
    return shadow(outline), shape(outline, _CRUMB, edge=_CRUST, weight=9), shape(holes, darker(_CRUMB, 0.14))


def _wheat() -> Drawing:
    return (
        line("M0 96V-60", GOLD, 6),
        (pair(at(ellipse(0, -20, 11, 23, GOLD), 3, y, turn=36)) for y in range(-50, 40, 28)),
        ellipse(0, -78, 11, 22, GOLD),
    )


def _table(view: View) -> Drawing:
    ear = "M0-56V56" + "".join(f"M12 {y}l24-16M-12 {y}l-24-16" for y in (-18, 10, 38))
    things = [_boule(ear), _baguettes(), _boule("M-48-18H48M-48 18H48M-18-48V48M18-48V48"), _slice()]
    return view.packed([group(each) for each in things], [group(_wheat())], largest=330, filler=56)


SCENERY = Scenery(
    description="Loaves and wheat on a table, seen from above",
    backdrop=dotted,
    things=_table,
    layout="table",
    edge="straight",
    ground="light",
    lettering="plain",
    palettes=(
        "teal",
        "espresso",
        "harbour",
        "forest",
    ),
    pairings=(
        "soft-italic",
        "caprasimo",
        "fraunces",
    ),
)
