"""Passages in their typed order, each block as what it is: a table, a list, facts, a call or a paragraph."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from emphasis_core.poster.layout.copy import length
from emphasis_core.poster.layout.kit.actions import action
from emphasis_core.poster.layout.kit.codes import qr_code
from emphasis_core.poster.layout.kit.core import Node, lay_all, styled
from emphasis_core.poster.layout.kit.facts import facts
from emphasis_core.poster.layout.kit.fields import are_fields, fields
from emphasis_core.poster.layout.kit.forms import form, stamps
from emphasis_core.poster.layout.kit.logos import logo
from emphasis_core.poster.layout.kit.ornaments import bar
from emphasis_core.poster.layout.kit.prices import big_price
from emphasis_core.poster.layout.kit.sections import LISTED, sections
from emphasis_core.poster.layout.kit.settings import Setting
from emphasis_core.poster.layout.kit.stacks import beside, stack, stacked
from emphasis_core.poster.layout.kit.text import paragraph
from emphasis_core.poster.layout.kit.titles import Trim, title
from emphasis_core.poster.layout.look import SLOGAN, Look
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.reading.blocks import FACTS, PRICES, Block, Fact, Form, Offer, Paragraph, Section, Signs

_LONGEST_LINE, _MOST_CENTRED = 48, 200


def head(stage: Stage, look: Look, trim: Trim | None = None, *, subtitle: bool = True) -> Node:
    """The logo, the kicker, the title and the subtitle."""
    copy = stage.copy
    if stage.purpose == "message" and look.ratios[0] < SLOGAN.ratios[0]:
        look = replace(look, ratios=SLOGAN.ratios[:2], mixing=SLOGAN.mixing)
    text = stack(flow(stage, copy.lead), title(look, trim, copy.title), paragraph(*copy.subtitle * subtitle), gap=3.7)
    return stack(logo, text, gap=3.6)


def rest(stage: Stage, passages: Sequence[Passage] | None = None) -> Node:
    """All that follows the head, or just these passages of it, and then the close."""
    copy = stage.copy
    before = [each for each in (copy.rest if passages is None else passages) if each not in copy.close]
    # The last few short lines stand beside a QR code, which is taller than the close.
    cut = len(before)
    while (
        stage.qr
        and cut
        and isinstance(before[cut - 1].block, Fact | Offer | Paragraph)
        and length((*before[cut - 1 :], *copy.close)) < 110
    ):
        cut -= 1
    text = stack(flow(stage, before[:cut]), close(stage, flow(stage, before[cut:])), gap=4.4, air=0.6)
    # Long paragraphs are hard to read when centred.
    prose = (
        length([each for each in before if each.role == "body" and isinstance(each.block, Paragraph)]) > _MOST_CENTRED
    )
    return styled(text, align="start") if prose else text


def close(stage: Stage, above: Node | None = None) -> Node:
    """The call, the credit and the small print, under `above` and beside the QR code. A short call is its caption."""
    passages = list(stage.copy.close)
    calls = [each for each in passages if each.role == "action"]
    code: Node = qr_code
    if stage.qr and calls and calls[-1].length <= 40 and not calls[-1].has("phone"):
        passages.remove(calls[-1])
        code = stack(qr_code, paragraph(calls[-1], setting=Setting(3.3, "bold")), gap=1.2)
    text = stack(above, flow(stage, passages, gap=2.6), gap=3)
    if not stage.qr:
        return text
    return beside(styled(text, align="start"), styled(code, align="center"), share=0.62, gap=4, hug=1)


def flow(stage: Stage, passages: Sequence[Passage], *, gap: float = 3.6) -> Node:
    listed = [n for n, passage in enumerate(passages) if isinstance(passage.block, LISTED)]
    if not listed:
        return _plain(stage, passages, gap)
    # What stands between two lists goes into the columns with them.
    first, last = listed[0], listed[-1] + 1
    blocks = list({id(passage.block): passage.block for passage in passages[first:last]}.values())
    nodes = [_plain(stage, passages[:first], gap), sections(stage, blocks, _plain), _plain(stage, passages[last:], gap)]
    return lambda frame, width: stacked(lay_all(nodes, frame, width), frame.gap(gap + 0.6), 0.5)


def _plain(stage: Stage, passages: Sequence[Passage], gap: float = 3.0) -> Node:
    nodes = list(_nodes(stage, passages))
    return stack(*nodes, gap=gap, air=0.3 * (len(nodes) > 1))


def _own_block(passage: Passage) -> Block:
    """The innermost block of a passage that is in no list."""
    if not isinstance(passage.block, Section):
        return passage.block
    typed = (each for each in passage.block.blocks if isinstance(each, Form | Signs))
    return next(
        (each for each in typed if passage.run in getattr(each, "runs", [getattr(each, "run", None)])), passage.block
    )


def _kind(passage: Passage) -> str:
    block = _own_block(passage)
    return (
        "form"
        if isinstance(block, Form)
        else "signs"
        if isinstance(block, Signs)
        else "fact"
        if passage.role in FACTS
        else passage.role
    )


def _nodes(stage: Stage, passages: Sequence[Passage]) -> Iterator[Node]:
    for number, (kind, group) in enumerate(groupby(passages, _kind)):
        own = list(group)
        if number and own[0].run.ruled:
            yield bar(1000, 0.2)
        if kind == "form":
            yield stack(
                *(form(list(line)) for _, line in groupby(own, lambda each: id(_own_block(each)))), gap=1.6, air=1
            )
        elif kind == "signs":
            yield stack(*map(stamps, own), gap=0)
        elif kind == "fact" and are_fields(own):
            yield fields(own, _facts(stage, own))
        elif kind == "fact":
            yield stack(*(_facts(stage, record) for record in _records(stage, own)), gap=5)
        elif kind == "action":
            yield action(own)
        else:
            # Paragraphs that wrap need a clear gap, or it looks like uneven leading.
            wraps = any(passage.length > _LONGEST_LINE for passage in own)
            yield stack(*map(paragraph, own), gap=2.8 if wraps else 1.8 if kind == "body" else 1.6)


def _records(stage: Stage, passages: Sequence[Passage]) -> list[Sequence[Passage]]:
    """Facts in the groups that blank lines part, if each group has several, as the dates of a tour do."""
    spaces = stage.copy.document.spaces
    starts = [n for n, each in enumerate(passages) if n and spaces[each.run.span.start - 1].count("\n") > 1]
    records = [passages[start:end] for start, end in pairwise([0, *starts, len(passages)])]
    return records if all(len(record) > 1 for record in records) else [passages]


def _facts(stage: Stage, passages: Sequence[Passage]) -> Node:
    """The few prices of an offer are large wherever they stand."""
    prices = [passage for passage in stage.copy.everything if passage.role == "price" and passage.leading]
    # Where one price has no room to be large, a later one would outshine it.
    uneven = len(prices) > 1 and any(len(each.leading) > 1 for each in prices)
    reduced = stage.purpose == "advert" and any(passage.run.struck for passage in passages)
    if not (stage.purpose == "offer" or reduced) or len(prices) > 3 or uneven:
        return facts(passages)
    groups = groupby(passages, lambda passage: passage.role in PRICES and not passage.is_minor)
    size = 17 if len(prices) < 2 else 13
    return stack(*(big_price(list(group), size) if priced else facts(list(group)) for priced, group in groups), gap=3)
