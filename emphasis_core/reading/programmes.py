"""Lines under each other that open with a date or a time. They are a programme's rows, whatever the model guesses."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

import regex

from emphasis_core.reading.blocks import TIMED
from emphasis_core.reading.document import Role
from emphasis_core.reading.evidence import Evidence
from emphasis_core.reading.phrases import Phrase
from emphasis_core.reading.sentences import LIST_MARKER, SEPARATOR, Gap
from emphasis_core.reading.stamps import STAMP

Decided = tuple[range, Sequence[Role]]
"""Words that are one part, with the roles that it may have."""
_FEWEST_ROWS, _LONGEST_ENTRY = 3, 14
_FEWEST_BULLETED, _LONGEST_PARTED = 2, 30
"""The same where bullets and figures show the rows, and where a sign parts the entry from its time."""
_MOST_UNDER_DAY = 3
_TIMED = ("date", "time")
_DOTTED_DAY = regex.compile(r"\d\d?\.\d\d?\.[,:]?")
_LABEL_END = regex.compile(rf"(?:\d\d?)?:|{SEPARATOR.pattern}")


def programme_rows(evidence: Evidence, lines: Sequence[range]) -> Iterator[tuple[range, list[Decided]]]:
    """Each row's cells. Where dashes or dots part the lines into as many cells each, those are its columns."""
    cuts = dict(_after_days(evidence, lines)) | dict(_in_pairs(evidence, lines))
    cuts |= dict(_in_columns(evidence, lines))
    for line, own in cuts.items():
        cells = pairwise([line.start, *own, line.stop])
        yield line, [(range(*cell), ["value" if n else "label"]) for n, cell in enumerate(cells)]
    for line, role in _under_days(evidence, lines):
        yield line, [(line, [role])]


def _under_days(evidence: Evidence, lines: Sequence[range]) -> Iterator[tuple[range, Role]]:
    """Days on lines of their own, each with a few short lines under it, as a list of gigs has."""

    def is_day(line: range) -> bool:
        return evidence.kind_at(line.start) == "date" and all(evidence.kind_at(n) in _TIMED for n in line)

    def at_days(paragraph: Sequence[range]) -> list[Sequence[range]]:
        """Without blank lines, only a day at the top and none at the end show whose the lines between them are."""
        days = [n for n, line in enumerate(paragraph) if is_day(line)]
        parted = days[:1] == [0] and days[-1] < len(paragraph) - 1
        return [paragraph[start:end] for start, end in pairwise([*(days if parted else [0]), len(paragraph)])]

    def is_entry(own: Sequence[range]) -> bool:
        first, *others = own
        brief = all(len(line) <= _LONGEST_ENTRY and _opening(evidence, line) == line.start for line in others)
        plain = not any(evidence.kind_at(n) in _TIMED for line in others for n in line)
        return is_day(first) and first in lines and 0 < len(others) <= _MOST_UNDER_DAY and brief and plain

    paragraphs = [each for own in (evidence.paragraphs[0][1:], *evidence.paragraphs[1:]) for each in at_days(own)]
    for listed, group in groupby(filter(None, paragraphs), is_entry):
        entries = list(group)
        for day, name, *others in entries if listed and len(entries) >= _FEWEST_ROWS else ():
            yield from ((day, "label"), (name, "value"))
            yield from ((line, "body") for line in others)


def _opening(evidence: Evidence, line: range) -> int:
    """Its first word after any bullet."""
    marked = LIST_MARKER.fullmatch(evidence.words[line.start].text) and line.start not in evidence.fact_at
    return line.start + bool(marked)


def _in_columns(evidence: Evidence, lines: Sequence[range]) -> Iterator[tuple[range, list[int]]]:
    def cuts(line: range) -> list[int]:
        signs = (n for n in line[1:-1] if n not in evidence.fact_at and evidence.words[n].text != "/")
        dated = evidence.kind_at(_opening(evidence, line)) in _TIMED
        return [n + 1 for n in signs if dated and SEPARATOR.fullmatch(evidence.words[n].text)]

    for count, group in groupby(lines, lambda line: len(cuts(line))):
        alike = list(group)
        yield from ((line, cuts(line)) for line in alike if count > 1 and len(alike) >= _FEWEST_ROWS)


def _after_days(evidence: Evidence, lines: Sequence[range]) -> Iterator[tuple[range, list[int]]]:
    """Lines that each open with a bullet and a day, or a day and a dash, where some go on with a time and words."""

    def cut(line: range) -> int | None:
        first = _opening(evidence, line)
        at = next((n for n in range(first, line.stop) if evidence.kind_at(n) != "date"), first)
        at += at < line.stop and not evidence.forms[at] and bool(_LABEL_END.fullmatch(evidence.words[at].text))
        dated = any(evidence.kind_at(n) == "date" for n in range(at, line.stop))
        marked = line.start < first or evidence.words[at - 1].text[-1] in "-–—"
        return at if line in lines and marked and first < at < line.stop and not dated else None

    for series in _series(evidence):
        for listed, group in groupby(series, lambda line: cut(line) is not None):
            cuts = {line: at for line in group if listed and (at := cut(line))}
            rests = [[evidence.kind_at(n) for n in range(at, line.stop)] for line, at in cuts.items()]
            mixed = sum("time" in kinds and None in kinds for kinds in rests)
            yield from ((line, [at]) for line, at in cuts.items() if len(cuts) >= _FEWEST_ROWS and mixed > 1)


def _in_pairs(evidence: Evidence, lines: Sequence[range]) -> Iterator[tuple[range, list[int]]]:
    """Lines that say when, all by a date or all by a time, and then what in a few words without another such fact."""
    words = evidence.words

    def cut(line: range) -> int | None:
        first = _opening(evidence, line)
        parted = (n for n in range(first, line.stop) if not _LABEL_END.fullmatch(words[n].text))
        at = next((n for n in parted if evidence.kind_at(n) not in _TIMED), first)
        entry = range(at, line.stop)
        stamp = STAMP.match(evidence.text[words[line.start].start : words[line[-1]].end])
        signed = at > first and (words[at - 1].text.endswith(":") or SEPARATOR.fullmatch(words[at - 1].text))
        long = len(entry) > (_LONGEST_PARTED if signed else _LONGEST_ENTRY)
        if line not in lines or at == first or long or (stamp and stamp[0].endswith(":")):
            return None
        leans = evidence.forms[at] in evidence.lexicon.leaning and words[at].text.islower()
        carried = evidence.gaps[at - 1] is Gap.SPACE and (leans or words[at].text[0].isdigit())
        plain = not any(evidence.kind_at(n) in (*_TIMED, "range", "offer") for n in entry)
        return at if plain and not carried else None

    for series in _series(evidence):
        for kind, group in groupby(series, lambda line: cut(line) and evidence.kind_at(_opening(evidence, line))):
            alike = list(group)
            bulleted = all(_opening(evidence, line) > line.start for line in alike)
            figured = all(regex.search(r"\d", "".join(evidence.forms[line.start : cut(line)])) for line in alike)
            enough = len(alike) >= (_FEWEST_BULLETED if bulleted and figured else _FEWEST_ROWS)
            yield from ((line, [at]) for line in alike if kind and enough and (at := cut(line)))


def _series(evidence: Evidence) -> list[list[range]]:
    """The lines of each paragraph, with the single lines that follow it after blank ones."""
    found: list[list[range]] = []
    for paragraph in evidence.paragraphs:
        found += [[]] * (len(paragraph) > 1 or not found)
        found[-1] += paragraph
    return found


def day_rows(evidence: Evidence, lines: Sequence[range]) -> Iterator[tuple[range, list[Decided]]]:
    """In a table, lines under each other that open with their days are all cut right after those."""
    lists = evidence.lexicon
    weekdays = lists.weekdays | lists.short_weekdays

    def is_day(index: int) -> bool:
        named = weekdays.issuperset(regex.split("[-–/&]", evidence.forms[index]))
        return named or evidence.kind_at(index) == "date" or bool(_DOTTED_DAY.fullmatch(evidence.words[index].text))

    def cut(line: range) -> int | None:
        joints = {"", *lists.conjunctions, *lists.range_links}
        at = next((n for n in line if not (is_day(n) or evidence.forms[n] in joints)), line.start)
        rest = range(at, line.stop)
        led = at > line.start and is_day(line.start) and evidence.forms[at - 1] not in joints - {""}
        return at if line in lines and led and len(rest) <= _LONGEST_ENTRY and not any(map(is_day, rest)) else None

    for paragraph in evidence.paragraphs:
        for _, group in groupby(paragraph, lambda line: cut(line) is not None):
            cuts = {line: at for line in group if (at := cut(line))}
            timed = sum(any(evidence.kind_at(n) in TIMED for n in range(at, line.stop)) for line, at in cuts.items())
            for line, at in cuts.items() if timed > 1 else ():
                yield line, [(range(line.start, at), ["label"]), (range(at, line.stop), ["value"])]


def further_days(evidence: Evidence) -> Iterator[int]:
    """In "Monday and Thursday 2pm Friday 4pm", where each day starts that follows the hours of another."""

    def is_hours(fact: Phrase) -> bool:
        return fact.kind != "date" and evidence.words[fact.span.start].text[0].isdigit()

    timed = (fact for fact in evidence.facts if fact.kind in TIMED)
    for _, own in groupby(
        timed, lambda fact: bisect_right(evidence.lines, fact.span.start, key=lambda line: line.start)
    ):
        turns = [list(group) for _, group in groupby(own, is_hours)]
        paired = len(turns) % 2 == 0 and not is_hours(turns[0][0])
        for (*_, hours), (day, *_) in zip(turns[1::2], turns[2::2], strict=False) if paired else ():
            if hours.span.stop == day.span.start and evidence.gaps[hours.span[-1]] is not Gap.PAUSE:
                yield day.span.start
