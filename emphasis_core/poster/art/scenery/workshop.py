"""Tools on a board over a workbench."""

from collections.abc import Iterator, Sequence

from emphasis_core.poster.art.motifs.ideas import cog
from emphasis_core.poster.art.motifs.rooms import OAK, PAPER, SLATE, dotted, in_wings, inks_of, mug, shelf
from emphasis_core.poster.art.motifs.staging import STEEL, Platform, footing, pair, solid
from emphasis_core.poster.art.pen import Drawing, Ink, at, circle, darker, dot, joined, line, rect, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View


def _tools(inks: Sequence[Ink]) -> list[Drawing]:
    """Each hangs about 190 from its origin."""
    metal = "#aab4c8"
    teeth = "M-22 56L-8 204H14" + "l8-6l-5-6" * 12 + "Z"
    return [
        [
            line("M0 30V190", OAK, 17),
            line("M0 126V190", inks[0], 21),
            solid("M-44 8H-22V14H14Q46 16 54 52Q34 38 14 42H-22V48H-44Z", metal, 6),
        ],
        [
            line("M0 50V180", metal, 19),
            solid("M-11 0V28H11V0C44 14 36 64 0 64S-44 14-11 0Z", metal, 6),
            circle(0, 182, 18, metal),
            circle(0, 182, 8, SLATE),
        ],
        [solid(teeth, STEEL, 6), shape("M-28 66V14Q-28 0-12 0H36Q52 0 52 16V66ZM-8 18V42H32V18Z", inks[0], holes=True)],
        [
            line("M0 80V186", metal, 8),
            shape("M-7 176H7L4 198H-4Z", metal),
            solid("M-16 16a16 16 0 0 1 32 0V70L9 90H-9L-16 70Z", inks[2], 8),
            line("M-4 18V62", PAPER, 3),
        ],
        [
            pair(line("M6 76Q34 120 22 188", inks[3], 14)),
            pair(solid("M1 4Q24 26 20 70L0 92Z", metal, 4)),
            circle(0, 70, 7, SLATE),
        ],
        [
            line("M0 10V96", inks[1], 18),
            rect(-30, 92, 60, 30, metal, corner=5),
            shape("M-30 122H30L33 186H-33Z", "#f3d3a0"),
            shape("M-32 160q10-14 20 0t22-4t22 4l1 28H-33Z", inks[2]),
        ],
    ]


def _toolbox(ink: Ink) -> Drawing:
    return (
        footing(100),
        line("M-38-84v-22h76v22", SLATE, 10),
        solid("M-100 0V-66L-84-88H84L100-66V0Z", ink, 14),
        line("M-100-60H100", darker(ink, 0.35), 4),
        pair(rect(48, -72, 18, 28, STEEL, corner=3)),
    )


def _bench(view: View) -> Iterator[Drawing]:
    stage, inks = Platform.of(view, 700, 380), inks_of(view)
    half, board = min(stage.half - 30, 620), "#2f3d63"
    holes = joined(dot(x, y, 2.6) for x in stage.steps(32) if abs(x) < half - 12 for y in range(-344, -60, 32))
    yield stage.put(
        [
            rect(-half - 8, -372, 2 * half + 16, 340, OAK, corner=14),
            rect(-half, -364, 2 * half, 330, board, corner=8),
            shape(holes, darker(board, 0.4)),
        ]
    )
    tools = _tools(inks)
    for n, x in enumerate(x for x in stage.steps(104, 0.5) if abs(x) < half - 50):
        yield stage.put(tools[(n + view.seed) % 6], x, -344 + 8 * (n % 2))
    yield from shelf(stage)
    yield stage.put(_toolbox(inks[0]), -150, -22)
    yield stage.put([at(cog(inks[1]), 0, -48), at(cog(inks[2]), 78, -32, 0.68, turn=20)], 80, -22)
    yield stage.put(mug(inks[3]), 262, -22)
    yield from in_wings(stage, [_toolbox(inks[2]), mug(inks[1])], 460, 260)


SCENERY = Scenery(
    description="Tools on a board over a workbench",
    backdrop=dotted,
    things=_bench,
    edge="straight",
    lettering="plain",
    palettes=(
        "clay",
        "harbour",
        "lemon",
        "press",
    ),
    pairings=(
        "alfa",
        "bricolage",
        "anton",
    ),
)
