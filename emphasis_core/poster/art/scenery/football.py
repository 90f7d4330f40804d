"""A shot at goal in a full stadium, with the ball flying out of the picture."""

from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.athletes import SPRINT, STRIDE, Pose, athlete, outfits
from emphasis_core.poster.art.motifs.plot import Plot, footing
from emphasis_core.poster.art.motifs.stadium import confetti, floodlit_sky, football, stadium
from emphasis_core.poster.art.pen import CREAM, Drawing, group, line, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_KICK = Pose(
    (0, -150),
    (-22, -230),
    (-20, -271),
    (((30, -232), (76, -248)), ((-70, -212), (-108, -184))),
    (((2, -80), (-24, -14), 0), ((70, -136), (138, -122), -22)),
)


@lru_cache(maxsize=1)
def _goal() -> Group:
    net = "".join(f"M{x} -128L{0.9 * x} -14" for x in range(-150, 151, 15)) + "".join(
        f"M-150 {y}Q0 {y + 8} 150 {y}" for y in range(-120, -10, 15)
    )
    return group(
        shape("M-150 0V-130H150V0L134-14H-134Z", "#0c1a2c", opacity=0.4),
        line(net, "#ffffff", 1.2, opacity=0.7),
        line("M-150 0V-130H150V0", "#ffffff", 8),
    )


def _match(view: View) -> Iterator[Drawing]:
    plot, inks = Plot(view, 760), view.brights
    kits = [
        each._replace(top=inks[n % 2], shorts=CREAM, socks=inks[n % 2])
        for n, each in enumerate(outfits(view, "curls", "tail", "short", "tail"))
    ]
    yield stadium(plot)
    yield plot.put(line("M-60-154L-110-96H620L460-154M90-96Q230-56 380-96", "#ffffff", 3.5))
    yield plot.put(_goal(), 200, -150, 1.3)
    for n, x in enumerate(x for x in plot.wings(440, 210) if abs(x) < plot.half - 60):
        runner = athlete((STRIDE, SPRINT)[n // 2 % 2], kits[(n + 1) % 4])
        yield plot.put([footing(70), runner], x, -84 + 30 * (n % 3 == 2), 0.62 + 0.14 * (n % 3 == 2), flip=x > 0)
    yield plot.put(
        [footing(80), athlete(_KICK, kits[2 * (view.seed % 2)]._replace(hair=("curls", "tail")[view.seed % 2]))],
        -225,
        -38,
        1.1,
    )
    yield plot.put(footing(105), 175, -46)
    yield plot.put(shape("M-44-190Q20-300 150-353L170-96Q70-170-44-190Z", view.palette.pop))
    yield plot.put(line("M-6-216Q24-256 56-282M4-198Q24-208 44-212M14-184Q36-178 54-168", "#ffffff", 5))
    yield plot.put(football(), 185, -226, 1.32)


SCENERY = Scenery(
    description="A footballer shooting in a floodlit stadium",
    backdrop=floodlit_sky,
    things=_match,
    front=confetti,
    ground="deep",
    edge="slant",
    palettes=("cobalt", "meadow", "midnight", "lemon"),
    pairings=("bowlby", "anton", "alfa"),
)
