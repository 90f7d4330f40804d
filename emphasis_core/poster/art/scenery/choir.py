"""A choir in two rows, singing from open scores."""

from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.instruments import notes
from emphasis_core.poster.art.motifs.onlookers import sitter, skin_of
from emphasis_core.poster.art.motifs.playhouse import arcade
from emphasis_core.poster.art.motifs.staging import IRON, Platform, pair, strewn
from emphasis_core.poster.art.pen import CREAM, Drawing, Ink, darker, ellipse, group, lighter, line, mix, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group


@lru_cache(maxsize=64)
def _singer(who: int, shirt: Ink, cover: Ink) -> Group:
    return group(
        shape("M-54-2H54V90H-54Z", shirt),
        sitter(who, shirt, singing=True),
        pair(line("M46-64L54-26L36-30", darker(shirt, 0.14), 20)),
        pair(shape("M0-62Q16-78 38-78V-60H0Z", CREAM)),
        shape("M0-60L-43-72V-22L0-10Z", lighter(cover, 0.14)),
        shape("M0-60L43-72V-22L0-10Z", cover),
        pair(ellipse(41, -36, 8, 11, skin_of(who))),
    )


def _rows(view: View) -> Iterator[Drawing]:
    stage, palette = Platform.of(view, 560, 360), view.palette
    shirts = palette.second, CREAM if palette.dark else palette.accent, mix(palette.second, palette.ink, 0.45)
    yield from strewn(view, [*notes(palette.accent), *notes(palette.second)], 125, stage.point(0, -300)[1])
    yield stage.halo(-135, 223, palette.pop)
    who = 7 * view.seed
    for row, (step, level, size) in enumerate(((124, -134, 0.98), (138, 4, 1.16))):
        places = [x for x in stage.steps(step, 0.5 * (1 - row)) if abs(x) < stage.half + 30]
        for x in places:
            who += 1
            fall = (1 - row) * 46 * (x / stage.half) ** 2 + 6 * (who % 2)
            shirt = darker(shirts[who % 3], 0.22 * (1 - row))
            yield stage.put(_singer(who % 30, shirt, IRON), x, level + fall, size)


SCENERY = Scenery(
    description="A choir singing from open scores",
    backdrop=arcade,
    things=_rows,
    ground="deep",
    lettering="plain",
    palettes=("starlight", "lavender", "teal", "fete"),
    pairings=("soft-italic", "fraunces", "playfair"),
)
