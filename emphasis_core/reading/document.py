"""All that is known of a text once it has been read."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from emphasis_core.reading.negation import Negation
from emphasis_core.reading.phrases import Phrase
from emphasis_core.reading.sentences import Gap
from emphasis_core.reading.words import Word

Role = Literal[
    "title",
    "kicker",
    "subtitle",
    "body",
    "heading",
    "item",
    "label",
    "value",
    "when",
    "where",
    "price",
    "old-price",
    "action",
    "credit",
    "note",
    "name",
]
Purpose = Literal[
    "event",
    "offer",
    "advert",
    "table",
    "list",
    "prohibition",
    "warning",
    "notice",
    "lost",
    "quote",
    "greeting",
    "message",
    "certificate",
]
SIGNS = ("prohibition", "warning", "lost")
"""The purposes whose look changes what a poster says."""
Tone = Literal["plain", "playful", "bold", "elegant", "solemn", "warm"]
Keep = Literal["needed", "optional", "clutter"]
Level = Literal["headline", "details", "attribution", "small-print"]
"""The four coarse roles of `Emphasis.roles`."""

ROLES: tuple[Role, ...] = get_args(Role)
PURPOSES: tuple[Purpose, ...] = get_args(Purpose)
TONES: tuple[Tone, ...] = get_args(Tone)
KEEPS: tuple[Keep, ...] = get_args(Keep)
LEVELS: tuple[Level, ...] = get_args(Level)
PART_SIZES = (0.5, 2.0)
_LEVELS: dict[Role, Level] = {"title": "headline", "credit": "attribution", "note": "small-print"}


def level_of(role: Role) -> Level:
    return _LEVELS.get(role, "details")


@dataclass(frozen=True)
class Part:
    """A run of words with one role. `source[start:end] == text`, always."""

    role: Role
    start: int
    end: int
    text: str
    span: range
    """The indices of its words."""
    size: float = 1.0
    """How much larger than usual the user wants it."""
    picture: str | None = None
    """For an item of a list, a picture of its subject."""
    keep: Keep = "needed"
    """Whether a designer would print it."""
    wanted: bool | None = None
    """Whether the user put it back or took it out, which outranks `keep`."""
    twin: bool = False
    """Whether it repeats an earlier part in another language."""


@dataclass(frozen=True, kw_only=True)
class Document:
    text: str
    words: tuple[Word, ...]
    parts: tuple[Part, ...]
    """In reading order. Each word is in exactly one."""
    purpose: Purpose
    tone: Tone
    language: str
    """An ISO 639-1 code, or "und"."""
    other_languages: tuple[str, ...] = ()
    """One for each further script in the text."""
    gaps: tuple[Gap, ...]
    phrases: tuple[Phrase, ...]
    negations: tuple[Negation, ...]
    spellings: tuple[str, ...]
    """Each word without its marks. A word that is only a mark, such as a leading #, is empty.

    Arrows are spelled with the plain ones, and Word's and Markdown's bullets as •.
    """
    marked: frozenset[int] = frozenset()
    """The words between stars."""
    struck: frozenset[int] = frozenset()
    """The words between tildes."""
    bullets: frozenset[int] = frozenset()
    """The words that are the bullet or the number of the part that they open."""
    separators: frozenset[int] = frozenset()
    """The words whose last sign, which may be all of the word, only parts one part from the next."""
    function_words: frozenset[int] = frozenset()
    """The words that carry little meaning in the text's language, such as "the" and "is"."""
    leaning: frozenset[int] = frozenset()
    """The words that lean on the next one, so that a line should not end with them."""
    picture: str | None = None
    """The name of a picture of its subject, if one surely fits."""
    picture_typed: bool = False
    """Whether the text has that picture as an emoji, so that a poster would only repeat it."""
    scene: str | None = None
    """The name of a drawn scene of its subject, if one surely fits."""
    motifs: tuple[str, ...] = ()
    """Other pictures that may fit, best first."""
    embedding: tuple[float, ...] = field(default=(), repr=False, compare=False)
    """What it is about, in the space of all-MiniLM-L6-v2's sentence vectors."""

    @property
    def roles(self) -> tuple[Role, ...]:
        """Each word's role."""
        return tuple(part.role for part in self.parts for _ in part.span)
