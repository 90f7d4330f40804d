"""An armchair, a lamp and a window."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.counter import houseplant
from emphasis_core.poster.art.motifs.rooms import PAPER, SLATE, aura, in_wings, inks_of, papered, pile, shelf
from emphasis_core.poster.art.motifs.staging import Platform, footing, pair, solid
from emphasis_core.poster.art.pen import (
    GOLD,
    WOOD,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    disc,
    joined,
    lighter,
    line,
    rect,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.scene.paths import rounded_box


def _armchair(ink: Ink, cushion: Ink) -> Drawing:
    """270 wide and 250 tall."""
    return (
        footing(130),
        pair(line("M92-40L104-4", WOOD, 11)),
        solid(rounded_box(Box(-100, -250, 100, -60), 56, 4), ink, 14),
        shape(joined(disc(x, -196, 4) for x in (-48, 0, 48)), darker(ink, 0.3)),
        at(solid(rounded_box(Box(-42, -40, 42, 40), 14), cushion, 9), 26, -142, turn=12),
        rect(-110, -72, 220, 38, darker(ink, 0.16), corner=10),
        rect(-94, -108, 188, 42, lighter(ink, 0.16), corner=16),
        pair(solid(rounded_box(Box(86, -150, 136, -36), 24), ink, 9)),
    )


def _window(curtain: Ink) -> Drawing:
    """210 wide and 220 tall, about its middle."""
    return (
        rect(-84, -100, 168, 200, PAPER, corner=4),
        rect(-74, -90, 148, 180, "#bfe3f2"),
        circle(30, -46, 20, GOLD),
        shape("M-74 90V44Q-30 14 10 46T74 40V90Z", "#6fb583"),
        line("M0-90V90M-74 0H74", PAPER, 7),
        pair(solid("M104-108H48Q52-10 90 30L78 110H104Z", curtain, 9)),
        line("M-112-110H112", WOOD, 7),
    )


def _room(view: View) -> Iterator[Drawing]:
    stage, inks = Platform.of(view, 720, 380), inks_of(view)
    yield aura(stage, "pool")
    yield stage.put(_window(inks[0]), 226, -250, 0.95)
    yield from shelf(stage)
    yield from in_wings(stage, [at(houseplant(inks[3]), scale=0.9), pile(inks[:3])], 440, 200)
    lamp = (
        footing(40),
        line("M0-4V-260M-34-4H34", SLATE, 8),
        solid("M-36-330H36L62-244H-62Z", PAPER, 14, shade=0.1),
        rect(-62, -250, 124, 8, inks[0]),
    )
    yield stage.put(lamp, -250, -26)
    yield stage.put(_armchair(inks[2], inks[1]), -40, -22, 1.08)
    yield stage.put(houseplant(inks[3]), 196, -22, 0.5)


SCENERY = Scenery(
    description="An armchair, a lamp and a window",
    backdrop=papered,
    things=_room,
    edge="straight",
    lettering="plain",
    palettes=(
        "peach",
        "harbour",
        "sage",
        "teal",
    ),
    pairings=(
        "fraunces",
        "jost",
        "bricolage",
    ),
)
