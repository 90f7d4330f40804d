from collections.abc import Iterator
from functools import lru_cache, partial

from emphasis_core.poster.art.motifs.outdoors import sparkle, wash
from emphasis_core.poster.art.pen import (
    Drawing,
    Ink,
    at,
    circle,
    disc,
    joined,
    lighter,
    line,
    linear,
    mix,
    radial,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.layout.kit.sceneries import scenic
from emphasis_core.poster.styles import Style


def _night(view: View) -> Iterator[Drawing]:
    palette, area = view.palette, view.area
    yield wash(
        view.full,
        linear(
            (area.left, area.bottom), (area.right, area.top), palette.paper, mix(palette.paper, palette.second, 0.4)
        ),
    )
    rings = joined(disc(area.right - 120, area.top + 130, 170 + 105 * n) for n in range(7))
    yield line(rings, mix(palette.paper, palette.ink, 0.3), 1.4, opacity=0.55)


@lru_cache(maxsize=16)
def _sphere(lit: Ink, shaded: Ink, dark: Ink, radius: float = 96) -> Drawing:
    return circle(
        0, 0, radius, radial((-0.45 * radius, -0.5 * radius), 1.75 * radius, lighter(lit, 0.3), lit, shaded, dark)
    )


def _spheres(view: View) -> Drawing:
    palette = view.palette
    dark, ring = mix(palette.second, palette.paper, 0.65), lighter(palette.accent, 0.3)
    ringed = at(
        [
            line("M-96 0A96 26 0 0 1 96 0", ring, 2.2),
            _sphere(palette.pop, palette.second, dark, 68),
            line("M-96 0A96 26 0 0 0 96 0", ring, 2.2),
            circle(52, 22, 6, palette.ink),
        ],
        turn=-14,
    )
    others = _sphere(palette.accent, palette.second, dark), _sphere(palette.second, dark, dark)
    return view.packed(
        [ringed, *others], [at(sparkle(palette.ink), scale=5), circle(0, 0, 26, palette.accent)], largest=360, rounds=1
    )


_SCENERY = Scenery(backdrop=_night, things=_spheres, layout="table", edge="straight", lettering="plain")

STYLE = Style(
    description="Glowing spheres and fine orbits on a dark gradient",
    arrange=partial(scenic, scenery=_SCENERY),
    suits={"event": 0.98, "advert": 0.92, "message": 0.7, "quote": 0.7, "table": 0.6, "list": 0.6},
    tones={"plain": 0.12, "bold": 0.1, "warm": -0.35, "playful": -0.15, "solemn": -0.6},
    pairings=("bricolage", "montserrat", "jost"),
    palettes=("cosmos", "starlight", "plum", "teal", "midnight"),
    align="start",
    pictured=False,
)
