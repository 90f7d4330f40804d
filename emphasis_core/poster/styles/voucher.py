from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from emphasis_core.poster.art.pen import Drawing, Ink, at, darker, group, joined, lighter, line, rect, shape, star
from emphasis_core.poster.geometry import rectangle
from emphasis_core.poster.layout.copy import in_order
from emphasis_core.poster.layout.kit import Node, big_price, flow, head, inset, picture, stack, styled
from emphasis_core.poster.layout.kit.flow import rest
from emphasis_core.poster.layout.kit.stubs import Halves, halved, is_hand_held, numbered, readable_zoom, serials
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.items import Group
from emphasis_core.poster.styles import Style
from emphasis_core.reading.blocks import Offer, Paragraph

LOOK = Look(scale=0.8, stretch=0.4, largest=15, leading=(0.36, 0.22), two_tone=False)
_ALONE = replace(LOOK, largest=26)
_LONGEST_REMARK = 60


@lru_cache(maxsize=8)
def _bow(satin: Ink) -> Group:
    """200 wide, about its knot."""
    shade, light = darker(satin, 0.3), lighter(satin, 0.45)
    half = (
        shape("M-6 6C-22 36-44 62-70 88L-44 88L-36 114C-16 80-2 44 8 10Z", darker(satin, 0.14)),
        shape("M-6-8C-30-50-84-74-97-48C-106-26-100 14-84 26C-64 38-28 20-6 8Z", satin),
        shape("M-6 2C-34-6-72-2-88 16C-78 34-34 24-6 8Z", shade),
        line("M-22-18C-40-38-64-52-80-48", light, 4),
    )
    return group(at(half), at(half, flip=True), rect(-15, -18, 30, 36, satin, corner=10), line("M-6-10V8", light, 3))


def _art(halves: Halves) -> Iterator[Drawing]:
    unit, palette, face, seam = halves.unit, halves.palette, halves.first, halves.seam
    step, satin = 9 * unit, palette.pop if palette.dark else palette.accent
    places = (
        (face.left + step * (x + y % 2 / 2), face.top + step * y / 2)
        for y in range(min(80, int(2 * face.height / step) + 1))
        for x in range(min(40, int(face.width / step) + 1))
    )
    sparkles = joined(star(x, y, 1.3 * unit, 4, 0.3) for x, y in places if face.left <= x < face.right)
    yield shape(sparkles, palette.calm(satin, 0.13), opacity=0.69)
    for box, ink in ((face, palette.accent), (halves.second, halves.other.accent)):
        yield shape(rectangle(box.grown(-3.4 * unit)), None, edge=ink, weight=0.25 * unit)
    half = 0.18 * halves.clearance
    across = (half, halves.bleed) if halves.side_by_side else (halves.bleed, half)
    yield shape(rectangle(seam.grown(*across)), satin)
    stitches = seam.grown(*across).grown(*((-0.3 * half, unit) if halves.side_by_side else (unit, -0.3 * half)))
    yield shape(rectangle(stitches), None, edge=darker(satin, 0.3), weight=0.2 * unit)
    (x, y), scale = seam.center, halves.clearance / (120 if halves.side_by_side else 108)
    yield at(_bow(satin), x, y - (50 if halves.side_by_side else 16) * scale, scale)


def _on_face(stage: Stage) -> tuple[list[Passage], list[Passage]]:
    """The price that follows the head, and a short line that says what it buys."""
    after = stage.copy.rest
    prices = [each for each in after if each.block is after[0].block and isinstance(each.block, Offer)]
    remarks = [
        each
        for each in after[len(prices) :][:1]
        if isinstance(each.block, Paragraph) and each not in stage.copy.close and each.length <= _LONGEST_REMARK
    ]
    return prices, remarks


def arrange(stage: Stage) -> Node:
    (prices, remarks), numbers, zoom = _on_face(stage), serials(stage), readable_zoom(stage)
    others = [each for each in stage.copy.rest if each not in in_order(prices, remarks, numbers)]
    value = big_price(prices, 27) if prices else None
    face = stack(
        picture("none", 18, most=26),
        head(stage, LOOK if stage.copy.rest else _ALONE),
        value,
        styled(flow(stage, remarks), zoom=zoom),
        gap=4,
        air=0.3,
    )
    text = rest(stage, others)
    back = stack(*((numbered(numbers), text) if stage.wide else (text, numbered(numbers))), gap=4, air=1)
    return halved(
        inset(face, 1.5),
        styled(inset(back, 1.5), zoom=0.95 * zoom, align="start" if stage.wide else "center"),
        _art,
        share=0.5 if others or numbers or stage.qr else 0.9,
        ground="light",
        clear=8,
    )


STYLE = Style(
    description="A gift voucher with a ribbon and a bow, and room to write on",
    arrange=arrange,
    suits={"offer": 0.2},
    favors=lambda stage: (4 + 2 * is_hand_held(stage)) * (stage.copy.document.piece == "voucher"),
    pairings=("abril", "soft-italic", "playfair"),
    palettes=("forest", "berry", "midnight", "teal", "espresso", "lacquer"),
    pictured=False,
)
