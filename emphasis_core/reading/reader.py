"""The one place where a text is read."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, pairwise

import numpy as np
import regex

from emphasis_core.reading.constraints import divide
from emphasis_core.reading.decoding import Scores
from emphasis_core.reading.document import TONES, Document, Keep, Purpose, Role, Tone
from emphasis_core.reading.evidence import Evidence, find_evidence
from emphasis_core.reading.keeping import with_keeps
from emphasis_core.reading.language import find_languages
from emphasis_core.reading.lexicon import bare, lexicon_of
from emphasis_core.reading.model import ReaderModel, shipped_model
from emphasis_core.reading.phrases import Phrase, find_names
from emphasis_core.reading.plain import PlainText, plain_text
from emphasis_core.reading.purposes import likeliest, with_evidence
from emphasis_core.reading.sentences import Gap
from emphasis_core.reading.structure import divided
from emphasis_core.reading.subjects import safety_class, with_pictures
from emphasis_core.reading.tree import with_blocks
from emphasis_core.reading.twins import with_twins
from emphasis_core.reading.words import check_text


@dataclass(frozen=True, kw_only=True)
class Reading:
    """What the model decided about a text. Rules make the rest of the Document from it, apart from its pictures."""

    parts: tuple[tuple[int, Role], ...]
    """The index of each part's first word, with its role."""
    purpose: Purpose
    tone: Tone
    languages: tuple[str, ...]
    keeps: tuple[Keep, ...] = ()
    """For each part. Without any, all are needed."""
    twins: tuple[int, ...] = ()
    """The first word of each part that repeats another in a second language."""

    @staticmethod
    def of(document: Document) -> "Reading":
        keeps = tuple(part.keep for part in document.parts)
        return Reading(
            parts=tuple((part.span.start, part.role) for part in document.parts),
            purpose=document.purpose,
            tone=document.tone,
            languages=(document.language, *document.other_languages),
            keeps=keeps if set(keeps) != {"needed"} else (),
            twins=tuple(part.span.start for part in document.parts if part.twin),
        )


def read(text: str, *, marks: bool = True, details_from: int | None = None, saved: Reading | None = None) -> Document:
    """With `marks` off, Markdown and HTML are text like any other.

    `details_from` is the character offset from which the text is known to hold no title. A part starts there.
    A `saved` reading of this text takes the place of the model's. Recent readings are remembered.
    """
    check_text(text)
    return _read(text, bool(marks), details_from, saved)


@lru_cache(maxsize=256)
def _read(text: str, marks: bool, details_from: int | None, saved: Reading | None) -> Document:
    if not saved:
        return with_pictures(read_with(shipped_model(), text, marks=marks, details_from=details_from))
    evidence = find_evidence(plain_text(text, marks=marks), saved.languages, directs=saved.purpose == "notice")
    return with_pictures(with_blocks(_document(evidence, saved, _read(text, marks, details_from, None).embedding)))


def read_with(model: ReaderModel, text: str, *, marks: bool = True, details_from: int | None = None) -> Document:
    """The Document has no pictures, since their choice needs the shipped model's sentence vectors."""
    plain = plain_text(text, marks=marks)
    guess = model.guess(plain.text, plain.words)
    languages = find_languages(plain.words, dict(zip(model.languages, guess.language.tolist(), strict=True)))
    evidence = find_evidence(plain, languages, directs=likeliest(guess.purpose) == "notice")
    purpose = with_evidence(likeliest(guess.purpose), evidence)
    details = (n for n, index in enumerate(plain.indices) if plain.typed[index].start >= (details_from or 0))
    starts = divide(
        evidence, purpose, guess.roles, guess.starts, model.transitions, first_detail=next(details, 0) or None
    )
    spans = [range(*span) for span in pairwise([*(start for start, _ in starts), len(plain.words)])]
    reading = Reading(
        parts=tuple((plain.opening(start), role) for start, role in starts),
        purpose=purpose,
        tone=TONES[guess.tone.argmax()],
        languages=languages,
        twins=tuple(plain.opening(span.start) for span in spans if guess.twin[span.start : span.stop].mean() > 0),
    )
    document = with_twins(_document(evidence, reading, tuple(guess.embedding.tolist())))
    document = with_keeps(document, _chances(guess.keep, plain), _chances(guess.roles, plain))
    return with_blocks(replace(document, purpose="notice") if safety_class(document) else document)


def _chances(scores: Scores, plain: PlainText) -> Scores:
    """For each typed word. One that is only a mark has the chances of the next."""
    odds = np.exp(scores - scores.max(1, keepdims=True))
    rows = np.searchsorted(plain.indices, range(len(plain.typed))).clip(max=len(odds) - 1)
    return (odds / odds.sum(1, keepdims=True))[rows]


def _document(evidence: Evidence, reading: Reading, embedding: tuple[float, ...]) -> Document:
    """It has its parts, and no blocks yet."""
    plain, lexicons = evidence.plain, [lexicon_of(language) for language in reading.languages]
    marks, typed, count = plain.marks, plain.typed_span, len(plain.typed)
    phrases = list(evidence.facts)
    starts = [bisect_left(plain.indices, start) for start, _ in reading.parts]
    for start, end in pairwise([*starts, len(plain.words)]):
        free = [n for n in range(start, end) if n not in evidence.fact_at]
        phrases += find_names(plain.text, plain.words, lexicons[0], free)
    inside = {index for phrase in phrases for index in phrase.span[:-1]}
    gaps = {
        plain.indices[n]: Gap.SPACE if n in inside and gap < Gap.LINE else gap for n, gap in enumerate(evidence.gaps)
    }
    forms = [bare(spelling) for spelling in marks.spellings]
    leaning = {"&", "+"}.union(*(each.leaning for each in lexicons))
    openings = [plain.opening(sentence.start) for sentence in evidence.sentences]
    document = Document(
        text=plain.source,
        words=plain.typed,
        parts=(),
        purpose=reading.purpose,
        tone=reading.tone,
        language=reading.languages[0],
        other_languages=reading.languages[1:],
        # A word that is only a mark has the gap of the word before it.
        gaps=tuple(accumulate(range(count), lambda before, n: gaps.get(n, before), initial=Gap.LINE))[1:],
        sentences=tuple(range(*span) for span in pairwise([*openings, count])),
        phrases=tuple(Phrase(each.kind, typed(each.span)) for each in sorted(phrases, key=lambda p: p.span.start)),
        amounts=tuple(replace(each, span=typed(each.span)) for each in evidence.amounts),
        guards=tuple(
            replace(
                each, cue=typed(each.cue), whole=typed(each.whole), scope=typed(each.scope), claim=typed(each.claim)
            )
            for each in evidence.guards
        ),
        grids=marks.grids,
        spellings=marks.spellings,
        spaces=marks.spaces,
        links=_links(plain, phrases),
        ruled=marks.ruled,
        marked=marks.marked,
        struck=marks.struck,
        function_words=frozenset(n for n, form in enumerate(forms) if any(e.is_function(form) for e in lexicons)),
        leaning=frozenset(n for n, form in enumerate(forms) if (form or marks.spellings[n]) in leaning),
        embedding=embedding,
    )
    parts = divided(document, reading.parts).parts
    keeps = reading.keeps or tuple(part.keep for part in parts)
    rated = zip(parts, keeps, strict=True)
    return replace(
        document, parts=tuple(replace(p, keep=keep, twin=p.span.start in reading.twins) for p, keep in rated)
    )


def _links(plain: PlainText, phrases: list[Phrase]) -> tuple[tuple[int, str], ...]:
    typed = {
        plain.indices[each.span.start]: plain.words[each.span.start].text for each in phrases if each.kind == "link"
    }
    addresses = ((index, link_address(link)) for index, link in sorted({**plain.marks.links, **typed}.items()))
    return tuple((index, address) for index, address in addresses if address)


def link_address(word: str) -> str | None:
    """What a click on a link opens. A handle or a hashtag opens nothing."""
    link = regex.sub(r"^[(\[<“\"']+|^(?!https?:)\p{L}+:(?=\S)|[.,;:!?)\]>”\"']+$", "", word, flags=regex.IGNORECASE)
    if regex.match(r"(?i)https?://", link):
        return link
    if not regex.match(r"[\w.+@-]+\.\w\w", link) or link[0] == "@":
        return None
    return f"mailto:{link}" if "@" in link.partition("/")[0] else f"https://{link}"
