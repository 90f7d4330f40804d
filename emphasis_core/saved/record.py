"""A design and its draft as plain JSON values, and back. Design files and the browser's storage hold these."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from emphasis_core.emphasis.selection import check_top
from emphasis_core.errors import EmphasisError, unknown_name
from emphasis_core.poster.art.pictures import pictures
from emphasis_core.poster.design import FILES, Design
from emphasis_core.reading.document import KEEPS, PART_SIZES, PURPOSES, ROLES, TONES
from emphasis_core.reading.reader import Reading
from emphasis_core.saved.archive import file_settings, reporting_damage
from emphasis_core.saved.decisions import BY_WORD
from emphasis_core.saved.draft import Draft
from emphasis_core.saved.matching import words_of
from emphasis_core.saved.migrations import FORMAT, VERSION, current
from emphasis_core.saved.places import Places
from emphasis_core.saved.resolved import LOOK, Resolved, Subjects, basis_of

T = TypeVar("T")
DRAFT_FIELDS = ("text", "scorer", "top", "purpose", "marks", *BY_WORD)
_LANGUAGES = re.compile(r"[a-z]{2,3}( [a-z]{2,3}){0,30}")


@dataclass(frozen=True)
class Saved:
    design: Design
    """As the user chose it, with each "auto"."""
    draft: Draft | None
    """The text that the design was saved with, if there was one."""


def to_record(design: Design, draft: Draft | None = None) -> dict[str, Any]:
    """Everything but the photos, the logos and the font."""
    settings = {name: value for name, value in vars(design).items() if name not in FILES}
    record = {"format": FORMAT, "version": VERSION, "design": settings, "draft": None}
    if draft is None:
        return record
    places, decided = _places(draft), {name: getattr(draft, name) for name in DRAFT_FIELDS}
    decided |= {name: places.stretches(decided[name]) for name in BY_WORD if name != "splits"}
    decided["splits"] = [[places.start(index), split] for index, split in sorted(draft.splits.items())]
    return record | {"draft": decided, "resolved": _resolved_record(draft, design, places)}


def from_record(stored: Any, files: Mapping[str, bytes] | None = None) -> Saved:
    """Reads every version. `files` is as `files_of` gives it."""
    with reporting_damage():
        record = current(stored)
        design = Design(**record["design"], **file_settings(files or {}))
        if not record.get("draft"):
            return Saved(design, None)
        draft = Draft(text="")
        for name in DRAFT_FIELDS:
            draft = with_decision(draft, name, record["draft"][name])
        return Saved(design, with_resolved(draft, design, record.get("resolved") or {}))


def with_decision(draft: Draft, name: str, stored: Any) -> Draft:
    """The draft with one field of a record's `draft`."""
    if name == "splits":
        places = _places(draft)
        stored = {places.word_at(offset): split for offset, split in stored}
    elif name in BY_WORD:
        stored = _places(draft).by_word(stored)
    return checked(replace(draft, **{name: stored}))


def checked(draft: Draft) -> Draft:
    """Refuse decisions that do not fit the text."""
    for text in (draft.text, draft.scorer):
        _typed(text, str)
    for switch in (draft.marks, *draft.choices.values(), *draft.splits.values(), *draft.kept.values()):
        _typed(switch, bool)
    check_top(draft.top)
    indices = {index for name in BY_WORD for index in getattr(draft, name)}
    count = len(words_of(draft.text)) if indices else 0
    if stray := [index for index in indices if index not in range(count)]:
        raise EmphasisError(f"There is no word number {stray[0]}, since the text has {count}.")
    for role in draft.roles.values():
        _one_of("role", role, ROLES)
    if draft.purpose is not None:
        _one_of("purpose", draft.purpose, PURPOSES)
    if not all(PART_SIZES[0] <= size <= PART_SIZES[1] for size in draft.sizes.values()):
        raise EmphasisError(f"A part's size is a number from {PART_SIZES[0]} to {PART_SIZES[1]}.")
    return draft


def _places(draft: Draft) -> Places:
    return Places(words_of(draft.text))


def _resolved_record(draft: Draft, design: Design, places: Places) -> dict[str, Any]:
    """What was resolved and still holds. It will be read back as resting on this very draft and design."""
    resolved, basis = draft.resolved or Resolved(), basis_of(draft, design)

    def holds(result: str, overlaid: str = "text") -> bool:
        return resolved.holds(result, basis) and resolved.basis[overlaid] == basis[overlaid]

    record: dict[str, Any] = {}
    if (reading := resolved.reading) and holds("reading"):
        record["reading"] = _reading_record(reading, places)
    if (subjects := resolved.subjects) and holds("subjects") and holds("items"):
        items = {str(places.start(start)): name for start, name in subjects.items.items()}
        record["subjects"] = vars(subjects) | {"motifs": list(subjects.motifs), "items": items}
    if resolved.emphasized is not None and holds("emphasized", "choices"):
        record["emphasized"] = [each[:2] for each in places.stretches(dict.fromkeys(resolved.emphasized, True))]
    return record | {name: value for name, value in resolved.look.items() if holds(name, name)}


def _reading_record(reading: Reading, places: Places) -> dict[str, Any]:
    keeps = reading.keeps or ("needed",) * len(reading.parts)
    parts = [
        {"start": places.start(start), "role": role, "keep": keep, "twin": start in reading.twins}
        for (start, role), keep in zip(reading.parts, keeps, strict=True)
    ]
    return {"parts": parts, "purpose": reading.purpose, "tone": reading.tone, "languages": list(reading.languages)}


def with_resolved(draft: Draft, design: Design, record: Mapping[str, Any]) -> Draft:
    """The draft with a record's `resolved`."""
    if not record:
        return draft
    places, emphasized = _places(draft), None
    reading = _reading(places, record["reading"]) if "reading" in record else None
    subjects = _subjects(places, record["subjects"]) if "subjects" in record else None
    if "emphasized" in record:
        emphasized = tuple(places.by_word((start, end, True) for start, end in record["emphasized"]))
    held = Design(**{name: record[name] for name in LOOK if name in record})
    look = {name: getattr(held, name) for name in LOOK if name in record}
    basis = basis_of(draft, design)
    resolved = Resolved(reading=reading, subjects=subjects, emphasized=emphasized, look=look, basis=basis)
    return replace(draft, resolved=resolved)


def _reading(places: Places, record: Mapping[str, Any]) -> Reading:
    parts = tuple((places.word_at(part["start"]), _one_of("role", part["role"], ROLES)) for part in record["parts"])
    starts = [start for start, _ in parts]
    languages = tuple(_typed(record["languages"], list))
    if starts[:1] != [0] or starts != sorted(set(starts)) or not _LANGUAGES.fullmatch(" ".join(languages)):
        raise ValueError(record)
    purpose, tone = _one_of("purpose", record["purpose"], PURPOSES), _one_of("tone", record["tone"], TONES)
    keeps = tuple(_one_of("keep", part["keep"], KEEPS) for part in record["parts"])
    twins = tuple(start for start, part in zip(starts, record["parts"], strict=True) if _typed(part["twin"], bool))
    rated = keeps if set(keeps) != {"needed"} else ()
    return Reading(parts=parts, purpose=purpose, tone=tone, languages=languages, keeps=rated, twins=twins)


def _subjects(places: Places, record: Mapping[str, Any]) -> Subjects:
    items = {places.word_at(int(start)): _picture(name) for start, name in record["items"].items()}
    picture = None if record["picture"] is None else _picture(record["picture"])
    motifs = tuple(map(_picture, _typed(record["motifs"], list)))
    scene = None if record["scene"] is None else Design(style=_typed(record["scene"], str)).style
    return Subjects(picture=picture, motifs=motifs, scene=scene, items=items)


def _picture(name: object) -> str:
    if name not in pictures():
        raise ValueError(name)
    return str(name)


def _one_of(kind: str, name: Any, names: tuple[T, ...]) -> T:
    if name not in names:
        raise unknown_name(kind, name, map(str, names))
    return names[names.index(name)]


def _typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(value)
    return value
