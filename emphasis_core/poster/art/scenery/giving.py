"""Raised hands of many colours, with hearts above them."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.playhouse import arcade
from emphasis_core.poster.art.motifs.rooms import HEART, PAPER, aura, inks_of
from emphasis_core.poster.art.motifs.staging import Platform, solid
from emphasis_core.poster.art.pen import SKINS, Drawing, Ink, darker, lighter, line, rect, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View


def _hand(skin: Ink, sleeve: Ink) -> Drawing:
    """The palm is at the origin, and the fingers reach 92 above it."""
    return (
        line("M-25-16L-33-66M-8-22L-11-82M9-22L12-86M24-14L32-70M-24 16L-54-14", skin, 16.5),
        shape("M-34-22H33Q38 20 21 44V110H-21V44Q-38 24-34-22Z", skin),
        line("M-16 2Q0 6 2 24", darker(skin, 0.16), 2.4),
        solid("M-29 76H29L36 330H-36Z", sleeve, 12),
        rect(-32, 66, 64, 18, lighter(sleeve, 0.65), corner=5),
    )


def _heart(ink: Ink) -> Drawing:
    return solid(HEART, ink, 7, shade=0.14), line("M-36-18Q-34-32-22-34", PAPER, 5, opacity=0.7)


def _hands(view: View) -> Iterator[Drawing]:
    stage, inks = Platform.of(view, 700, 380), inks_of(view)
    red = view.palette.accent if view.palette.own else "#e5384a"
    yield aura(stage)
    yield stage.put(_heart(red), 0, -262, 2.15)
    for n, x in enumerate(stage.steps(104, 0.5)):
        level = -96 if abs(x) < 100 else -160 if round(abs(x) / 104 - 0.5) % 2 else -100
        hand = _hand(SKINS[(2 * n + view.seed) % 5], inks[n % 4])
        yield stage.put(hand, x, level, 0.94, turn=max(-9, min(9, -x / 30)), flip=x < 0)
        if abs(x) > 130:
            yield stage.put(_heart((red, inks[1], inks[2])[n % 3]), x, level - 140, 0.5, turn=(-12, 12)[n % 2])


SCENERY = Scenery(
    description="Raised hands under a heart",
    backdrop=arcade,
    things=_hands,
    edge="hill",
    lettering="plain",
    general=True,
    palettes=(
        "blush",
        "harbour",
        "teal",
        "lavender",
    ),
    pairings=(
        "fraunces",
        "caprasimo",
        "bricolage",
    ),
)
