import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from emphasis_core.poster.art.pen import Drawing, clipped, disc, joined, polar, shape, star
from emphasis_core.poster.geometry import Box, Point, arc, rectangle
from emphasis_core.poster.layout.copy import in_order, length
from emphasis_core.poster.layout.kit import Node, beside, flourish, flow, head, inset, picture, stack, styled
from emphasis_core.poster.layout.kit.codes import qr_code
from emphasis_core.poster.layout.kit.key_facts import key_facts
from emphasis_core.poster.layout.kit.lettering import SHADOW
from emphasis_core.poster.layout.kit.prices import big_price
from emphasis_core.poster.layout.kit.settings import Setting
from emphasis_core.poster.layout.kit.stubs import Halves, halved, is_hand_held, numbered, readable_zoom, serials
from emphasis_core.poster.layout.kit.text import paragraph
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style
from emphasis_core.reading.blocks import Stub

LOOK = Look(leading=(0.36, 0.2), largest=30, stretch=0.8)
_ADMIT, _AMOUNT = Setting(6, "heavy", "none", shrinks_to=0.7), Setting(12, "heavy", "all", shrinks_to=0.5)
_MOST_ON_STUB = 70
"""The length of the lines, from the one that admits to the last, up to which all stand on the stub."""


def _notched(box: Box, radius: float) -> list[Point]:
    return [point for n, corner in enumerate(rectangle(box)) for point in arc(corner, radius, 90 + 90 * n, 90 * n)]


def _art(halves: Halves) -> Iterator[Drawing]:
    unit, palette, main, seam = halves.unit, halves.palette, halves.first, halves.seam
    inner, reach = main.grown(-3.4 * unit), math.hypot(main.width, main.height)
    rays = joined([main.center, *(polar(reach, 10 * n + k, *main.center) for k in (0, 5))] for n in range(36))
    yield clipped(_notched(inner, 3 * unit), shape(rays, palette.calm(palette.second, 0.16), opacity=0.69))
    yield shape(_notched(inner, 3 * unit), None, edge=palette.accent, weight=0.4 * unit)
    yield [shape(star(x, y, 1.5 * unit), palette.accent) for x, y in rectangle(inner)]
    stub = _notched(halves.second.grown(-3.4 * unit), 2 * unit)
    yield shape(stub, None, edge=halves.other.accent, weight=0.22 * unit)
    count = min(80, round(max(seam.width, seam.height) / (2.9 * unit)))
    holes = ((seam.left + seam.width * n / count, seam.top + seam.height * n / count) for n in range(count + 1))
    yield shape(
        joined(disc(x, y, 0.75 * unit) for x, y in holes), halves.other.paper, edge=palette.hairline, weight=0.1 * unit
    )


def _on_stub(stage: Stage) -> tuple[Passage, ...]:
    """Of two numbers, the first stays with the other half."""
    copy = stage.copy
    admits = [each for each in copy.rest if isinstance(each.block, Stub) and not each.block.serial]
    if len(numbers := serials(stage)) > 1:
        return in_order(admits, numbers[-1:])
    own = in_order(admits, copy.price, numbers)
    tail = copy.rest[copy.rest.index(own[0]) :] if own else ()
    plain = all(each in own or each.role in ("note", "body") for each in tail)
    return tail if plain and length(tail) <= _MOST_ON_STUB and not stage.qr else own


def arrange(stage: Stage) -> Node:
    copy, own, zoom = stage.copy, _on_stub(stage), readable_zoom(stage)
    main = stage.with_passages([each for each in copy.everything if each not in own])
    numbers, facts = serials(stage), (*main.copy.facts, *main.copy.price)
    others = [each for each in main.copy.rest if each not in facts and each not in numbers]
    details = stack(
        key_facts(main, across=False),
        flow(main, others, gap=2),
        numbered([n for n in numbers if n not in own]),
        gap=2.6,
    )
    short = stage.wide and stage.page.width < 2 * stage.page.height
    art = picture("line", 14 if short else 26, most=38)
    if not own and not stage.qr:
        return halved(inset(stack(art, head(stage, LOOK, SHADOW)), 1), details, _art, share=0.56, ground="light")
    words = stack(head(stage, LOOK, SHADOW), styled(details, zoom=0.92 * zoom), gap=3.6, air=0.5)

    pictured = beside(art, words, share=0.25, gap=4) if stage.wide and not short else stack(art, words, gap=3)
    trim = flourish if stage.wide and len(own) + 2 * bool(stage.qr) < 3 else None
    stub = stack(trim, *map(_stub_line, own), qr_code, trim, gap=3, air=0.8)
    return halved(inset(pictured, 2, 1.5), styled(stub, zoom=zoom), _art, share=0.72 if short else 0.76, ground="light")


def _stub_line(passage: Passage) -> Node:
    if isinstance(passage.block, Stub) and passage.block.serial:
        return numbered([passage])
    if not isinstance(passage.block, Stub):
        return big_price([passage], 13) if passage.leading else paragraph(passage)
    groups = ((amount, tuple(tokens)) for amount, tokens in groupby(passage.tokens, lambda token: token.amount))
    return stack(
        *(
            paragraph(replace(passage, tokens=tokens), setting=_AMOUNT if amount else _ADMIT)
            for amount, tokens in groups
        ),
        gap=1.8,
    )


STYLE = Style(
    description="A ticket, with its price, number and QR code on a perforated stub",
    arrange=arrange,
    suits={"event": 0.6, "offer": 0.3, "advert": 0.2},
    tones={"solemn": -0.6},
    favors=lambda stage: (4 + 2 * is_hand_held(stage)) * (stage.copy.document.piece == "ticket"),
    palette_preference=6,
    pairings=("caprasimo", "alfa", "abril", "roboto-slab"),
    palettes=("midnight", "berry", "teal", "tomato", "forest", "plum", "cobalt", "grape", "espresso"),
)
