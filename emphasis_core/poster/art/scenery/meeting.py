"""People who talk across a table."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.counter import houseplant
from emphasis_core.poster.art.motifs.ideas import bubble
from emphasis_core.poster.art.motifs.neighbours import NEIGHBOURS, neighbour
from emphasis_core.poster.art.motifs.rooms import OAK, PAPER, SLATE, aura, in_wings, inks_of, mug, papered, pile
from emphasis_core.poster.art.motifs.staging import STEEL, Platform, solid
from emphasis_core.poster.art.pen import Drawing, Ink, at, circle, darker, lighter, rect, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View


def _laptop(ink: Ink) -> Drawing:
    return (
        solid("M-46-62H46L42 0H-42Z", STEEL, 8),
        circle(0, -32, 8, ink),
        rect(-54, -4, 108, 5, darker(STEEL), corner=2),
    )


def _room(view: View) -> Iterator[Drawing]:
    stage, inks = Platform.of(view, 700, 380), inks_of(view)
    yield aura(stage, "pool")
    yield from in_wings(stage, [at(houseplant(inks[0]), scale=0.95)], 640, 400, -30)
    places = [x for x in stage.steps(158) if abs(x) < min(stage.half - 60, 520)]
    for n, x in enumerate(places):
        who = NEIGHBOURS[(2 * n + view.seed) % len(NEIGHBOURS)]
        figure = neighbour(who, inks[(0, 3, 2)[n % 3]], n % 3, 170, tilt=-x / 50)
        yield stage.put(figure, x, -196 + 12 * (n % 2), 0.9)
    for n, x in enumerate(places[1:]):
        said = bubble((inks[2], PAPER, inks[0], inks[3])[n % 4], SLATE if n % 4 == 1 else PAPER, dots=n % 2 == 1)
        yield stage.put(said, x - 79 + (34 if n % 2 else -34), -262 - 16 * (n % 2), 0.9, flip=n % 2 == 1)
    yield stage.band(-56, 2, OAK)
    yield stage.band(-56, -50, lighter(OAK, 0.35))
    yield stage.band(-16, 2, darker(OAK, 0.18))
    things = _laptop(inks[0]), at(pile(inks[2:]), scale=0.5), shape("M-50 4L-34-14H52L42 4Z", PAPER)
    for n, x in enumerate(places):
        yield stage.put(things[(n + 1) % 3], x, -34)
        yield stage.put(mug(inks[(n + 1) % 4]), x + 78, -30, 0.5)


SCENERY = Scenery(
    description="People who talk across a table",
    backdrop=papered,
    things=_room,
    edge="straight",
    lettering="plain",
    general=True,
    palettes=(
        "harbour",
        "sky",
        "teal",
        "lavender",
        "clay",
    ),
    pairings=(
        "bricolage",
        "fraunces",
        "jost",
    ),
)
