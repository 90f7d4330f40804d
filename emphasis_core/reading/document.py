"""All that is known of a text once it has been read."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, get_args

from emphasis_core.reading.blocks import TIMED, Amount, Block
from emphasis_core.reading.blocks import Role as Role
from emphasis_core.reading.grids import Grid
from emphasis_core.reading.guards import Guard
from emphasis_core.reading.phrases import Phrase
from emphasis_core.reading.sentences import Bond as Bond
from emphasis_core.reading.sentences import Gap as Gap
from emphasis_core.reading.words import Word, is_long_address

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
Gravity = Literal["light", "serious", "grave"]
"""Closures, cancellations, allergies and rules are serious. Grief and harm are grave."""
Keep = Literal["needed", "optional", "clutter"]
SafetyClass = Literal["safe", "fire", "mandatory"]
"""The classes of ISO 7010 besides prohibitions and warnings."""
PieceKind = Literal["ticket", "voucher", "badge"]

ROLES: tuple[Role, ...] = get_args(Role)
PURPOSES: tuple[Purpose, ...] = get_args(Purpose)
TONES: tuple[Tone, ...] = get_args(Tone)
KEEPS: tuple[Keep, ...] = get_args(Keep)
PART_SIZES = (0.5, 2.0)
_MOST_BEFORE_HOUR = 4
"""In sentences."""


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
    fixed: bool = False
    """Whether the user gave it its role or its limits, which nothing then overrules."""


@dataclass(frozen=True, kw_only=True)
class Document:
    text: str
    words: tuple[Word, ...]
    parts: tuple[Part, ...]
    """In reading order. Each word is in exactly one."""
    blocks: tuple[Block, ...] = ()
    """The printed words as a tree, in reading order."""
    dateline: range | None = None
    """The words of its one day, where a sentence of its running text gives that as an invitation does."""
    purpose: Purpose
    tone: Tone
    language: str
    """An ISO 639-1 code, or "und"."""
    other_languages: tuple[str, ...] = ()
    """One for each further script in the text."""
    gaps: tuple[Gap, ...]
    bonds: tuple[Bond, ...] = ()
    """How each word holds to the next."""
    sentences: tuple[range, ...]
    """A typed line is one too, unless the next carries it on."""
    phrases: tuple[Phrase, ...]
    amounts: tuple[Amount, ...] = ()
    guards: tuple[Guard, ...]
    grids: tuple[Grid, ...] = ()
    spellings: tuple[str, ...]
    """Each word without its marks. A word that is only a mark, such as a leading #, is empty, as is one left out.

    Arrows are spelled with the plain ones, and Word's and Markdown's bullets as •.
    """
    spaces: tuple[str, ...]
    """What is printed after each word that has a spelling."""
    links: tuple[tuple[int, str], ...] = ()
    """The words that can be clicked, each with its address."""
    ruled: frozenset[int] = frozenset()
    """The first word under each typed rule."""
    marked: frozenset[int] = frozenset()
    """The words between stars."""
    struck: frozenset[int] = frozenset()
    """The words between tildes."""
    bullets: frozenset[int] = frozenset()
    """The words that are the bullet or the number of the run that they open."""
    separators: frozenset[int] = frozenset()
    """The words whose last sign, which may be all of the word, only parts one run from the next."""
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
    gravity: Gravity = "light"
    motifs: tuple[str, ...] = ()
    """Other pictures that may fit, best first."""
    safety: SafetyClass | None = None
    """The class of the sign that it is, if it names an exit, first aid, fire equipment or something to wear."""
    piece: PieceKind | None = None
    """What it is, if it is one of these and not a poster."""
    embedding: tuple[float, ...] = field(default=(), repr=False, compare=False)
    """What it is about, in the space of all-MiniLM-L6-v2's sentence vectors."""

    @cached_property
    def roles(self) -> tuple[Role, ...]:
        """Each word's role."""
        return tuple(part.role for part in self.parts for _ in part.span)

    @cached_property
    def part_spans(self) -> tuple[range, ...]:
        """The words of each word's part."""
        return tuple(part.span for part in self.parts for _ in part.span)

    @cached_property
    def negations(self) -> tuple[Guard, ...]:
        return tuple(guard for guard in self.guards if guard.kind not in ("hedge", "condition"))

    @cached_property
    def kinds(self) -> dict[int, str]:
        """The kind of the phrase that each word is in, if any."""
        return {index: phrase.kind for phrase in self.phrases for index in phrase.span}

    @cached_property
    def printed(self) -> str:
        """The text as a poster shows it."""
        return "".join(map(str.__add__, self.spellings, self.spaces))

    @cached_property
    def printed_dates(self) -> tuple[range, ...]:
        return tuple(each.span for each in self.phrases if each.kind == "date" and self.shown(each.span))

    @cached_property
    def long_addresses(self) -> frozenset[int]:
        """The web addresses that nobody would read or type."""
        return frozenset(index for index, spelling in enumerate(self.spellings) if is_long_address(spelling))

    @cached_property
    def denied(self) -> frozenset[int]:
        """The words that a negation denies, such as the date in "not on Monday"."""
        found = set()
        for each in self.negations:
            for index in (
                range(each.cue.stop, each.scope.stop)
                if each.kind in ("plain", "order") and each.whole != each.cue
                else ()
            ):
                found.add(index)
                if index + 1 >= each.claim.stop and (self.gaps[index] or self.spellings[index].endswith(")")):
                    break
        return frozenset(found)

    @cached_property
    def needs(self) -> dict[int, frozenset[int]]:
        """For each word of a guarded claim, the words that must be as large as it is."""
        found: dict[int, frozenset[int]] = {}
        for guard in self.guards:
            for index in guard.claim:
                # "If you can help, ring ..." makes no claim about the number.
                if guard.kind != "condition" or self.kinds.get(index) not in ("link", "phone"):
                    found[index] = found.get(index, frozenset()).union(self.shown(guard.whole))
            # In "closed 25th-28th", the days alone would say the opposite.
            if guard.kind == "verdict" and not self.gaps[guard.cue[-1]]:
                timed = (each.span for each in self.phrases if each.kind in TIMED)
                for index in (n for span in timed if 0 <= span.start - guard.cue.stop <= 1 for n in span):
                    found[index] = found.get(index, frozenset()).union(self.shown(guard.whole))
        return found

    def shown(self, span: range) -> list[int]:
        """The words that are printed."""
        return [index for index in span if self.spellings[index]]

    def is_late_hour(self, sentence: range) -> bool:
        """Whether it stands far down in an event's text and gives an hour but no day, as that of a car park does."""
        before = (bool(self.shown(each)) for each in self.sentences if each.start < sentence.start)
        kinds = {self.kinds.get(index) for index in sentence}
        return self.purpose == "event" and "time" in kinds and "date" not in kinds and sum(before) > _MOST_BEFORE_HOUR
