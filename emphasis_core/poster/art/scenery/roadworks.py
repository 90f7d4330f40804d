"""A digger, a barrier and cones in a street."""

from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.plot import Plot
from emphasis_core.poster.art.motifs.rooms import PAPER, SLATE
from emphasis_core.poster.art.motifs.staging import IRON, footing, solid
from emphasis_core.poster.art.motifs.streets import TARMAC, cone, far_houses, road, street_sky, wheel
from emphasis_core.poster.art.pen import Drawing, at, circle, darker, disc, group, line, overlap, rect, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_YELLOW = "#f7b71f"


@lru_cache(maxsize=1)
def _digger() -> Group:
    """420 wide and 290 tall, digging to the left."""
    return group(
        footing(130),
        line("M-20-110L-110-262L-218-170", darker(_YELLOW, 0.12), 28),
        line("M-20-110L-110-262", _YELLOW, 32),
        line("M-62-126L-98-206M-130-272L-200-214", IRON, 8),
        solid("M-204-182L-250-190Q-296-130-240-84L-186-96L-200-104L-184-114Q-222-130-204-182Z", TARMAC, 8),
        shape(disc(-110, -262, 8) + disc(-218, -172, 7), IRON),
        rect(104, -186, 11, 50, IRON, corner=3),
        solid("M-56-64V-124L-30-212H62V-146H130q14 0 14 14V-64Z", _YELLOW, 12),
        shape("M-40-128L-19-198H48V-128Z", "#bfe3f2", edge=IRON, weight=5),
        line("M-8-140L14-186M12-146l12-26", PAPER, 4),
        line("M84-122h40M84-108h40M84-94h40", darker(_YELLOW, 0.4), 4),
        rect(-26, -68, 130, 14, TARMAC),
        rect(-92, -58, 250, 58, IRON, corner=29),
        (at(wheel(19), -62 + 47.5 * n, -29) for n in range(5)),
    )


def _barrier() -> Group:
    """200 wide and 130 tall."""
    board = "M-100-120H100V-84H-100ZM-100-68H100V-44H-100Z"
    stripes = "".join(f"M{x}-40l60-84h26l-60 84z" for x in range(-170, 100, 52))
    return group(
        line("M-72 0V-128M72 0V-128M-88 0h32M56 0h32", SLATE, 9),
        shape(board, PAPER),
        shape(overlap(board, stripes), "#dc3226"),
        circle(-72, -138, 12, _YELLOW),
        circle(72, -138, 12, _YELLOW),
    )


def _works(view: View) -> Iterator[Drawing]:
    plot = Plot(view)
    yield from far_houses(view)
    yield from road(view)
    yield plot.put(solid("M-90 0Q-40-84 0-80T90 0Z", "#a9744a", 22), -110, -34)
    yield plot.put(_digger(), 150, -30, 1.1)
    yield plot.put(_barrier(), -250, -14)
    for x in (-80, 340, *plot.wings(440, 130)):
        yield plot.put(cone(), x, -10, 0.85)


SCENERY = Scenery(
    description="A digger, a barrier and cones in a street",
    backdrop=street_sky,
    things=_works,
    edge="straight",
    lettering="plain",
    ground="deep",
    quiet=True,
    calm=True,
    palettes=(
        "harbour",
        "sky",
        "primary",
        "cream",
    ),
    pairings=(
        "bricolage",
        "inter",
        "anton",
    ),
)
