"""Three windows of stained glass, with candles under them."""

from collections.abc import Iterator, Sequence

from emphasis_core.poster.art.motifs.playhouse import arcade
from emphasis_core.poster.art.motifs.rooms import PAPER, SLATE, inks_of, shelf
from emphasis_core.poster.art.motifs.staging import Platform, solid
from emphasis_core.poster.art.motifs.townscape import LAMPLIGHT
from emphasis_core.poster.art.pen import (
    CREAM,
    GOLD,
    Drawing,
    Ink,
    at,
    circle,
    group,
    lighter,
    line,
    overlap,
    polar,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View


def _window(inks: Sequence[Ink], *, cross: bool) -> Drawing:
    """190 wide and 340 tall."""
    light = "M-84 0V-200C-84-270-40-306 0-326C40-306 84-270 84-200V0Z"
    panes = []
    for ring, (near, far) in enumerate(((0, 56), (56, 112), (112, 260))):
        for n in range(12):
            corners = [
                polar(radius, 30 * n + 15 * (ring % 2) + side, 0, -200)
                for radius, side in ((near, 0), (far, 0), (far, 30), (near, 30))
            ]
            ink = lighter(GOLD, 0.5 * (n % 2)) if not ring else lighter(inks[(n + ring) % 4], 0.1 * (n % 3))
            panes.append(shape(overlap(corners, light), ink, edge=SLATE, weight=3))
    return (
        shape(light, None, edge="#eadfc6", weight=26),
        panes,
        line(light, SLATE, 6),
        shape("M-10-274h20v56h40v20h-40v130h-20v-130h-40v-20h40z", PAPER, edge=SLATE, weight=4) if cross else None,
    )


def _candle(height: float) -> Drawing:
    flame = "M0-34Q14-12 0-4Q-14-12 0-34Z"
    return (
        circle(0, -height - 18, 26, LAMPLIGHT, opacity=0.3),
        solid(f"M-15 0V{-height}H15V0Z", CREAM, 8, shade=0.12),
        at(shape(flame, GOLD), 0, -height),
    )


def _chancel(view: View) -> Iterator[Drawing]:
    stage, inks = Platform.of(view, 700, 390), inks_of(view)
    yield stage.put(_window(inks, cross=True), 0, -44)
    side = group(_window(inks[::-1], cross=False))
    for _, x in stage.wings(220, 200):
        yield stage.put(side, x, -44, 0.78)
    yield from shelf(stage, "#c9b894")
    for _, x in stage.wings(122, 200):
        yield stage.put([at(_candle(76), -14), at(_candle(48), 16, 4)], x, -24, flip=x < 0)


SCENERY = Scenery(
    description="Windows of stained glass, with candles",
    backdrop=arcade,
    things=_chancel,
    edge="straight",
    lettering="plain",
    ground="deep",
    quiet=True,
    palettes=(
        "midnight",
        "berry",
        "cream",
        "forest",
    ),
    pairings=(
        "fraunces",
        "garamond",
        "abril",
    ),
)
