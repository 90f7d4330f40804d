"""A title that is said again in a second language, which is of equal rank."""

from dataclasses import replace
from statistics import fmean

import regex

from emphasis_core.reading.document import Document, Part
from emphasis_core.reading.lexicon import bare, lexicon_of
from emphasis_core.reading.sentences import Gap, split_at
from emphasis_core.reading.structure import divided
from emphasis_core.reading.vocabulary import is_english

_LATIN, _OTHER = regex.compile(r"\p{Latin}"), regex.compile(r"[^\p{Latin}\p{Common}\p{Inherited}]")
_FEW_PARTS, _MOST_PARTS = 3, 6
_SIGNS, _FACTUAL = ("prohibition", "warning", "notice"), ("where", "action")
_MAY_BE_TWINS = ("kicker", "subtitle", "body", "note", *_FACTUAL)


def with_twins(document: Document) -> Document:
    """The model rates each part. In a short sign, two scripts are evidence enough, and the twin may come first."""
    document = _with_title_parted(document)
    parts = list(document.parts)
    place = next((n for n, part in enumerate(parts) if part.role == "title"), None)
    for n in () if place is None or len(parts) > _MOST_PARTS else (place - 1, place + 1):
        if 0 <= n < len(parts) and parts[n].role in _MAY_BE_TWINS and place is not None:
            first = parts[min(n, place)]
            parted = document.gaps[first.span[-1]] is not Gap.SPACE
            # Beside a longer text's title, or as a place or a call, only a sign has its translation.
            likely = document.purpose in _SIGNS or (len(parts) <= _FEW_PARTS and parts[n].role not in _FACTUAL)
            guessed = parts[n].twin and parts[n].role not in _FACTUAL
            if guessed or (parted and likely and _differ(document, parts[n], parts[place])):
                parts[n] = replace(parts[n], role="subtitle", twin=True)
    return replace(document, parts=tuple(parts))


def _with_title_parted(document: Document) -> Document:
    """A title of two lines may be one in two languages."""
    title = next((part for part in document.parts if part.role == "title"), None)
    lines = split_at(document.gaps, Gap.LINE, title.span) if title else []
    if not title or len(lines) != 2 or not _differ(document, *(replace(title, span=line) for line in lines)):
        return document
    starts = sorted([*((part.span.start, part.role) for part in document.parts), (lines[1].start, "subtitle")])
    parts = divided(document, starts).parts
    return replace(document, parts=tuple(replace(part, twin=part.twin or part.span == lines[1]) for part in parts))


def _differ(document: Document, one: Part, other: Part) -> bool:
    texts = ["".join(document.spellings[n] for n in part.span) for part in (one, other)]
    scripts = [(bool(_LATIN.search(text)), bool(_OTHER.search(text))) for text in texts]
    if sorted(scripts) == [(False, True), (True, False)]:
        return not any(map(str.isdigit, "".join(texts))) or all(any(map(str.isdigit, text)) for text in texts)
    # Or the small words of only one of them are English, and those of only the other are of the text's language.
    lists = [lexicon_of("en"), lexicon_of(document.language)]
    forms = [{bare(document.spellings[n]) for n in part.span} for part in (one, other)]
    small = [each.leaning | each.function | each.negations | each.verdicts for each in lists]
    own = [[bool(words & (small[n] - small[1 - n])) for n in (0, 1)] for words in forms]
    if sorted(own) == [[False, True], [True, False]]:
        return True
    # Or, on a sign, one is all English words, and the other is about as long and half of other ones.
    known = sorted(fmean(map(is_english, words - {""} or {""})) for words in forms)
    alike = max(map(len, texts)) < 2 * min(map(len, texts)) and not any(map(str.isdigit, "".join(texts)))
    return document.purpose in _SIGNS and alike and known[0] <= 0.5 and known[1] == 1
