from dataclasses import replace

from emphasis_core.poster.art.pen import star
from emphasis_core.poster.geometry import Box, rectangle, rule
from emphasis_core.poster.geometry import frame as bars
from emphasis_core.poster.layout.copy import in_order
from emphasis_core.poster.layout.kit import (
    Node,
    beside,
    close,
    flow,
    head,
    picture,
    stack,
    styled,
)
from emphasis_core.poster.layout.kit.core import Frame, Laid, Mark, voiced
from emphasis_core.poster.layout.kit.details import commanding, is_wordy
from emphasis_core.poster.layout.kit.lettering import SHADOW
from emphasis_core.poster.layout.kit.settings import Setting
from emphasis_core.poster.layout.kit.stacks import decorated, over, padded
from emphasis_core.poster.layout.kit.text import paragraph
from emphasis_core.poster.layout.look import SLOGAN
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.palettes import Surface
from emphasis_core.poster.scene.items import Fill, Shape, Text
from emphasis_core.poster.styles import Style
from emphasis_core.poster.type.pairings import Voice

LOOK = replace(SLOGAN, ratios=(1.7, 2.2, 2.9), leading=(0.3, 0.17), mixing=2.0, justify=True, scale=1.2, stretch=2)
_BANNERS: tuple[tuple[Voice, Surface], ...] = (
    (Voice("Anton-400", caps=True, tracking=0.03, scale=1.15), "strong"),
    (Voice("AbrilFatface-400"), "paper"),
    (Voice("BowlbyOne-400", caps=True, tracking=0.01, scale=0.8), "pop"),
    (Voice("Oswald-700", caps=True, tracking=0.04), "paper"),
)
_LINE = Setting(7.6, "heavy", "none", shrinks_to=0.5)
_LONGEST_BANNER = 42


def _double_rule(frame: Frame, width: float) -> Laid:
    weight = frame.space(0.7)

    def place(box: Box) -> list[Mark]:
        lines = (
            rule(box.left, box.right, box.top + weight / 2, weight),
            rule(box.left, box.right, box.bottom, weight / 3),
        )
        return [Fill(lines, frame.palette.ink)]

    return Laid(width, 2.2 * weight, place)


def _banner(node: Node, surface: Surface) -> Node:
    """A line on a bar of ink or on the paper, between stars where there is room."""

    def lay(frame: Frame, width: float) -> Laid | None:
        inside = frame if frame.stage.low_ink else frame.on(surface)
        pad = frame.space(2.2) * (inside.palette.paper != frame.palette.paper)

        def draw(box: Box, marks: list[Mark]) -> list[Mark]:
            room = min((mark.box.left - box.left for mark in marks if isinstance(mark, Text)), default=0)
            radius = min(2.4 * frame.stage.unit, 0.3 * box.height + 0.3 * pad)
            sides = (box.left + room / 2, box.right - room / 2) if room > 3.6 * radius else ()
            ground = [Fill((rectangle(box),), inside.palette.paper)] if pad else []
            return [*ground, *(Shape(star(x, box.center[1], radius), inside.palette.accent) for x in sides)]

        inner = node(inside, width - 2 * pad)
        return inner and over(padded(inner, pad, pad, pad), draw)

    return lay


def _border(frame: Frame, box: Box, marks: list[Mark]) -> list[Mark]:
    short = frame.stage.page.short
    outer = frame.stage.page.grown(-0.03 * short)
    return [Fill((*bars(outer, 0.009 * short), *bars(outer.grown(-0.016 * short), 0.0025 * short)), frame.palette.ink)]


def _is_brief(passage: Passage) -> bool:
    return passage.length <= _LONGEST_BANNER and passage.role in ("when", "where", "price") and not passage.bullet


def arrange(stage: Stage) -> Node:
    copy = stage.copy
    known = in_order(copy.facts, copy.price)
    brief = all(map(_is_brief, known)) and len(known) <= len(_BANNERS)
    lines = [
        _banner(voiced(paragraph(each, setting=_LINE), heavy=voice), surface)
        for each, (voice, surface) in zip(known, _BANNERS, strict=False)
    ]
    facts = stack(*lines, gap=2.6, air=0.3) if brief else _banner(flow(stage, known), "strong")
    text = styled(flow(stage, copy.middle), align="start" if is_wordy(stage) else None)
    end = close(stage) if stage.qr or sum(each.length for each in copy.close) > 130 else _banner(close(stage), "accent")
    top = stack(
        _double_rule, commanding(head(stage, LOOK, SHADOW)), picture("none", 24, most=36), _double_rule, gap=3.4
    )
    if stage.wide and is_wordy(stage):
        return decorated(beside(top, stack(facts, text, end, gap=3.4, air=0.6), share=0.36), _border)
    return decorated(stack(top, facts, text, end, gap=3.4, air=0.6), _border)


STYLE = Style(
    description="A playbill in wood type: justified lines in contrasting faces, on bars of ink",
    arrange=arrange,
    suits={"event": 1.0, "message": 0.95, "advert": 0.85, "offer": 0.75, "quote": 0.8, "notice": 0.5},
    tones={"bold": 0.2, "elegant": -0.4, "solemn": -0.8},
    favors=lambda stage: -0.35 * is_wordy(stage) - 0.15 * stage.wide,
    pairings=("alfa", "anton", "bowlby"),
    palettes=("press", "clay", "fete", "primary", "espresso"),
    pictured=False,
)
