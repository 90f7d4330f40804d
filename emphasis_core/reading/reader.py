"""The one place where a text is read."""

from functools import lru_cache

from emphasis_core.reading.document import Document, Role
from emphasis_core.reading.language import looks_english
from emphasis_core.reading.negation import find_negations
from emphasis_core.reading.phrases import find_phrases
from emphasis_core.reading.roles import RoleReader
from emphasis_core.reading.sentences import Gap, find_gaps
from emphasis_core.reading.structure import with_parts
from emphasis_core.reading.words import check_text, split_words

_ROLES: dict[str, Role] = {"headline": "title", "details": "body", "attribution": "credit", "small-print": "note"}


def read(text: str, *, marks: bool = True) -> Document:
    """With `marks` off, stars, tildes and hashes are text like any other."""
    check_text(text)
    return _read(text, marks)


@lru_cache(maxsize=64)
def _read(text: str, marks: bool) -> Document:
    words = split_words(text)
    phrases = find_phrases(text, words)
    inside = {index for phrase in phrases for index in phrase.span[:-1]}
    gaps = tuple(Gap.SPACE if index in inside else gap for index, gap in enumerate(find_gaps(text, words)))
    negations = find_negations(words, gaps)
    document = Document(
        text=text,
        words=words,
        parts=(),
        purpose="message",
        tone="plain",
        language="en" if looks_english(words) else "und",
        gaps=gaps,
        phrases=phrases,
        negations=negations,
        spellings=tuple(word.text for word in words),
    )
    parts = RoleReader(text, words, gaps, phrases, negations).read()
    return with_parts(document, [(span.start, _ROLES[role]) for span, role in parts])
