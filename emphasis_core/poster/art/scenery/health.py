"""A stethoscope around a heart, between a chart and a doctor's bag."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.counter import houseplant
from emphasis_core.poster.art.motifs.rooms import HEART, PAPER, SLATE, dotted, in_wings, inks_of, pile, shelf
from emphasis_core.poster.art.motifs.staging import STEEL, Platform, footing, solid
from emphasis_core.poster.art.pen import Drawing, Ink, at, circle, disc, line, mix, rect, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View


def _chart(ink: Ink) -> Drawing:
    """170 wide and 250 tall."""
    rows = (-176, -126, -76)
    return (
        footing(84),
        solid("M-86-222q0-12 12-12H74q12 0 12 12V0H-86Z", ink, 9),
        rect(-72, -214, 142, 200, PAPER, corner=3),
        rect(-36, -246, 72, 34, STEEL, corner=9),
        line("".join(f"M-54 {y}l9 10l16-20" for y in rows), ink, 6),
        line("".join(f"M-12 {y - 6}h64M-12 {y + 9}h40" for y in rows), "#b9c2d4", 6),
    )


def _bag(ink: Ink) -> Drawing:
    """190 wide and 165 tall."""
    return (
        footing(96),
        line("M-34-128v-20q0-12 12-12h44q12 0 12 12v20", SLATE, 11),
        solid("M-96-114q0-18 18-18H78q18 0 18 18V-12Q96 0 84 0H-84Q-96 0-96-12Z", ink, 14),
        circle(-4, -66, 44, PAPER),
        shape("M-14-96h20v20h20v20h-20v20h-20v-20h-20v-20h20z", ink),
    )


def _surgery(view: View) -> Iterator[Drawing]:
    stage, inks = Platform.of(view, 700, 380), inks_of(view)
    red = view.palette.accent if view.palette.own else "#e5484d"
    yield stage.halo(-140, 236, mix(inks[2], view.palette.paper, 0.55))
    yield from shelf(stage, mix(inks[2], PAPER, 0.6))
    yield from in_wings(stage, [at(houseplant(inks[1]), scale=0.75), pile(inks[1:])], 450)
    yield stage.put(_chart(inks[3]), -236, -26)
    yield stage.put(_bag(inks[2]), 246, -26)
    yield stage.put(
        [solid(HEART, red, 6, shade=0.14), line("M-40-6H-20L-12-24L2 14L11-12L16-6H40", PAPER, 3.6)], 4, -226, 2.5
    )
    stethoscope = (
        line("M-70-90C-70-10 40-18 84-40", SLATE, 11),
        line("M-116-200C-134-130-104-92-70-92S-6-130-24-200", SLATE, 11),
        line("M-116-200l6-30l14-6M-24-200l-6-30l-14-6", STEEL, 8),
        shape(disc(-94, -237, 8) + disc(-46, -237, 8), SLATE),
        circle(100, -62, 34, SLATE),
        circle(100, -62, 26, STEEL),
        circle(100, -62, 12, PAPER),
    )
    yield stage.put(stethoscope, -24, -2, 0.82)


SCENERY = Scenery(
    description="A heart, a stethoscope and a doctor's bag",
    backdrop=dotted,
    things=_surgery,
    edge="straight",
    lettering="plain",
    quiet=True,
    calm=True,
    palettes=(
        "mint",
        "sky",
        "harbour",
        "blush",
    ),
    pairings=(
        "bricolage",
        "jost",
        "fraunces",
    ),
)
