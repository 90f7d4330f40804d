"""Flasks and a microscope on a bench."""

from collections.abc import Iterator, Sequence

from emphasis_core.poster.art.motifs.rooms import PAPER, SLATE, aura, dotted, glints, in_wings, inks_of, pile, shelf
from emphasis_core.poster.art.motifs.staging import STEEL, Platform, footing, solid
from emphasis_core.poster.art.pen import WOOD, Drawing, Ink, at, circle, disc, joined, line, mix, overlap, rect, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.scene.paths import oval

_GLASS = "#e9f6fb"


def _flask(outline: str, level: float, ink: Ink, top: float) -> Drawing:
    liquid = overlap(outline, f"M-120 {level}q30-12 60 0t60 0t60 0t60 0V9H-120Z")
    bubbles = joined(disc(x, level * share, size) for x, share, size in ((-22, 0.4, 8), (16, 0.66, 6), (30, 0.3, 5)))
    rising = (line(disc(x, top - up, size), ink, 3.5) for x, up, size in ((6, 26, 9), (-12, 56, 6), (14, 80, 11)))
    return (
        footing(70),
        shape(outline, _GLASS),
        shape(liquid, ink),
        shape(bubbles, PAPER, opacity=0.6),
        line(outline, SLATE, 5),
        line(f"M-28 {top}h56", SLATE, 11),
        rising,
    )


def _microscope(ink: Ink) -> Drawing:
    """200 wide and 300 tall."""
    tube = (
        rect(-24, -70, 48, 130, PAPER, corner=6),
        rect(8, -70, 16, 130, STEEL),
        rect(-15, -108, 30, 40, SLATE, corner=3),
        rect(-22, -116, 44, 13, ink, corner=4),
        rect(-13, 58, 26, 30, SLATE, corner=3),
        rect(-27, 42, 54, 18, ink, corner=4),
    )
    return (
        footing(96),
        line("M10-204C120-190 110-40 10-34", ink, 28),
        line("M-84-84H30", SLATE, 12),
        solid("M-94 0V-12Q-94-32-70-32H70Q94-32 94-12V0Z", SLATE, 8),
        at(tube, -6, -196, turn=20),
        circle(74, -96, 22, SLATE),
        circle(74, -96, 10, STEEL),
    )


def _rack(inks: Sequence[Ink]) -> Drawing:
    tubes = (
        at(
            [
                shape("M-12-140H12V-24a12 12 0 0 1-24 0Z", _GLASS, edge=SLATE, weight=4),
                line(f"M0 {-70 - 22 * (n % 2)}V-25", inks[n], 19),
            ],
            40 * n - 40,
        )
        for n in range(3)
    )
    return footing(70), tubes, line("M-68-6H68M-68-104H68M-64-104V-6M64-104V-6", WOOD, 10)


def _bench(view: View) -> Iterator[Drawing]:
    stage, inks = Platform.of(view, 720, 380), inks_of(view)
    yield aura(stage, "pool")
    atom = (
        [at(line(oval(Box(-52, -19, 52, 19)), view.palette.ink, 3), turn=60 * n) for n in range(3)],
        circle(0, 0, 10, inks[0]),
    )
    yield stage.put(atom, -286, -290)
    yield from glints(stage)
    yield from shelf(stage, mix(view.ground, PAPER, 0.4))
    yield from in_wings(stage, [_rack(inks[1:]), pile(inks[:3])], 450)
    yield stage.put(
        _flask("M-20-230V-150L-92-22Q-100 0-78 0H78Q100 0 92-22L20-150V-230Z", -90, inks[2], -230), -96, -26
    )
    yield stage.put(_microscope(inks[3]), 116, -26, 1.05)
    yield stage.put(_flask("M-18-176V-120A62 62 0 1 0 18-120V-176Z", -70, inks[0], -176), 290, -24, 0.9)
    yield stage.put(_rack(inks), -276, -24)


SCENERY = Scenery(
    description="Flasks and a microscope on a bench",
    backdrop=dotted,
    things=_bench,
    edge="straight",
    lettering="plain",
    palettes=(
        "starlight",
        "sky",
        "lavender",
        "teal",
    ),
    pairings=(
        "bricolage",
        "jost",
        "caprasimo",
    ),
)
