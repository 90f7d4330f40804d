"""The words that must be large with the chosen ones, so that the large words alone do not mislead."""

from collections.abc import Iterable

from emphasis_core.reading.blocks import Status
from emphasis_core.reading.document import Document
from emphasis_core.reading.guards import Guard
from emphasis_core.reading.words import is_punctuation

NOTICES = ("notice", "prohibition", "warning")


def eligible(document: Document, within: Iterable[int]) -> list[int]:
    """The words that can be emphasised: no bare punctuation and no bullet."""
    return [n for n in within if n not in document.bullets and not is_punctuation(document.spellings[n])]


def with_guards(document: Document, chosen: set[int]) -> set[int]:
    """Add each negation, hedge and condition that governs a chosen word, with the phrases that it touches."""
    added: set[int] = set()
    while True:
        words = chosen | added
        grown = added.union(*(guard.whole for guard in document.guards if _governs(document, guard, words)))
        grown.update(*(phrase.span for phrase in document.phrases if grown and not grown.isdisjoint(phrase.span)))
        if grown == added:
            return chosen.union(eligible(document, added))
        added = grown


def _governs(document: Document, guard: Guard, words: set[int]) -> bool:
    """It governs its claim, and the rest of its scope within its own part."""
    own = document.part_spans[guard.cue.start]
    near = range(max(own.start, guard.scope.start), min(own.stop, guard.scope.stop))
    return not (words.isdisjoint(guard.claim) and words.isdisjoint(near))


def overruling(document: Document) -> list[int]:
    """The words that say that something is off: those of a status, and any other cancellation with its new date."""
    statuses = [block.stress for block in document.blocks if isinstance(block, Status)]
    cancellations = [guard.whole for guard in document.guards if guard.kind == "cancellation"]
    ends = {span.stop for span in cancellations if span[-1] in document.leaning}
    cancellations += [phrase.span for phrase in document.phrases if phrase.kind == "date" and phrase.span.start in ends]
    return eligible(document, (index for span in (*statuses, *cancellations) for index in span))
