"""Running text in levels: short paragraphs of one size, with the date on a line of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from emphasis_core.poster.layout.copy import length
from emphasis_core.poster.layout.kit.core import Node, lay_all
from emphasis_core.poster.layout.kit.flow import flow
from emphasis_core.poster.layout.kit.key_facts import is_denied, key_facts, lead_in
from emphasis_core.poster.layout.kit.sections import LISTED
from emphasis_core.poster.layout.kit.settings import Setting, setting_of
from emphasis_core.poster.layout.kit.stacks import stack, stacked
from emphasis_core.poster.layout.kit.text import paragraph
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.layout.tokens import Token
from emphasis_core.reading.blocks import Fact, Offer, Paragraph, Status

_PLACE = Setting(4.7, "bold", "none")
_DATE = Setting(6.6, "heavy", "all", shrinks_to=0.86)
_STANDFIRST = Setting(4.6, "bold", "all", shrinks_to=0.9)
_LONGEST_PARAGRAPH, _LONGEST_FACT = 190, 56
_SHORTEST_LEAD, _LONGEST_LEAD = 24, 130


def is_prose(passage: Passage) -> bool:
    return passage.role == "body" and isinstance(passage.block, Paragraph) and not passage.is_rating


def story(stage: Stage, passages: Sequence[Passage]) -> Node:
    """As `flow`. No word leaves its place."""
    listed = [n for n, passage in enumerate(passages) if isinstance(passage.block, LISTED)]
    inner = range(listed[0], listed[-1] + 1) if listed else range(0)
    nodes: list[Node] = []
    for kind, group in groupby(enumerate(passages), lambda each: None if each[0] in inner else _kind(each[1])):
        parts = [passage for _, passage in group]
        facts = key_facts(stage, parts) if kind == "fact" and _dates(stage) < 3 else None
        nodes.append(_prose(stage, parts) if kind == "prose" else facts or flow(stage, parts))
    return _spaced(nodes, 0.8)


def _spaced(nodes: Sequence[Node], ems: float) -> Node:
    """The gaps follow the size of the text, which shrinks less than the rest of a full page."""
    return lambda frame, width: stacked(lay_all(nodes, frame, width), ems * frame.type_size(4.25), 0.3)


def _kind(passage: Passage) -> str | None:
    """None for any other passage, and for one whose setting the user or a typed sign has decided."""
    if passage.bullet or passage.run.ruled or passage.size != 1 or any(token.chosen for token in passage.tokens):
        return None
    return "prose" if is_prose(passage) else "fact" if isinstance(passage.block, Fact | Offer) else None


def _dates(stage: Stage) -> int:
    document = stage.copy.document
    return sum(phrase.kind == "date" and bool(document.shown(phrase.span)) for phrase in document.phrases)


def _prose(stage: Stage, passages: Sequence[Passage]) -> Node:
    date, nodes = _sole_date(stage), list[Node]()
    lead = [] if date else _standfirst(stage)
    for passage in passages:
        plain, pending = setting_of(stage, passage), list[Token]()
        for sentence in _sentences(stage, passage):
            dated = any(token.index in date for token in sentence)
            if pending and (dated or _length(pending) + _length(sentence) > _LONGEST_PARAGRAPH):
                nodes.append(_piece(passage, pending, plain))
                pending = []
            if sentence == lead:
                nodes.append(_piece(passage, sentence, _STANDFIRST))
            elif dated:
                nodes.append(_around_date(stage, passage, sentence, date, plain))
            else:
                pending += sentence
        nodes += [_piece(passage, pending, plain)] if pending else []
    return _spaced(nodes, 0.7)


def _standfirst(stage: Stage) -> list[Token]:
    """The first sentence of a text that would otherwise have nothing between its title and its paragraphs."""
    copy, document = stage.copy, stage.copy.document
    first = copy.rest[0] if copy.rest and not (copy.subtitle or copy.count("when", "price", "heading")) else None
    if first is None or _kind(first) != "prose" or first.runs_on:
        return []
    sentence = next(_sentences(stage, first))
    whole = any(span.stop == sentence[-1].index + 1 for span in document.sentences)
    # What a later sentence hedges or overrules must not outshine it.
    later = (each for each in document.guards if each.cue.start > sentence[-1].index and document.shown(each.cue))
    qualified = any(each.kind in ("hedge", "verdict", "cancellation") for each in later)
    brief = _SHORTEST_LEAD < _length(sentence) < min(_LONGEST_LEAD, 0.6 * length(copy.rest))
    # Nor does small talk outshine the sentence with the facts.
    facts = [part.span.start for part in document.parts if part.role in ("when", "price") and document.shown(part.span)]
    idle = min(facts, default=0) > sentence[-1].index
    return sentence if whole and brief and not (qualified or idle) else []


def _piece(passage: Passage, tokens: Sequence[Token], setting: Setting) -> Node:
    run = passage.run if setting.voice == "text" else replace(passage.run, strong=frozenset())
    return paragraph(replace(passage, tokens=tuple(tokens), run=run), setting=setting)


def _length(tokens: Sequence[Token]) -> int:
    return sum(len(token.text) + 1 for token in tokens)


def _sentences(stage: Stage, passage: Passage) -> Iterator[list[Token]]:
    starts, own = {span.start for span in stage.copy.document.sentences}, list[Token]()
    for token in passage.tokens:
        if own and token.index in starts and token.index != own[-1].index:
            yield own
            own = []
        own.append(token)
    yield own


def _sole_date(stage: Stage) -> range:
    """The words that say when an event is, if its day is said once, within a sentence, and nothing qualifies it."""
    copy, document = stage.copy, stage.copy.document
    spans = [shown for part in document.parts if part.role == "when" and (shown := document.shown(part.span))]
    spans = [span for span in spans if any(document.kinds.get(index) == "date" for index in span)] or spans
    if stage.purpose != "event" or len(spans) != 1 or any(isinstance(each.block, Status) for each in copy.title):
        return range(0)
    span = range(spans[0][0], spans[0][-1] + 1)
    guarded = any(index in document.needs or is_denied(stage, index) for index in span)
    timed = any(document.kinds.get(index) in ("date", "time", "range") for index in span)
    brief = sum(len(document.spellings[index]) + 1 for index in span) <= _LONGEST_FACT
    return span if timed and brief and not guarded and _dates(stage) < 3 else range(0)


def _around_date(stage: Stage, passage: Passage, sentence: Sequence[Token], date: range, plain: Setting) -> Node:
    """One sentence as on an invitation: its date large, and a place that follows the date in bold."""
    document = stage.copy.document
    after = date.stop < len(document.roles) and document.roles[date.stop] == "where"
    place = document.part_spans[date.stop] if after else range(0)

    date = date[lead_in([token for token in sentence if token.index in date]) :]

    def setting(token: Token) -> Setting:
        return _DATE if token.index in date else _PLACE if token.index in place else plain

    return stack(*(_piece(passage, list(tokens), own) for own, tokens in groupby(sentence, setting)), gap=2.1)
