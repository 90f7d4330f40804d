"""How well a reading agrees with the labels. This does not import torch."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from emphasis_core.reading.document import Document, Role
from emphasis_core.reading.lexicon import bare
from emphasis_core.reading.words import is_punctuation
from emphasis_core.training.reader.flyers import Flyer

_FACTS: tuple[Role, ...] = ("when", "where", "price", "old-price", "label", "value", "item")


@dataclass(frozen=True)
class Accuracy:
    texts: int
    title: float
    """The share of texts whose title has exactly the right words."""
    whole: float
    """The share whose title has them all, and at most twice as many plus two."""
    roles: float
    """The share of words in the right role."""
    purpose: float
    tone: float | None
    language: float | None

    def __str__(self) -> str:
        shares = {name: getattr(self, name) for name in ("title", "whole", "roles", "purpose", "tone", "language")}
        listed = ", ".join(f"{name} {share:.1%}" for name, share in shares.items() if share is not None)
        return f"{listed}, on {self.texts} texts"


@dataclass(frozen=True)
class Shortening:
    """What goes when only the needed parts are kept."""

    spare: float
    """The share of the words that are labelled optional or clutter."""
    needed: float
    """The share of the words that are labelled needed."""
    facts: int
    """The number of lost parts that are labelled needed, and are a date, place, price, row, item or contact."""


def role_pairs(flyer: Flyer, document: Document) -> list[tuple[Role, Role]]:
    """Each word's true role and the one that it was given. Bare punctuation is left out."""
    rows = zip(document.words, flyer.part_numbers(document.words), document.roles, strict=True)
    return [(flyer.parts[number].role, role) for word, number, role in rows if not is_punctuation(word.text)]


def _has_whole_title(pairs: Sequence[tuple[Role, Role]]) -> bool:
    wanted = [given for true, given in pairs if true == "title"]
    return set(wanted) <= {"title"} and sum(given == "title" for _, given in pairs) <= 2 * len(wanted) + 2


def measure(flyers: Sequence[Flyer], documents: Sequence[Document]) -> Accuracy:
    readings = list(zip(flyers, documents, strict=True))
    pairs = [role_pairs(flyer, document) for flyer, document in readings]
    tones = [flyer.tone == document.tone for flyer, document in readings if flyer.tone]
    languages = [flyer.language == document.language for flyer, document in readings if flyer.language]
    return Accuracy(
        texts=len(flyers),
        title=fmean(all((true == "title") == (given == "title") for true, given in text) for text in pairs),
        whole=fmean(map(_has_whole_title, pairs)),
        roles=fmean(true == given for text in pairs for true, given in text),
        purpose=fmean(flyer.purpose == document.purpose for flyer, document in readings),
        tone=fmean(tones) if tones else None,
        language=fmean(languages) if languages else None,
    )


def measure_shortening(flyers: Sequence[Flyer], documents: Sequence[Document]) -> Shortening:
    """A fact is lost if a word of it goes that stands nowhere in what stays."""
    gone: dict[bool, list[bool]] = {True: [], False: []}
    facts = 0
    for flyer, document in zip(flyers, documents, strict=True):
        words, numbers = document.words, flyer.part_numbers(document.words)
        left_out = {index for part in document.parts if part.keep != "needed" for index in part.span}
        staying = {bare(word.text) for index, word in enumerate(words) if index not in left_out}
        contacts = {index for phrase in document.phrases if phrase.kind in ("link", "phone") for index in phrase.span}
        lost = set()
        for index, (word, number) in enumerate(zip(words, numbers, strict=True)):
            part = flyer.parts[number]
            if not is_punctuation(word.text):
                gone[part.keep == "needed"].append(index in left_out)
                is_fact = part.keep == "needed" and (part.role in _FACTS or index in contacts)
                if is_fact and bare(word.text) not in staying:
                    lost.add(number)
        facts += len(lost)
    return Shortening(spare=fmean(gone[False] or [0]), needed=fmean(gone[True]), facts=facts)
