"""The masks of comedy and tragedy on a stage, between red curtains."""

from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.outdoors import sparkle
from emphasis_core.poster.art.motifs.plants import sprig
from emphasis_core.poster.art.motifs.playhouse import boards, curtains, footlights, limelight, roses, valance, velvet
from emphasis_core.poster.art.motifs.staging import BRASS, Platform, flanked, footing, pair, solid, strewn
from emphasis_core.poster.art.pen import CREAM, Drawing, Ink, at, circle, darker, group, lighter, line, mix, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_FACE = "M-98-112Q0-152 98-112C116-20 86 78 30 124Q0 146-30 124C-86 78-116-20-98-112Z"
_HOLLOW = "#2a0f24"


@lru_cache(maxsize=8)
def _mask(ink: Ink, *, glad: bool) -> Group:
    """210 wide and 270 tall, about its centre."""
    crease = mix(ink, "#7a2a10", 0.5)
    eye = "M20-22Q46-66 78-26Q48-40 20-22Z" if glad else "M20-44Q56-46 78-14Q36-6 20-44Z"
    brow = "M16-62Q48-98 84-58Q50-80 16-62Z" if glad else "M12-88Q40-56 86-48Q34-44 12-88Z"
    mouth = "M-60 34Q0 62 60 34Q48 104 0 104T-60 34Z" if glad else "M-46 92Q-40 46 0 46T46 92Q0 68-46 92Z"
    return group(
        solid(_FACE, ink, 26),
        line("M-86-100Q0-134 86-100", crease, 3),
        pair([shape(eye, _HOLLOW), shape(brow, crease)]),
        pair([circle(62, 8, 17, "#e8504a", opacity=0.4), line("M54 26q12 0 17 13", crease, 3.5)]) if glad else None,
        None if glad else shape("M-54 0Q-70 28-54 31Q-38 28-54 0Z", "#4f9fd8"),
        shape("M2-40Q8 0 21 18Q10 31-2 30Q10 14 2-40Z", crease, opacity=0.6),
        line("M-17 20Q0 37 17 20", crease, 3.5),
        shape(mouth, _HOLLOW),
        shape("M-48 44Q0 64 48 44L44 56Q0 74-44 56Z", CREAM) if glad else None,
        line("M-86-76Q-92-40-86-6", lighter(ink, 0.7), 6, opacity=0.6),
    )


def _ribbons(ink: Ink) -> Drawing:
    return (
        shape("M0 0C50-40 70 30 116-4L108 16L126 24C70 56 54-14 4 22Z", ink),
        shape("M0 10C50 30 0 90 66 116L46 122L52 142C-22 104 30 50-8 30Z", darker(ink, 0.22)),
    )


def _stage(view: View) -> Iterator[Drawing]:
    stage, palette, swapped = Platform.of(view, 700, 390), view.palette, bool(view.seed % 2)
    side = -1 if swapped else 1
    yield from strewn(view, [sparkle(palette.pop)], 110, stage.point(0, -110)[1])
    yield stage.halo(-178, 210, darker(palette.second, 0.15))
    yield from boards(stage, 78)
    yield stage.put(footing(170), 0, -46)
    for turn in (48, 74) if stage.half > 400 else ():
        yield stage.put(pair(at(sprig("leaf", BRASS, bend=-0.2), 110, 0, 0.9, turn=turn + 12)), 0, -70)
    for x in (-1, 1):
        yield stage.put(_ribbons(lighter(velvet(view), 0.12)), 196 * x, -296, 1.05, flip=x < 0)
    yield stage.put(_mask(CREAM, glad=False), 104 * side, -206, 1.08, turn=15 * side)
    yield stage.put(_mask(lighter(BRASS, 0.1), glad=True), -90 * side, -208, 1.16, turn=-13 * side)
    yield from curtains(view)
    yield from footlights(stage)


def _house(view: View) -> Iterator[Drawing]:
    yield from valance(view)
    yield from flanked(view, roses(velvet(view)), roses(velvet(view)), 400)


SCENERY = Scenery(
    description="The masks of comedy and tragedy between red curtains",
    backdrop=limelight,
    things=_stage,
    front=_house,
    ground="deep",
    edge="straight",
    palettes=("midnight", "teal", "plum", "espresso"),
    pairings=("abril", "playfair", "caprasimo"),
)
