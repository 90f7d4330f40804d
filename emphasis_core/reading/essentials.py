"""What a poster may leave out only where it repeats itself: facts, rows, items, conditions, denials and rules."""

from collections.abc import Collection, Hashable, Iterator
from dataclasses import astuple
from itertools import pairwise, product

import regex

from emphasis_core.reading.dates import find_dates
from emphasis_core.reading.document import Document, Gap, Role
from emphasis_core.reading.lexicon import bare, lexicon_of
from emphasis_core.reading.sentences import breaks_in

FACT_ROLES: tuple[Role, ...] = ("when", "where", "price", "old-price")
_WHOLE: tuple[Role, ...] = ("label", "value", "item", "name")
"""Only the same words in the same order repeat one of these."""
_FACT_KINDS = ("link", "phone", "address", "date", "time", "offer", "code", "blank", "arrow")
_FIGURES = regex.compile(r"\d[/.:]\d|\d{5}|\d[ap]m|\d\+|\p{Sc}")
"""A date, time, price, age limit or phone number in a form that no phrase has."""
_LISTED = regex.compile(r"•$|\d\d?[.)](?!\d)|\*{1,3}\p{L}")
"""What opens an item or a footnote, whatever role it was given."""
_LONGEST_ITEM = 6
_DAY_GIVEN = ("day given",)
_TOKEN = regex.compile(r"\d+(?:[:.,/]\d+)*|[\p{L}\p{M}]+|[\p{Sc}%\p{Sm}_]")

Key = Hashable
"""Equal for two ways to say one thing, such as "Oct 16" and "16th October"."""


def essentials(document: Document, span: range, likely: Collection[int] = ()) -> set[Key]:
    """What must stand elsewhere before these words may go. The `likely` words count as facts whatever their role."""
    duties, forms = lexicon_of(document.language).duties, [bare(document.spellings[n]) for n in span]
    guarded = any(guard.kind != "hedge" and guard.cue.start in span for guard in document.guards)
    # A link's words say what its address, on a line of its own, is for.
    linked = any(n in span for n, _ in document.links) and not any(document.kinds.get(n) == "link" for n in span)
    if (
        guarded
        or linked
        or _is_listed(document, span)
        or not duties.isdisjoint((*forms, *map(" ".join, pairwise(forms))))
        or any(document.roles[n] in _WHOLE for n in span)
    ):
        return {("statement", _wording(document, span))}
    # A sentence that mentions the day does not stand in for a line that gives it.
    given = all(document.roles[n] in FACT_ROLES for n in span) and _gives_day(document, span)
    return facts_in(document, span, likely).union([_DAY_GIVEN] * given)


def _is_listed(document: Document, span: range) -> bool:
    """Whether a line has a bullet, or is one more short line right under an item that has none."""
    before = span.start - 1
    if document.gaps[before] is not Gap.LINE:
        return False
    under = before > 0 and document.roles[before] == "item" and breaks_in(document.spaces[before]) == 1
    plain = all(document.spellings[n][:1].isalpha() for n in (document.part_spans[before].start, span.start))
    short = len(span) <= _LONGEST_ITEM and document.spellings[span[-1]][-1:].isalpha()
    return bool(_LISTED.match(document.spellings[span.start])) or (under and plain and short)


def _gives_day(document: Document, span: range) -> bool:
    return any(document.roles[n] in ("when", "title") and document.kinds.get(n) == "date" for n in span)


def facts_in(document: Document, span: range, likely: Collection[int] = ()) -> set[Key]:
    """Only the dates, places, prices and contacts of `essentials`."""
    found = set(_phrases(document, span))
    facts = [n for n in span if n in likely or document.roles[n] in FACT_ROLES or _is_fact(document, n)]
    if facts:
        dates, dated = _dates(document, span)
        found.update(dates)
        plain = (n for n in facts if n not in dated and n not in document.function_words)
        found.update(token for n in plain for token in _tokens(document.spellings[n]))
    return found


def statements(document: Document, span: range) -> set[Key]:
    """All that these words say, in the terms of `essentials`. A date or a price beside a negation is not said."""
    found: set[Key] = {("statement", _wording(document, span))}
    if any(negation.cue.start in span for negation in document.negations):
        return found
    found.update(token for n in span for token in _tokens(document.spellings[n]))
    if any(_is_fact(document, n) or document.roles[n] == "when" for n in span):
        # "Monday 16 October" also says "Monday" and "16 October".
        found.update(less for date in _dates(document, span)[0] for less in product(*((each, None) for each in date)))
    return found.union(_phrases(document, span), [_DAY_GIVEN] * _gives_day(document, span))


def _is_fact(document: Document, index: int) -> bool:
    word = document.spellings[index]
    return (document.kinds.get(index) in _FACT_KINDS or bool(_FIGURES.search(word))) and not word.startswith("#")


def _tokens(word: str) -> list[str]:
    return [regex.sub(r"[:.]00$", "", token) for token in _TOKEN.findall(word.casefold())]


def _wording(document: Document, span: range) -> str:
    return " ".join(token for n in span if n not in document.bullets for token in _tokens(document.spellings[n]))


def _dates(document: Document, span: range) -> tuple[list[tuple[int | None, ...]], set[int]]:
    """Each date's weekday, day, month and year, and the words that are nothing but such dates."""
    offset, words = document.words[span.start].start, document.words
    found = find_dates(document.text[offset : words[span[-1]].end], document.language)
    sure = [each for each in found if len(each.readings) == 1]
    letters = {offset + at for each in sure for at in range(each.start, each.end)}
    covered = {n for n in span if all(words[n].start + at in letters for at in _alphanumeric(words[n].text))}
    return [astuple(each.date) for each in sure], covered


def _alphanumeric(word: str) -> list[int]:
    return [at for at, sign in enumerate(word) if sign.isalnum()] or [0]


def _phrases(document: Document, span: range) -> Iterator[Key]:
    """Each fact but a date as a whole, so that "Room 5" and "£14" do not repeat "£5"."""
    for phrase in document.phrases:
        if phrase.span.start in span and _is_fact(document, phrase.span.start) and phrase.kind != "date":
            wording = _wording(document, phrase.span)
            # The words around an amount or a time vary, and its figures do not.
            figures = regex.findall(r"[\d:.,]+|[\p{Sc}%]|\b[ap] ?m\b", wording)
            yield phrase.kind, "".join(figures) if phrase.kind in ("time", "offer") and figures else wording
