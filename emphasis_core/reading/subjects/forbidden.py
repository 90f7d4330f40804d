"""What a prohibition forbids. Its picture is struck through, so a thing that it merely names would mislead."""

from collections.abc import Iterator

from emphasis_core.reading.document import Document
from emphasis_core.reading.sentences import Gap
from emphasis_core.reading.subjects.cues import NOTHING
from emphasis_core.reading.subjects.mentions import Mention, find_mentions


def forbidden_things(document: Document) -> list[str]:
    """Those of the title and the kicker. Other parts count only where the title names nothing, like "Notice"."""
    mentions = find_mentions(document, "forbidden")
    things = [each for each in mentions if each.target != NOTHING]
    # These words, such as "allowed" and "strictly", change nothing about what is forbidden.
    plain = {n for each in mentions if each.target == NOTHING for n in each.span} | document.function_words
    plain |= {n for negation in document.negations for n in negation.cue}
    plain |= {n for n, spelling in enumerate(document.spellings) if not any(map(str.isalpha, spelling))}
    named = any(n not in plain for part in document.parts if part.role == "title" for n in part.span)
    plain |= {n for each in things for n in each.span}
    found = (
        each.target
        for each in things
        if (each.part.role in ("title", "kicker") or each.part.twin or not named)
        and (not each.weak or _is_forbidden(document, each, plain))
    )
    return list(dict.fromkeys(found))


def _is_forbidden(document: Document, mention: Mention, plain: set[int]) -> bool:
    """Whether it is the very object of a negation: "no dogs", but not "no dog fouling" or "do not feed the dogs"."""
    sentence = set(_sentence(document, mention))
    last = mention.span[-1]
    runs_on = document.gaps[last] is Gap.SPACE and last + 1 in sentence and last + 1 not in plain
    # English sets one noun before another, where other languages join them or put the main one first.
    if runs_on and document.language == "en":
        return False
    for negation in document.negations:
        if negation.cue.start not in sentence:
            continue
        if negation.cue.start <= mention.span.start:
            between = range(negation.cue.stop, mention.span.start)
        elif negation.kind == "verdict":
            between = range(min(sentence), mention.span.start)
        else:
            between = range(min(sentence), negation.whole.stop)
        if plain.issuperset(between):
            return True
    return False


def _sentence(document: Document, mention: Mention) -> Iterator[int]:
    start = mention.span.start
    while start > mention.part.span.start and document.gaps[start - 1] is not Gap.STOP:
        start -= 1
    for index in range(start, mention.part.span.stop):
        yield index
        if index >= mention.span[-1] and document.gaps[index] is Gap.STOP:
            break
