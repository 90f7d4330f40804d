from collections.abc import Iterator

from emphasis_core.poster.art.motifs.outdoors import wash
from emphasis_core.poster.art.pen import Drawing, at, circle, disc, line, mix
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.color import Color
from emphasis_core.poster.layout.kit.sceneries import under_header
from emphasis_core.poster.layout.look import Look, Manner
from emphasis_core.poster.palettes import Palette
from emphasis_core.poster.styles import Style

LOOK = Look(ratios=(1.12, 1.22), mixing=0.2, leading=(0.38, 0.24), scale=1.0, stretch=0.8, largest=19, two_tone=False)


def _corner(view: View) -> tuple[float, float, float]:
    """The centre and the radius of the largest roundel that the words leave room for, at the far side."""
    area, bottom = view.area, view.floor if view.details else view.area.bottom
    for radius in (170 * 0.94**n for n in range(16)):
        x, levels = area.right - radius - 44, range(round(area.top + radius + 44), round(bottom - radius - 30), 12)
        free = [y for y in levels if view.room(x, y) > radius - 6]
        if free:
            return x, free[len(free) // 3], radius
    return area.right, area.top, 0


def _lit(palette: Palette) -> Color:
    """The paper's own hue, brighter."""
    return palette.on("light").accent if palette.dark and not palette.own else palette.second


def _ripples(view: View) -> Iterator[Drawing]:
    palette = view.palette
    x, y, radius = _corner(view) if view.picture else (view.area.right, view.area.top, 130)
    step = max(86, view.area.width / 16)
    for n in reversed(range(7)):
        yield circle(x, y, radius + step * (n + 1), mix(palette.paper, palette.calm(_lit(palette), 0.5), (7 - n) / 7))


def _roundel(view: View) -> Iterator[Drawing]:
    """The subject's emblem, or else bands that turn the corner of the page."""
    palette, area = view.palette, view.area
    x, y, radius = _corner(view)
    if view.picture and radius:
        yield at(
            [circle(0, 0, 100, palette.pop), at(view.emblem(palette.text_on(palette.pop), palette.pop), scale=0.6)],
            x,
            y,
            radius / 100,
        )
    else:
        reach = min(460, view.room(area.right, area.top) + 10)
        for n, ink in enumerate((palette.second, palette.ink, palette.pop, palette.second)):
            far = reach * (0.9 - 0.24 * n)
            slope = f"M{area.right - 1.4 * far - 90} {area.top - 90}L{area.right + 90} {area.top + 1.4 * far + 90}"
            yield line(slope if view.seed % 2 else disc(area.right, area.top, far), ink, 0.15 * reach)
    if view.details:
        yield wash(view.full._replace(top=view.floor - 16, bottom=view.floor), palette.pop)


_SCENERY = Scenery(
    backdrop=_ripples, things=_roundel, layout="table", emblem=True, ground="light", edge="straight", lettering="plain"
)

STYLE = Style(
    description="A calm official notice: a deep header, the facts in a panel, and a footer",
    arrange=lambda stage: under_header(stage, _SCENERY, LOOK),
    suits={"notice": 1.1, "list": 0.85, "table": 0.85, "advert": 0.75, "event": 0.6},
    tones={"plain": 0.05, "solemn": 0.25, "playful": -0.3},
    favors=lambda stage: (
        0.4 * (stage.purpose == "event" and stage.copy.document.gravity == "serious")
        + 0.2 * (stage.copy.detail_length > 420)
        - 0.3 * (stage.copy.detail_length < 90)
    ),
    pairings=("bricolage", "jost", "inter"),
    palettes=("navy", "teal", "forest", "midnight", "berry"),
    align="start",
    manner=Manner(rows="rules", items="rules"),
    pictured=False,
    badged=True,
    calm=True,
    parted=True,
)
