"""Chooses a text's pictures. Its own words propose them, and its meaning only confirms."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import takewhile
from typing import Any

from emphasis_core.reading.document import Document, Part, Role
from emphasis_core.reading.subjects.cues import FOLDER
from emphasis_core.reading.subjects.forbidden import forbidden_things
from emphasis_core.reading.subjects.mentions import Mention, find_mentions
from emphasis_core.reading.subjects.rules import contexts_of, permits, stand_ins

MOST_MOTIFS = 8
_ROLE_WEIGHTS: dict[Role, float] = {
    "title": 1.0,
    "subtitle": 0.6,
    "kicker": 0.45,
    "body": 0.45,
    "heading": 0.4,
    "label": 0.3,
    "item": 0.3,
    "price": 0.3,
}


@dataclass(frozen=True)
class _Weights:
    """Evidence is the weight of a picture's cues. Likeness is the cosine between the text and all of its cues."""

    other_role: float = 0.1
    """A venue, a credit or small print says little of the subject."""
    phrase: float = 1.15
    weak: float = 0.55
    emoji: float = 0.6
    """People type emoji as ornaments too."""
    repeats: float = 0.4
    """What each cue counts after the best one."""
    most_evidence: float = 1.4
    likeness: float = 2.0

    sure_evidence: float = 0.3
    sure_score: float = 1.05
    sure_likeness: float = 0.22
    weak_likeness: float = 0.33
    figurative_likeness: float = 0.4
    """The nouns of quotations and slogans are often figures of speech."""
    motif_likeness: float = 0.25
    unconfirmed_evidence: float = 0.55
    """Likeness means nothing outside English, so there a plain cue must stand in the title or be repeated."""


_WEIGHTS = _Weights()


@dataclass(frozen=True)
class _Candidate:
    name: str
    score: float
    sure: bool
    plausible: bool


def with_pictures(document: Document) -> Document:
    """The document with its picture, its motifs and its items' pictures. Where it is unsure, there is none."""
    mentions = find_mentions(document)
    if document.purpose == "prohibition":
        picture, *motifs = forbidden_things(document, mentions) or [None]
        parts = tuple(replace(part, picture=None) for part in document.parts)
        return replace(document, picture=picture, motifs=tuple(filter(None, motifs)), parts=parts)

    contexts = contexts_of(document, mentions)
    permitted = permits(contexts)
    shown = [each for each in mentions if _names_picture(each) and not each.negated and permitted(each.cue.target)]
    candidates = _ranked(document, shown)
    occasions = [name for name in takewhile(bool, stand_ins(contexts)) if permitted(name)]
    picture = next((each.name for each in candidates if each.sure), next(iter(occasions), None))
    motifs = [each.name for each in candidates if each.plausible and each.name != picture]
    parts = tuple(replace(part, picture=_item_picture(part, shown)) for part in document.parts)
    return replace(document, picture=picture, motifs=tuple(motifs[:MOST_MOTIFS]), parts=parts)


def _names_picture(mention: Mention) -> bool:
    return not mention.cue.target.startswith(("no ", "!", "-"))


def _weight(mention: Mention) -> float:
    if mention.emoji:
        return _WEIGHTS.emoji * (_WEIGHTS.weak if mention.cue.weak else 1)
    kind = _WEIGHTS.weak if mention.cue.weak else _WEIGHTS.phrase if mention.terms > 1 else 1
    return kind * _ROLE_WEIGHTS.get(mention.part.role, _WEIGHTS.other_role)


def _ranked(document: Document, mentions: Sequence[Mention]) -> list[_Candidate]:
    by_name = defaultdict(list)
    for mention in mentions:
        by_name[mention.cue.target].append(mention)
    likeness = _likeness(document)
    found = (_candidate(document, name, own, likeness(name) if likeness else None) for name, own in by_name.items())
    return sorted(found, key=lambda each: -each.score)


def _candidate(document: Document, name: str, mentions: Sequence[Mention], likeness: float | None) -> _Candidate:
    best, *rest = sorted(map(_weight, mentions), reverse=True)
    evidence = min(best + _WEIGHTS.repeats * sum(rest), _WEIGHTS.most_evidence)
    weak = all(each.cue.weak for each in mentions)
    figurative = document.purpose in ("quote", "message")
    if likeness is None:
        sure = evidence >= _WEIGHTS.unconfirmed_evidence and not weak and document.purpose != "quote"
        return _Candidate(name, evidence, sure, not weak and evidence > _WEIGHTS.other_role)
    score = evidence + _WEIGHTS.likeness * likeness
    needed = _WEIGHTS.figurative_likeness if figurative else _WEIGHTS.weak_likeness if weak else _WEIGHTS.sure_likeness
    sure = evidence >= _WEIGHTS.sure_evidence and score >= _WEIGHTS.sure_score and likeness >= needed
    plausible = evidence > _WEIGHTS.other_role and likeness >= _WEIGHTS.motif_likeness
    return _Candidate(name, score, sure, sure or plausible)


def _item_picture(part: Part, mentions: Sequence[Mention]) -> str | None:
    own = [each for each in mentions if each.part is part and part.role == "item" and not each.cue.weak]
    return own[0].cue.target if own else None


def _likeness(document: Document) -> Callable[[str], float] | None:
    """How near the text's meaning is to a picture's, if that can be told."""
    if document.language != "en" or not document.embedding:
        return None
    import numpy as np

    (rows, vectors), meaning = _vectors(), np.array(document.embedding, np.float32)
    return lambda name: float(vectors[rows[name]] @ meaning)


@cache
def _vectors() -> tuple[dict[str, int], Any]:
    import numpy as np

    table = np.load(FOLDER / "vectors.npy")
    return {name.decode(): row for row, name in enumerate(table["name"].tolist())}, table["vector"]
