"""A concert platform: a grand piano between a cello and a harp, under a ribbon of music."""

import math
from collections.abc import Iterator

from emphasis_core.poster.art.motifs.instruments import fiddle, harp, notes, piano
from emphasis_core.poster.art.motifs.outdoors import sparkle
from emphasis_core.poster.art.motifs.playhouse import arcade, boards, roses
from emphasis_core.poster.art.motifs.staging import BRASS, Platform, flanked, headroom, strewn
from emphasis_core.poster.art.pen import CREAM, Drawing, at, darker, joined, line, mix, shape, smooth
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View

_DESK = (
    line("M0-150V-30L-26 0M0-30L26 0", BRASS, 4),
    shape("M-46-146L-40-208H40L46-146Z", darker(BRASS, 0.35)),
    shape("M-37-152L-34-214L0-210L34-214L37-152Z", CREAM),
    line("".join(f"M-28 {-200 + 11 * n}h22m12 0h22" for n in range(4)), darker(CREAM, 0.5), 1.6),
)


def _platform(view: View) -> Iterator[Drawing]:
    stage, palette = Platform.of(view, 780, 400), view.palette
    side, phase = 1 if view.seed % 2 else -1, view.chance().uniform(0, 6)

    def level(x: float) -> float:
        return -292 + 42 * math.sin(x / 120 + phase)

    staff = joined(smooth([(x, level(x) + 11 * n) for x in stage.steps(60)], closed=False) for n in range(-2, 3))
    yield from strewn(view, [sparkle(palette.accent)], 150, stage.point(0, -380)[1])
    yield stage.put(line(staff, mix(palette.paper, palette.accent, 0.6), 1.8))
    for n, x in enumerate(stage.steps(74)):
        yield stage.put(notes(palette.accent)[n % 2], x, level(x) + 11 * (n % 3 - 1), 1.15)
    yield stage.halo(-180, 218, palette.pop)
    yield from boards(stage, 74)
    for n, x in stage.wings(470, 130):
        yield stage.put(at(fiddle("#b4521f"), scale=0.7, turn=8) if n // 2 % 2 else _DESK, x, -44, flip=x < 0)
    yield stage.put(piano("#1b1626"), 0, -30, 1.02)
    yield stage.grown(fiddle("#c8601f"), 292 * side, -18, 1.4, turn=9 * side)
    yield stage.grown(harp(), -322 * side, -26, 1.3, flip=side < 0)
    yield stage.band(-12, 2, BRASS)


def _trimmings(view: View) -> Iterator[Drawing]:
    """Flowers at the foot of the platform, and strings of crystal above."""
    yield from flanked(view, roses("#f3b8a4"), roses("#f3b8a4"), 400)
    drop, ink = headroom(view, 80), view.palette.accent
    bead = shape("M0 0L5 12L0 20L-5 12Z", ink)
    for n, x in enumerate(view.across(0.9 * drop) if drop > 24 else ()):
        swag = line(f"M0 0Q36 {44 + 22 * (n % 2)} 72 0M0 0V{28 + 22 * (n % 2)}", ink, 1.5)
        yield at([swag, at(bead, 0, 28 + 22 * (n % 2))], x, view.area.top, drop / 80)


SCENERY = Scenery(
    description="A grand piano, a cello and a harp on a concert platform",
    backdrop=arcade,
    things=_platform,
    front=_trimmings,
    ground="deep",
    edge="straight",
    lettering="plain",
    palettes=("teal", "berry", "midnight", "forest"),
    pairings=("playfair", "abril", "soft-italic"),
)
