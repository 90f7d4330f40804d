"""The places where a text names something that a picture shows."""

from collections.abc import Iterator
from dataclasses import dataclass

from emphasis_core.reading.document import Document, Part
from emphasis_core.reading.sentences import Gap
from emphasis_core.reading.subjects.cues import Cue, Match, cues_of, terms_of

_NEGATED_WORDS = 5
"""How far a negation is taken to reach within its sentence: "no dogs, cats or rabbits"."""


@dataclass(frozen=True)
class Mention:
    cue: Cue
    part: Part
    span: range
    """The indices of its words."""
    terms: int
    negated: bool
    emoji: bool


def find_mentions(document: Document) -> list[Mention]:
    """In reading order. Of cues that overlap, the longest counts, but a veto always does."""
    exact = {n for phrase in document.phrases if phrase.kind in ("link", "code", "address") for n in phrase.span}
    negated = set(_negated_words(document))
    negations = {n for negation in document.negations for n in negation.cue}
    mentions = []
    for part in document.parts:
        terms, owners = _terms(document, [n for n in part.span if n not in exact])
        for language in (document.language, "emoji"):
            for match in _longest(list(cues_of(language).matches(terms))):
                span = range(owners[match.terms.start], owners[match.terms[-1]] + 1)
                # "Nut-free" negates its first half. A cue such as "lights off" holds its own negation.
                free = terms[match.terms.stop : match.terms.stop + 1] == ["free"]
                denied = free or (span.start in negated and negations.isdisjoint(span))
                mentions += [
                    Mention(cue, part, span, len(match.terms), denied, language == "emoji") for cue in match.cues
                ]
    return sorted(mentions, key=lambda mention: mention.span.start)


def _terms(document: Document, indices: list[int]) -> tuple[list[str], list[int]]:
    """The terms of some words, and the word that each is in. An empty term keeps a cue from crossing punctuation."""
    terms, owners = [], []
    for index in indices:
        spelling = document.spellings[index]
        own = ["and"] if spelling == "&" else terms_of(spelling)
        if document.gaps[index] in (Gap.PAUSE, Gap.STOP):
            own.append("")
        terms += own
        owners += [index] * len(own)
    return terms, owners


def _longest(matches: list[Match]) -> Iterator[Match]:
    taken: set[int] = set()
    for match in sorted(matches, key=lambda each: (-len(each.terms), -each.terms.start)):
        if taken.isdisjoint(match.terms):
            taken.update(match.terms)
            yield match
        elif vetoes := tuple(cue for cue in match.cues if cue.target.startswith("!")):
            yield Match(match.terms, vetoes)


def _negated_words(document: Document) -> Iterator[int]:
    """A verdict negates nothing here, since a lift that is out of order is still the subject."""
    for negation in document.negations:
        if negation.kind in ("plain", "order") and negation.whole != negation.cue:
            for index in range(negation.cue.stop, min(negation.whole.stop + _NEGATED_WORDS, negation.scope.stop)):
                yield index
                if index + 1 >= negation.whole.stop and document.gaps[index] >= Gap.STOP:
                    break
