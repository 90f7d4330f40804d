"""The words that must be large with the chosen ones, so that the large words alone do not mislead."""

from collections.abc import Iterable, Iterator

from emphasis_core.reading.document import Document
from emphasis_core.reading.negation import Negation
from emphasis_core.reading.words import is_punctuation

NOTICES = ("notice", "prohibition", "warning")


def eligible(document: Document, within: Iterable[int]) -> list[int]:
    """The words that can be emphasised: no bare punctuation and no bullet."""
    return [n for n in within if n not in document.bullets and not is_punctuation(document.spellings[n])]


def with_negations(document: Document, chosen: set[int]) -> set[int]:
    """Add each negation that governs a chosen word of its own part, or the whole text, with the phrases it touches."""
    part_of = [part.span for part in document.parts for _ in part.span]
    added = {index for each in _overruling(document) for index in each.whole} if chosen else set()
    while True:
        grown = set(added)
        for negation in document.negations:
            own = part_of[negation.cue.start]
            if any(index in own and index in negation.scope for index in chosen | added):
                grown.update(index for index in negation.whole if index in own)
        for phrase in document.phrases:
            if grown.intersection(phrase.span):
                grown.update(phrase.span)
        if grown == added:
            return chosen.union(eligible(document, added))
        added = grown


def _overruling(document: Document) -> Iterator[Negation]:
    """What overturns the title from another part: a cancellation, or on a sign a verdict that stands next to it."""
    titles = [part.span for part in document.parts if part.role == "title"]
    negated = any(each.cue.start in title for each in document.negations for title in titles)
    beside = [
        part.span
        for part in document.parts
        if part.role not in ("label", "value", "item")
        and any(title.stop == part.span.start or part.span.stop == title.start for title in titles)
    ]
    for negation in document.negations:
        leads = any(
            negation.cue.start in span
            and document.function_words.issuperset(eligible(document, range(span.start, negation.whole.start)))
            for span in beside
        )
        on_sign = negation.kind == "verdict" and document.purpose in NOTICES and leads and not negated
        if negation.kind == "cancellation" or on_sign:
            yield negation
