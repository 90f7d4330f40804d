"""The places where a text's words match cues."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from emphasis_core.reading.document import Document, Part
from emphasis_core.reading.lexicon import bare, lexicon_of
from emphasis_core.reading.sentences import Gap
from emphasis_core.reading.subjects.cues import NOTHING, CueKind, Match, cues_of, terms_of

_NEGATED_WORDS = 5
"""How far a negation is taken to reach within its sentence: "no dogs, cats or rabbits"."""
_HEADLINE = ("title", "kicker", "subtitle")


@dataclass(frozen=True)
class Mention:
    target: str
    weak: bool
    part: Part
    span: range
    """The indices of its words."""
    terms: range
    """Its place among the terms of its part."""
    emoji: bool
    describes: bool = False
    """Whether it is one English word that may only describe the next, as in "antique clocks"."""

    @property
    def in_headline(self) -> bool:
        return self.part.role in _HEADLINE


def find_mentions(document: Document, kind: CueKind) -> list[Mention]:
    """In reading order. Of cues that overlap, only the longest counts, unless they are of contexts."""
    exact = {n for phrase in document.phrases if phrase.kind in ("link", "code", "address") for n in phrase.span}
    files = (document.language, "emoji") if document.language == "en" else (document.language, "loanwords", "emoji")
    mentions = []
    for part in document.parts:
        terms, owners = _terms(document, (n for n in part.span if n not in exact))
        matches = [(match, file) for file in files for match in cues_of(file, kind).matches(terms)]
        for match, file in matches if kind == "context" else _longest(matches):
            span = range(owners[match.terms.start], owners[match.terms[-1]] + 1)
            mentions += [Mention(cue.target, cue.weak, part, span, match.terms, file == "emoji") for cue in match.cues]
    return sorted(mentions, key=lambda mention: (mention.part.start, mention.terms.start))


def _terms(document: Document, indices: Iterable[int]) -> tuple[list[str], list[int]]:
    """The terms of some words, and the word that each is in. An empty term keeps a cue from crossing punctuation."""
    terms, owners = [], []
    for index in indices:
        spelling = document.spellings[index]
        own = ["and"] if spelling == "&" else list(terms_of(spelling))
        if document.gaps[index] in (Gap.PAUSE, Gap.STOP):
            own.append("")
        terms += own
        owners += [index] * len(own)
    return terms, owners


def _longest(matches: list[tuple[Match, str]]) -> Iterator[tuple[Match, str]]:
    taken: set[int] = set()
    for match, file in sorted(matches, key=lambda each: (-len(each[0].terms), -each[0].terms.start)):
        if taken.isdisjoint(match.terms):
            taken.update(match.terms)
            yield match, file


def may_mourn(document: Document) -> bool:
    """Whether it has a word of grief, or is in a language whose cues are too few to tell."""
    return document.language != "en" or any(each.target == "grief" for each in find_mentions(document, "context"))


def subjects_named(document: Document, contexts: Sequence[Mention]) -> list[Mention]:
    return affirmed(document, find_mentions(document, "subject"), contexts)


def affirmed(document: Document, mentions: Sequence[Mention], contexts: Sequence[Mention]) -> list[Mention]:
    """The things that the text speaks of, without those that it denies or that only name a place."""
    idle = {n for each in mentions if each.target == NOTHING for n in each.span}
    negated = set(_negated_words(document, idle))
    negations = {n for negation in document.negations for n in negation.cue}
    undone = {(each.part.start, each.terms.start) for each in contexts if each.target == "undoing"}
    # A warning shows the hazard, and not where it is: "Bear in the campground".
    placing = (each for each in contexts if each.target == "placing" and document.purpose == "warning")
    places = {index + 1 for each in placing for index in each.span}
    # After these words, such as "club" and "lessons", the word before them is still the subject.
    neutral = {each.span.start for each in contexts if each.target == "neutral"} | negations
    return [
        replace(each, describes=_runs_on(document, each) and each.span.stop not in neutral)
        for each in mentions
        if each.target != NOTHING
        and each.span.start not in places
        and not _opens_name(document, each)
        and (each.part.start, each.terms.stop) not in undone
        # A cue such as "do not disturb" holds its own negation.
        and (each.span.start not in negated or (len(each.span) > 1 and not negations.isdisjoint(each.span)))
        # "No entry fee" is not "no entry".
        and not (each.span.start in negations and _is_followed(document, each))
    ]


def _opens_name(document: Document, mention: Mention) -> bool:
    """As "Dr" and "Santa" do, whatever the person or the town is called."""
    titled = bare(document.spellings[mention.span.start]) in lexicon_of(document.language).honorifics
    return titled and _runs_on(document, mention) and document.kinds.get(mention.span.stop) == "name"


def _runs_on(document: Document, mention: Mention) -> bool:
    return len(mention.terms) == 1 and _is_followed(document, mention)


def _is_followed(document: Document, mention: Mention) -> bool:
    """Whether it is English, with a word of substance right after it."""
    after = mention.span.stop
    return (
        document.language == "en"
        and not mention.emoji
        and after in mention.part.span
        and document.gaps[after - 1] is Gap.SPACE
        and after not in document.function_words
        and document.spellings[after][:1].isalpha()
    )


def _negated_words(document: Document, idle: set[int]) -> Iterator[int]:
    """What is absent or denied. A lift that is out of order is still the subject, and "beware" denies nothing."""
    for negation in document.negations:
        if negation.cue.start in idle:
            continue
        if document.spellings[negation.cue[-1]].lower().strip(".,!") == "free":
            # "Nut free" names what is absent, and so does "free from".
            yield from negation.cue
        if negation.kind in ("plain", "order") or negation.claim.stop > negation.cue.stop + (
            negation.whole != negation.cue
        ):
            last = (
                negation.claim.stop
                if negation.whole == negation.cue
                else min(negation.whole.stop + _NEGATED_WORDS, negation.scope.stop)
            )
            for index in range(negation.cue.stop, max(last, negation.claim.stop)):
                yield index
                if index + 1 >= negation.whole.stop and document.gaps[index] >= Gap.STOP:
                    break
