"""A board, cards, dice and counters on a table, seen from above."""

from collections.abc import Sequence

from emphasis_core.poster.art.motifs.rooms import HEART, PAPER, SLATE, dotted, inks_of
from emphasis_core.poster.art.motifs.staging import pair, solid
from emphasis_core.poster.art.motifs.table import shadow
from emphasis_core.poster.art.pen import (
    Drawing,
    Ink,
    at,
    circle,
    disc,
    group,
    joined,
    lighter,
    line,
    polar,
    rect,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.scene.paths import rounded_box

_PIPS = {3: ((-1, -1), (0, 0), (1, 1)), 5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1))}
_MEEPLE = (
    "M0-80C30-80 32-50 22-34Q80-24 80 0Q80 16 42 10L68 70H18L0 38"
    "L-18 70H-68L-42 10Q-80 16-80 0Q-80-24-22-34C-32-50-30-80 0-80Z"
)


def _die(ink: Ink, pip: Ink, count: int) -> Drawing:
    face = rounded_box(Box(-62, -62, 62, 62), 24)
    return (
        shadow(face),
        solid(face, ink, 9, shade=0.12),
        shape(joined(disc(32 * x - 3, 32 * y, 11.5) for x, y in _PIPS[count]), pip),
    )


def _meeple(ink: Ink) -> Drawing:
    return shadow(_MEEPLE), solid(_MEEPLE, ink, 9)


def _board(inks: Sequence[Ink]) -> Drawing:
    square = rounded_box(Box(-76, -76, 76, 76), 5)
    track = [(x, y) for x in range(7) for y in range(7) if {x, y} & {0, 6}]
    return (
        shadow(square, 3),
        shape(square, PAPER),
        (rect(20 * x - 69.3, 20 * y - 69.3, 18.6, 18.6, inks[(x + 3 * y) % 4], corner=2) for x, y in track),
        rect(-47, -47, 94, 94, SLATE, corner=3),
        (at(shape("M0 0V-34A34 34 0 0 1 34 0Z", inks[n]), turn=90 * n) for n in range(4)),
        at([shape("M-4 8V-12H-10L0-30L10-12H4V8Z", PAPER), circle(0, 0, 7, PAPER), circle(0, 0, 3, SLATE)], turn=50),
        at(_meeple(PAPER), -60, 20, 0.13),
        at(_meeple(SLATE), 20, 60, 0.13),
    )


def _cards(red: Ink) -> Drawing:
    face = rounded_box(Box(-40, -128, 40, -10), 7)
    suits: tuple[Drawing, ...] = (
        shape(HEART, red),
        [at(shape(HEART, SLATE), turn=180), shape("M0 10L14 58H-14Z", SLATE)],
        shape("M0-54L40 0L0 54L-40 0Z", red),
    )
    cards = (
        group(shadow(face, 2), shape(face, PAPER), at(suit, 0, -68, 0.42), at(suit, -28, -113, 0.14)) for suit in suits
    )
    return [at(card, 0, 62, turn=26 * n - 26) for n, card in enumerate(cards)]


def _pad(ink: Ink, inks: Sequence[Ink]) -> Drawing:
    body = "M-50-44H50C84-44 92-10 98 30C102 62 70 68 52 34H-52C-70 68-102 62-98 30C-92-10-84-44-50-44Z"
    buttons = (circle(*polar(15, 90 * n, 54, -12), 7, inks[n]) for n in range(4))
    return (
        shadow(body),
        solid(body, ink, 7, shade=0.12),
        line("M-69-12h30M-54-27v30", SLATE, 10),
        buttons,
        pair(circle(22, 14, 11, SLATE)),
        line("M-10-24h20", SLATE, 5),
    )


def _table(view: View) -> Drawing:
    inks = inks_of(view)
    things = [
        _board(inks),
        _cards(inks[0]),
        at(_pad(lighter(inks[3], 0.5), inks), scale=0.9),
        _die(PAPER, SLATE, 5),
        _die(inks[0], PAPER, 3),
    ]
    return view.packed(
        things,
        [_meeple(inks[1]), _die(inks[3], PAPER, 5), _meeple(inks[2]), _meeple(inks[0])],
        largest=300,
        rounds=1,
        whole_first=True,
    )


SCENERY = Scenery(
    description="A board, cards, dice and a controller on a table",
    backdrop=dotted,
    things=_table,
    layout="table",
    edge="straight",
    ground="deep",
    palettes=(
        "forest",
        "starlight",
        "teal",
        "plum",
    ),
    pairings=(
        "caprasimo",
        "bowlby",
        "bricolage",
    ),
)
