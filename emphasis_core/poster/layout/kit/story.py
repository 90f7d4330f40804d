"""Running text in levels: short paragraphs of one size, under a first sentence or an invitation that stands out."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from emphasis_core.poster.layout.copy import length
from emphasis_core.poster.layout.key_sentences import KeySentence, key_sentence, sentences_of
from emphasis_core.poster.layout.kit.core import Node, lay_all
from emphasis_core.poster.layout.kit.flow import flow
from emphasis_core.poster.layout.kit.key_facts import key_facts, lead_in
from emphasis_core.poster.layout.kit.ornaments import hairline
from emphasis_core.poster.layout.kit.sections import LISTED
from emphasis_core.poster.layout.kit.settings import RUNNING_SIZE, Setting, is_running, setting_of
from emphasis_core.poster.layout.kit.stacks import stack, stacked
from emphasis_core.poster.layout.kit.surfaces import tinted
from emphasis_core.poster.layout.kit.text import paragraph
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.layout.tokens import Token
from emphasis_core.reading.blocks import FACTS, TIMED, Fact, Offer, Paragraph
from emphasis_core.reading.document import Gap

_PLACE = Setting(4.9, "bold", "none")
_DATE = Setting(6.8, "heavy", "all", shrinks_to=0.8)
_PRICE = Setting(10, "heavy", "all", shrinks_to=0.6)
_STANDFIRST = Setting(5.0, "bold", "all", shrinks_to=0.9)
_LONGEST_PARAGRAPH, _LONGEST_PRICE = 190, 40
_LONGEST_BESIDE, _SHORTEST_TAIL, _LONGEST_DAY_LINE = 45, 10, 29
_MOST_RULED = 600
"""The length up to which the points of a notice have room for rules between them."""


def story(stage: Stage, passages: Sequence[Passage]) -> Node:
    """As `flow`. No word leaves its place."""
    listed = [n for n, passage in enumerate(passages) if isinstance(passage.block, LISTED)]
    # What stands between two lists is set with them, block by block.
    first, last = (listed[0], listed[-1] + 1) if listed else (len(passages), len(passages))
    before, after = (_told(stage, each, alone=not listed) for each in (passages[:first], passages[last:]))
    return _spaced([*before, flow(stage, passages[first:last]), *after], 0.95)


def _told(stage: Stage, passages: Sequence[Passage], *, alone: bool) -> Iterator[Node]:
    if is_running(stage) and not stage.pins:
        passages = _as_typed(stage, _in_one_voice(stage, passages))
    for kind, group in groupby(passages, _kind):
        parts = list(group)
        facts = key_facts(stage, parts) if kind == "fact" and not _is_programme(stage) else None
        whole = alone and len(parts) == len(passages)
        yield _prose(stage, parts, alone=whole) if kind == "prose" else facts or flow(stage, parts)


def _in_one_voice(stage: Stage, passages: Sequence[Passage]) -> Iterator[Passage]:
    """Amid much text, a remark, a call and a sentence of facts are paragraphs like any other."""
    document = stage.copy.document
    opening = (each.tokens[0] for each in passages if _opens(stage, each))
    starts = sorted({*(span.start for span in document.sentences), *(token.index for token in opening)})
    for _, group in groupby(passages, lambda each: bisect_right(starts, each.tokens[0].index)):
        own = list(group)
        if _heads(stage, own) and any(each.role == "body" for each in own):
            yield own.pop(0)
        if not _reads_as_prose(stage, own):
            yield from own
            continue
        parted = {each.tokens[-1].index for each in own[:-1] if each.run.span[-1] in document.separators}
        tokens = (token for each in own for token in each.tokens)
        whole = tuple(_parting(stage, each) if each.index in parted else each for each in tokens)
        facts = (each.run.span for each in own if each.role in ("when", "where"))
        strong = frozenset[int]().union(*facts, *(each.run.strong for each in own))
        run = replace(own[0].run, role="body", strong=strong)
        yield Passage("body", whole, run, Paragraph(run))


def _as_typed(stage: Stage, passages: Iterable[Passage]) -> list[Passage]:
    """Sentences that only their roles parted are one paragraph again."""
    found: list[Passage] = []
    for passage in passages:
        last, gaps = found[-1] if found else None, stage.copy.document.gaps
        follows = (
            last
            and last.tokens[-1].gap is Gap.STOP
            and Gap.LINE not in gaps[last.tokens[-1].index : passage.tokens[0].index]
        )
        if last and follows and _kind(last) == _kind(passage) == "prose" and not (last.run.fixed or passage.run.fixed):
            run = replace(last.run, strong=last.run.strong | passage.run.strong)
            found[-1] = Passage("body", last.tokens + passage.tokens, run, Paragraph(run))
        else:
            found.append(passage)
    return found


def _parting(stage: Stage, token: Token) -> Token:
    """The last word of a part within a sentence. It gets its comma back, and a line break stands for any other sign."""
    if stage.copy.document.spellings[token.index] == token.text + "," and len(token.levels) == 1:
        return replace(token, text=token.text + ",")
    return replace(token, gap=Gap.LINE, break_cost=0)


def _opens(stage: Stage, passage: Passage) -> bool:
    """Where stops are missing, a typed line or a capital still opens something new."""
    document, first = stage.copy.document, passage.tokens[0]
    gap, guarded = document.gaps[first.index - 1], {first.index - 1, first.index} <= document.needs.keys()
    if gap is Gap.LINE and not (passage.completes or guarded or document.spellings[first.index - 1].endswith(",")):
        return True
    return not (passage.role in FACTS or first.text[0].islower() or (first.text[0] == "(" and gap is Gap.SPACE))


def _is_led(stage: Stage) -> bool:
    return any(each.role == "when" for each in stage.copy.facts) or stage.copy.document.dateline is not None


def _heads(stage: Stage, sentence: Sequence[Passage]) -> bool:
    """Whether a sentence opens with the poster's day, which a sign parts from the rest."""
    first = sentence[0]
    return first.role == "when" and first.run.span[-1] in stage.copy.document.separators and not _is_led(stage)


def _reads_as_prose(stage: Stage, sentence: Sequence[Passage]) -> bool:
    """Bare facts stay facts, unless others already stand above the text. So does a day that heads its sentence."""
    roles = {each.role for each in sentence}
    free = all(isinstance(each.block, Paragraph | Fact | Offer) and _is_free(each) for each in sentence)
    free = free and not any(each.run.field for each in sentence)
    told = not roles.issubset(FACTS) or (
        _is_led(stage) and sentence[-1].tokens[-1].text[-1] in ".!" and roles != {"where"}
    )
    told = told or ("price" in roles and length(sentence) > _LONGEST_PRICE)
    credited = ["credit"] * ("body" in roles)
    return free and told and not _heads(stage, sentence) and roles <= {*FACTS, "body", "note", "action", *credited}


def _spaced(nodes: Sequence[Node], ems: float) -> Node:
    """The gaps follow the size of the text, which shrinks less than the rest of a full page."""
    return lambda frame, width: stacked(lay_all(nodes, frame, width), ems * frame.type_size(RUNNING_SIZE), 0.3)


def _is_free(passage: Passage) -> bool:
    """Whether neither the user nor a typed sign has decided its setting. Running text keeps its emphasis in any."""
    decided = passage.bullet or passage.run.ruled or passage.size != 1 or passage.is_rating
    return not decided and (passage.is_prose or not any(token.chosen for token in passage.tokens))


def _kind(passage: Passage) -> str | None:
    if not _is_free(passage):
        return None
    return "prose" if passage.is_prose else "fact" if isinstance(passage.block, Fact | Offer) else None


def _is_programme(stage: Stage) -> bool:
    """Whether it has many days and none is its own, as the one that closes the title's line is."""
    copy, document = stage.copy, stage.copy.document
    given = [each for each in copy.rest if each.role == "when" and each.has("date")]
    headed = len(given) == 1 and given[0] is copy.rest[0] and document.gaps[given[0].run.span.start - 1] is not Gap.LINE
    return len(document.printed_dates) > 2 and not headed


def _prose(stage: Stage, passages: Sequence[Passage], *, alone: bool) -> Node:
    key, nodes, panelled = key_sentence(stage.copy), list[Node](), False
    for passage in passages:
        plain, pending = setting_of(stage, passage), list[Token]()
        for sentence in sentences_of(stage.copy, passage):
            is_key = key is not None and sentence[0].index == key.start and sentence[-1].index >= key.reach
            if pending and (is_key or _length(pending) + _length(sentence) > _LONGEST_PARAGRAPH):
                nodes.append(_piece(stage, passage, pending, plain))
                pending = []
            if key and is_key:
                node = _key(stage, passage, sentence, key, plain)
                panelled = key.factual and is_running(stage) and length(stage.copy.middle) > 1.5 * _length(sentence)
                nodes.append(tinted(node) if panelled else node)
            else:
                pending += sentence
        nodes += [_piece(stage, passage, pending, plain)] if pending else []
    if (
        alone
        and not panelled
        and stage.purpose in ("notice", "list")
        and len(nodes) > 2
        and length(passages) < _MOST_RULED
    ):
        return _spaced([each for node in nodes for each in (hairline, node)][1:], 0.55)
    return _spaced(nodes, 0.8)


def _key(stage: Stage, passage: Passage, sentence: Sequence[Token], key: KeySentence, plain: Setting) -> Node:
    # No plain word may be larger than one that was emphasised in its part.
    parts, large = stage.copy.document.part_spans, key.large
    picked = {parts[token.index] for token in passage.tokens if token.chosen}
    if large and not any(not t.chosen and parts[t.index] in picked for t in sentence if t.index in large):
        return _invitation(stage, passage, sentence, large, plain)
    elsewhere = {parts[token.index] for token in passage.tokens if token.chosen and token not in sentence}
    if any(parts[token.index] in elsewhere for token in sentence):
        return _piece(stage, passage, sentence, plain)
    return _piece(stage, passage, sentence, replace(plain, size=max(4.8, plain.size)) if key.factual else _STANDFIRST)


def _piece(stage: Stage, passage: Passage, tokens: Sequence[Token], setting: Setting) -> Node:
    """Amid much text, a day that is only mentioned is plain."""
    roles = stage.copy.document.roles
    strong = passage.run.strong if setting.voice == "text" else frozenset()
    timed = (token.index for token in tokens if token.phrase in TIMED and is_running(stage))
    quiet = {index for index in timed if roles[index] != "when"}
    own = tuple(replace(token, muted=True) if token.index in quiet else token for token in tokens)
    return paragraph(replace(passage, tokens=own, run=replace(passage.run, strong=strong)), setting=setting)


def _length(tokens: Sequence[Token]) -> int:
    return sum(len(token.text) + 1 for token in tokens)


def _invitation(stage: Stage, passage: Passage, sentence: Sequence[Token], day: range, plain: Setting) -> Node:
    """One sentence in three levels: its day or price large, a time and place beside it in bold, the rest plain."""
    roles = stage.copy.document.roles
    day = day[lead_in([token for token in sentence if token.index in day]) :]

    def facts(tokens: Iterable[Token]) -> list[Token]:
        return list(takewhile(lambda token: roles[token.index] in ("when", "where"), tokens))

    before, after = [t for t in sentence if t.index < day.start], [t for t in sentence if t.index >= day.stop]
    large = [token for token in sentence if token.index in day]
    # A lone "On" and a brief hour would look lost on lines of their own.
    if len(before) == 1 and before[0].function_word and not large[0].chosen:
        before, large = [], before + large
    # So does the "on" after a place.
    if before[1:] and before[-1].function_word and roles[before[-2].index] == "where" and not large[0].chosen:
        before, large = before[:-1], before[-1:] + large
    hour = list(takewhile(lambda token: roles[token.index] == "when", after))
    if _length(large + hour) <= _LONGEST_DAY_LINE and len({token.chosen for token in large + hour}) == 1:
        after, large = after[len(hour) :], large + hour
    above, below = facts(reversed(before))[::-1], facts(after)
    above = above if any(not token.function_word for token in above) and _length(above) <= _LONGEST_BESIDE else []
    below = after if _length(after) - _length(below) < _SHORTEST_TAIL else below
    lines = [
        (before[: len(before) - len(above)], plain),
        (above, _PLACE),
        (large, _PRICE if roles[day.start] == "price" else _DATE),
        (below, _PLACE if _length(below) <= 2 * _LONGEST_BESIDE else plain),
        (after[len(below) :], plain),
    ]
    return stack(*(_piece(stage, passage, tokens, own) for tokens, own in lines if tokens), gap=1.9)
