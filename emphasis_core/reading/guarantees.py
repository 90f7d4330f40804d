"""The model's scores in, the parts out. The model chooses only among the divisions that these rules allow."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise, starmap

import numpy as np

from emphasis_core.reading.decoding import FORBIDDEN, Scores, best_parts
from emphasis_core.reading.document import ROLES, Purpose, Role
from emphasis_core.reading.lexicon import Lexicon, bare
from emphasis_core.reading.marks import Marks
from emphasis_core.reading.negation import Negation
from emphasis_core.reading.phrases import Phrase, value_of
from emphasis_core.reading.sentences import LIST_MARKER, Gap, split_at
from emphasis_core.reading.words import Word, is_punctuation

# A bullet may hold a row or a fact instead of an item.
_BULLETED: tuple[Role, ...] = ("item", "label", "value", "when", "where", "price", "old-price", "action")
_SEVERAL: tuple[Role, ...] = ("item", "value", "when", "where", "action")
_SAYINGS = ("quote", "message")
_LONGEST_LOST = _LONGEST_LEAD_IN = 4
_LONGEST_ENDING = 8
_BARS = frozenset("|•·｜")
# How many words may stand between a title and a verdict on it: "is strictly prohibited".
_VERDICT_REACH = 3


@dataclass(frozen=True, kw_only=True)
class Known:
    """What the rules found in a text, for words that are spelled without their marks."""

    words: Sequence[Word]
    lexicon: Lexicon
    gaps: Sequence[Gap]
    facts: Sequence[Phrase]
    negations: Sequence[Negation]
    marks: Marks
    purpose: Purpose
    first_detail: int | None
    """From this word on, the text holds no title."""


def divide(known: Known, roles: Scores, starts: Scores, transitions: Scores) -> list[tuple[int, Role]]:
    """Each part's first word, with its role. One part is the title."""
    division = _Division(roles, starts)
    _keep_facts(division, known)
    _obey_marks(division, known)
    if known.first_detail is not None:
        division.cut(known.first_detail)
        division.forbid(range(known.first_detail, len(known.words)), ["title"])
    joined: set[range] = set()
    unstruck: set[range] = set()
    demoted: set[range] = set()
    parted: set[int] = set()
    while True:
        parts = best_parts(division.roles, division.starts, transitions)
        spans = list(starmap(range, pairwise([*(start for start, _ in parts), len(known.words)])))
        roles_of = {span: role for span, (_, role) in zip(spans, parts, strict=True)}
        title = next(span for span in spans if roles_of[span] == "title")
        lost = {
            *_lost_negations(known, title),
            *_lost_ending(known, title),
            *_dangling(known, title, spans),
            *_cut_items(known, roles_of),
            *_choices(known, roles_of),
            *_cut_names(known, roles_of),
        } - joined
        standing = set(_wrongly_struck(known, roles_of)) - unstruck
        overrun = set(_overrun(known, title, roles_of)) - parted
        sections = set(_sections_as_title(known, roles_of)) - demoted
        if not (lost or standing or overrun or sections):
            return _split_at_bars(known, roles_of)
        # Each mend can move the parts and so make a new fault, which the next round finds.
        for span in lost:
            division.join(span)
        for span in standing:
            division.forbid(span, ["old-price"])
        for span in sections:
            division.allow(range(span.start), ["title"])
            division.allow(span, ["heading"])
        for index in overrun:
            division.cut(index, unless_joined=True)
            # A lost thing is named before it is described.
            division.forbid(range(index, title.stop), ["title"] if known.purpose == "lost" else [])
        joined |= lost
        unstruck |= standing
        parted |= overrun
        demoted |= sections


class _Division:
    def __init__(self, roles: Scores, starts: Scores) -> None:
        self.roles, self.starts = roles.astype(np.float64), starts.astype(np.float64)

    def join(self, span: range) -> None:
        """No part starts inside these words, unless the user's marks say so."""
        inside = self.starts[span.start + 1 : span.stop]
        inside[inside < -FORBIDDEN / 2] = FORBIDDEN

    def cut(self, index: int, *, unless_joined: bool = False) -> None:
        if not (unless_joined and self.starts[index] < FORBIDDEN / 2):
            self.starts[index : index + 1] = -FORBIDDEN

    def forbid(self, span: Iterable[int], roles: Iterable[Role]) -> None:
        self.roles[np.ix_(list(span), [ROLES.index(role) for role in roles])] += FORBIDDEN

    def allow(self, span: Iterable[int], roles: Sequence[Role]) -> None:
        self.forbid(span, [role for role in ROLES if role not in roles])


def _keep_facts(division: _Division, known: Known) -> None:
    words = known.words
    for fact in known.facts:
        division.join(fact.span)
    for index, (word, following) in enumerate(pairwise(words)):
        named = word.text.istitle() and following.text.istitle() and known.gaps[index] is Gap.SPACE
        if named and bare(word.text) in known.lexicon.honorifics and not _ends_fact(known, index):
            division.join(range(index, index + 2))
    for negation in known.negations:
        division.join(range(negation.whole.start, negation.cue.stop))
        if negation.kind == "cancellation":
            division.forbid(negation.cue, ["note", "credit", "old-price"])
    for line in split_at(known.gaps, Gap.LINE, range(len(words))):
        if all(is_punctuation(words[index].text) for index in line):
            # A rule or an arrow on a line of its own is no part.
            division.join(range(line.start - 1, line.stop) if line.start else range(line.stop + 1))
        elif LIST_MARKER.fullmatch(words[line.start].text) or is_punctuation(words[line.start].text):
            division.join(line[:2])
    # To strike out a text's only figure would leave it without a price.
    figures = sum(_has_figure(known, range(index, index + 1)) for index in range(len(words)))
    if max(figures, sum(fact.kind == "offer" for fact in known.facts)) < 2 and not known.marks.struck:
        division.forbid(range(len(words)), ["old-price"])


def _ends_fact(known: Known, index: int) -> bool:
    return any(fact.span[-1] == index for fact in known.facts)


def _obey_marks(division: _Division, known: Known) -> None:
    marks = known.marks
    for line in marks.listed:
        division.cut(line.start)
        division.allow(line, _BULLETED)
        if is_punctuation(known.words[line.start].text):
            division.join(line[:2])
    levels = list(marks.headings.values())
    for line, level in marks.headings.items():
        highest, opens = level == min(levels), line.start == 0
        alone = highest and levels.count(level) == 1
        division.cut(line.start)
        division.cut(line.stop)
        division.join(line)
        titled = (highest and opens) or (alone and level == 1)
        division.allow(line, ["title"] if titled else ["title", "heading"] if alone else ["heading"])
    amounts = {index for fact in known.facts if fact.kind == "offer" for index in fact.span}
    amounts |= {index for index in marks.struck if not known.words[index].text.strip("0123456789.,")}
    amounts -= {n for fact in known.facts if fact.kind not in ("offer", "range") for n in fact.span}
    amounts |= {n for fact in known.facts if fact.kind == "range" for n in fact.span if _currencies(known, fact.span)}
    if amounts & marks.struck:
        division.allow(amounts & marks.struck, ["old-price"])
        division.forbid(amounts - marks.struck, ["old-price"])


def _split_at_bars(known: Known, parts: dict[range, Role]) -> list[tuple[int, Role]]:
    """A lone bar or dot parts two facts, cells or items, and so does a slash between two ways to get in touch."""
    inside = {index for fact in known.facts for index in fact.span}
    contacts = {index for fact in known.facts if fact.kind in ("phone", "link") for index in fact.span}

    def is_bar(index: int) -> bool:
        sign = known.words[index].text
        parting = sign in _BARS or (sign == "/" and contacts >= {index - 1, index + 1})
        return parting and index not in inside and known.gaps[index - 1] is not Gap.LINE

    return [
        (start, role)
        for span, role in parts.items()
        for start in (span.start, *(n + 1 for n in span[1:-1] if role in _SEVERAL and is_bar(n)))
    ]


def _currencies(known: Known, span: range) -> set[str]:
    return {sign for index in span for sign in known.words[index].text if unicodedata.category(sign) == "Sc"}


def _has_figure(known: Known, span: range) -> bool:
    return any(sign.isdigit() for index in span for sign in known.words[index].text)


def _wrongly_struck(known: Known, parts: dict[range, Role]) -> Iterable[range]:
    """An old price strikes one amount, its highest, and only where that is a reduction."""
    old = [span for span, role in parts.items() if role == "old-price"]
    yield from (span for span in old if not _has_figure(known, span))
    if known.marks.struck:
        return
    spans = (fact.span for fact in known.facts if fact.kind == "offer" and _has_figure(known, fact.span))
    values = {span: value_of("".join(known.words[index].text for index in span)) for span in spans}
    amounts = sorted(values, key=values.__getitem__)
    groups = [[each for each in amounts if each.start in span] for span in old]
    yield from (each for group in groups for each in group[:-1])
    struck = [each for group in groups for each in group]
    standing = [each for each in amounts if each not in struck]
    if len(struck) > 1 and not standing:
        yield amounts[0]
    for each in struck if standing else ():
        # 99p is not more than £2.
        alike = all(_currencies(known, other) == _currencies(known, each) for other in standing)
        if alike and values[each] < values[standing[0]]:
            yield each


def _sections_as_title(known: Known, parts: dict[range, Role]) -> Iterable[range]:
    """A table's first section does not name the whole, if a line stands above it and it is typed like the others."""
    spans, roles = list(parts), list(parts.values())
    if roles[:3] == ["kicker", "title", "label"] and known.gaps[spans[0][-1]] is Gap.LINE and not known.marks.headings:
        capitals = {known.words[span.start].text.isupper() for span in spans if parts[span] in ("title", "heading")}
        if roles.count("heading") > 1 and len(capitals) == 1:
            yield spans[1]


def _cut_names(known: Known, parts: dict[range, Role]) -> Iterable[range]:
    """A title within a sentence takes the whole of a name: not "the Annual" and "General Meeting"."""
    for span, following in pairwise(parts):
        pair = range(span[-1], span.stop + 1)
        named = all(known.words[index].text.istitle() for index in pair) and known.gaps[span[-1]] is Gap.SPACE
        roles, within = (parts[span], parts[following]), span.start > 0 and not known.gaps[span.start - 1]
        if named and (roles == ("body", "title") or (roles == ("title", "body") and within)):
            yield pair


def _choices(known: Known, parts: dict[range, Role]) -> Iterable[range]:
    """The two sides of "oat / soy" are no row."""
    for span, following in pairwise(parts):
        slashed = parts[span] == "label" and known.words[span[-1]].text == "/"
        if (
            slashed
            and known.gaps[span[-1]] is not Gap.LINE
            and not _has_figure(known, range(span.start, following.stop))
        ):
            yield range(span[-1], span.stop + 1)


def _overrun(known: Known, title: range, parts: dict[range, Role]) -> Iterable[int]:
    """Where a title should end, if it runs on into a lost thing's description or just into the next sentence or row."""
    commas = (n + 1 for n in title[1:-2] if known.words[n].text.endswith(",") and known.gaps[n] is Gap.PAUSE)
    if known.purpose == "lost" and len(title) > _LONGEST_LOST:
        yield from islice(commas, 1)
    if known.purpose in _SAYINGS or known.gaps[title[-1]] is not Gap.SPACE or known.words[title.stop].text[0].isupper():
        return
    rows = next(role for span, role in parts.items() if span.start == title.stop) == "label"
    for index in title[:-1]:
        announces = known.words[index].text.endswith(":") and (rows or index - title.start >= _LONGEST_LEAD_IN)
        if known.gaps[index] is Gap.STOP or announces:
            yield index + 1


def _lost_ending(known: Known, title: range) -> Iterable[range]:
    """A saying says something else if it stops in mid-clause. After its closing quotation mark, it is complete."""
    last = title[-1]
    open_ended = known.purpose in _SAYINGS and known.gaps[last] is Gap.SPACE and known.words[last].text[-1].isalpha()
    if open_ended and known.words[last + 1].text[0].islower():
        clause = split_at(known.gaps, Gap.PAUSE, range(last, len(known.words)))[0]
        # "by Ada Lovelace" is its credit.
        if all(known.words[index].text.islower() for index in clause[1:]):
            yield clause


def _dangling(known: Known, title: range, spans: Sequence[range]) -> Iterable[range]:
    """A title that stops at "is" or "the" takes the rest of its clause, or a word of it if that is long."""
    last, lists = title[-1], known.lexicon
    if known.gaps[last] is Gap.SPACE and known.words[last].text in lists.leaning | lists.copulas:
        clause = split_at(known.gaps, Gap.PAUSE, range(last, spans[spans.index(title) + 1].stop))[0]
        yield clause if len(clause) <= _LONGEST_ENDING else clause[:2]


def _cut_items(known: Known, parts: dict[range, Role]) -> Iterable[range]:
    """A line with a bullet or a number holds a second item only after another bullet or a sign."""
    lines = split_at(known.gaps, Gap.LINE, range(len(known.words)))
    marked = {n for line in lines if LIST_MARKER.fullmatch(known.words[line.start].text) for n in line[:-1]}
    for span, following in pairwise(parts):
        plain = known.gaps[span[-1]] is Gap.SPACE and not LIST_MARKER.fullmatch(known.words[span.stop].text)
        if plain and span[-1] in marked and parts[span] == parts[following] == "item":
            yield range(span[-1], span.stop + 1)


def _lost_negations(known: Known, title: range) -> Iterable[range]:
    """The runs of words that tie the title to a negation which governs it from outside."""
    for negation in known.negations:
        whole = negation.whole
        runs_on = not any(known.gaps[title[-1] : whole.start])
        if whole.start < title.start < whole.stop or (
            whole.start < title.stop < whole.stop and runs_on and not known.gaps[title[-1]]
        ):
            yield whole
        elif negation.kind == "verdict" and runs_on and 0 <= whole.start - title.stop <= _VERDICT_REACH:
            yield range(title[-1], whole.stop)
