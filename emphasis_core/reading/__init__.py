"""What a text says, found by rules: its phrases, parts, negations and language. Selection and posters share it."""

from dataclasses import dataclass
from functools import lru_cache

from emphasis_core.reading.negation import Negation, find_negations
from emphasis_core.reading.phrases import Phrase, find_phrases
from emphasis_core.reading.roles import Role, RoleReader
from emphasis_core.reading.sentences import Gap, find_gaps
from emphasis_core.reading.words import Word, split_words


@dataclass(frozen=True)
class Reading:
    words: tuple[Word, ...]
    gaps: tuple[Gap, ...]
    phrases: tuple[Phrase, ...]
    negations: tuple[Negation, ...]
    parts: tuple[tuple[range, Role], ...]


@lru_cache(maxsize=64)
def read(text: str) -> Reading:
    """Read a text that `check_text` accepts."""
    words = split_words(text)
    phrases = find_phrases(text, words)
    inside = {index for phrase in phrases for index in phrase.span[:-1]}
    gaps = tuple(Gap.SPACE if index in inside else gap for index, gap in enumerate(find_gaps(text, words)))
    negations = find_negations(words, gaps)
    parts = RoleReader(text, words, gaps, phrases, negations).read()
    return Reading(words, gaps, phrases, negations, tuple(parts))
