"""A town hall in its street."""

from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.outdoors import walker
from emphasis_core.poster.art.motifs.plot import Plot
from emphasis_core.poster.art.motifs.rooms import PAPER, SLATE, clock, inks_of
from emphasis_core.poster.art.motifs.staging import solid
from emphasis_core.poster.art.motifs.streets import lamppost, street_sky
from emphasis_core.poster.art.motifs.townscape import house
from emphasis_core.poster.art.motifs.uplands import broadleaf
from emphasis_core.poster.art.pen import CREAM, Drawing, Ink, at, darker, group, lighter, line, rect, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group


@lru_cache(maxsize=8)
def _hall(roof: Ink, door: Ink) -> Group:
    """360 wide and 330 tall."""
    stone = "#e9c08e"
    places = [(x, y) for x in (-158, -112, 84, 130) for y in (-146, -78)]
    return group(
        solid("M-36-200V-282H36V-200Z", stone, 10, shade=0.1),
        solid("M-46-280L0-332L46-280Z", roof, 12),
        at(clock(roof), 0, -250, 0.46),
        shape("M-186-164L-156-208H156L186-164Z", roof),
        solid("M-176 0V-166H176V0Z", darker(stone, 0.05), 12, shade=0.1),
        shape("".join(f"M{x} {y + 46}v-32a14 14 0 0 1 28 0v32z" for x, y in places), "#5f8fc4"),
        line("".join(f"M{x + 14} {y}v46M{x} {y + 22}h28" for x, y in places), stone, 2.4),
        rect(-66, -160, 132, 160, darker(stone, 0.2)),
        shape("M-20-12V-74a20 20 0 0 1 40 0V-12Z", door),
        line("M-58-150V-16M-32-150V-16M32-150V-16M58-150V-16", PAPER, 12),
        shape("M-80-152V-166L0-214L80-166V-152Z", PAPER),
        shape("M-52-168L0-200L52-168Z", darker(stone, 0.12)),
        shape("M-76-16H76v8h10V2H-86V-8h10Z", PAPER),
    )


def _square(view: View) -> Iterator[Drawing]:
    plot, inks, chance = Plot(view), inks_of(view), view.chance()
    yield plot.roll(-170, 26, 700, view.seed, plot.hazy("#6fb583", 0.45))
    for n, x in enumerate(plot.wings(236, 104)):
        wall = lighter(inks[(n + n // 4) % 4], 0.2)
        yield plot.fitted(house(n % 4, wall, CREAM, PAPER), x, -40, 1 if n % 2 == 0 else 0.86)
    yield plot.put(_hall(SLATE, inks[0]), 0, -42)
    yield plot.band(-42, "#e6dcc6")
    for x in plot.wings(190, 320):
        yield plot.fitted(broadleaf(plot.hazy("#3f9d62")), x, -30, 0.62)
    for x in plot.wings(340, 320):
        yield plot.put(lamppost(), x, -24, 0.62)
    for n, x in enumerate(plot.row(170, 0.4)):
        yield plot.put(walker(chance, inks[n % 4]), x + chance.uniform(-30, 30), -16, 0.74)


SCENERY = Scenery(
    description="A town hall among houses and trees",
    backdrop=street_sky,
    things=_square,
    edge="straight",
    lettering="plain",
    general=True,
    quiet=True,
    calm=True,
    palettes=(
        "harbour",
        "meadow",
        "sky",
        "cream",
    ),
    pairings=(
        "fraunces",
        "jost",
        "bricolage",
    ),
)
