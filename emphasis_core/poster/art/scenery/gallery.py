"""Framed pictures on a gallery's wall, and people who look at them."""

from collections.abc import Iterator, Sequence

from emphasis_core.poster.art.motifs.onlookers import listener
from emphasis_core.poster.art.motifs.rooms import PAPER, SLATE, inks_of, papered, tint
from emphasis_core.poster.art.motifs.staging import BRASS, SHADE, Platform
from emphasis_core.poster.art.pen import WOOD, Drawing, Ink, ellipse, items_of, lighter, line, rect, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group


def _framed(width: float, height: float, frame: Ink, art: Drawing) -> Drawing:
    """The art fills a square of side 100 about the origin."""
    x, y = width / 2, height / 2
    canvas = Group(tuple(items_of(art)), ((width - 44) / 100, 0, 0, (height - 44) / 100, 0, 0))
    return (
        rect(5 - x, 7 - y, width, height, SHADE, opacity=0.18),
        rect(-x, -y, width, height, frame),
        rect(9 - x, 9 - y, width - 18, height - 18, PAPER),
        canvas,
    )


def _works(inks: Sequence[Ink]) -> list[Drawing]:
    hills = (
        rect(-50, -50, 100, 100, lighter(inks[1], 0.55)),
        ellipse(16, -16, 15, 21, inks[0]),
        shape("M-50 50V6L-22-22L8 16L26 0L50 24V50Z", inks[3]),
        shape("M-50 50V30Q-20 12 10 32T50 34V50Z", inks[2]),
    )
    shapes = (
        rect(-50, -50, 100, 100, SLATE),
        shape("M-50 50V-10A70 60 0 0 1 20 50Z", inks[0]),
        ellipse(16, -20, 25, 18, inks[1]),
        line("M34 10V40M22 10V26", PAPER, 4),
    )
    flowers = (
        rect(-50, -50, 100, 100, lighter(inks[2], 0.5)),
        line("M0 20L-22-16M0 20V-28M0 20L24-12", "#2f6b47", 3),
        (ellipse(x, y, 14, 10, ink) for x, y, ink in ((-24, -18, inks[0]), (0, -32, PAPER), (25, -14, inks[1]))),
        shape("M-12 10H12Q28 36 14 50H-14Q-28 36-12 10Z", inks[3]),
    )
    return [_framed(290, 220, BRASS, hills), _framed(140, 184, SLATE, shapes), _framed(140, 184, WOOD, flowers)]


def _wall(view: View) -> Iterator[Drawing]:
    stage, inks, chance = Platform.of(view, 700, 380), inks_of(view), view.chance()
    centre, *others = _works(inks)
    yield stage.band(-78, 2, tint(view, 0.3))
    yield stage.band(-84, -76, PAPER)
    yield stage.put(centre, 0, -256)
    for n, x in stage.wings(250, 176):
        yield stage.put(others[(n + n // 2) % 2], x, -250 - 18 * (n // 2 % 2))
    for n, x in enumerate((-170, -84, 150, *(x for _, x in stage.wings(340, 210)))):
        yield stage.put(listener(chance.randrange(30), inks[n % 4]), x, 4, 1.2 - 0.18 * (n % 2))


SCENERY = Scenery(
    description="Framed pictures on a gallery's wall",
    backdrop=papered,
    things=_wall,
    edge="straight",
    lettering="plain",
    ground="deep",
    palettes=(
        "cream",
        "teal",
        "berry",
        "harbour",
    ),
    pairings=(
        "abril",
        "playfair",
        "jost",
    ),
)
