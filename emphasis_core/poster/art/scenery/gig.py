"""A band's stage: drums, guitars and amplifiers under spotlights, behind a crowd."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.instruments import amplifier, drums, guitar, microphone, notes
from emphasis_core.poster.art.motifs.onlookers import crowd
from emphasis_core.poster.art.motifs.outdoors import sparkle, wash
from emphasis_core.poster.art.motifs.staging import IRON, STEEL, Platform, beam, headroom, strewn
from emphasis_core.poster.art.pen import CREAM, Drawing, at, darker, ellipse, line, linear, mix, rect, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View


def _lamps(view: View) -> list[tuple[float, float]]:
    """Where each hangs, and how far it is turned from straight down."""
    places = [x for x in view.across(240, 0.5) if view.area.left < x < view.area.right]
    return [(x, (x - view.middle) / view.area.width * 52) for x in places]


def _lights(view: View) -> Iterator[Drawing]:
    palette, top = view.palette, view.area.top
    yield wash(view.full, linear((0, top), (0, view.floor), palette.paper, mix(palette.paper, palette.second, 0.6)))
    for n, (x, turn) in enumerate(_lamps(view)):
        yield beam((x, top + 10), 90 + turn, 9, 2 * view.area.height, (palette.second, palette.pop)[n % 2], 0.36)


def _band(view: View) -> Iterator[Drawing]:
    stage, palette = Platform.of(view, 760, 400), view.palette
    side = 1 if view.seed % 2 else -1
    yield from strewn(view, [*notes(palette.pop), sparkle(palette.ink)], 170, stage.point(0, -250)[1])
    yield stage.halo(-180, 218, palette.second)
    yield stage.band(-62, 2, mix(view.ground, palette.second, 0.62))
    yield stage.band(-62, -57, mix(palette.second, CREAM, 0.4))
    for n, x in stage.wings(408, 166):
        yield stage.put(amplifier(mix(palette.second, IRON, 0.3 + 0.2 * (n // 2 % 2))), x, -58, (1.05, 0.8)[n // 2 % 2])
    yield stage.put(drums(mix(palette.second, "#1a2a8a", 0.85), darker(palette.second, 0.3)), 0, -58, 1.06)
    yield stage.grown(guitar("#f0a22e"), 290 * side, 0, 1.6, turn=15 * side)
    stand = line("M0 0V-214", darker(STEEL, 0.2), 6), rect(-6, -130, 12, 22, IRON), at(microphone(), 0, -212, turn=-14)
    yield stage.grown(stand, -246 * side, -30, 1.15, flip=side > 0)
    yield stage.grown(guitar("#2aa9a4"), -346 * side, -20, 1.2, turn=-12 * side)
    yield from crowd(stage, view.ground, view.chance())


def _rig(view: View) -> Iterator[Drawing]:
    size, full, metal = headroom(view, 84) / 84, view.full, mix(view.palette.paper, view.palette.ink, 0.4)
    top, deep = view.area.top + 4 * size, 24 * size
    if size < 0.3:
        return
    braces = [(x, top + deep * (n % 2)) for n, x in enumerate(view.across(deep))]
    yield line(braces, metal, 2.5 * size)
    yield line(f"M{full.left} {top}H{full.right}M{full.left} {top + deep}H{full.right}", metal, 5 * size)
    lamp = shape("M-15-8Q0-22 15-8L22 34H-22Z", IRON, edge=metal, weight=3), ellipse(0, 35, 21, 8, CREAM)
    for x, turn in _lamps(view):
        yield at(lamp, x - 0.5 * turn * size, top + deep + 6 * size, size, turn=turn)


SCENERY = Scenery(
    description="A band's stage with drums, guitars and a crowd",
    backdrop=_lights,
    things=_band,
    front=_rig,
    ground="deep",
    edge="straight",
    lettering="extruded",
    palettes=("starlight", "disco", "plum", "teal"),
    pairings=("bowlby", "anton", "alfa"),
)
