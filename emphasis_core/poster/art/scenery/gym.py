"""Weights, a ball and a rolled mat."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.rooms import PAPER, SLATE, aura, glints, in_wings, inks_of, shelf, sunburst
from emphasis_core.poster.art.motifs.staging import STEEL, Platform, footing, pair, solid
from emphasis_core.poster.art.pen import Drawing, Ink, at, circle, darker, disc, lighter, line, rect
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.scene.paths import rounded_box


def _kettlebell(ink: Ink) -> Drawing:
    """200 wide and 270 tall."""
    return (
        footing(80),
        line("M-52-160C-96-290 96-290 52-160", SLATE, 28),
        solid("M-52 0A102 102 0 1 1 52 0Z", ink, 18),
        line("M-68-100Q-62-146-22-160", PAPER, 9, opacity=0.55),
    )


def _dumbbell(ink: Ink) -> Drawing:
    return (
        footing(100),
        rect(-100, -56, 200, 18, STEEL, corner=8),
        pair(
            [
                solid(rounded_box(Box(40, -94, 66, 0), 8), ink, 7),
                solid(rounded_box(Box(66, -78, 88, -16), 7), darker(ink, 0.15), 6),
            ]
        ),
    )


def _floor(view: View) -> Iterator[Drawing]:
    stage, inks = Platform.of(view, 720, 380), inks_of(view)
    yield aura(stage)
    yield from glints(stage)
    yield from shelf(stage)
    ball = (
        footing(90),
        solid(disc(0, -118, 118), inks[3], 22),
        line("M-108-160Q0-110 108-160M-114-96Q0-44 114-96", lighter(inks[3], 0.35), 4),
    )
    yield stage.put(ball, 190, -32)
    bottle = (
        footing(30),
        rect(-14, -166, 28, 26, SLATE, corner=5),
        solid(rounded_box(Box(-32, -144, 32, 0), 20, 8), inks[2], 10),
        rect(-32, -96, 64, 34, PAPER),
    )
    yield stage.put(bottle, -330, -30)
    yield stage.put(_kettlebell(inks[0]), -10, -24, 1.15)
    yield stage.put(_dumbbell(SLATE), -190, -16, 0.9)
    mat = (
        rect(0, -12, 130, 12, inks[2], corner=5),
        circle(0, -42, 42, inks[2]),
        line("M0-42a7 7 0 0 1 12 4a16 16 0 0 1-32-6a26 26 0 0 1 50 4", darker(inks[2], 0.35), 4),
    )
    yield stage.put(mat, 280, -16, flip=True)
    yield from in_wings(stage, [at(_kettlebell(inks[2]), scale=0.55), _dumbbell(inks[0])], 490, 200)


SCENERY = Scenery(
    description="Weights, a ball and a rolled mat",
    backdrop=sunburst,
    things=_floor,
    edge="straight",
    ground="deep",
    palettes=(
        "lemon",
        "sky",
        "lavender",
        "harbour",
    ),
    pairings=(
        "anton",
        "bowlby",
        "bricolage",
    ),
)
