"""Passages in their typed order, each run of them as what it is: a table, a list, facts, a call or a paragraph."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from emphasis_core.poster.layout.copy import FACTS, PRICES, ROWS, length
from emphasis_core.poster.layout.kit.actions import action
from emphasis_core.poster.layout.kit.codes import qr_code
from emphasis_core.poster.layout.kit.core import Frame, Laid, Node, styled
from emphasis_core.poster.layout.kit.facts import facts
from emphasis_core.poster.layout.kit.lists import items
from emphasis_core.poster.layout.kit.logos import logo
from emphasis_core.poster.layout.kit.prices import big_price
from emphasis_core.poster.layout.kit.settings import Setting
from emphasis_core.poster.layout.kit.stacks import beside, side_by_side, stack
from emphasis_core.poster.layout.kit.tables import Columns, captioned, rows_of, table
from emphasis_core.poster.layout.kit.text import paragraph
from emphasis_core.poster.layout.kit.titles import Trim, title
from emphasis_core.poster.layout.look import SLOGAN, Look
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.layout.tokens import Passage

Run = tuple[str, list[Passage]]
_LISTED = ("table", "item")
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
        and before[cut - 1].role in (*FACTS, "body")
        and length((*before[cut - 1 :], *copy.close)) < 110
    ):
        cut -= 1
    text = stack(flow(stage, before[:cut]), close(stage, flow(stage, before[cut:])), gap=4.4, air=0.6)
    # Long paragraphs are hard to read when centred.
    prose = length([each for each in before if each.role == "body"]) > _MOST_CENTRED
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
    runs = list(_runs(passages))
    listed = [n for n, (kind, _) in enumerate(runs) if kind in _LISTED]
    if not listed:
        return stack(*_nodes(stage, runs), gap=gap, air=0.3 * (len(runs) > 1))
    start = listed[0] - (listed[0] > 0 and runs[listed[0] - 1][0] == "heading")
    before, sections, after = runs[:start], runs[start : listed[-1] + 1], runs[listed[-1] + 1 :]
    return stack(*_nodes(stage, before), _columns(stage, sections), *_nodes(stage, after), gap=gap + 0.6, air=0.5)


def _runs(passages: Sequence[Passage]) -> Iterator[Run]:
    kinds = ["table" if p.role in ROWS else "fact" if p.role in FACTS else p.role for p in passages]
    rows = [n for n, kind in enumerate(kinds) if kind == "table"]
    # A line between two rows describes the first. So does one after the last row, if the others have theirs.
    remarks = [n + 1 for n in rows if n + 1 < len(kinds) and kinds[n + 1] in ("body", "note", "subtitle")]
    for n in remarks:
        if n < rows[-1] or len(remarks) > max(1, len(rows) // 4):
            kinds[n] = "table"
    for kind, group in groupby(zip(kinds, passages, strict=True), lambda pair: pair[0]):
        yield kind, [passage for _, passage in group]


def _scale(stage: Stage) -> float:
    """Rows and items are the content of a table or a list, and a few of them are set large."""
    count = stage.copy.count("label", "item")
    if stage.purpose in ("table", "list"):
        return 1.3 if count <= 5 else 1.15 if count <= 8 else 1.05
    return 1.14 if stage.purpose == "advert" and count <= 5 else 1.0


def _nodes(stage: Stage, runs: Sequence[Run], columns: Columns | None = None, first: int = 0) -> Iterator[Node]:
    heading: Node | None = None
    for kind, passages in runs:
        if kind == "table":
            rows = rows_of(passages)
            coded = stage.copy.count("label") <= 2 and stage.purpose in ("table", "notice")
            node = captioned(rows) if coded else table(rows, columns or Columns(rows, _scale(stage)))
        elif kind == "item":
            node = items(passages, _scale(stage), first=first)
        elif kind == "fact":
            node = _facts(stage, passages)
        elif kind == "action":
            node = action(passages)
        elif kind == "heading":
            node = stack(*(paragraph(each, scale=_scale(stage) * 1.08) for each in passages), gap=1.1)
        else:
            # Paragraphs that wrap need a clear gap, or it looks like uneven leading.
            wraps = any(passage.length > _LONGEST_LINE for passage in passages)
            node = stack(*map(paragraph, passages), gap=3.2 if wraps else 1.8 if kind == "body" else 1.1)
        if kind == "heading":
            heading = node
        else:
            yield stack(heading, node, gap=2.2)
            heading = None
    if heading:
        yield heading


def _facts(stage: Stage, passages: Sequence[Passage]) -> Node:
    """The few prices of an offer are large wherever they stand."""
    count = sum(passage.role == "price" and passage.has("offer") for passage in stage.copy.everything)
    if stage.purpose != "offer" or count > 3:
        return facts(passages)
    extras = _extras(stage.copy.everything)
    groups = groupby(passages, lambda passage: passage.role in PRICES and passage not in extras)
    size = 17 if count < 2 else 13
    return stack(*(big_price(list(group), size) if priced else facts(list(group)) for priced, group in groups), gap=3)


def _extras(passages: Sequence[Passage]) -> list[Passage]:
    """Deals further down than a text's one reduction, such as "second pair half price", must not pass for it."""
    groups = [list(group) for priced, group in groupby(passages, lambda passage: passage.role in PRICES) if priced]
    later = [passage for group in groups[1:] for passage in group]
    reduced = bool(groups) and {passage.role for passage in groups[0]} == set(PRICES)
    return later if reduced and all(passage.role == "price" for passage in later) else []


def _columns(stage: Stage, runs: Sequence[Run]) -> Node:
    """Two columns where there are many entries, and that saves much height."""
    every = [row for kind, passages in runs if kind == "table" for row in rows_of(passages)]
    columns = Columns(every, _scale(stage)) if every else None
    single = stack(*_nodes(stage, runs, columns), gap=5.4, air=0.8)
    count = sum(passage.role in ("label", "item") for _, passages in runs for passage in passages)
    if count < (6 if stage.wide else 9):
        return single
    left, right = _halves(runs)
    before = sum(len(passages) for kind, passages in left if kind == "item")
    halves = [
        stack(*_nodes(stage, half, columns, first), gap=5.4, air=0.3) for half, first in ((left, 0), (right, before))
    ]

    def lay(frame: Frame, width: float) -> Laid | None:
        one, gap = single(frame, width), min(frame.space(6), 0.1 * width)
        if one is None or one.height < 0.5 * stage.safe.height or width < 60 * stage.unit:
            return one
        own = replace(frame, align="start")
        pair = [laid for half in halves if (laid := half(own, (width - gap) / 2))]
        if len(pair) < 2 or any(laid.width > (width - gap) / 2 + 1e-6 for laid in pair):
            return one
        two = side_by_side(frame, [replace(laid, grow=None) for laid in pair], [(width - gap) / 2] * 2, gap, 0)
        return two if two.height < 0.6 * one.height and two.detail >= 0.85 * one.detail else one

    return lay


def _halves(runs: Sequence[Run]) -> tuple[list[Run], list[Run]]:
    """Cut before a heading if there are several, and else before an entry."""
    passages = [passage for _, run in runs for passage in run]
    cuts = [n for n, passage in enumerate(passages) if n and passage.role == "heading"]
    cuts = cuts or [n for n, passage in enumerate(passages) if n > 1 and passage.role in ("label", "item")]
    weights = [0 if passage.role == "value" else 1 for passage in passages]
    cut = min(cuts, key=lambda n: abs(sum(weights[:n]) - sum(weights[n:]) - 0.5))
    return list(_runs(passages[:cut])), list(_runs(passages[cut:]))
