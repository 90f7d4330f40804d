"""Which lines are headings, as far as their typed form shows it."""

from collections.abc import Iterator
from itertools import pairwise

import regex

from emphasis_core.reading.blocks import TIMED
from emphasis_core.reading.decoding import Starts, whole_parts
from emphasis_core.reading.document import Role
from emphasis_core.reading.evidence import Evidence
from emphasis_core.reading.programmes import Decided
from emphasis_core.reading.sentences import Gap, has_stop
from emphasis_core.reading.words import is_long_address

_LONGEST_HEADING, _LONGEST_LEAD = 5, 30
"""In words: a heading without a mark, and all that may stand above a title under a heading."""
_FEWEST_LISTED = 3
_MISTAKEN: tuple[Role, ...] = ("body", "note", "credit", "subtitle")
_FIELD = regex.compile(r"\p{L}+(?: \p{L}+)?: \S")


def typed_headings(evidence: Evidence) -> Iterator[Decided]:
    """Those of Markdown and HTML."""
    levels = {evidence.plain.plain_span(typed): level for typed, level in evidence.plain.marks.headings.items()}
    # Whoever opens with "##" and uses "#" much later means nothing by the levels.
    opening = next((level for line, level in levels.items() if line.start == 0), 0)
    levels = {line: max(level, opening * (line.start > _LONGEST_LEAD)) for line, level in levels.items()}
    for line, level in levels.items():
        highest = level == min(levels.values())
        alone = highest and list(levels.values()).count(level) == 1
        if (highest and line.start == 0) or (alone and level == 1):
            yield from _headline(evidence, line)
        else:
            # The one subheading under a plain headline may be what explains it.
            yield line, ["title", "heading", "subtitle"] if alone or not line.start else ["heading"]


def _headline(evidence: Evidence, line: range) -> Iterator[Decided]:
    """The title, apart from a day at either end, and a long address that closes it."""
    if line[1:] and is_long_address(evidence.words[line[-1]].text):
        yield line[-1:], ["note"]
        line = line[:-1]
    if opening := _opening_day(evidence, line):
        yield opening, ["when"]
        line = line[len(opening) :]
    dated = _dated_from(evidence, line) - line.start
    if not dated:
        yield line, ["title", "when"]
        return
    yield line[:dated], ["title"]
    if line[dated:]:
        yield line[dated:], ["when"]


def _opening_day(evidence: Evidence, line: range) -> range:
    """A day with its figure and any hours, if a dash or a colon parts them from the name."""
    told = (n for n in line if evidence.forms[n] and not evidence.lexicon.is_function(evidence.forms[n]))
    name = next((n for n in told if evidence.kind_at(n) not in TIMED), line.start)
    day = range(line.start, max((n + 1 for n in range(line.start, name) if evidence.gaps[n]), default=line.start))
    figured = any(evidence.kind_at(n) == "date" and evidence.words[n].text[0].isdigit() for n in day)
    return day if figured and evidence.words[day[-1]].text[-1] in "-–—:|" else range(0)


def _dated_from(evidence: Evidence, line: range) -> int:
    """Where a heading's closing day begins, if a dash or a bar parts it from the name or it is the whole line."""
    start = line.stop
    while start > line.start and (evidence.kind_at(start - 1) in TIMED or not evidence.forms[start - 1]):
        start -= 1
    days = [n for n in range(start, line.stop) if evidence.kind_at(n) == "date"]
    if not any(evidence.words[n].text[0].isdigit() for n in days):
        return line.stop
    return days[0] if days[0] == line.start or evidence.gaps[days[0] - 1] is Gap.PAUSE else line.stop


def no_headings(evidence: Evidence) -> Iterator[int]:
    """The first word of each line that heads nothing."""
    for line in evidence.lines:
        carries_on = evidence.sentence_of(line.start).start < line.start
        if carries_on or all(evidence.kind_at(index) == "link" for index in line):
            yield line.start
    for paragraph in evidence.paragraphs:
        # As in "What: a quiz" above "When: Friday".
        fields = [line for line in paragraph if _FIELD.match(_text(evidence, line))]
        yield from (line.start for line, below in pairwise(fields) if line.stop == below.start)
        # The first line of a list that a colon announces, or that is all in lower case.
        first, *others = listed = paragraph[: _FEWEST_LISTED + 1]
        announced = first.start and evidence.words[first.start - 1].text.endswith(":")
        lower = all(_text(evidence, line)[0].islower() for line in listed)
        plain = all(_text(evidence, line)[0].isalpha() and not any(_look(evidence, line)) for line in listed)
        if len(others) == _FEWEST_LISTED and plain and (announced or lower):
            yield first.start


def headed_alike(evidence: Evidence, parts: Starts) -> Starts:
    """A short line that opens a paragraph is a heading if it stands out in the way that another heading does."""
    roles = whole_parts(parts, len(evidence.words))
    titled = next((start for start, role in parts if role == "title"), 0)
    firsts = (paragraph[0] for paragraph in evidence.paragraphs)
    looks = {
        line: look
        for line in (*firsts, *(line for line in evidence.lines if roles.get(line) == "heading"))
        if titled < line.start and len(line) <= _LONGEST_HEADING and any(look := _look(evidence, line))
    }
    heading = {look for line, look in looks.items() if roles.get(line) == "heading"}
    changed = {
        line.start
        for line, below in pairwise(evidence.lines)
        if looks.get(line) in heading
        and roles.get(line) in _MISTAKEN
        and not has_stop(evidence.words[line[-1]].text)
        and _look(evidence, below) != looks[line]
    }
    return [(start, "heading" if start in changed else role) for start, role in parts]


def heading_rows_alike(evidence: Evidence, parts: Starts) -> Starts:
    """Among headed rows, a name alone above a whole row heads it too, and so does a day alone where other days do."""
    roles = whole_parts(parts, len(evidence.words))
    opening = {span.start: (span, role) for span, role in roles.items()}

    def kind(line: range, below: range) -> str | None:
        cell, role = opening.get(below.start, (below, None))
        if all(evidence.kind_at(n) == "date" for n in line):
            return "day"
        plain = len(line) <= _LONGEST_HEADING and not any(n in evidence.fact_at for n in line)
        return "name" if plain and role == "label" and cell.stop < below.stop else None

    kinds = {line: own for line, below in pairwise(evidence.lines) if (own := kind(line, below))}
    heading = {own for line, own in kinds.items() if roles.get(line) == "heading"}
    changed = {line.start for line, own in kinds.items() if own in heading and roles.get(line) == "label"}
    return [(start, "heading" if start in changed else role) for start, role in parts]


def _text(evidence: Evidence, line: range) -> str:
    return " ".join(evidence.words[n].text for n in line)


def _look(evidence: Evidence, line: range) -> tuple[bool, bool, bool]:
    """Whether a line is in capitals, is bold, and ends in a colon."""
    text, plain = _text(evidence, line), evidence.plain
    return text.isupper(), all(plain.indices[n] in plain.marks.marked for n in line), text.endswith(":")
