"""The one place where a text is read."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from emphasis_core.reading.document import TONES, Document, Purpose, Role, Tone
from emphasis_core.reading.faults import Known
from emphasis_core.reading.guarantees import divide, purpose_of
from emphasis_core.reading.language import find_languages
from emphasis_core.reading.lexicon import bare, lexicon_of
from emphasis_core.reading.model import ReaderModel, shipped_model
from emphasis_core.reading.negation import find_negations
from emphasis_core.reading.phrases import Phrase, find_facts, find_names
from emphasis_core.reading.plain import PlainText, plain_text
from emphasis_core.reading.sentences import Gap, find_gaps, lines_of
from emphasis_core.reading.structure import with_parts
from emphasis_core.reading.subjects import with_pictures
from emphasis_core.reading.words import check_text


@dataclass(frozen=True, kw_only=True)
class Reading:
    """What the model decided about a text. Rules make the rest of the Document from it, apart from its pictures."""

    parts: tuple[tuple[int, Role], ...]
    """The index of each part's first word, with its role."""
    purpose: Purpose
    tone: Tone
    languages: tuple[str, ...]

    @staticmethod
    def of(document: Document) -> "Reading":
        return Reading(
            parts=tuple((part.span.start, part.role) for part in document.parts),
            purpose=document.purpose,
            tone=document.tone,
            languages=(document.language, *document.other_languages),
        )


def read(text: str, *, marks: bool = True, details_from: int | None = None, saved: Reading | None = None) -> Document:
    """With `marks` off, stars, tildes and hashes are text like any other.

    `details_from` is the character offset from which the text is known to hold no title. A part starts there.
    A `saved` reading of this text takes the place of the model's. Recent readings are remembered.
    """
    check_text(text)
    return _read(text, bool(marks), details_from, saved)


@lru_cache(maxsize=256)
def _read(text: str, marks: bool, details_from: int | None, saved: Reading | None) -> Document:
    if not saved:
        return with_pictures(read_with(shipped_model(), text, marks=marks, details_from=details_from))
    plain = plain_text(text, marks=marks)
    known = _apply_rules(plain, saved.languages, saved.purpose, details_from)
    return with_pictures(_document(plain, known, saved, _read(text, marks, details_from, None).embedding))


def read_with(model: ReaderModel, text: str, *, marks: bool = True, details_from: int | None = None) -> Document:
    """The Document has no pictures, since their choice needs the shipped model's sentence vectors."""
    plain = plain_text(text, marks=marks)
    guess = model.guess(plain.text, plain.words)
    languages = find_languages(plain.words, dict(zip(model.languages, guess.language.tolist(), strict=True)))
    purpose = purpose_of(guess.purpose)
    known = _apply_rules(plain, languages, purpose, details_from)
    starts = divide(known, guess.roles, guess.starts, model.transitions)
    parts = tuple((plain.opening(start), role) for start, role in starts)
    reading = Reading(parts=parts, purpose=purpose, tone=TONES[guess.tone.argmax()], languages=languages)
    return _document(plain, known, reading, tuple(guess.embedding.tolist()))


def _document(plain: PlainText, known: Known, reading: Reading, embedding: tuple[float, ...]) -> Document:
    lexicons = [lexicon_of(language) for language in reading.languages]
    in_facts = {index for fact in known.facts for index in fact.span}
    phrases = list(known.facts)
    starts = [bisect_left(plain.indices, start) for start, _ in reading.parts]
    for start, end in pairwise([*starts, len(plain.words)]):
        phrases += find_names(plain.text, plain.words, lexicons[0], [n for n in range(start, end) if n not in in_facts])
    inside = {index for phrase in phrases for index in phrase.span[:-1]}
    gaps = {plain.indices[n]: gap for n, gap in enumerate(known.gaps) if n not in inside}
    spellings, typed = plain.marks.spellings, plain.typed_span
    forms = [bare(spelling) for spelling in spellings]
    leaning = {"&", "+"}.union(*(each.leaning for each in lexicons))
    document = Document(
        text=plain.source,
        words=plain.typed,
        parts=(),
        purpose=reading.purpose,
        tone=reading.tone,
        language=reading.languages[0],
        other_languages=reading.languages[1:],
        gaps=(*(gaps.get(index, Gap.SPACE) for index in range(len(forms) - 1)), Gap.LINE),
        phrases=tuple(Phrase(each.kind, typed(each.span)) for each in sorted(phrases, key=lambda p: p.span.start)),
        negations=tuple(
            replace(each, cue=typed(each.cue), whole=typed(each.whole), scope=typed(each.scope))
            for each in known.negations
        ),
        spellings=spellings,
        marked=plain.marks.marked,
        struck=plain.marks.struck,
        function_words=frozenset(n for n, form in enumerate(forms) if any(e.is_function(form) for e in lexicons)),
        leaning=frozenset(n for n, form in enumerate(forms) if (form or spellings[n]) in leaning),
        embedding=embedding,
    )
    return with_parts(document, reading.parts)


def _apply_rules(plain: PlainText, languages: Sequence[str], purpose: Purpose, details_from: int | None) -> Known:
    """A text in several scripts has a language for each, and each language's negations count."""
    lexicon = lexicon_of(languages[0])
    facts = _without_bullets(plain, find_facts(plain.text, plain.words, lexicon), purpose)
    inside = {index for fact in facts for index in fact.span[:-1]}
    gaps = [Gap.SPACE if n in inside else gap for n, gap in enumerate(find_gaps(plain.text, plain.words, lexicon))]
    exact = {index for fact in facts if fact.kind in ("code", "link") for index in fact.span}
    negations = [
        negation
        for language in languages
        for negation in find_negations(plain.words, gaps, lexicon_of(language))
        if negation.cue.start not in exact
    ]
    details = (n for n, index in enumerate(plain.indices) if plain.typed[index].start >= (details_from or 0))
    return Known(
        words=plain.words,
        lexicon=lexicon,
        gaps=gaps,
        facts=facts,
        negations=sorted(negations, key=lambda negation: negation.cue.start),
        marks=plain.own_marks(),
        purpose=purpose,
        first_detail=next(details, None) or None,
    )


def _without_bullets(plain: PlainText, facts: list[Phrase], purpose: Purpose) -> list[Phrase]:
    """Arrows are bullets where all of them open lines and point right, unless the text gives directions."""
    arrows = [fact.span.start for fact in facts if fact.kind == "arrow"]
    firsts = {line.start for line in lines_of(plain.text, plain.words) if len(line) > 1}
    bullets = len(arrows) > 1 and all(n in firsts and plain.words[n].text == "→" for n in arrows)
    return [fact for fact in facts if fact.kind != "arrow"] if bullets and purpose != "notice" else facts
