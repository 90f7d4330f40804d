"""A text that has been read, with the places where each row's cells go."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from emphasis_core.bulk.fields import Field, escaped, field_names, field_of, with_values
from emphasis_core.bulk.stand_ins import Sample
from emphasis_core.emphasis.filling import filled
from emphasis_core.emphasis.keeping import left_out, shortened
from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.errors import EmphasisError
from emphasis_core.reading.document import Document
from emphasis_core.reading.reader import link_address, read
from emphasis_core.reading.sentences import Gap, split_at
from emphasis_core.reading.words import Word, is_punctuation

_JOINING = ",;:/|·•–—-"


@dataclass(frozen=True)
class Slot:
    """The words that stand for one field, or for several that no space parts."""

    span: range
    index: int
    """The word that takes the value. The others are left out."""
    pattern: str
    """The fields, with whatever touches them, as in "£{Price},"."""

    def text(self, values: Mapping[str, str]) -> str:
        """Signs that touch only empty fields go with them."""
        text = " ".join(with_values(self.pattern, values).split())
        return "" if is_punctuation(text) and not any(values[name] for name in field_names(self.pattern)) else text


@dataclass(frozen=True)
class Form:
    emphasis: Emphasis
    """With stand-ins for the fields."""
    slots: tuple[Slot, ...]
    left_out: frozenset[int] = frozenset()

    def keeping(self, keep: str) -> "Form":
        """The form without the words that `keep` leaves out. Its pictures come from the words that every piece has."""
        hidden = left_out(self.emphasis.document, keep)
        emphasis, slots = shortened(self.emphasis, hidden), [slot for slot in self.slots if slot.index not in hidden]
        parts = tuple(replace(part, keep="needed", wanted=None) for part in emphasis.parts)
        document = replace(emphasis.document, parts=parts)
        if slots:
            document = _with_own_subject(document, {n for slot in slots for n in slot.span})
        return Form(replace(emphasis, document=document), tuple(slots), hidden)

    def filled(self, values: Mapping[str, str]) -> Emphasis:
        document = self.emphasis.document
        words = {n: slot.text(values) if n == slot.index else "" for slot in self.slots for n in slot.span}
        if emptied := {slot.index for slot in self.slots if not words[slot.index]}:
            words |= _without_loose_signs(document, words, emptied)
        emphasis = filled(self.emphasis, words)
        addresses = (
            (n, link_address(word))
            for n, word in words.items()
            if document.kinds.get(n) == "link" and word and " " not in word
        )
        if links := tuple((index, address) for index, address in addresses if address):
            emphasis = replace(emphasis, document=replace(emphasis.document, links=(*document.links, *links)))
        if not emphasis.document.printed.strip():
            raise EmphasisError("All of this row's cells that the text uses are empty, so there is nothing to print.")
        return _retyped(emphasis, words) if words else emphasis


def form_of(emphasis: Emphasis, sample: Sample) -> Form:
    document = emphasis.document
    groups: list[tuple[range, list[Field]]] = []
    for field in sample.fields:
        if field.name and (span := sample.words_of(field, document.words)):
            earlier, fields = groups.pop() if groups and groups[-1][0].stop > span.start else (span, [])
            groups.append((range(earlier.start, span.stop), [*fields, field]))
    slots = [slot for span, fields in groups if (slot := _slot(document, span, fields))]
    # An address that holds a stand-in would lead every piece to one row's page.
    lines = (line for line in _lines(document) if any(span.start in line for span, _ in groups))
    varying = {n for line in lines for n in line}
    links = tuple(link for link in document.links if link[0] not in varying)
    # No sign of a value is ever taken for one that only parts two runs.
    separators = document.separators - {n for slot in slots for n in slot.span}
    return Form(replace(emphasis, document=replace(document, links=links, separators=separators)), tuple(slots))


def _slot(document: Document, span: range, fields: Sequence[Field]) -> Slot | None:
    """None for fields that are not printed, such as those in a link's address."""
    if not (shown := document.shown(span)):
        return None
    printed = "".join(document.spellings[n] + document.spaces[n] * (n != shown[-1]) for n in shown)
    start, end = document.words[span.start].start, document.words[span[-1]].end
    pattern, reached, marks = "", 0, end - start - len(printed)
    for field in fields:
        stand_in, in_link = document.text[field.start : field.end], "](" in document.text[start - 2 : field.start]
        if (at := printed.find(stand_in, max(reached, field.start - start - marks))) >= 0:
            pattern, reached = pattern + escaped(printed[reached:at]) + field_of(field.name), at + len(stand_in)
        elif stand_in.split()[0] in printed or (len(fields) == 1 and not in_link):
            # The reader has respelled the stand-in, so nothing tells it from what touches it.
            pattern, reached = pattern + " " + field_of(field.name), len(printed)
    amounts = (n for amount in document.amounts for n in amount.span if n in shown)
    index = next(amounts, shown[0]) if document.roles[shown[0]] == "price" else shown[0]
    ending = printed[reached:].rstrip(printed[-1]) if shown[-1] in document.separators else printed[reached:]
    return Slot(span, index, pattern + escaped(ending)) if pattern else None


def _lines(document: Document) -> Iterator[range]:
    yield from split_at(document.gaps, Gap.LINE, range(len(document.words)))


def _with_own_subject(document: Document, varying: set[int]) -> Document:
    """One row's pottery class must not put a vase on the poster of another's concert."""
    pairs = enumerate(zip(document.spellings, document.spaces, strict=True))
    fixed = "".join(spelling * (n not in varying) + space for n, (spelling, space) in pairs).strip()
    parts = tuple(part if varying.isdisjoint(part.span) else replace(part, picture=None) for part in document.parts)
    if is_punctuation(fixed):
        return replace(document, parts=parts, picture=None, scene=None, motifs=(), tone="plain")
    alone = read(fixed, marks=False)
    return replace(document, parts=parts, picture=alone.picture, scene=alone.scene, motifs=alone.motifs)


def _without_loose_signs(document: Document, words: Mapping[int, str], emptied: set[int]) -> dict[int, str]:
    """The commas, dashes and bullets that empty cells leave with nothing to part or to open."""
    changes: dict[int, str] = {}
    for line in (line for line in _lines(document) if not emptied.isdisjoint(line)):
        left = {n: text for n in line if (text := words.get(n, document.spellings[n]))}
        if all(n not in words and (is_punctuation(text) or n in document.bullets) for n, text in left.items()):
            changes |= dict.fromkeys(left, "")
            continue
        signs = {n for n, text in left.items() if n not in words and text in _JOINING}
        runs = [(sign, list(run)) for sign, run in groupby(left, signs.__contains__)]
        for at, (sign, run) in enumerate(runs):
            loose = run if at in (0, len(runs) - 1) else run[1:]
            changes |= {n: "" for n in loose if sign and n not in document.bullets}
        last = max(n for n in left if n not in changes)
        if last < max(emptied.intersection(line)) and left[last].endswith(","):
            changes[last] = left[last][:-1]
    return changes


def _retyped(emphasis: Emphasis, spellings: Mapping[int, str]) -> Emphasis:
    """With its text, words and parts as if the values had been typed, so that nothing of the stand-ins is left."""
    text, words, reached = "", [], 0
    for index, word in enumerate(emphasis.words):
        spelling, between = spellings.get(index, word.text), emphasis.text[reached : word.start]
        text += between if spelling or between != " " else ""
        words.append(Word(spelling, len(text), len(text) + len(spelling)))
        text, reached = text + spelling, word.end
    parts = tuple(
        replace(part, start=start, end=end, text=text[start:end])
        for part in emphasis.parts
        for start, end in [(words[part.span.start].start, words[part.span[-1]].end)]
    )
    document = replace(emphasis.document, text=text, words=tuple(words), parts=parts)
    selected = tuple(index for index in emphasis.selected if words[index].text)
    return replace(emphasis, text=text, words=document.words, selected=selected, document=document)
