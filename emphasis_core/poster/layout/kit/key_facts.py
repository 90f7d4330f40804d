"""When, where and how much, to be read from a distance: under each other, or side by side between rules."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, groupby

from emphasis_core.poster.geometry import Box, rectangle
from emphasis_core.poster.layout.copy import in_order
from emphasis_core.poster.layout.kit.core import Frame, Laid, Mark, Node, lay_all
from emphasis_core.poster.layout.kit.fields import are_fields, fields
from emphasis_core.poster.layout.kit.flow import flow
from emphasis_core.poster.layout.kit.settings import Setting
from emphasis_core.poster.layout.kit.stacks import over, side_by_side, stack, stacked
from emphasis_core.poster.layout.kit.text import paragraph
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.layout.tokens import Token
from emphasis_core.poster.scene.items import Fill
from emphasis_core.reading.blocks import PRICES, TIMED, Status

_DATE, _LONG_DATE = Setting(8.2, "heavy", "all", shrinks_to=0.62), Setting(5.7, "heavy", "all")
_TIME, _PLACE = Setting(5.4, "bold", "none"), Setting(5.0, "bold", "none")
_LEAD_IN = Setting(4.4)
_BRIEF, _LONGEST_DATE = 36, 72
_LEAST_SQUEEZE = 0.86
"""How much smaller facts may be set so that they stand side by side."""


def key_facts(stage: Stage, passages: Sequence[Passage] | None = None, *, across: bool = True) -> Node | None:
    """These passages, or all facts that may move. The date is in the title's face.

    Without `across`, they never stand side by side.
    """
    known = in_order(stage.copy.facts, stage.copy.price) if passages is None else passages
    if not known:
        return None
    loose = _loose(stage, known, sort=passages is None, across=across)
    return fields(known, loose) if are_fields(known) else loose


def _loose(stage: Stage, known: Sequence[Passage], *, sort: bool, across: bool) -> Node:
    # A text's one date leads the facts that read the same in any order.
    if sort and stage.copy.count("when") == 1 and not any(each.runs_on for each in known):
        known = sorted(known, key=lambda each: each.role != "when" or stage.purpose != "event")
    groups = [list(group) for _, group in groupby(known, lambda each: "price" if each.role in PRICES else each.role)]
    cells = [_cell(stage, group) for group in groups]
    if len(groups) > 3 and len(groups) % 2 == 0 and len({group[0].role for group in groups[::2]}) == 1:
        # Places and dates that take turns stand in their pairs.
        return stack(*(stack(*cells[n : n + 2], gap=1.2) for n in range(0, len(cells), 2)), gap=4.6)
    if not across or len(cells) < 2 or stage.purpose == "offer" or any(each.runs_on for each in known):
        return stack(*cells, gap=1.9)
    # Where one row is too narrow for all, the date keeps a row to itself.
    under = stack(cells[0], _ruled(cells[1:], stack(*cells[1:], gap=1.9)), gap=2.4)
    return _ruled(cells, under) if len(cells) < 4 else stack(*cells, gap=1.9)


def _is_denied(stage: Stage, index: int) -> bool:
    """Whether a word's sentence holds a negation, which the word must not outshine."""
    document = stage.copy.document
    sentence = next((span for span in document.sentences if index in span), range(0))
    return any(each.cue.start in sentence or index in each.claim for each in document.negations)


def _is_only_price(stage: Stage, passages: Sequence[Passage]) -> bool:
    """Whether it is an amount and nothing else, and the text's first."""
    first = passages[0]
    bare = len(passages) == 1 and all(token.amount and not (token.needs or token.muted) for token in first.tokens)
    return bare and not (first.is_minor or first.runs_on) and first.length <= _BRIEF


def _cell(stage: Stage, passages: Sequence[Passage]) -> Node:
    # A fact that is emphasised as a whole stands out as it would anyway.
    picked = any(len({token.chosen for token in each.tokens if not token.function_word}) > 1 for each in passages)
    if stage.purpose == "advert" and not picked and _is_only_price(stage, passages):
        return paragraph(*passages, setting=_DATE)
    if passages[0].role in PRICES or picked:
        return flow(stage, passages)
    whens = [each for each in stage.copy.rest if each.role == "when"]
    # A time is no date where a sentence names the day.
    days = stage.purpose == "event" and any(each.role == "body" and each.has("date") for each in stage.copy.rest)
    # Nor where the head gives one.
    days = days or any(each.has("time") for each in (*stage.copy.title, *stage.copy.subtitle))
    dates = [each for each in whens if each.has("date")] or whens[: not days]
    roles, serious = stage.copy.document.roles, stage.copy.document.gravity != "light" or stage.purpose == "notice"
    dated = (each for each in stage.copy.rest if each.has("date") and each.length > _LONGEST_DATE)
    told = [each for each in dated if serious or any(roles[token.index] == "when" for token in each.tokens)]
    overruled = any(isinstance(each.block, Status) for each in stage.copy.title)

    def setting(passage: Passage) -> Setting | None:
        if passage.length > _LONGEST_DATE or _is_denied(stage, passage.tokens[0].index) or passage.bullet:
            return None
        if passage.role == "where":
            return _PLACE if passage.length <= _BRIEF else None
        # "evenings best" is no date to build a poster on.
        vague = not passage.has(*TIMED) and passage.tokens[0].text[0].islower()
        # Nor does a later date outshine one that stays in its sentence.
        later = bool(told) and told[0].tokens[0].index < passage.tokens[0].index
        if passage not in dates or len(dates) > 3 or vague or later or overruled:
            return _TIME if passage.length <= _BRIEF else replace(_TIME, size=4.5)
        return _DATE if len(dates) == 1 and passage.length <= _BRIEF else _LONG_DATE

    def lines(passage: Passage) -> list[Node]:
        own, cut = setting(passage), lead_in(passage.tokens)
        if own not in (_DATE, _LONG_DATE) or not cut:
            return [paragraph(passage, setting=own)]
        before, date = (replace(passage, tokens=each) for each in (passage.tokens[:cut], passage.tokens[cut:]))
        return [paragraph(before, setting=_LEAD_IN), paragraph(date, setting=own)]

    return stack(*(line for each in passages for line in lines(each)), gap=1.4)


def lead_in(tokens: Sequence[Token]) -> int:
    """How many words only lead up to a date, as "The talk is on" does. Words that qualify it stay with it."""
    first = next((n for n, token in enumerate(tokens) if token.phrase in TIMED), 0)
    plain = not any(token.needs for token in tokens[: first + 1]) and all(t.text.isalpha() for t in tokens[:first])
    return first if first > 2 and plain and tokens[first - 1].function_word else 0


def _ruled(cells: Sequence[Node], otherwise: Node) -> Node:
    """Side by side if each then still has the lines that it would have alone."""

    def lay(frame: Frame, width: float) -> Laid | None:
        gap, laid = frame.space(6.5), lay_all(cells, frame, width)
        squeeze = (width - gap * (len(laid) - 1)) / sum(each.width for each in laid)
        if len(laid) < 2:
            return stacked(laid, 0)
        if _LEAST_SQUEEZE < squeeze < 1:
            laid = lay_all(cells, replace(frame, zoom=0.99 * squeeze * frame.zoom), width)
        widths = [each.width for each in laid]
        if sum(widths) + gap * (len(laid) - 1) > width:
            return otherwise(frame, width)
        row = side_by_side(frame, laid, widths, gap, 0.5, gather=True)

        def draw(box: Box, marks: list[Mark]) -> list[Mark]:
            slot, weight = frame.slot(box, row.width), 0.12 * frame.stage.unit
            offsets = (edge - gap / 2 for edge in accumulate(each + gap for each in widths[:-1]))
            xs = (slot.right - offset if frame.mirrored else slot.left + offset for offset in offsets)
            rules = tuple(rectangle(Box(x - weight, box.top, x + weight, box.bottom)) for x in xs)
            return [Fill(rules, frame.palette.hairline)]

        return over(row, draw)

    return lay
