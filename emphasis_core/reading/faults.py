"""The ways in which a division into parts may mislead. Each check gives the words that need mending."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise

from emphasis_core.reading.document import Purpose, Role
from emphasis_core.reading.lexicon import Lexicon
from emphasis_core.reading.marks import Marks
from emphasis_core.reading.negation import Negation
from emphasis_core.reading.phrases import Phrase, value_of
from emphasis_core.reading.sentences import LIST_MARKER, Gap, split_at
from emphasis_core.reading.words import Word, is_punctuation

_SAYINGS = ("quote", "message")
_LONGEST_LOST = _LONGEST_LEAD_IN = 4
_LONGEST_ENDING = 8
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

    @cached_property
    def in_facts(self) -> frozenset[int]:
        return frozenset(index for fact in self.facts for index in fact.span)

    @cached_property
    def lines(self) -> list[range]:
        return split_at(self.gaps, Gap.LINE, range(len(self.words)))

    def clause_to(self, index: int) -> range:
        """The word's clause, as far as that word."""
        return split_at(self.gaps, Gap.PAUSE, range(index + 1))[-1]


def _after(parts: dict[range, Role], part: range) -> range:
    return next(span for span in parts if span.start == part.stop)


def currencies(known: Known, span: range) -> set[str]:
    return {sign for index in span for sign in known.words[index].text if unicodedata.category(sign) == "Sc"}


def has_figure(known: Known, span: range) -> bool:
    return any(sign.isdigit() for index in span for sign in known.words[index].text)


def wrongly_struck(known: Known, parts: dict[range, Role]) -> Iterable[range]:
    """An old price strikes one amount, its highest, and only where that is a reduction."""
    old = [span for span, role in parts.items() if role == "old-price"]
    yield from (span for span in old if not has_figure(known, span))
    if known.marks.struck:
        return
    spans = (fact.span for fact in known.facts if fact.kind == "offer" and has_figure(known, fact.span))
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
        alike = all(currencies(known, other) == currencies(known, each) for other in standing)
        if alike and values[each] < values[standing[0]]:
            yield each


def sections_as_title(known: Known, parts: dict[range, Role]) -> Iterable[range]:
    """A table's first section does not name the whole, if a line stands above it and it is typed like the others."""
    spans, roles = list(parts), list(parts.values())
    if roles[:3] == ["kicker", "title", "label"] and known.gaps[spans[0][-1]] is Gap.LINE and not known.marks.headings:
        capitals = {known.words[span.start].text.isupper() for span in spans if parts[span] in ("title", "heading")}
        if roles.count("heading") > 1 and len(capitals) == 1:
            yield spans[1]


def cut_names(known: Known, parts: dict[range, Role]) -> Iterable[range]:
    """A title within a sentence takes the whole of a name: not "the Annual" and "General Meeting"."""
    for span, following in pairwise(parts):
        pair = range(span[-1], span.stop + 1)
        named = all(known.words[index].text.istitle() for index in pair) and known.gaps[span[-1]] is Gap.SPACE
        roles, within = (parts[span], parts[following]), span.start > 0 and not known.gaps[span.start - 1]
        if named and (roles == ("body", "title") or (roles == ("title", "body") and within)):
            yield pair


def choices(known: Known, parts: dict[range, Role]) -> Iterable[range]:
    """The two sides of "oat / soy" are no row."""
    for span, following in pairwise(parts):
        slashed = parts[span] == "label" and known.words[span[-1]].text == "/"
        if (
            slashed
            and known.gaps[span[-1]] is not Gap.LINE
            and not has_figure(known, range(span.start, following.stop))
        ):
            yield range(span[-1], span.stop + 1)


def overrun(known: Known, title: range, parts: dict[range, Role]) -> Iterable[int]:
    """Where a title should end, if it runs on into a lost thing's description or just into the next sentence or row."""
    commas = (n + 1 for n in title[1:-2] if known.words[n].text.endswith(",") and known.gaps[n] is Gap.PAUSE)
    if known.purpose == "lost" and len(title) > _LONGEST_LOST:
        yield from islice(commas, 1)
    if known.purpose in _SAYINGS or known.gaps[title[-1]] is not Gap.SPACE or known.words[title.stop].text[0].isupper():
        return
    rows = parts[_after(parts, title)] == "label"
    for index in title[:-1]:
        announces = known.words[index].text.endswith(":") and (rows or index - title.start >= _LONGEST_LEAD_IN)
        if known.gaps[index] is Gap.STOP or announces:
            yield index + 1


def lost_ending(known: Known, title: range) -> Iterable[range]:
    """A saying says something else if it stops in mid-clause. After its closing quotation mark, it is complete."""
    last = title[-1]
    open_ended = known.purpose in _SAYINGS and known.gaps[last] is Gap.SPACE and known.words[last].text[-1].isalpha()
    if open_ended and known.words[last + 1].text[0].islower():
        clause = split_at(known.gaps, Gap.PAUSE, range(last, len(known.words)))[0]
        # "by Ada Lovelace" is its credit.
        if all(known.words[index].text.islower() for index in clause[1:]):
            yield clause


def cut_order(known: Known, title: range) -> Iterable[range]:
    """A prohibition's title does not start in the middle of what is forbidden."""
    if known.purpose == "prohibition":
        clause = known.clause_to(title.start)
        cues = (each.whole.start for each in known.negations if each.cue.start in clause[:-1])
        yield from (range(start, clause.stop) for start in islice(cues, 1))


def missed_order(known: Known, parts: dict[range, Role]) -> Iterable[range]:
    """A prohibition that says "do not" says so in its head, unless the user marked another title."""
    head = {index for span, role in parts.items() if role in ("title", "kicker") for index in span}
    said = any(each.cue.start in head for each in known.negations)
    if known.purpose == "prohibition" and not (said or known.marks.headings or known.marks.listed):
        last = known.first_detail or len(known.words)
        orders = (each.whole for each in known.negations if each.kind == "order" and each.whole.stop <= last)
        yield from islice(orders, 1)


def missed_verdict(known: Known, parts: dict[range, Role], title: range) -> Iterable[range]:
    """A notice that opens with "The shop will be closed" takes no title from a later sentence, such as "Reopening"."""
    first = split_at(known.gaps, Gap.STOP, range(len(known.words)))[0]
    later = title.start >= first.stop and not any(each.cue.start in title for each in known.negations)
    if known.purpose == "notice" and later and next(iter(parts.values())) == "body" and not known.marks.headings:
        stops = (each.whole.stop for each in known.negations if each.kind == "verdict" and each.cue.start in first)
        yield from (range(stop) for stop in islice(stops, 1) if stop <= _LONGEST_ENDING)


def hearsay(known: Known, parts: dict[range, Role], title: range) -> Iterable[range]:
    """A warning does not headline what a swindler says. Its first part is the title instead."""
    before = known.clause_to(title.start)[-4:-1] if known.purpose == "warning" else ()
    if any(known.words[n].text.lower() in known.lexicon.claims for n in before):
        yield next(iter(parts))


def lost_verb(known: Known, parts: dict[range, Role], title: range) -> Iterable[range]:
    """Without the "I transfer" before it, "old tapes" is another advert."""
    opening = range(title.start)
    short = len(opening) == 2 and parts.get(opening) == "body" and not any(known.gaps[: title.start])
    if short and known.purpose == "advert" and not known.lexicon.is_function(known.words[1].text.lower()):
        yield range(title.stop)


def first_of_series(known: Known, parts: dict[range, Role]) -> Iterable[range]:
    """Under a line that can be the title, the first of "Screens • Batteries • Ports" is not."""
    spans, roles = list(parts), list(parts.values())
    if roles[:3] == ["kicker", "title", "item"] and known.gaps[spans[0][-1]] is Gap.LINE:
        line = split_at(known.gaps, Gap.LINE, range(spans[1][-1], len(known.words)))[0]
        sign, *rest = (known.words[index].text for index in line)
        if is_punctuation(sign) and sign in rest:
            yield spans[1]


def bracketed_labels(known: Known, parts: dict[range, Role]) -> Iterable[range]:
    """Words in brackets belong to the cell before them, and open no row in the middle of a line."""
    for span, following in pairwise(parts):
        opens = parts[following] == "label" and known.words[span.stop].text.startswith("(")
        if opens and parts[span] == "value" and known.gaps[span[-1]] is Gap.SPACE:
            yield range(span[-1], following.stop)


def routes_as_credit(known: Known, parts: dict[range, Role]) -> Iterable[range]:
    """Two names with a dash between them, at the end of a clause, are a route or a match."""
    for span, role in parts.items():
        within = span.start > 0 and known.gaps[span.start - 1] is Gap.SPACE and known.words[span.start].text.istitle()
        if role == "credit" and within and any(known.words[index].text in "-–—" for index in span[1:-1]):
            yield span


def dangling(known: Known, parts: dict[range, Role], title: range) -> Iterable[range]:
    """A title that stops at "is" or "the" takes the rest of its clause, or a word of it if that is long."""
    last, lists = title[-1], known.lexicon
    word = known.words[last].text
    if known.gaps[last] is Gap.SPACE and (word in lists.leaning or word in lists.copulas):
        clause = split_at(known.gaps, Gap.PAUSE, range(last, _after(parts, title).stop))[0]
        yield clause if len(clause) <= _LONGEST_ENDING else clause[:2]


def cut_items(known: Known, parts: dict[range, Role]) -> Iterable[range]:
    """A line with a bullet or a number holds a second item only after another bullet or a sign."""
    marked = {n for line in known.lines if LIST_MARKER.fullmatch(known.words[line.start].text) for n in line[:-1]}
    for span, following in pairwise(parts):
        plain = known.gaps[span[-1]] is Gap.SPACE and not LIST_MARKER.fullmatch(known.words[span.stop].text)
        if plain and span[-1] in marked and parts[span] == parts[following] == "item":
            yield range(span[-1], span.stop + 1)


def cut_clauses(known: Known, parts: dict[range, Role]) -> Iterable[range]:
    """The clause is one part where a list's item or one of several prices stops in it, or a credit opens with "and"."""
    priced = {span.stop for span, role in parts.items() if role == "price" and known.gaps[span[-1]] is Gap.LINE}
    for span, following in pairwise(parts):
        word = known.words[span.stop].text
        listed = (known.purpose == "list" and parts[span] == "item") or (
            parts[span] == "price" and span.start in priced
        )
        tail = listed and parts[following] not in (parts[span], "old-price") and word.islower()
        credit = parts[following] == "credit" and word in known.lexicon.conjunctions
        if known.gaps[span[-1]] is Gap.SPACE and (tail or credit):
            before, after = (split_at(known.gaps, Gap.PAUSE, each) for each in (span, following))
            yield range(before[-1].start, after[0].stop)


def cut_alternatives(known: Known, parts: dict[range, Role], title: range) -> Iterable[range]:
    """A prohibition's title has all that it forbids: "No hawking, preaching or begging"."""
    if known.purpose == "prohibition" and known.gaps[title[-1]] is Gap.PAUSE and known.words[title[-1]].text[-1] == ",":
        following = _after(parts, title)
        links = (n for n in following[1:4] if known.words[n].text.lower() in known.lexicon.alternatives)
        yield from (range(title[-1], min(n + 2, following.stop)) for n in islice(links, 1))


def broken_lines(known: Known, parts: dict[range, Role]) -> Iterable[int]:
    """Where a fact should end, if it takes just the first words of the next line."""
    for span, role in parts.items():
        starts = [n + 1 for n in span[:-1] if known.gaps[n] is Gap.LINE]
        if starts and role in ("price", "when", "where") and known.gaps[span[-1]] is Gap.SPACE:
            yield starts[-1]


def cut_series(known: Known, parts: dict[range, Role]) -> Iterable[range]:
    """What follows an item's comma on its line is no running text: the series is all items, or all one sentence."""
    for span, following in pairwise(parts):
        comma = known.gaps[span[-1]] is Gap.PAUSE and known.words[span[-1]].text.endswith(",")
        running = parts[following] == "body" or (parts[following] == "price" and known.purpose == "list")
        if comma and parts[span] == "item" and running:
            yield range(span[-1], split_at(known.gaps, Gap.PAUSE, following)[0].stop)


def lost_negations(known: Known, title: range) -> Iterable[range]:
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
