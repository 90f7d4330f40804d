"""A quiz: the cup between answer sheets, bright ideas and bubbles full of questions."""

from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.counter import counter
from emphasis_core.poster.art.motifs.ideas import light_bulb
from emphasis_core.poster.art.motifs.onlookers import sitter, skin_of
from emphasis_core.poster.art.motifs.outdoors import rays, sparkle
from emphasis_core.poster.art.motifs.staging import (
    BRASS,
    IRON,
    Platform,
    festoon,
    flanked,
    footing,
    pair,
    solid,
    strewn,
)
from emphasis_core.poster.art.pen import (
    CREAM,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    group,
    lighter,
    line,
    mix,
    rect,
    shape,
    star,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group


@lru_cache(maxsize=16)
def _query(ink: Ink) -> Group:
    """A question mark 70 tall, about its centre."""
    return group(line("M-15-16C-15-38 17-38 17-17C17-4 0-4 0 11", ink, 11), circle(0, 29, 7, ink))


@lru_cache(maxsize=1)
def _cup() -> Group:
    """270 wide and 320 tall."""
    gold = lighter(BRASS, 0.08)
    return group(
        footing(84),
        pair(line("M80-276H124C132-214 104-186 58-172", darker(gold, 0.15), 14)),
        solid("M-52-58Q-12-72-13-140H13Q12-72 52-58Z", darker(gold, 0.08), 8),
        solid("M-90-304H90C92-200 62-136 0-130C-62-136-92-200-90-304Z", gold, 26),
        rect(-100, -318, 200, 18, lighter(gold, 0.3), corner=9),
        rect(-26, -132, 52, 14, lighter(gold, 0.3), corner=7),
        line("M-68-282Q-66-214-44-180", CREAM, 8, opacity=0.7),
        shape(star(0, -228, 42), CREAM),
        solid("M-72-60H72V-14H84V0H-84V-14H-72Z", "#5a2c1c"),
        rect(-36, -46, 72, 26, gold, corner=3),
    )


def _player(who: int, shirt: Ink, *, sure: bool) -> Drawing:
    raised = (
        line("M42-86L70-122L70-176", shirt, 22),
        circle(70, -192, 14, skin_of(who)),
        line("M66-200v-20", skin_of(who), 8),
    )
    arms = pair(line("M46-76L56-16L14-12", darker(shirt, 0.16), 21)), pair(circle(11, -13, 12, skin_of(who)))
    return raised if sure else None, sitter(who, shirt), None if sure else arms


def _burst(view: View) -> Drawing:
    palette, reach = view.palette, view.full.width + view.full.height
    return rays(Platform.of(view).point(0, -180), reach, mix(palette.paper, palette.second, 0.3), count=18, opacity=0.6)


def _teams(view: View) -> Iterator[Drawing]:
    stage, palette = Platform.of(view, 700, 400), view.palette
    inks = palette.second, CREAM if palette.dark else palette.accent, palette.pop
    yield from strewn(
        view, [*(at(_query(ink), scale=0.6) for ink in inks), sparkle(palette.pop)], 150, stage.point(0, -380)[1]
    )
    yield stage.halo(-188, 208, darker(palette.second, 0.1))
    places = stage.wings(218, 156)
    for n, x in places:
        yield stage.put(_player(n + 1 + 5 * view.seed % 20, inks[(n + n // 2) % 3], sure=n % 4 == 3), x, -68, 1.04)
        ink = inks[(n + 1) % 3]
        asked = circle(0, 0, 46, ink), shape("M-14 40L-4 62L14 40Z", ink), at(_query(IRON), scale=0.82)
        thought = at(light_bulb(palette.pop), scale=0.52) if n % 4 == 3 else asked
        yield stage.put(thought, x + 0.03 * x, -344, turn=(n % 3 - 1) * 10)
    yield from counter(stage, 72, "#b9713a")
    sheet = shape("M-36-62H36L48-24H-48Z", CREAM), line("M-24-53H24M-28-43H28M-32-33H8", darker(CREAM, 0.45), 2.4)
    for n, x in places:
        yield stage.put([sheet, line("M38-30L64-56", inks[n % 2 * 2], 6)], x)
    yield stage.put(_cup(), 0, -30, 1.04)


def _trimmings(view: View) -> Iterator[Drawing]:
    palette = view.palette
    yield from festoon(view, (palette.pop, palette.second), palette.hairline)
    marks = at(_query(palette.second), 56, -84, 2, turn=-14), at(_query(palette.pop), 48, -226, 1.2, turn=12)
    yield from flanked(view, marks, at(at(marks, -110), flip=True), 380)


SCENERY = Scenery(
    description="Quiz teams at a table with the cup",
    backdrop=_burst,
    things=_teams,
    front=_trimmings,
    ground="deep",
    edge="straight",
    lettering="extruded",
    palettes=("disco", "starlight", "teal", "press"),
    pairings=("alfa", "bowlby", "caprasimo"),
)
