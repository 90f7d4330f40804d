"""A desk with a lamp, books and pencils."""

from collections.abc import Iterator, Sequence

from emphasis_core.poster.art.motifs.counter import houseplant
from emphasis_core.poster.art.motifs.rooms import (
    PAPER,
    SLATE,
    aura,
    glints,
    in_wings,
    inks_of,
    mug,
    papered,
    pile,
    shelf,
)
from emphasis_core.poster.art.motifs.staging import Platform, footing, pair, solid
from emphasis_core.poster.art.motifs.townscape import LAMPLIGHT
from emphasis_core.poster.art.pen import Drawing, Ink, at, circle, darker, line, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View


def _lamp(ink: Ink) -> Drawing:
    """330 tall, shining to the right."""
    shade = solid("M-52 40Q-52-26-16-34V-54H16V-34Q52-26 52 40Z", ink, 12)
    return (
        footing(56),
        shape("M124-246L420 0H130L92-232Z", LAMPLIGHT, opacity=0.35),
        line("M0-14L-44-170L62-296", darker(ink, 0.2), 10),
        circle(-44, -170, 13, ink),
        solid("M-56 0Q-52-28 0-28T56 0Z", ink, 10),
        at([circle(0, 40, 22, "#fff3c4"), shade], 88, -280, turn=-32),
    )


def _open_book(cover: Ink) -> Drawing:
    """300 wide and 190 tall, on a stand."""
    rows = "".join(f"M18 {y}Q66 {y - 20} 120 {y - 8}" for y in range(-138, -40, 22))
    half = (
        shape("M0-4L154-12V-168H0Z", cover),
        shape("M0-12Q66-42 142-22V-182Q66-202 0-168Z", PAPER),
        line(rows, "#b9c2d4", 4.5),
    )
    return footing(150), pair(half), line("M0-168V-12", "#d9cfb8", 3), shape("M92-190h20v70l-10-10l-10 10z", cover)


def _pencils(inks: Sequence[Ink]) -> Drawing:
    def pencil(ink: Ink) -> Drawing:
        return (
            solid("M-8 0V-120H8V0Z", ink, 5),
            shape("M-8-120L0-146L8-120Z", "#f3d3a0"),
            shape("M-3-137L0-146L3-137Z", SLATE),
        )

    return (
        footing(36),
        (at(pencil(inks[n]), 10 * n - 10, -20, turn=11 * n - 11) for n in range(3)),
        solid("M-38-88H38L33 0H-33Z", inks[3], 11),
    )


def _desk(view: View) -> Iterator[Drawing]:
    stage, inks = Platform.of(view, 720, 380), inks_of(view)
    yield aura(stage, "pool")
    yield from glints(stage)
    yield from shelf(stage)
    yield from in_wings(stage, [at(houseplant(inks[2]), scale=0.8), pile(inks[:3])], 470)
    yield stage.put(_lamp(inks[0]), -270, -26)
    yield stage.put(pile([inks[2], inks[0], inks[3], inks[1]]), 256, -26, 0.92)
    yield stage.put(mug(inks[0]), 254, -158)
    yield stage.put(_open_book(inks[3]), 10, -22)
    yield stage.put(_pencils(inks), -176, -18, 0.85)


SCENERY = Scenery(
    description="A desk with a lamp, books and pencils",
    backdrop=papered,
    things=_desk,
    edge="straight",
    lettering="plain",
    general=True,
    palettes=(
        "harbour",
        "teal",
        "sky",
        "clay",
    ),
    pairings=(
        "fraunces",
        "bricolage",
        "jost",
    ),
)
