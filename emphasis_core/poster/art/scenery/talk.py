"""A talk: a speaker beside a screen, before an audience with a question."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from emphasis_core.poster.art.motifs.counter import houseplant
from emphasis_core.poster.art.motifs.ideas import bubble, light_bulb
from emphasis_core.poster.art.motifs.onlookers import listener, sitter, skin_of
from emphasis_core.poster.art.motifs.outdoors import sparkle
from emphasis_core.poster.art.motifs.playhouse import arcade
from emphasis_core.poster.art.motifs.staging import IRON, Platform, solid, strewn
from emphasis_core.poster.art.pen import CREAM, Drawing, Ink, at, circle, darker, disc, group, lighter, line, mix, rect
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group


@lru_cache(maxsize=8)
def _screen(ground: Ink, inks: Sequence[Ink]) -> Group:
    """420 wide, hanging 250 from the origin."""
    nodes = ((-150, 66), (-122, 136), (-160, 196), (150, 62), (124, 130), (158, 192))
    links = "M-150 66L-122 136L-160 196M150 62L124 130L158 192M-122 136H-84M124 130H84"
    return group(
        rect(-206, 0, 412, 246, CREAM, corner=6),
        rect(-196, 14, 392, 222, ground, corner=4),
        rect(-218, -6, 436, 14, IRON, corner=7),
        line(links, mix(ground, CREAM, 0.6), 3),
        (circle(x, y, 20 - 5 * (n % 3 == 1), inks[n % 3]) for n, (x, y) in enumerate(nodes)),
        at(light_bulb(CREAM), 0, 120, 0.92),
    )


def _speaker(who: int, shirt: Ink, lectern: Ink) -> Drawing:
    return (
        at([line("M44-84L88-76L122-112", shirt, 22), circle(130, -121, 13, skin_of(who)), sitter(who, shirt)], 0, -112),
        solid("M-56-132H56L44 0H-44Z", lectern, 16),
        rect(-68, -146, 136, 18, lighter(lectern, 0.2), corner=4),
        line("M-44-146Q-48-186-30-198", IRON, 3.5),
        line("M-30-198l8-6", IRON, 10),
    )


def _hall(view: View) -> Iterator[Drawing]:
    stage, palette, chance = Platform.of(view, 660, 400), view.palette, view.chance()
    deep = mix(palette.paper if palette.dark else palette.ink, "#2a3f9a", 0.35)
    inks = palette.second, palette.pop, mix(palette.accent, CREAM, 0.25), palette.ink if palette.own else "#27b3ad"
    marks = [sparkle(palette.accent), line(disc(0, 0, 7), palette.second, 3), line("M-8 0H8M0-8V8", palette.second, 3)]
    yield from strewn(view, marks, 150, stage.point(0, -190)[1])
    yield stage.band(-104, 2, mix(palette.paper, deep if not palette.dark else palette.second, 0.4))
    if stage.half > 420:
        yield stage.grown(houseplant(inks[0]), -380, -98, 0.8)
    for n, x in stage.wings(410, 190):
        if n and abs(x) < stage.half - 70:
            ink = inks[(n + n // 2) % 4]
            yield stage.put(
                bubble(ink, CREAM, dots=n % 3 == 0), x - 30 * (x > 0), -190 - 66 * (n // 2 % 2), 1.1, flip=x < 0
            )
    yield stage.put(_screen(deep, (inks[0], inks[3], CREAM)), 84, -388)
    yield stage.put(_speaker(1 + view.seed % 12, inks[0], "#c98a4e"), -226, -84, 0.96)
    for row, (step, level, size) in enumerate(((104, -36, 0.7), (142, 6, 0.96))):
        for n, x in enumerate(stage.steps(step, 0.3 * row)):
            shirt = darker(inks[(n + row) % 4], 0.3 * (1 - row))
            asking = row == 1 and 240 < abs(x + 20) % 560 < 380 and x > 0
            yield stage.put(listener(chance.randrange(30), shirt, asking=asking), x, level, size)


SCENERY = Scenery(
    description="A speaker, a screen and an audience",
    backdrop=arcade,
    things=_hall,
    ground="deep",
    edge="straight",
    lettering="plain",
    palettes=("harbour", "lavender", "midnight", "sky"),
    pairings=("bricolage", "jost", "fraunces"),
)
