import math
from collections.abc import Iterator

from emphasis_core.poster.art.motifs.outdoors import rays, sparkle
from emphasis_core.poster.art.pen import (
    Drawing,
    Ink,
    around,
    at,
    circle,
    darker,
    ellipse,
    lighter,
    line,
    mix,
    scallop,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.geometry import union
from emphasis_core.poster.layout.kit import Node, head, picture, stack
from emphasis_core.poster.layout.kit.core import Frame, Laid
from emphasis_core.poster.layout.kit.details import commanding, details
from emphasis_core.poster.layout.kit.lettering import EXTRUDED, arched
from emphasis_core.poster.layout.kit.sceneries import surrounded
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

LOOK = Look(scale=1.15, leading=(0.36, 0.2), largest=32, slant=-0.05)
_BANDS = 5


def _glow(view: View) -> Drawing:
    palette, area = view.palette, view.area
    return rays(
        (view.middle, area.top + 0.3 * area.height),
        area.width + area.height,
        mix(palette.paper, palette.pop, 0.13),
        count=36,
        opacity=0.6,
    )


def _arch(view: View) -> Iterator[Drawing]:
    area, palette = view.area, view.palette
    taken = union(view.words) if view.words else area.grown(-200)
    band = min(26, (min(taken.left - area.left, taken.top - area.top) - 26) / _BANDS)
    inner = area.grown(-_BANDS * band)

    def clears(radius: float) -> bool:
        centre = inner.left + radius, inner.top + radius
        corners = ((min(box.left, 2 * view.middle - box.right), box.top) for box in view.words)
        return all(x > centre[0] or y > centre[1] or math.dist((x, y), centre) < radius - 18 for x, y in corners)

    radius = next(filter(clears, (inner.short / 2 * 0.93**n for n in range(40))), 10)
    warm = darker(palette.accent) if palette.own else mix(palette.pop, "#c8281e", 0.7)
    inks = [darker(warm, 0.35), warm, mix(warm, palette.pop, 0.55), palette.pop, lighter(palette.pop, 0.55)]
    for n, ink in enumerate(inks[:: -1 if view.seed % 2 else 1]):
        out = (_BANDS - n - 0.5) * band
        (left, top, right, _), bend = inner.grown(out), radius + out
        up, down = f"a{bend} {bend} 0 0 1 {bend} {-bend}", f"a{bend} {bend} 0 0 1 {bend} {bend}"
        path = f"M{left} {view.full.bottom + 40}V{top + bend}{up}H{right - bend}{down}V{view.full.bottom + 40}"
        yield line(path, ink, band + 0.6)
    if (room := taken.top - inner.top - 50) > 70:
        yield at(_medallion(view, warm, palette.pop), view.middle, inner.top + 26 + room / 2, min(room, 300) / 200)
    for side in (-1, 1) if radius > 220 else ():
        for across, below, size in ((52, 56, 2.8), (112, 34, 1.2), (30, 118, 1.5)):
            yield at(
                sparkle(palette.ink),
                view.middle + side * (area.width / 2 - across),
                area.top + below,
                size * radius / 380,
            )


def _medallion(view: View, outer: Ink, inner: Ink) -> Drawing:
    """Of radius 100: the subject's emblem on a disc, or a daisy."""
    paper = view.palette.paper
    if emblem := view.emblem(paper, inner):
        return shape(scallop(0, 0, 95, 16, 4), outer), circle(0, 0, 80, inner), at(emblem, scale=0.52)
    petals = around(ellipse(0, -62, 17, 38, outer), 12, 15), around(ellipse(0, -56, 16, 36, view.palette.ink), 12)
    return petals, circle(0, 0, 27, inner)


def _headroom(frame: Frame, width: float) -> Laid:
    """The crown of the arch, which a long text flattens."""
    return Laid(0, (4 if frame.stage.wide else 20) * frame.stage.unit * min(1, frame.zoom) ** 3, lambda box: [])


def arrange(stage: Stage) -> Node:
    top = arched(stage, commanding(head(stage, LOOK, EXTRUDED)))
    words = stack(
        _headroom, top, picture("none", 22) if stage.photo or stage.signed else None, details(stage), gap=4.5, air=0.4
    )
    return surrounded(_SCENERY, words, 5)


_SCENERY = Scenery(backdrop=_glow, things=_arch, layout="wreath", emblem=True)

STYLE = Style(
    description="An arch of stripes around slanted, extruded lettering",
    arrange=arrange,
    suits={"event": 1.0, "greeting": 0.7, "message": 0.85, "offer": 0.8, "advert": 0.7, "quote": 0.5},
    tones={"playful": 0.15, "bold": 0.2, "warm": -0.1, "elegant": -0.6, "solemn": -2, "plain": -0.15},
    pairings=("soft-italic", "shrikhand", "caprasimo"),
    palettes=("disco", "teal", "plum", "midnight", "clay"),
    pictured=False,
)
