from collections.abc import Iterator

from emphasis_core.poster.art.motifs.plants import sprig
from emphasis_core.poster.art.pen import Drawing, at, mix, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.geometry import arc, rectangle
from emphasis_core.poster.layout.kit import Node, big_price, flourish, head, picture, rest, stack, styled
from emphasis_core.poster.layout.kit.sceneries import surrounded
from emphasis_core.poster.layout.kit.stubs import readable_zoom
from emphasis_core.poster.layout.kit.text import paragraph
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style
from emphasis_core.reading.blocks import Signs
from emphasis_core.reading.document import SIGNS

LOOK = Look(ratios=(1.2, 1.35), scale=0.9, stretch=0.5, largest=17, leading=(0.34, 0.2), two_tone=False)
_LARGEST_MM = 72
"""The short side of the largest label."""


def _border(view: View) -> Iterator[Drawing]:
    palette, area = view.palette, view.area
    for gap, radius, weight in ((38, 40, 5), (52, 42, 2)):
        corners = enumerate(rectangle(area.grown(-gap)))
        outline = [point for n, corner in corners for point in arc(corner, radius, 90 + 90 * n, 90 * n)]
        yield shape(outline, None, edge=palette.accent, weight=weight)
    green = palette.accent if palette.dark or palette.own else mix(palette.second, "#6f8f66", 0.6)
    for side, x in ((1, area.left + 150), (-1, area.right - 150)):
        for size in (1.5 * 0.88**n for n in range(8)):
            twig = at(
                sprig("round", green, bend=0.1), x, area.center[1] + 165 * size, size, turn=-6 * side, flip=side < 0
            )
            if view.clear(twig.box) and twig.box.within(area.grown(-62)) == twig.box:
                yield twig
                break


_SCENERY = Scenery(things=_border, layout="wreath")


def arrange(stage: Stage) -> Node:
    copy, zoom = stage.copy, readable_zoom(stage)
    others = rest(stage, [each for each in copy.rest if each not in copy.price])
    below = stack(others, big_price(copy.price, 13 / zoom**0.5) if copy.price else None, gap=2)
    subtitle = styled(paragraph(*copy.subtitle), zoom=zoom)
    top = stack(picture("none", 18, most=26), head(stage, LOOK, subtitle=False), subtitle, gap=3.6)
    words = stack(top, flourish if copy.rest else None, styled(below, zoom=zoom), gap=3.4, air=0.4)
    return surrounded(_SCENERY, words, 9 if stage.wide and copy.detail_length < 110 else 3)


def _favors(stage: Stage) -> float:
    small = stage.short < _LARGEST_MM * stage.millimetre and stage.copy.detail_length < 170
    plain = stage.purpose not in SIGNS and not any(isinstance(each.block, Signs) for each in stage.copy.rest)
    priced = bool(stage.copy.price) and not stage.copy.count("when")
    return (2.4 + 2 * (priced and stage.purpose in ("event", "message", "list"))) * (small and plain)


STYLE = Style(
    description="A jar's or a shelf's label, with a fine border and sprigs",
    arrange=arrange,
    suits={"offer": 0.1, "advert": 0.1, "notice": 0.1, "table": 0.1},
    favors=_favors,
    pairings=("fraunces", "abril", "garamond"),
    palettes=("sage", "cream", "blush", "peach", "forest", "midnight"),
    pictured=False,
)
