"""How well a reading agrees with the labels. This does not import torch."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from emphasis_core.reading.document import Document, Role
from emphasis_core.reading.words import is_punctuation
from emphasis_core.training.reader.flyers import Flyer


@dataclass(frozen=True)
class Accuracy:
    texts: int
    title: float
    """The share of texts whose title has exactly the right words."""
    roles: float
    """The share of words in the right role."""
    purpose: float
    tone: float | None
    language: float | None

    def __str__(self) -> str:
        shares = {name: getattr(self, name) for name in ("title", "roles", "purpose", "tone", "language")}
        listed = ", ".join(f"{name} {share:.1%}" for name, share in shares.items() if share is not None)
        return f"{listed}, on {self.texts} texts"


def role_pairs(flyer: Flyer, document: Document) -> list[tuple[Role, Role]]:
    """Each word's true role and the one that it was given. Bare punctuation is left out."""
    rows = zip(document.words, flyer.part_numbers(document.words), document.roles, strict=True)
    return [(flyer.parts[number].role, role) for word, number, role in rows if not is_punctuation(word.text)]


def measure(flyers: Sequence[Flyer], documents: Sequence[Document]) -> Accuracy:
    readings = list(zip(flyers, documents, strict=True))
    pairs = [role_pairs(flyer, document) for flyer, document in readings]
    tones = [flyer.tone == document.tone for flyer, document in readings if flyer.tone]
    languages = [flyer.language == document.language for flyer, document in readings if flyer.language]
    return Accuracy(
        texts=len(flyers),
        title=fmean(all((true == "title") == (given == "title") for true, given in text) for text in pairs),
        roles=fmean(true == given for text in pairs for true, given in text),
        purpose=fmean(flyer.purpose == document.purpose for flyer, document in readings),
        tone=fmean(tones) if tones else None,
        language=fmean(languages) if languages else None,
    )
