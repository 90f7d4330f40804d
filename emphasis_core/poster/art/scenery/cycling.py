"""Cyclists on a road through the hills."""

from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.athletes import Pose, athlete, outfits
from emphasis_core.poster.art.motifs.plot import Plot, footing
from emphasis_core.poster.art.motifs.uplands import upland_sky, uplands, verges
from emphasis_core.poster.art.pen import CREAM, Drawing, Ink, at, circle, disc, group, line, polar
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_RIDE = Pose(
    (-48, -188),
    (20, -240),
    (50, -270),
    (((54, -206), (94, -186)), ((44, -200), (86, -182))),
    (((-12, -124), (-42, -50), 16), ((22, -160), (-2, -94), 6)),
)
_TYRE = "#1c2033"


@lru_cache(maxsize=8)
def _bicycle(frame: Ink) -> Group:
    spokes = "".join("M0 0L{:.1f} {:.1f}".format(*polar(58, 22.5 * n)) for n in range(16))
    wheel = (
        line(spokes, CREAM, 1),
        line(disc(0, 0, 57), CREAM, 4),
        line(disc(0, 0, 63), _TYRE, 8),
        circle(0, 0, 6, _TYRE),
    )
    return group(
        (at(wheel, x, -66) for x in (-105, 108)),
        line("M-105-72L-18-76M-105-60L-18-46M-44-146L-51-168M72-156L68-180H92q16 4 10 20h-12", _TYRE, 4),
        line("M-105-66L-18-61L-44-146ZM-44-146L73-154L78-136L-18-61M78-136L108-66", frame, 8),
        circle(-18, -61, 16, _TYRE),
        line("M-32-40L-18-61L4-80M-70-168H-32", _TYRE, 7),
    )


def _ride(view: View) -> Iterator[Drawing]:
    plot, inks, kits = Plot(view), view.brights, outfits(view, "helmet", "helmet", "helmet")
    yield uplands(view, "#7d8296", marked=True)
    for n, x in enumerate(plot.wings(320, 290)):
        if abs(x) < plot.half - 40:
            yield plot.put([footing(160), athlete(_RIDE, kits[(n + 1) % 3], _bicycle(inks[n % 3]))], x, -62, 0.68)
    yield plot.put([footing(170), athlete(_RIDE, kits[0], _bicycle(inks[0]))], 0, -28, 1.15)


SCENERY = Scenery(
    description="Cyclists on a road through hills",
    backdrop=upland_sky,
    things=_ride,
    front=verges,
    edge="straight",
    palettes=("meadow", "fete", "lemon", "harbour"),
    pairings=("soft-italic", "bowlby", "alfa"),
)
