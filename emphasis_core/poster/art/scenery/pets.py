"""A dog and a cat, sitting side by side."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.counter import houseplant
from emphasis_core.poster.art.motifs.rooms import PAPER, aura, in_wings, inks_of, papered, shelf, tint
from emphasis_core.poster.art.motifs.staging import Platform, footing, pair, solid, strewn
from emphasis_core.poster.art.pen import (
    GOLD,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    disc,
    ellipse,
    joined,
    lighter,
    line,
    polar,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View

_NOSE = "#2a1a18"


def _dog(coat: Ink, collar: Ink) -> Drawing:
    """220 wide and 340 tall."""
    pale, dark = lighter(coat, 0.75), darker(coat, 0.35)
    head = (
        shape("M0-70C52-70 68-30 66 10C64 52 36 70 0 70S-64 52-66 10C-68-30-52-70 0-70Z", coat),
        shape("M0-66Q12-20 20 0C56 16 44 70 0 70S-56 16-20 0Q-12-20 0-66Z", pale),
        pair(shape("M38-62C84-72 112 0 98 40C84 62 58 30 54-14Z", dark)),
        pair([circle(29, -12, 8, _NOSE), circle(27, -15, 2.6, PAPER)]),
        shape("M-13 42H13V64a13 13 0 0 1-26 0Z", "#f0787a"),
        shape("M-16 12Q0 4 16 12Q14 30 0 30T-16 12Z", _NOSE),
        pair(line("M0 28Q2 50 28 36", _NOSE, 3.5)),
    )
    return (
        footing(106),
        line("M-80-40Q-140-60-134-130", coat, 22),
        pair([ellipse(62, -52, 42, 52, darker(coat, 0.12)), ellipse(80, -11, 30, 12, pale)]),
        solid("M-48-210H48Q78-120 60-10H-60Q-78-120-48-210Z", coat, 14),
        shape("M-32-200H32Q36-120 0-84Q-36-120-32-200Z", pale),
        pair([line("M32-100V-18", coat, 34), ellipse(33, -12, 23, 13, pale)]),
        line("M0-70V-8", dark, 4),
        line("M-46-198Q0-170 46-198", collar, 15),
        circle(0, -168, 11, GOLD),
        at(head, 0, -262, turn=-7),
    )


def _cat(coat: Ink, collar: Ink) -> Drawing:
    """190 wide and 270 tall."""
    head = (
        pair([shape("M14-42L54-78L60-12Z", coat), shape("M28-40L48-60L51-26Z", "#f3a6a0")]),
        ellipse(0, 0, 64, 52, coat),
        line("M0-50v18M-15-48l3 13M15-48l-3 13", darker(coat, 0.3), 5),
        shape("M0-4Q34 14 30 44Q0 58-30 44Q-34 14 0-4Z", PAPER),
        pair(
            [
                ellipse(27, -4, 11, 12, "#d8e86a"),
                ellipse(27, -4, 4.5, 10, _NOSE),
                line("M34 20l44-6M34 28l42 8", PAPER, 2),
            ]
        ),
        shape("M-7 12H7L0 21Z", "#e8707a"),
        pair(line("M0 20Q2 34 14 28", _NOSE, 2.5)),
    )
    return (
        footing(76),
        line("M50-14C130-10 84-90 116-130", darker(coat, 0.12), 20),
        solid("M-34-156H34C84-90 86 0 44 0H-44C-86 0-84-90-34-156Z", coat, 14),
        shape("M-24-150H24Q28-96 0-66Q-28-96-24-150Z", PAPER),
        pair([line("M38-70V-16", darker(coat, 0.25), 3), ellipse(19, -9, 18, 10, PAPER)]),
        line("M-34-146Q0-128 34-146", collar, 10),
        at(head, 0, -192, turn=6),
    )


def _paw(ink: Ink) -> Drawing:
    return ellipse(0, 7, 11, 9, ink), shape(
        joined(disc(*polar(16, turn, 0, 4), 4.6) for turn in (-155, -112, -68, -25)), ink
    )


def _companions(view: View) -> Iterator[Drawing]:
    stage, inks = Platform.of(view, 680, 380), inks_of(view)
    yield aura(stage, "pool")
    yield from strewn(view, [_paw(tint(view, 0.3))], 150, stage.point(0, -90)[1])
    yield from shelf(stage, "#6fb583")
    yield from in_wings(stage, [at(houseplant(inks[3]), scale=0.8)], 430, 260)
    yield stage.put(_dog(("#c9803c", "#8a5a3c")[view.seed % 2], inks[0]), -90, -22)
    yield stage.put(_cat(("#6d7690", "#e8923a")[view.seed % 2], inks[2]), 120, -22)
    yield stage.put([footing(52), solid("M-40-40H40L54 0H-54Z", inks[3], 12), at(_paw(PAPER), -2, -22, 0.8)], -280, -20)
    yield stage.put([footing(28), solid(disc(0, -30, 30), inks[0], 8), line("M-24-46Q0-30-10-3", PAPER, 4)], 300, -20)


SCENERY = Scenery(
    description="A dog and a cat, side by side",
    backdrop=papered,
    things=_companions,
    edge="straight",
    lettering="plain",
    palettes=(
        "meadow",
        "fete",
        "sky",
        "peach",
    ),
    pairings=(
        "caprasimo",
        "fredoka",
        "bricolage",
    ),
)
