"""All that follows the head, in three levels: the facts, the text that explains them, and a footer."""

from dataclasses import replace

from emphasis_core.poster.color import WHITE, contrast
from emphasis_core.poster.geometry import Box, rectangle, rule
from emphasis_core.poster.layout.copy import in_order, length
from emphasis_core.poster.layout.kit.core import Frame, Laid, Mark, Node, styled
from emphasis_core.poster.layout.kit.fields import are_fields
from emphasis_core.poster.layout.kit.flow import close
from emphasis_core.poster.layout.kit.key_facts import key_facts
from emphasis_core.poster.layout.kit.ornaments import hairline
from emphasis_core.poster.layout.kit.settings import CONTACTS
from emphasis_core.poster.layout.kit.stacks import filling, over, padded, side_by_side, stack
from emphasis_core.poster.layout.kit.story import story
from emphasis_core.poster.layout.kit.text import paragraph
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.palettes import Palette, Surface
from emphasis_core.poster.scene.items import Fill, Shape
from emphasis_core.poster.scene.paths import rounded_box

_LONGEST_REMARK, _LONGEST_PILL, _LONGEST_ASIDE = 120, 50, 22
_MOST_CENTRED, _MOST_BESIDE, _MOST_ON_GROUND, _MOST_ON_SHEET = 210, 320, 280, 120
"""Lengths of the running text."""
_AT_LEAST_SIZE = 0.73
"""The zoom at which it reaches its least size."""
_OVERHANG = 3.8
"""How far a sheet reaches into the margins, in units, so that its text keeps the page's measure."""


def is_wordy(stage: Stage) -> bool:
    """Whether there is text to be read, and not only taken in at a glance."""
    return length(stage.copy.middle) > _LONGEST_REMARK or has_rows(stage)


def needs_band(stage: Stage) -> bool:
    """Whether there is too much text to be read on a dark ground."""
    return length(stage.copy.middle) > _MOST_ON_GROUND


def has_rows(stage: Stage) -> bool:
    return stage.copy.count("label") > 2 or stage.copy.count("item") > 5 or stage.copy.columns > 1


def value_share(stage: Stage, *phrases: str) -> float:
    """The share of a table's values that hold one of these kinds of phrase."""
    values = [passage for passage in stage.copy.rest if passage.role == "value"]
    return sum(value.has(*phrases) for value in values) / max(1, len(values))


def details(stage: Stage, ground: Surface = "paper") -> Node:
    """Rows get a card. A long text on a dark ground gets a light band, and a shorter one lies on the ground itself."""
    copy, facts = stage.copy, key_facts(stage)
    amount, rows = length(copy.middle), has_rows(stage)
    text, end = story(stage, copy.middle), close(stage)
    # The price of all that a table lists stays under it.
    if copy.columns > 2 and copy.price and not copy.facts and in_order(copy.middle, copy.price)[-1] in copy.price:
        facts, end = None, close(stage, facts)
    ragged = rows or amount > _MOST_CENTRED or any(each.bullet for each in copy.middle if amount > _LONGEST_REMARK)
    body = styled(text, align="start") if ragged else text
    panelled = are_fields(in_order(copy.facts, copy.price))
    ruled = facts and stack(facts, hairline if copy.middle and not panelled else None, gap=3.4)
    call, paired = (
        _call(stage, end),
        len(copy.facts) > 1 and bool(copy.middle) and all(each.is_prose for each in copy.middle),
    )
    aside = key_facts(stage, across=False)
    narrow = not panelled and all(each.length <= _LONGEST_ASIDE for each in (*copy.facts, *copy.price))

    def lay(frame: Frame, width: float) -> Laid | None:
        frame = frame if rows else _in_proportion(frame)
        inside = frame if stage.low_ink else frame.on(ground)
        roomy = stage.wide and width > 0.8 * stage.safe.width
        banded = ground != "paper" and not stage.low_ink and inside.palette.dark
        if ground != "paper" and not inside.palette.dark and (rows or amount > _MOST_ON_SHEET):
            page = inside.aligning("start") if ragged else inside
            deep = frame.palette if frame.palette.dark else frame.palette.on("strong")
            words = stack(ruled, body, gap=3.8, air=0.6)
            # A band would make too much of a remark or a signature.
            calls = not stage.low_ink and (
                stage.qr or any(each.role == "action" or each.has(*CONTACTS) for each in copy.close)
            )
            return stack(_filling(words), foot_band(end, deep) if calls else footer(end), gap=5.6)(page, width)
        if copy.before_facts and not rows:
            above, below = story(stage, copy.before_facts), story(stage, copy.middle[len(copy.before_facts) :])
            return stack(above, facts, below, call, gap=3.6, air=0.35)(inside, width)
        if rows:
            card = (
                sheet(body, frame.palette.on("light"), bleeds=banded and copy.tabular)
                if inside.palette.dark or stage.patterned
                else body
            )
            return stack(facts, card, end, gap=3.6, air=0.3)(inside, width)
        inside = inside.aligning("start") if ragged else inside
        if aside and paired and (roomy or (narrow and ragged and amount < _MOST_BESIDE)):
            return stack(_divided(aside, text), call, gap=3.8, air=0.3)(inside.aligning("start"), width)
        if banded and needs_band(stage):
            band = sheet(body, frame.palette.on("light"), bleeds=True)
            return stack(stack(facts, band, gap=4, air=0.3), foot_band(end, inside.palette), gap=0)(inside, width)
        gap = 4.4 if is_wordy(stage) else 3.6
        return stack(ruled if ragged else facts, body, call, gap=gap, air=0.35)(inside, width)

    return lay


def _in_proportion(frame: Frame) -> Frame:
    """Running text stops shrinking at its least size. The facts and the gaps stop with it, for as long as they can."""
    return replace(frame, zoom=max(frame.zoom, min(_AT_LEAST_SIZE, 4 * frame.zoom**2.4)))


def _filling(node: Node) -> Node:
    return lambda frame, width: (laid := node(frame, width)) and filling(laid, 0.4)


def foot_band(node: Node, palette: Palette) -> Node:
    """On a band that runs off the foot of the page."""

    def lay(frame: Frame, width: float) -> Laid | None:
        def draw(box: Box, marks: list[Mark]) -> list[Mark]:
            band = frame.stage.bled(box, frame.space(3.8))._replace(top=box.top, bottom=frame.stage.full.bottom + 1)
            return [Fill((rectangle(band),), palette.paper)]

        inner = node(replace(frame, palette=palette), width)
        return inner and over(
            padded(inner, 0, 5.4 * frame.stage.unit * min(1, frame.zoom**0.5, 2 * frame.zoom), 0), draw
        )

    return lay


def _call(stage: Stage, end: Node) -> Node:
    """A short call is in a pill, and a longer close stands under a rule."""
    copy = stage.copy
    calls = [each for each in copy.close if each.role == "action"]
    plain = footer(end) if length(copy.middle) > _LONGEST_REMARK else end
    if len(calls) != 1 or calls[0].length > _LONGEST_PILL or stage.qr or copy.count("action") != 1:
        return plain

    def lay(frame: Frame, width: float) -> Laid | None:
        line = paragraph(calls[0])(frame, 10 * width)
        if line is None or line.width + frame.space(8) > width:
            return plain(frame, width)
        return end(replace(frame, stage=replace(frame.stage, manner=replace(stage.manner, action="pill"))), width)

    return lay


def _divided(first: Node, second: Node) -> Node:
    """A narrow column and a wide one, with a rule between them."""

    def lay(frame: Frame, width: float) -> Laid | None:
        gap = min(frame.space(7), 0.1 * width)
        aside = first(frame, 0.38 * (width - gap))
        text = aside and second(frame, width - gap - aside.width)
        if aside is None or text is None:
            return aside or second(frame, width)

        def draw(box: Box, marks: list[Mark]) -> list[Mark]:
            edge = frame.slot(frame.slot(box, aside.width + gap / 2, "start"), 0.24 * frame.stage.unit, "end")
            return [Fill((rectangle(edge),), frame.palette.hairline)]

        return over(side_by_side(frame, [aside, text], [aside.width, width - gap - aside.width], gap, 0), draw)

    return lay


def sheet(node: Node, palette: Palette, *, bleeds: bool = False) -> Node:
    """A rounded panel in another scheme, a little wider than the text's measure. Low ink outlines it.

    One that `bleeds` is a band across the page, if it has the whole width.
    """

    def lay(frame: Frame, width: float) -> Laid | None:
        stage = frame.stage
        own = frame.palette if stage.low_ink else palette
        inner = node(replace(frame, palette=own), width)
        pad = max(frame.space(5), min(2.6, frame.zoom * 8) * stage.unit)
        edged = stage.low_ink or contrast(own.paper, frame.palette.paper) < 1.03

        def draw(box: Box, marks: list[Mark]) -> list[Mark]:
            if bleeds and not stage.low_ink and box.width > stage.safe.width - 1:
                return [Fill((rectangle(stage.bled(box)),), own.paper)]
            path = rounded_box(box.grown(min(_OVERHANG * stage.unit, 0.045 * stage.page.short), 0), 1.6 * stage.unit)
            return [
                Shape(
                    path, WHITE if stage.low_ink else own.paper, own.accent if edged else None, 0.3 * stage.unit * edged
                )
            ]

        return inner and over(padded(inner, 0, pad, pad), draw)

    return lay


def footer(node: Node) -> Node:
    """Under a rule."""

    def lay(frame: Frame, width: float) -> Laid | None:
        def draw(box: Box, marks: list[Mark]) -> list[Mark]:
            return [Fill((rule(box.left, box.right, box.top, 0.2 * frame.stage.unit),), frame.palette.hairline)]

        inner = node(frame, width)
        return inner and over(padded(inner, 0, frame.space(3.2), 0), draw)

    return lay


def commanding(head: Node) -> Node:
    """A head that gives way slowly as the text grows, so that a dense page still has a title."""

    def lay(frame: Frame, width: float) -> Laid | None:
        return head(replace(frame, zoom=max(frame.zoom, min(frame.zoom**0.6, 1.5 * frame.zoom))), width)

    return lay
