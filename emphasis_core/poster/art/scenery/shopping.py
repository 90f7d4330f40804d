"""Shopping bags and parcels."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.presents import present
from emphasis_core.poster.art.motifs.rooms import PAPER, SLATE, aura, glints, in_wings, inks_of, shelf, sunburst
from emphasis_core.poster.art.motifs.staging import Platform, footing
from emphasis_core.poster.art.pen import (
    Drawing,
    Ink,
    at,
    darker,
    disc,
    joined,
    lighter,
    line,
    mix,
    overlap,
    shape,
    star,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View


def _bag(ink: Ink, trim: Ink, kind: int) -> Drawing:
    """190 wide and 290 tall."""
    front = "M-86-210H62L70 0H-96Z"
    patterns = (
        "".join(f"M-120 {y}L100 {y - 110}v24L-120 {y + 24}z" for y in range(-190, 120, 52)),
        joined(disc(x + 18 * (y % 2), -186 + 36 * y, 8) for x in range(-90, 80, 36) for y in range(6)),
        star(-12, -98, 50),
    )
    return (
        footing(98),
        line("M-26-206C-30-300 52-300 48-206", darker(trim, 0.3), 6),
        shape("M-70-208l14-40l26 22l24-36l22 34l30-18l8 38z", PAPER),
        shape("M62-210L88-202L98 0H70Z", darker(ink, 0.28)),
        shape(front, ink),
        shape(overlap(front, patterns[kind]), lighter(ink, 0.75)),
        line("M-48-182C-54-296 32-296 26-182", trim, 7),
        shape(disc(-48, -182, 7) + disc(26, -182, 7), darker(ink, 0.45)),
    )


def _haul(view: View) -> Iterator[Drawing]:
    stage, inks = Platform.of(view, 700, 380), inks_of(view)
    yield aura(stage, "arch")
    yield from glints(stage)
    yield from shelf(stage, mix(view.ground, PAPER, 0.3))
    yield from in_wings(stage, [at(_bag(inks[n], SLATE, n % 3), scale=0.7) for n in range(4)], 440, 150)
    for x, size, ink, kind in ((-176, 0.92, inks[3], 1), (180, 0.98, inks[2], 0), (4, 1.24, inks[0], 2)):
        yield stage.put(_bag(ink, SLATE, kind), x, -26, size, flip=x < 0)
    yield stage.put(present(inks[1], inks[0], striped=True), -290, -20, 0.8)
    yield stage.put(present(PAPER, inks[3]), 296, -20, 0.7)


SCENERY = Scenery(
    description="Shopping bags and parcels",
    backdrop=sunburst,
    things=_haul,
    edge="straight",
    general=True,
    palettes=(
        "candy",
        "starlight",
        "lemon",
        "teal",
    ),
    pairings=(
        "bowlby",
        "caprasimo",
        "anton",
    ),
)
