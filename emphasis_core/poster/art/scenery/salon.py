"""A mirror, scissors, a comb and bottles on a dressing table."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.counter import houseplant
from emphasis_core.poster.art.motifs.rooms import OAK, PAPER, SLATE, aura, glints, in_wings, inks_of, papered, shelf
from emphasis_core.poster.art.motifs.staging import BRASS, STEEL, Platform, footing, pair, solid
from emphasis_core.poster.art.pen import Drawing, Ink, at, circle, disc, line, overlap, polar, rect, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.scene.paths import oval, rounded_box


def _bottle(ink: Ink, height: float) -> Drawing:
    return (
        footing(30),
        line(f"M0 {-height}v-30h20", SLATE, 8),
        rect(-11, -height - 14, 22, 18, BRASS),
        solid(rounded_box(Box(-30, -height, 30, 0), 16, 5), ink, 10),
        rect(-20, -0.66 * height, 34, 0.4 * height, PAPER, corner=4),
    )


def _jar(ink: Ink) -> Drawing:
    """With scissors and a comb in it. 240 tall."""
    scissors = pair([shape("M-3 0L14-110L22-106L6 0Z", STEEL), line(oval(Box(8, -150, 42, -106)), BRASS, 7)])
    comb = line("M0 0V-170", SLATE, 11), line("".join(f"M0 {y}h26" for y in range(-172, -60, 10)), SLATE, 4)
    return (
        footing(48),
        at(comb, 16, -40, turn=12),
        at(scissors, -14, -76, turn=-12),
        solid("M-48-100H48L42 0H-42Z", ink, 13),
        rect(-46, -70, 92, 12, PAPER, opacity=0.8),
    )


def _table(view: View) -> Iterator[Drawing]:
    stage, inks = Platform.of(view, 700, 380), inks_of(view)
    yield aura(stage, "pool")
    yield from glints(stage)
    yield from shelf(stage, PAPER if view.palette.dark else OAK)
    glass = disc(0, -218, 126)
    lamps = (circle(*polar(140, turn, 0, -218), 9, PAPER) for turn in range(0, 360, 30))
    yield stage.put([footing(70), solid("M-66 0Q-14-14-12-80H12Q14-14 66 0Z", BRASS, 8)], 0, -24)
    yield stage.put(
        [
            circle(0, -218, 154, BRASS),
            shape(glass, "#d7eef5"),
            shape(overlap(glass, "M-130-170L10-350h50L-130-110zM-90-90L100-340h18L-72-90z"), PAPER),
            lamps,
        ]
    )
    yield stage.put(_jar(inks[2]), -216, -24)
    for x, ink, height in ((186, inks[0], 140), (256, inks[3], 96)):
        yield stage.put(_bottle(ink, height), x, -24)
    yield from in_wings(stage, [at(houseplant(inks[0]), scale=0.7), _bottle(inks[1], 110)], 370, 140)


SCENERY = Scenery(
    description="A mirror, scissors and bottles on a dressing table",
    backdrop=papered,
    things=_table,
    edge="straight",
    lettering="plain",
    palettes=(
        "blush",
        "teal",
        "berry",
        "sage",
    ),
    pairings=(
        "abril",
        "soft-italic",
        "playfair",
    ),
)
