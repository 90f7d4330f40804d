"""A text with fields is read once, with stand-ins for them, so that each field is read as what it stands for.

The stand-ins are typical cells of their columns, in which nothing can be taken for a mark. A few sets are tried,
and the reading that agrees with most others is kept. A column of people's names gets a name that is nothing else.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import median

import regex

from emphasis_core.analysis import score_document
from emphasis_core.bulk.fields import NUMBER, Field, column_key, field_names, find_fields, with_values
from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.poster.design import AUTO, Design
from emphasis_core.poster.sizes import Size
from emphasis_core.reading.document import Document
from emphasis_core.reading.reader import read
from emphasis_core.reading.sentences import Gap, split_at
from emphasis_core.reading.words import MAX_CHARACTERS, Word, split_words
from emphasis_core.saved.decisions import BY_WORD
from emphasis_core.saved.draft import Draft
from emphasis_core.saved.finishing import restore
from emphasis_core.scorers import Scorer

_TRIED, _LOOKED_AT, _LONGEST = 5, 200, 120
_FIRST_NAME, _LAST_NAME, _ANY_WORD = "Amelia", "Okafor", "Text"
_WHO = "pupil|student|child|guest|recipient|winner|attendee|participant|member|employee|volunteer|person|customer"
_WHO += "|awardee|graduate|learner|player|runner|delegate|speaker|visitor|holder|owner|client|patient"
_FIRST = regex.compile(r"(?:first|given|fore|christian)names?|first|vorname|prénom|voornaam")
_LAST = regex.compile(r"(?:last|family|sur)name|last|nachname|apellidos?|cognome|achternaam")
_PERSON = regex.compile(rf"(?:full|(?:{_WHO})(?:['’]s)?)?name|{_WHO}|nom|nombre|nome|naam|navn|namn")
_STREET = regex.compile(
    r"(?:street|address|addr|road|strasse|adresse|rue|calle|dirección|indirizzo|straat|adres)(?:line)?\d?|streetaddress"
)
_POSTAL = regex.compile(r"post(?:al)?code|zip(?:code)?|city|town|plz|ort|codepostal|ville|ciudad|cap|woonplaats")
_DATED = regex.compile(r"date|time|price|rent|event")
_LIKE_A_NAME = regex.compile(r"\p{Lu}[\p{L}'’.-]*(?: [\p{L}'’.-]+){0,3}")
_MARK = regex.compile(r"[^\p{L}\p{M}\p{N}\p{Sc}.,:;'’/%()+@!?&–-]+|(?<=[.:;&-])[.:;-]+|&(?=\w+;)")
_OPENING_MARK = regex.compile(r"^(?:[\s.,:;+–-]+|\w{1,2}[.)] (?=\p{L}))+")
_ALWAYS_STRESSED = ("title", "name", "price")
_AMOUNT = regex.compile(r"\p{Sc} ?\d+(?:[.,]\d+)*|\d+(?:[.,]\d+)* ?\p{Sc}")
_LARGEST_BADGE_MM, _LONGEST_BADGE = 110, 130
_FEW_WORDS, _FEW_LETTERS = 3, 12


@dataclass(frozen=True)
class Sample:
    """The text with a stand-in in place of each field."""

    text: str
    fields: tuple[Field, ...]
    """At their places in this text."""

    def words_of(self, field: Field, words: Sequence[Word]) -> range:
        inside = [n for n, word in enumerate(words) if word.start < field.end and field.start < word.end]
        return range(inside[0], inside[-1] + 1) if inside else range(0)


def read_once(draft: Draft, columns: Mapping[str, Sequence[str]], scorer: Scorer) -> tuple[Emphasis, Sample]:
    """`columns` has each field's values. Each field ends up whole in one part, and wholly emphasised or not at all."""

    def emphasis_of(each: Draft) -> Emphasis:
        return restore(each, Design(), lambda document: score_document(document, scorer))[0]

    if not find_fields(draft.text):
        return emphasis_of(draft), Sample(draft.text, ())
    postal = is_address(draft)
    people = {name: person for name, values in columns.items() if (person := _person(name, values))}
    sample = _most_typical(
        draft, {name: [people[name]] if name in people else _typical(values) for name, values in columns.items()}
    )
    document = read(sample.text, marks=draft.marks)
    spans = [
        (field, span) for field in sample.fields if field.name and (span := sample.words_of(field, document.words))
    ]
    draft = _carried_over(draft, sample, document.words)
    names = [span for field, span in spans if field.name in people]
    if postal:
        draft = _as_address(draft, document)
    draft = replace(
        draft,
        roles={**_as_names(document, names, draft), **draft.roles},
        splits={
            **draft.splits,
            **{n: False for _, span in spans for n in span[1:] if document.part_spans[n].start == n},
        },
        kept={**{n: True for _, span in spans for n in span}, **draft.kept},
    )
    first = emphasis_of(draft)
    choices = {n: _is_stressed(first, field, span, draft) for field, span in spans for n in span}
    selected = {n for n in range(len(first.words)) if choices.get(n, n in first.selected)}
    return replace(first, selected=tuple(sorted(selected))), sample


def style_for(draft: Draft, document: Document, size: Size) -> str:
    """The columns' names say what no reading of one row can: that it is an address, or a name badge."""
    if is_address(draft):
        return "address"
    lines = (line for line in draft.text.splitlines() if not with_values(line, defaultdict(str)).strip("#* "))
    named = any(names and all(_person(name, ()) for name in names) for names in map(field_names, lines))
    small = size.paper_mm is not None and min(size.paper_mm) < _LARGEST_BADGE_MM
    plain = document.piece is None and document.purpose != "certificate" and not document.amounts
    return "badge" if named and small and plain and len(document.printed) < _LONGEST_BADGE else AUTO


def is_address(draft: Draft) -> bool:
    """Whether the text is a postal address: a field on every line, with a street and a town or a postcode."""
    keys, lines = [*map(column_key, field_names(draft.text))], filter(str.strip, draft.text.splitlines())
    postal = (
        any(map(_STREET.fullmatch, keys)) and any(map(_POSTAL.fullmatch, keys)) and not any(map(_DATED.search, keys))
    )
    return postal and all(map(field_names, lines)) and not (draft.roles or draft.purpose)


def _as_address(draft: Draft, document: Document) -> Draft:
    """Its first line is the name, and each other line stands plainly, whatever its figures look like."""
    lines = [*split_at(document.gaps, Gap.LINE, range(len(document.words)))]
    roles = {n: "body" if line.start else "title" for line in lines for n in line}
    splits = {n: n == line.start for line in lines for n in line if n}
    return replace(
        draft, roles=roles, splits=splits, choices={n: role == "title" for n, role in roles.items()}, purpose="notice"
    )


def _person(name: str, values: Sequence[str]) -> str | None:
    key, seen = column_key(name), [*filter(None, values[:_LOOKED_AT])]
    if 2 * sum(any(map(str.isdigit, value)) for value in seen) > len(seen):
        return None
    if _FIRST.fullmatch(key) or _LAST.fullmatch(key):
        return _FIRST_NAME if _FIRST.fullmatch(key) else _LAST_NAME
    return f"{_FIRST_NAME} {_LAST_NAME}" if _PERSON.fullmatch(key) else None


def _typical(values: Sequence[str]) -> list[str]:
    """A few of a column's values, those of the most usual length first."""
    plain = [*filter(None, map(_without_marks, dict.fromkeys(values[:_LOOKED_AT])))] or [_ANY_WORD]
    usual = median(map(len, plain))
    return sorted(plain, key=lambda value: abs(len(value) - usual))[:_TRIED]


def _without_marks(value: str) -> str:
    """Of amounts, at most one stays, and that alone, so that none is taken for a former price and struck."""
    if amount := _AMOUNT.search(value[:_LONGEST]):
        value = amount[0] if sum(map(str.isalpha, value)) <= _FEW_LETTERS else _AMOUNT.sub("", value[:_LONGEST])
    plain = _OPENING_MARK.sub("", " ".join(_MARK.sub(" ", value[:_LONGEST]).split()))
    return plain if any(map(str.isalnum, plain)) else ""


def _most_typical(draft: Draft, choices: Mapping[str, Sequence[str]]) -> Sample:
    """Capitalised words are first tried as a person's name, which they are if the reader then takes them for one."""
    for name, values in choices.items():
        if all(map(_LIKE_A_NAME.fullmatch, values)):
            trial = _sample(draft.text, {**_nth(choices, 0), name: f"{_FIRST_NAME} {_LAST_NAME}"})
            if (name, "name") in _reading(trial, draft):
                choices = {**choices, name: [f"{_FIRST_NAME} {_LAST_NAME}"]}
    samples = [_sample(draft.text, _nth(choices, n)) for n in range(max(map(len, choices.values()), default=1))]
    readings = [_reading(sample, draft) for sample in samples]
    votes = Counter(verdict for reading in readings for verdict in reading)
    return max(zip(samples, readings, strict=True), key=lambda pair: sum(votes[verdict] for verdict in pair[1]))[0]


def _nth(choices: Mapping[str, Sequence[str]], n: int) -> dict[str, str]:
    return {name: values[n % len(values)] for name, values in choices.items()}


def _reading(sample: Sample, draft: Draft) -> list[tuple[str, str]]:
    """The purpose, and each field's name with its roles."""
    document = read(sample.text, marks=draft.marks)
    spans = ((field.name, sample.words_of(field, document.words)) for field in sample.fields if field.name)
    return [
        ("", document.purpose),
        *((name, " ".join(dict.fromkeys(document.roles[n] for n in span))) for name, span in spans),
    ]


def _sample(text: str, values: Mapping[str, str]) -> Sample:
    result, fields, reached = "", [], 0
    for field in find_fields(text):
        result += text[reached : field.start]
        value = values[field.name] if field.name else text[field.start]
        # No stand-in may push the text over its limit.
        room = MAX_CHARACTERS - len(result) - len(text) + field.end
        value = value[:room].strip()
        fields.append(Field(field.name, len(result), len(result) + len(value)))
        result, reached = result + value, field.end
    return Sample(result + text[reached:], tuple(fields))


def _carried_over(draft: Draft, sample: Sample, words: Sequence[Word]) -> Draft:
    """The sample's draft, with what the user decided about the words that its own words stand for."""
    pairs = list(zip(find_fields(draft.text), sample.fields, strict=True))

    def moved(offset: int, *, end: bool) -> int:
        for typed, stand_in in reversed(pairs):
            if offset >= typed.end:
                return offset - typed.end + stand_in.end
            if offset > typed.start:
                return stand_in.end if end else stand_in.start
        return offset

    typed, decisions = split_words(draft.text), {}
    for name in BY_WORD:
        decisions[name] = {
            n: value
            for index, value in getattr(draft, name).items()
            for place in [Field("", moved(typed[index].start, end=False), moved(typed[index].end, end=True))]
            for n in sample.words_of(place, words)[: 1 if name == "splits" else None]
        }
    return replace(draft, text=sample.text, resolved=None, lost=(), **decisions)  # type: ignore[arg-type]


def _as_names(document: Document, spans: Sequence[range], draft: Draft) -> dict[int, str]:
    """A person who has a line alone is the one whom the piece is for, unless the reader has found such a name.

    That line may stay the title, but not a certificate's.
    """
    people = {n for span in spans for n in span}
    lines = split_at(document.gaps, Gap.LINE, range(len(document.words)))
    line = next((line for line in lines if document.shown(line) and people.issuperset(document.shown(line))), range(0))
    titles = {n for n, role in enumerate(document.roles) if role == "title" and document.spellings[n]}
    stays = titles.issubset(line) and (draft.purpose or document.purpose) != "certificate"
    return {} if stays or "name" in (*document.roles, *draft.roles.values()) else dict.fromkeys(line, "name")


def _is_stressed(emphasis: Emphasis, field: Field, span: range, draft: Draft) -> bool:
    """A long value is not set in bold for the sake of one word of its stand-in."""
    chosen = [n in emphasis.selected for n in emphasis.document.shown(span)]
    if decided := [draft.choices[n] for n in span if n in draft.choices]:
        return any(decided)
    if field.name == NUMBER and draft.top is None and emphasis.roles[span.start] != "title":
        # It is what tells one ticket from the next.
        return True
    return any(chosen) and (all(chosen) or len(chosen) <= _FEW_WORDS or emphasis.roles[span.start] in _ALWAYS_STRESSED)
