"""Building blocks, a stacking toy and a wooden train under a rainbow."""

from collections.abc import Iterator, Sequence

from emphasis_core.poster.art.motifs.outdoors import cloud
from emphasis_core.poster.art.motifs.presents import balloon
from emphasis_core.poster.art.motifs.rooms import HEART, OAK, PAPER, SLATE, dotted, glints, in_wings, inks_of, shelf
from emphasis_core.poster.art.motifs.staging import Platform, footing, solid
from emphasis_core.poster.art.pen import Drawing, Ink, at, circle, disc, lighter, line, rect, shape, star
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.scene.paths import rounded_box


def _block(ink: Ink, kind: int) -> Drawing:
    """90 on a side."""
    signs = (
        shape(star(0, 0, 26), ink),
        at(shape(HEART, ink), scale=0.5),
        circle(0, 0, 21, ink),
        shape("M0-24L25 20H-25Z", ink),
    )
    return (
        solid(rounded_box(Box(-45, -90, 45, 0), 9), ink, 8),
        rect(-35, -79, 66, 68, PAPER, corner=6),
        at(signs[kind % 4], -2, -45),
    )


def _rings(inks: Sequence[Ink]) -> Drawing:
    rings = (
        solid(rounded_box(Box(13 * n - 74, -36 * n - 36, 74 - 13 * n, -36 * n), 18), inks[n % 4], 10) for n in range(4)
    )
    return footing(74), line("M0-20V-160", OAK, 14), rings, solid(disc(0, -172, 22), inks[0], 7)


def _engine(inks: Sequence[Ink]) -> Drawing:
    wheels = (
        at([circle(0, 0, size, SLATE), circle(0, 0, 0.55 * size, inks[1])], x, -size)
        for x, size in ((-52, 34), (18, 22), (66, 22))
    )
    return (
        footing(96),
        shape("M40-96L32-146H76L68-96Z", inks[1]),
        solid(rounded_box(Box(-30, -104, 92, -40), 24), inks[2], 9),
        solid("M-92-40V-150H-14V-40Z", inks[0], 9),
        rect(-76, -134, 42, 42, PAPER, corner=7),
        rect(-102, -166, 98, 19, inks[3], corner=8),
        rect(-98, -46, 200, 18, OAK, corner=6),
        wheels,
    )


def _nursery(view: View) -> Iterator[Drawing]:
    stage, inks = Platform.of(view, 720, 380), inks_of(view)
    bows = (
        line(f"M{-radius} 0V-60a{radius} {radius} 0 0 1 {2 * radius} 0V0", lighter(inks[n], 0.35), 31)
        for n, radius in enumerate(range(300, 200, -30))
    )
    yield stage.put(bows)
    yield stage.put(cloud(PAPER), -270, -200, 0.7)
    yield stage.put(cloud(PAPER), 280, -250, 0.6, flip=True)
    yield from glints(stage)
    yield from shelf(stage)
    yield from in_wings(stage, [_block(inks[2], 1), at(balloon(inks[0]), 0, -120), _block(inks[0], 3)], 420, 120)
    for n, (x, y, turn) in enumerate(((-62, 0, 0), (34, 0, 0), (-14, -90, -3))):
        yield stage.put(_block(inks[(0, 3, 2)[n]], n), 1.14 * x, 1.14 * y - 24, 1.14, turn=turn)
    yield stage.put(_rings(inks), -230, -22)
    yield stage.put(_engine(inks), 222, -22)


SCENERY = Scenery(
    description="Blocks and a wooden train under a rainbow",
    backdrop=dotted,
    things=_nursery,
    edge="straight",
    lettering="plain",
    palettes=(
        "sky",
        "lemon",
        "mint",
        "blush",
    ),
    pairings=(
        "fredoka",
        "caprasimo",
        "soft-italic",
    ),
)
