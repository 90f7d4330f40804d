"""The model's scores in, the parts out. The model decides only what the typed text leaves open."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import takewhile

import numpy as np
import regex

from emphasis_core.reading.alternation import run_on_series
from emphasis_core.reading.amounts import cue_before
from emphasis_core.reading.blocks import PRICES, ROWS, TIMED
from emphasis_core.reading.decoding import FORBIDDEN, Scores, best_parts
from emphasis_core.reading.document import ROLES, Purpose, Role
from emphasis_core.reading.evidence import Evidence
from emphasis_core.reading.headings import headed_alike, heading_rows_alike, no_headings, typed_headings
from emphasis_core.reading.items import (
    in_whole_items,
    listed_alike,
    numbered_lines,
    split_at_bars,
    strays_in,
    with_lead_ins,
)
from emphasis_core.reading.programmes import further_days
from emphasis_core.reading.rows import named_prices, typed_rows
from emphasis_core.reading.sentences import LIST_MARKER, Gap
from emphasis_core.reading.stamps import STAMP, find_mail_head
from emphasis_core.reading.titles import title_of, with_claims, with_first_like_others, without_last_verb
from emphasis_core.reading.words import is_long_address, is_punctuation

# A bullet may hold a row or a fact instead of an item.
_BULLETED: tuple[Role, ...] = ("item", *ROWS, "when", "where", *PRICES, "action")
_CLOSING = frozenset(",;:!?)")
_ASIDE = regex.compile(r"\([^()\n]{1,160}\)")
_LONGEST_CLAIM, _LONGEST_FIELD = 16, 4
_TITLE_WORD = 1.0
"""What each word of a title costs."""
_TYPED = 3.0
"""How many guarantees a mark of the user's outweighs where they clash."""
_UNLESS_IN_ROW = 0.25
"""The weight of a rule that any other outweighs."""


def divide(
    evidence: Evidence,
    purpose: Purpose,
    roles: Scores,
    starts: Scores,
    transitions: Scores,
    *,
    first_detail: int | None,
) -> list[tuple[int, Role]]:
    """Each part's first word, with its role. One part is the title, unless the text is all table.

    From the word `first_detail` on, the text holds no title.
    """
    division = _Division(roles, starts)
    _keep_facts(division, evidence)
    _keep_claims(division, evidence)
    _keep_asides(division, evidence)
    _keep_prices(division, evidence)
    _keep_turns(division, evidence)
    _part_from_stamps(division, evidence)
    for index in further_days(evidence):
        division.cut(index)
    division.forbid(no_headings(evidence), ["heading"], _UNLESS_IN_ROW)
    rows = list(typed_rows(evidence, purpose))
    for span, allowed in rows:
        division.make(span, allowed)
    # The decoder always finds a title, which a text that is all rows gives back.
    cells = {span.start: allowed[0] for span, allowed in rows if allowed[0] in ROWS or allowed == ["body"]}
    cells |= _obey_marks(division, evidence)
    for span, role in _named_by_form(evidence, purpose, roles):
        division.roles[span.start : span.stop] = roles[span.start : span.stop]
        division.make(span, [role], _TYPED)
        del cells[span.start]
    if first_detail is not None:
        division.cut(first_detail)
        division.forbid(range(first_detail, len(evidence.words)), ["title"], _TYPED)
    parts = _tersest(division, evidence, transitions)
    if strays := strays_in(in_whole_items(evidence, parts)):
        free = set(range(len(starts))).difference(*map(evidence.plain.plain_span, evidence.plain.marks.listed))
        division.forbid(free, strays, _UNLESS_IN_ROW)
        parts = best_parts(division.roles, division.starts, transitions)
    title = title_of(parts, len(starts))
    if title.start not in cells and (whole := with_claims(evidence, title)) != title:
        # A statement that is too long to be a title gives way to the text's opening, if that is short.
        opening = with_claims(evidence, evidence.sentences[0])
        whole = opening if len(whole) > _LONGEST_CLAIM >= 2 * len(opening) and opening.stop <= whole.start else whole
        division.roles[whole.start : whole.stop, 0] -= (
            2 * _TYPED * FORBIDDEN * (whole.stop <= (first_detail or whole.stop))
        )
        division.starts[whole.start + 1 : whole.stop] = _TYPED * FORBIDDEN
        parts = best_parts(division.roles, division.starts, transitions)
    parts = in_whole_items(evidence, [(start, cells.get(start, role)) for start, role in parts])
    for alike in (
        without_last_verb,
        with_first_like_others,
        listed_alike,
        with_lead_ins,
        headed_alike,
        heading_rows_alike,
    ):
        parts = list(alike(evidence, parts))
    return split_at_bars(evidence, parts)


class _Division:
    def __init__(self, roles: Scores, starts: Scores) -> None:
        self.roles, self.starts = roles.astype(np.float64), starts.astype(np.float64)

    def join(self, span: range) -> None:
        self.starts[span.start + 1 : span.stop] = FORBIDDEN

    def cut(self, index: int) -> None:
        self.starts[index : index + 1] = -FORBIDDEN * _TYPED

    def forbid(self, span: Iterable[int], roles: Iterable[Role], weight: float = 1.0) -> None:
        self.roles[np.ix_(list(span), [ROLES.index(role) for role in roles])] += FORBIDDEN * weight

    def allow(self, span: Iterable[int], roles: Sequence[Role], weight: float = 1.0) -> None:
        self.forbid(span, [role for role in ROLES if role not in roles], weight)

    def make(self, span: range, roles: Sequence[Role], weight: float = 1.0) -> None:
        """These words are one whole part."""
        self.join(span)
        self.cut(span.start)
        self.cut(span.stop)
        self.allow(span, roles, weight)


def _tersest(division: _Division, evidence: Evidence, transitions: Scores) -> list[tuple[int, Role]]:
    """The model tends to take a headline's day or lead-in along. A shorter title wins if a sign or a fact bounds it."""
    terse, count = division.roles - _TITLE_WORD * (np.array(ROLES) == "title"), len(evidence.words)
    parts = best_parts(terse, division.starts, transitions)
    title = title_of(parts, count)
    dated = any(evidence.kind_at(n) in TIMED for n in (title.stop, title.stop + 1))
    if (not title.start or evidence.gaps[title.start - 1]) and (evidence.gaps[title[-1]] or dated):
        division.roles = terse
        return parts
    return best_parts(division.roles, division.starts, transitions)


def _named_by_form(evidence: Evidence, purpose: Purpose, roles: Scores) -> list[tuple[range, Role]]:
    """Where two columns give an event's name, day and place, their first row is its head."""
    grid = next(iter(evidence.plain.marks.grids), None)
    rows = [[evidence.plain.plain_span(cell) for cell in row if cell] for row in (grid.rows if grid else ())]
    if purpose != "event" or len(rows) < 3 or any(len(row) != 2 for row in rows) or rows[0][0].start:
        return []
    name, *others = ({ROLES[role] for role in roles[value.start : value.stop].argmax(1)} for _, value in rows)
    # Under a header, all cells are of one kind.
    form = name == {"title"} and {"when"} in others and any("when" not in each for each in others)
    return [(rows[0][0], "kicker"), (rows[0][1], "title")] if form else []


def _keep_facts(division: _Division, evidence: Evidence) -> None:
    words = evidence.words
    for fact in evidence.facts:
        division.join(fact.span)
        if fact.kind == "code" and fact.span.start and evidence.forms[fact.span.start - 1] in evidence.lexicon.codes:
            division.join(range(fact.span.start - 1, fact.span.stop))
        if fact.kind == "blank" or is_long_address(words[fact.span.start].text):
            division.forbid(fact.span, ["title"])
    for index, word in enumerate(words[:-1]):
        following = words[index + 1].text
        honorific = word.text.istitle() and following.istitle() and evidence.forms[index] in evidence.lexicon.honorifics
        # A slash between two cells closes the first, where it may go undrawn.
        slashed = following == "/" and evidence.gaps[index] is not Gap.LINE
        closed = following in _CLOSING and evidence.gaps[index] is not Gap.LINE
        if (
            slashed
            or closed
            or (honorific and evidence.is_spaced(index) and not {index, index + 1} & evidence.fact_at.keys())
        ):
            division.join(range(index, index + 2))
        # "£6 / £4 from the office" has two prices of one thing.
        if slashed and evidence.kind_at(index) == evidence.kind_at(index + 2) == "offer":
            division.starts[index + 2] += FORBIDDEN * _UNLESS_IN_ROW
    for line in evidence.lines:
        blanks = sum(evidence.kind_at(index) == "blank" for index in line)
        division.forbid(line if len(line) <= _LONGEST_FIELD * blanks else (), ["title"])
        if all(is_punctuation(words[index].text) for index in line):
            # Signs on a line of their own are no title, and a lone one, such as an arrow, is no part.
            lone = len(line) == 1 and evidence.kind_at(line.start) != "blank"
            division.join((range(line.start - 1, line.stop) if line.start else range(line.stop + 1)) if lone else line)
            division.forbid(() if lone else line, ["title"])
        elif LIST_MARKER.fullmatch(words[line.start].text) or is_punctuation(words[line.start].text):
            division.join(line[:2])


def _keep_claims(division: _Division, evidence: Evidence) -> None:
    for guard in evidence.guards:
        division.join(range(guard.whole.start, guard.cue.stop))
        if guard.kind == "hedge" and guard.whole == guard.claim:
            division.join(guard.whole)
        division.forbid(guard.claim, ["name"])
        if guard.kind == "cancellation":
            division.forbid(guard.cue, ["note", "credit"])


def _keep_asides(division: _Division, evidence: Evidence) -> None:
    """Words between brackets are in one part, unless a fact among them needs its own."""
    starts = [word.start for word in evidence.words]
    for match in _ASIDE.finditer(evidence.text):
        span = range(bisect_right(starts, match.start()) - 1, bisect_left(starts, match.end()))
        if not any(n in evidence.fact_at for n in span):
            division.starts[span.start + 1 : span.stop] += FORBIDDEN * _UNLESS_IN_ROW


def _keep_turns(division: _Division, evidence: Evidence) -> None:
    """No fact of a series joins the name of its neighbour, and all are set alike."""
    for pairs in run_on_series(evidence):
        timed = any(evidence.kind_at(n) == "time" for n in pairs[0])
        for pair in pairs:
            division.join(pair)
            division.allow(pair, ["title", "when" if timed else "price"])
        for pair in pairs[1:]:
            division.cut(pair.start)


def _part_from_stamps(division: _Division, evidence: Evidence) -> None:
    """The time in "[18:42] Sam:" is no fact of the message, and a mail's head is no table."""
    words, head = evidence.words, find_mail_head(evidence.text, evidence.words)
    division.forbid(head.subject, ROWS, _TYPED)
    for line in evidence.lines:
        if line.start in head.routing:
            division.make(line, ["note"], _TYPED)
        start = words[line.start].start
        stamp = STAMP.match(evidence.text[start : words[line[-1]].end])
        if stamp and stamp[0].endswith(":") and len(line) < len(words):
            division.make(range(line.start, bisect_left(words, start + stamp.end(), key=lambda w: w.start)), ["note"])


def _keep_prices(division: _Division, evidence: Evidence) -> None:
    """Only what the text calls former is an old price, and each price stays with its name."""
    lists, former = evidence.lexicon, set[int]()
    struck = evidence.plain.plain_set(evidence.plain.marks.struck)
    for amount in evidence.amounts:
        cue = cue_before(evidence, amount.span, lists.formerly | lists.usually | lists.now | lists.savings)
        whole = range(cue.start if cue else amount.span.start, amount.span.stop)
        division.join(whole)
        if amount.kind == "former":
            closing = range(whole.stop, evidence.sentence_of(whole.start).stop)
            former.update(whole, takewhile(lambda n: evidence.forms[n] in {"", *lists.units}, closing))
            division.forbid(whole, ["title", "price"])
        if not struck.isdisjoint(amount.span):
            division.allow(amount.span, ["old-price"], _UNLESS_IN_ROW)
    # A sum saved must not pass for the price that replaces a former one.
    for amount in evidence.amounts if former else ():
        division.forbid(amount.span, ["title"], amount.kind == "saving" and amount.currency not in ("", "%"))
    division.forbid((index for index in range(len(evidence.words)) if index not in former), ["old-price"], _TYPED)
    for piece in named_prices(evidence):
        division.make(piece, ["price"])


def _obey_marks(division: _Division, evidence: Evidence) -> dict[int, Role]:
    """Returns the role of each cell of a table, by its first word."""
    plain, cells = evidence.plain, dict[int, Role]()
    for paragraph in evidence.paragraphs[1:]:
        division.cut(paragraph[0].start)
    linked = plain.plain_set(frozenset(plain.marks.links))
    for index in linked:
        # A link's words are in one part with their address.
        if index + 1 in linked or evidence.kind_at(index + 1) == "link":
            division.starts[index + 1] += FORBIDDEN * _UNLESS_IN_ROW * (evidence.gaps[index] is Gap.SPACE)
    for line in map(plain.plain_span, plain.marks.listed):
        division.cut(line.start)
        division.allow(line, _BULLETED, _TYPED)
        division.forbid(line[:1], ["value"], 2 * _TYPED)
        if evidence.words[line.start].text in "☐☑":
            division.make(line, ["item"], _TYPED)
        if is_punctuation(evidence.words[line.start].text):
            division.join(line[:2])
    for span, allowed in numbered_lines(evidence):
        division.cut(span.start)
        division.allow(span, allowed, _UNLESS_IN_ROW)
    for span, allowed in typed_headings(evidence):
        division.make(span, allowed, _TYPED)
    for row in (row for grid in plain.marks.grids for row in grid.rows):
        for column, cell in enumerate(row):
            if cell:
                span, role = plain.plain_span(cell), ROWS[column > 0]
                division.make(span, [role], 10 * _TYPED)
                cells[span.start] = role
    return cells
