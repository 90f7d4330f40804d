"""The model's scores in, the parts out. The model chooses only among the divisions that these rules allow."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise, starmap
from typing import Literal

import numpy as np

from emphasis_core.reading import faults
from emphasis_core.reading.decoding import FORBIDDEN, Scores, best_parts
from emphasis_core.reading.document import PURPOSES, ROLES, SIGNS, Purpose, Role
from emphasis_core.reading.faults import Known
from emphasis_core.reading.lexicon import bare
from emphasis_core.reading.sentences import LIST_MARKER, Gap
from emphasis_core.reading.words import is_punctuation

Kind = Literal["join", "cut", "allow", "forbid"]
Mend = tuple[Kind, range, tuple[Role, ...]]
# A bullet may hold a row or a fact instead of an item.
_BULLETED: tuple[Role, ...] = ("item", "label", "value", "when", "where", "price", "old-price", "action")
_SEVERAL: tuple[Role, ...] = ("item", "value", "when", "where", "action")
_LONGEST_QUOTATION = 8
_SURE_OF_SIGN = 0.3
_BARS = frozenset("|•·｜")


def purpose_of(scores: Scores) -> Purpose:
    """A sign changes what its words say, so a wild guess does not make one."""
    shares = np.exp(scores - scores.max())
    shares /= shares.sum()
    ranked = (PURPOSES[n] for n in np.argsort(-scores) if PURPOSES[n] not in SIGNS or shares[n] >= _SURE_OF_SIGN)
    return next(ranked)


def divide(known: Known, roles: Scores, starts: Scores, transitions: Scores) -> list[tuple[int, Role]]:
    """Each part's first word, with its role. One part is the title."""
    division = _Division(roles, starts)
    _keep_facts(division, known)
    _obey_marks(division, known)
    if known.first_detail is not None:
        division.cut(known.first_detail)
        division.forbid(range(known.first_detail, len(known.words)), ["title"])
    tried: set[Mend] = set()
    # Each mend can move the parts and so make a new fault, which the next round finds.
    while True:
        parts = best_parts(division.roles, division.starts, transitions)
        spans = starmap(range, pairwise([*(start for start, _ in parts), len(known.words)]))
        roles_of = {span: role for span, (_, role) in zip(spans, parts, strict=True)}
        mends = [mend for mend in dict.fromkeys(_mends(known, roles_of)) if mend not in tried]
        if not mends:
            return _split_at_bars(known, roles_of)
        for kind, span, named in mends:
            division.mend(kind, span, named)
        tried.update(mends)


def _mends(known: Known, parts: dict[range, Role]) -> Iterator[Mend]:
    title = next(span for span, role in parts.items() if role == "title")
    parted = (
        *faults.lost_negations(known, title),
        *faults.lost_ending(known, title),
        *faults.cut_order(known, title),
        *faults.dangling(known, parts, title),
        *faults.cut_alternatives(known, parts, title),
        *faults.lost_verb(known, parts, title),
        *faults.cut_items(known, parts),
        *faults.cut_clauses(known, parts),
        *faults.cut_series(known, parts),
        *faults.cut_names(known, parts),
        *faults.choices(known, parts),
    )
    yield from (("join", span, ()) for span in parted)
    yield from (("forbid", span, ("old-price",)) for span in faults.wrongly_struck(known, parts))
    yield from (("forbid", span, ("credit",)) for span in faults.routes_as_credit(known, parts))
    yield from (("allow", span, ("item",)) for span in faults.first_of_series(known, parts))
    for span in faults.bracketed_labels(known, parts):
        yield "join", span, ()
        yield "allow", span, ("value",)
    yield from (("allow", span, ("title",)) for span in faults.missed_order(known, parts))
    for span in (*faults.missed_verdict(known, parts, title), *faults.hearsay(known, parts, title)):
        yield "allow", span, ("title",)
        yield "forbid", title, ("title",)
    for span in faults.sections_as_title(known, parts):
        yield "allow", range(span.start), ("title",)
        yield "allow", span, ("heading",)
    for index in faults.overrun(known, title, parts):
        yield "cut", range(index, index + 1), ()
        # A lost thing is named before it is described.
        if known.purpose == "lost":
            yield "forbid", range(index, title.stop), ("title",)
    yield from (("cut", range(index, index + 1), ()) for index in faults.broken_lines(known, parts))


class _Division:
    def __init__(self, roles: Scores, starts: Scores) -> None:
        self.roles, self.starts = roles.astype(np.float64), starts.astype(np.float64)

    def mend(self, kind: Kind, span: range, roles: Sequence[Role]) -> None:
        if kind == "join":
            self.join(span)
        elif kind == "cut":
            self.cut(span.start, unless_joined=True)
        else:
            (self.allow if kind == "allow" else self.forbid)(span, roles)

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
    for index in _numbers_of_list(known):
        division.cut(index, unless_joined=True)
        division.join(range(index, index + 2))
        division.allow(range(index, index + 2), _BULLETED)
    for quoted in _short_quotations(known):
        division.join(quoted)
    for index, (word, following) in enumerate(pairwise(words)):
        named = word.text.istitle() and following.text.istitle() and known.gaps[index] is Gap.SPACE
        honorific = named and bare(word.text) in known.lexicon.honorifics and not _ends_fact(known, index)
        # A slash between two cells closes the first, where it may go undrawn.
        if honorific or (following.text == "/" and known.gaps[index] is not Gap.LINE):
            division.join(range(index, index + 2))
        # After a date, "@" opens the place.
        elif word.text == "@" and following.text.istitle() and _ends_fact(known, index - 1):
            division.cut(index, unless_joined=True)
            division.join(range(index, index + 2))
    for negation in known.negations:
        division.join(range(negation.whole.start, negation.cue.stop))
        if negation.kind == "cancellation":
            division.forbid(negation.cue, ["note", "credit", "old-price"])
    for line in known.lines:
        if all(is_punctuation(words[index].text) for index in line):
            # A rule or an arrow on a line of its own is no part.
            division.join(range(line.start - 1, line.stop) if line.start else range(line.stop + 1))
        elif LIST_MARKER.fullmatch(words[line.start].text) or is_punctuation(words[line.start].text):
            division.join(line[:2])
    # To strike out a text's only figure would leave it without a price.
    figures = sum(faults.has_figure(known, range(index, index + 1)) for index in range(len(words)))
    if max(figures, sum(fact.kind == "offer" for fact in known.facts)) < 2 and not known.marks.struck:
        division.forbid(range(len(words)), ["old-price"])


def _numbers_of_list(known: Known) -> list[int]:
    """Where a list after a title counts "1.", "2.", "3." within its lines."""
    found: list[int] = []
    for index, word in enumerate(known.words[1:-1], 1):
        if word.text in (f"{len(found) + 1}.", f"{len(found) + 1})") and index not in known.in_facts:
            found.append(index)
    inline = any(known.gaps[index - 1] is not Gap.LINE for index in found)
    return found if known.purpose == "list" and inline and len(found) > 2 else []


def _short_quotations(known: Known) -> Iterable[range]:
    for line in known.lines:
        for start in (n for n in line if known.words[n].text[0] in '"“' and len(known.words[n].text) > 1):
            near = range(start, min(start + _LONGEST_QUOTATION, line.stop))
            ends = (n for n in near if known.words[n].text.rstrip(".,!?:;").endswith(('"', "”")))
            yield from (range(start, end + 1) for end in islice(ends, 1))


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
    amounts |= {
        n for fact in known.facts if fact.kind == "range" for n in fact.span if faults.currencies(known, fact.span)
    }
    if amounts & marks.struck:
        division.allow(amounts & marks.struck, ["old-price"])
        division.forbid(amounts - marks.struck, ["old-price"])


def _split_at_bars(known: Known, parts: dict[range, Role]) -> list[tuple[int, Role]]:
    """A lone bar or dot parts two facts, cells or items, and so does a slash between two ways to get in touch."""
    contacts = {index for fact in known.facts if fact.kind in ("phone", "link") for index in fact.span}

    def is_bar(index: int) -> bool:
        sign = known.words[index].text
        parting = sign in _BARS or (sign == "/" and contacts >= {index - 1, index + 1})
        return parting and index not in known.in_facts and known.gaps[index - 1] is not Gap.LINE

    return [
        (start, role)
        for span, role in parts.items()
        for start in (span.start, *(n + 1 for n in span[1:-1] if role in _SEVERAL and is_bar(n)))
    ]
