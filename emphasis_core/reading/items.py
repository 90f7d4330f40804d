"""Fits the model's parts to a list as it was typed, so that each of its lines is one item."""

from collections.abc import Iterator
from itertools import groupby, pairwise

import regex

from emphasis_core.reading.blocks import ROWS
from emphasis_core.reading.decoding import Starts, whole_parts
from emphasis_core.reading.document import ROLES, Role
from emphasis_core.reading.evidence import Evidence
from emphasis_core.reading.programmes import Decided
from emphasis_core.reading.sentences import LIST_MARKER, Gap, has_stop
from emphasis_core.reading.words import is_punctuation

_STEP = regex.compile(r"\d\d?[.)]|\d{3}\.")
_SEVERAL: tuple[Role, ...] = ("item", "value", "when", "where", "action")
_IN_ITEM: tuple[Role, ...] = ("item", "body", "note", "action")
_BARS = frozenset("|•·｜")
_FEWEST_ITEMS, _LONGEST_ITEM, _LONGEST_LEAD_IN = 3, 9, 5


def numbered_lines(evidence: Evidence) -> Iterator[Decided]:
    """The words that open each line of a count, with their possible roles. Lines right under each other are a list."""
    opening = (line for line in evidence.lines if line[1:] and _STEP.fullmatch(evidence.words[line.start].text))
    numbers = {
        line: int(evidence.words[line.start].text[:-1]) for line in opening if line.start not in evidence.fact_at
    }
    if len(numbers) > 1 and list(numbers.values()) == list(range(1, len(numbers) + 1)):
        yield from ((line[:2], [role for role in ROLES if role not in ("body", "note")]) for line in numbers)
    # Within a count, each number is as far from its line's place as the one before.
    offsets = {line: numbers[line] - place for place, line in enumerate(evidence.lines) if line in numbers}
    for offset, group in groupby(evidence.lines, offsets.get):
        lines = list(group)
        for line in lines if offset is not None and len(lines) >= _FEWEST_ITEMS else ():
            yield line[:2], ["item", "label"]
            yield line, [*_IN_ITEM, *ROWS] if _has_cells(evidence, line[1:]) else ["item"]


def _has_cells(evidence: Evidence, words: range) -> bool:
    """Whether a figure, a fact or a sign other than a comma may part them."""
    texts = (evidence.words[n].text + evidence.space_after(n) * (n != words[-1]) for n in words)
    return (
        any(n in evidence.fact_at for n in words) or regex.search(r"[\d:\t–—|]| - |  |\.\.", "".join(texts)) is not None
    )


def listed_alike(evidence: Evidence, parts: Starts) -> Starts:
    """Where most of some short lines under each other are items, so are those between them that are typed alike."""
    roles, words, changed = whole_parts(parts, len(evidence.words)), evidence.words, set[int]()

    def shape(line: range) -> bool | None:
        plain = words[line.start].text[0].isalpha() and not words[line[-1]].text.endswith(":")
        return words[line.start].text[0].isupper() if plain and len(line) <= _LONGEST_ITEM else None

    for paragraph in evidence.paragraphs:
        items = [line for line in paragraph if roles.get(line) == "item"]
        between = [line for line in paragraph if items and items[0].start <= line.start <= items[-1].start]
        for own, group in groupby(between, shape):
            alike = list(group)
            others = [line for line in alike if line not in items]
            if own is not None and len(items) >= _FEWEST_ITEMS and 2 * len(others) < len(alike):
                changed.update(line.start for line in others if roles.get(line) in (*_IN_ITEM, "credit"))
    return [(start, "item" if start in changed else role) for start, role in parts]


def in_whole_items(evidence: Evidence, parts: Starts) -> list[tuple[int, Role]]:
    """A bullet's item runs to the end of its line. Without bullets, each line is an item, unless it carries on."""
    words, found = evidence.words, list[tuple[int, Role]]()
    listed = {evidence.plain.plain_span(line).start for line in evidence.plain.marks.listed}
    for span, role in whole_parts(parts, len(words)).items():
        start, end = span.start, span.stop
        last = found[-1][0] if found and found[-1][1] == "item" else None
        bulleted = last is not None and LIST_MARKER.fullmatch(words[last].text) and evidence.gaps[last - 1] is Gap.LINE
        marked = start in listed or LIST_MARKER.fullmatch(words[start].text) or is_punctuation(words[start].text)
        carried = Gap.LINE not in evidence.gaps[last:start] or start in evidence.sentence_of(start - 1)
        # A numbered line is one more step of the list above it, whatever it asks for.
        role = "item" if bulleted and role in _IN_ITEM and _STEP.fullmatch(words[start].text) else role
        if role == "item" and last is not None and _goes_on(evidence, parts, start):
            continue
        if not (bulleted and role in _IN_ITEM and not marked and carried):
            found.append((start, role))
            breaks = (n for n in range(start, end - 1) if evidence.gaps[n] is Gap.LINE and words[n].text[-1].isalnum())
            own = [n + 1 for n in breaks if evidence.forms[n] not in evidence.lexicon.leaning]
            plain = role == "item" and not marked and not has_stop(words[end - 1].text)
            found += [(n, role) for n in own if plain and not is_punctuation(words[n].text)]
        else:
            below = (n for n in span[1:] if evidence.gaps[n - 1] is Gap.LINE and n not in evidence.sentence_of(n - 1))
            found += [(n, role) for n in below][:1]
    return found


def _goes_on(evidence: Evidence, parts: Starts, start: int) -> bool:
    """Where the other items have a line each, one that would start in the middle of a line is the same item."""
    items = [n for n, role in parts if role == "item"]
    lined = sum(evidence.gaps[n - 1] is Gap.LINE for n in items)
    parted = evidence.gaps[start - 1] is Gap.LINE or not evidence.words[start].text[0].islower()
    return not parted and lined > 2 * (len(items) - lined)


def with_lead_ins(evidence: Evidence, parts: Starts) -> Starts:
    """An item that only leads in to others is their heading: "We can't take:", or a bare "Do" and "Don't"."""
    lists, words, found = evidence.lexicon, evidence.words, list[tuple[int, Role]]()
    denying = {n for cue in evidence.denials for n in cue}
    roles = whole_parts(parts, len(words))
    leading = [
        span
        for span, following in pairwise(roles)
        if roles[span] == roles[following] == "item" and evidence.gaps[span.start - 1] is Gap.LINE
        if evidence.forms[span.start] and span.start not in evidence.fact_at
    ]
    empty = lists.leaning | lists.function | lists.permissions
    bare = [span for span in leading if all(n in denying or evidence.forms[n] in empty for n in span)]
    opposed = any(not denying.isdisjoint(span) for span in bare)
    for span, role in roles.items():
        colon = next((n + 1 for n in span[:_LONGEST_LEAD_IN] if words[n].text.endswith(":")), None)
        if colon and span in leading and evidence.gaps[span[-1]] is not Gap.LINE:
            found += [(span.start, "heading"), *[(colon, role)] * (colon < span.stop)]
        else:
            found.append((span.start, "heading" if opposed and span in bare else role))
    return found


def strays_in(parts: Starts) -> list[Role]:
    """One name or one value makes no row, and one item no list."""
    roles = [role for _, role in parts]
    return [role for family in (ROWS, ("item",)) if sum(map(roles.count, family)) == 1 for role in family]


def split_at_bars(evidence: Evidence, parts: Starts) -> list[tuple[int, Role]]:
    """A lone bar or dot parts two facts, cells or items, and so does a slash between two ways to get in touch.

    A full stop parts two times.
    """

    def is_bar(index: int, role: Role) -> bool:
        sign = evidence.words[index].text
        contacts = {evidence.kind_at(index - 1), evidence.kind_at(index + 1)} <= {"phone", "link"}
        parting = sign in _BARS or (sign == "/" and contacts)
        ended = role == "when" and evidence.gaps[index] is Gap.STOP and evidence.kind_at(index) == "time"
        stopped = ended and any(evidence.kind_at(n) == "time" for n in evidence.sentence_of(index + 1))
        return (parting and index not in evidence.fact_at and evidence.gaps[index - 1] is not Gap.LINE) or stopped

    return [
        (start, role)
        for span, role in whole_parts(parts, len(evidence.words)).items()
        for start in (span.start, *(n + 1 for n in span[1:-1] if role in _SEVERAL and is_bar(n, role)))
    ]
