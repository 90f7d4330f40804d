"""A comedy club: a microphone and a stool in a spotlight on a brick wall."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.instruments import microphone
from emphasis_core.poster.art.motifs.onlookers import crowd
from emphasis_core.poster.art.motifs.playhouse import boards, curtains, valance
from emphasis_core.poster.art.motifs.staging import IRON, Platform, beam, footing, solid
from emphasis_core.poster.art.pen import CREAM, WOOD, Drawing, at, disc, joined, line, mix, overlap, polar, rect, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View


def _bricks(xs: list[float], top: float, rows: int, width: float) -> str:
    brick = f"h{0.93 * width}v{0.33 * width}h{-0.93 * width}z"
    return "".join(f"M{x + width * (n % 2) / 2} {top + 0.4 * width * n}{brick}" for n in range(rows) for x in xs)


def _wall(view: View) -> Iterator[Drawing]:
    palette, top = view.palette, view.full.top
    bricks = _bricks(view.across(96), top, int((view.floor - top) / 38) + 1, 96)
    yield shape(bricks, mix(palette.paper, palette.second, 0.14))
    source = view.middle, top - 200
    yield beam(source, 90, 13, 2 * view.area.height, palette.pop, 0.3)


def _club(view: View) -> Iterator[Drawing]:
    stage, pop, side = Platform.of(view, 640, 400), view.palette.pop, 1 if view.seed % 2 else -1
    spot = overlap(disc(0, -190, 208), "M-300-500H300V0H-300Z")
    lit = overlap(spot, _bricks([64.0 * n for n in range(-5, 4)], -404, 14, 64))
    yield stage.put([shape(spot, mix(pop, "#c2541e", 0.35)), shape(lit, pop)])
    yield from boards(stage, 84)
    legs = line("M-26-128L-44 0M26-128L44 0M-36-48H36M-31-86H31", WOOD, 9)
    stool = footing(50), legs, solid("M-44-128V-138Q-44-150 0-150T44-138V-128Z", "#c8202f")
    glass = shape("M-11-186H11L8-150H-8Z", CREAM), shape("M-8-174H8L6-153H-6Z", "#7cc4e0")
    yield stage.put([stool, glass], 124 * side, -54)
    stand = [line("M0 0V-170", IRON, 8), rect(-8, -110, 16, 24, IRON, corner=3), shape("M-44 2Q0-26 44 2Z", IRON)]
    cable = line("M4-168C60-140-50-70-30-20S-110 6-140-4", IRON, 3)
    burst = joined([polar(92, n, 0, -262), polar(120, n, 0, -262)] for n in (-160, -135, -45, -20, 5, 175))
    yield stage.put(
        [footing(48), cable, stand, line(burst, CREAM, 7), at(microphone(), 0, -166, 1.68, turn=-8)], -12 * side, -52
    )
    yield from curtains(view)
    yield from crowd(stage, view.ground, view.chance())


SCENERY = Scenery(
    description="A microphone and a stool in a spotlight on a brick wall",
    backdrop=_wall,
    things=_club,
    front=valance,
    ground="deep",
    edge="straight",
    lettering="extruded",
    palettes=("espresso", "starlight", "plum", "teal"),
    pairings=("bowlby", "caprasimo", "alfa"),
)
