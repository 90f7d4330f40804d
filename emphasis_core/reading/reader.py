"""The one place where a text is read."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from emphasis_core.reading.document import PURPOSES, TONES, Document, Purpose, Role, Tone
from emphasis_core.reading.guarantees import Known, divide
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


def read(
    text: str,
    *,
    marks: bool = True,
    details_from: int | None = None,
    language: str | None = None,
    saved: Reading | None = None,
) -> Document:
    """With `marks` off, stars, tildes and hashes are text like any other.

    `details_from` is the character offset from which the text is known to hold no title. A part starts there.
    `language` is the code of the text's language, where that is known. A `saved` reading of this text takes the place
    of the model's. Recent readings are remembered.
    """
    check_text(text)
    return _read(text, bool(marks), details_from, language, saved)


@lru_cache(maxsize=256)
def _read(text: str, marks: bool, details_from: int | None, language: str | None, saved: Reading | None) -> Document:
    return read_with(shipped_model(), text, marks=marks, details_from=details_from, language=language, saved=saved)


def read_with(
    model: ReaderModel,
    text: str,
    *,
    marks: bool = True,
    details_from: int | None = None,
    language: str | None = None,
    saved: Reading | None = None,
) -> Document:
    plain = plain_text(text, marks=marks)
    guess = model.guess(plain.text, plain.words)
    scores = dict(zip(model.languages, guess.language.tolist(), strict=True))
    languages = saved.languages if saved else find_languages(plain.words, scores)
    languages = (language or languages[0], *languages[1:])
    purpose = saved.purpose if saved else PURPOSES[guess.purpose.argmax()]
    known = apply_rules(plain, languages, purpose, details_from)
    if saved:
        starts = [(bisect_left(plain.indices, start), role) for start, role in saved.parts]
    else:
        starts = divide(known, guess.roles, guess.starts, model.transitions)
    lexicons = [lexicon_of(each) for each in languages]
    in_facts = {index for fact in known.facts for index in fact.span}
    phrases = list(known.facts)
    for (start, _), (end, _) in zip(starts, [*starts[1:], (len(plain.words), None)], strict=True):
        phrases += find_names(plain.text, plain.words, lexicons[0], [n for n in range(start, end) if n not in in_facts])
    inside = {index for phrase in phrases for index in phrase.span[:-1]}
    gaps = {plain.indices[n]: gap for n, gap in enumerate(known.gaps) if n not in inside}
    forms = [bare(spelling) for spelling in plain.marks.spellings]
    typed = plain.typed_span
    document = Document(
        text=text,
        words=plain.typed,
        parts=(),
        purpose=purpose,
        tone=saved.tone if saved else TONES[guess.tone.argmax()],
        language=languages[0],
        other_languages=languages[1:],
        gaps=tuple(gaps.get(index, Gap.SPACE) for index in range(len(forms) - 1)) + (Gap.LINE,),
        phrases=tuple(Phrase(each.kind, typed(each.span)) for each in sorted(phrases, key=lambda p: p.span.start)),
        negations=tuple(
            replace(each, cue=typed(each.cue), whole=typed(each.whole), scope=typed(each.scope))
            for each in known.negations
        ),
        spellings=plain.marks.spellings,
        marked=plain.marks.marked,
        struck=plain.marks.struck,
        function_words=frozenset(n for n, form in enumerate(forms) if any(e.is_function(form) for e in lexicons)),
        leaning=frozenset(
            n
            for n, form in enumerate(forms)
            if any(form in each.leaning for each in lexicons) or plain.marks.spellings[n] in ("&", "+")
        ),
        embedding=tuple(guess.embedding.tolist()),
    )
    parts = saved.parts if saved else [(plain.opening(start), role) for start, role in starts]
    return with_pictures(with_parts(document, parts))


def apply_rules(plain: PlainText, languages: Sequence[str], purpose: Purpose, details_from: int | None = None) -> Known:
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
        gaps=gaps,
        facts=facts,
        negations=sorted(negations, key=lambda negation: negation.cue.start),
        marks=plain.own_marks(),
        first_detail=next(details, None) or None,
    )


def _without_bullets(plain: PlainText, facts: list[Phrase], purpose: Purpose) -> list[Phrase]:
    """Arrows are bullets where all of them open lines and point right, unless the text gives directions."""
    arrows = [fact.span.start for fact in facts if fact.kind == "arrow"]
    firsts = {line.start for line in lines_of(plain.text, plain.words) if len(line) > 1}
    bullets = len(arrows) > 1 and all(n in firsts and plain.words[n].text == "→" for n in arrows)
    return [fact for fact in facts if fact.kind != "arrow"] if bullets and purpose != "notice" else facts
