"""A design and its draft as plain JSON values, and back. Design files and the browser's storage hold these."""

import re
from bisect import bisect_right
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from emphasis_core.emphasis.selection import check_top
from emphasis_core.errors import EmphasisError, unknown_name
from emphasis_core.poster.art.pictures import pictures
from emphasis_core.poster.design import Design
from emphasis_core.reading.document import LEVELS, PART_SIZES, PURPOSES, ROLES, TONES
from emphasis_core.reading.reader import Reading
from emphasis_core.reading.words import split_words
from emphasis_core.saved.archive import design_fields, index_of, reporting_damage
from emphasis_core.saved.draft import Draft
from emphasis_core.saved.resolved import LOOK, Resolved, Subjects, basis_of

T = TypeVar("T")
_LANGUAGES = re.compile(r"[a-z]{2,3}( [a-z]{2,3}){0,30}")


@dataclass(frozen=True)
class Saved:
    design: Design
    """As the user chose it, with each "auto"."""
    draft: Draft | None
    """The text that the design was saved with, if there was one."""


def to_record(design: Design, draft: Draft | None = None) -> dict[str, Any]:
    """Everything but the photo, the logo and the font."""
    if draft is None:
        return index_of(vars(design))
    chosen = {name: getattr(draft, name) for name in ("text", "scorer", "top", "purpose", "marks")}
    for name in ("choices", "roles", "sizes"):
        chosen[name] = {str(index): value for index, value in sorted(getattr(draft, name).items())}
    return index_of(vars(design)) | {"draft": chosen, "resolved": resolved_record(draft, design)}


def from_record(
    record: Any, *, photo: bytes | None = None, logo: bytes | None = None, font: bytes | None = None
) -> Saved:
    """Reads every version."""
    with reporting_damage():
        design = Design(**design_fields(record), photo=photo, logo=logo, font=font)
        if not (saved := record.get("draft")):
            return Saved(design, None)
        if record["version"] == 1:
            saved = saved | {"purpose": None, "sizes": {}, "marks": False}
        draft = checked(
            Draft(
                text=_typed(saved["text"], str),
                scorer=_typed(saved["scorer"], str),
                top=saved["top"],
                choices={int(index): bool(on) for index, on in saved["choices"].items()},
                roles={int(index): role for index, role in saved["roles"].items()},
                purpose=saved["purpose"],
                sizes={int(index): float(size) for index, size in saved["sizes"].items()},
                marks=_typed(saved["marks"], bool),
            )
        )
        draft = renumbered(draft) if record["version"] == 1 else draft
        return Saved(design, with_resolved(draft, design, record.get("resolved") or {}))


def renumbered(draft: Draft) -> Draft:
    """Version 1 counted "Soup.....4.50" as one word. What was decided about it passes to each of its pieces."""
    starts = [word.start for word in split_words(draft.text, rows=False)]
    former = [bisect_right(starts, word.start) - 1 for word in split_words(draft.text)]

    def moved(decided: Mapping[int, T]) -> dict[int, T]:
        return {index: decided[old] for index, old in enumerate(former) if old in decided}

    return replace(draft, choices=moved(draft.choices), roles=moved(draft.roles), sizes=moved(draft.sizes))


def checked(draft: Draft) -> Draft:
    """Refuse decisions that do not fit the text."""
    check_top(draft.top)
    _check_indices(draft.text, {*draft.choices, *draft.roles, *draft.sizes})
    for role in draft.roles.values():
        _one_of("role", role, (*ROLES, *LEVELS))
    if draft.purpose is not None:
        _one_of("purpose", draft.purpose, PURPOSES)
    if not all(PART_SIZES[0] <= size <= PART_SIZES[1] for size in draft.sizes.values()):
        raise EmphasisError(f"A part's size is a number from {PART_SIZES[0]} to {PART_SIZES[1]}.")
    return draft


def resolved_record(draft: Draft, design: Design) -> dict[str, Any]:
    """What was resolved and still holds. It will be read back as resting on this very draft and design."""
    resolved, basis = draft.resolved or Resolved(), basis_of(draft, design)

    def holds(result: str, *overlaid: str) -> bool:
        return resolved.holds(result, basis) and all(resolved.basis[name] == basis[name] for name in overlaid)

    record: dict[str, Any] = {}
    if (reading := resolved.reading) and holds("reading"):
        parts = [{"start": start, "role": role} for start, role in reading.parts]
        record["reading"] = vars(reading) | {"parts": parts, "languages": list(reading.languages)}
    if (subjects := resolved.subjects) and holds("subjects"):
        items = {str(start): name for start, name in subjects.items.items()}
        record["subjects"] = {"picture": subjects.picture, "motifs": list(subjects.motifs), "items": items}
    if resolved.emphasized is not None and holds("emphasized", "choices"):
        record["emphasized"] = list(resolved.emphasized)
    return record | {name: value for name, value in resolved.look.items() if holds(name, name)}


def with_resolved(draft: Draft, design: Design, record: Mapping[str, Any]) -> Draft:
    """The reverse of `resolved_record`."""
    if not record:
        return draft
    reading = _reading(draft.text, record["reading"]) if "reading" in record else None
    subjects = _subjects(draft.text, record["subjects"]) if "subjects" in record else None
    emphasized = tuple(_typed(index, int) for index in record["emphasized"]) if "emphasized" in record else None
    _check_indices(draft.text, emphasized or ())
    look: dict[str, Any] = {name: _typed(record[name], str) for name in LOOK if name in record}
    Design(**look)
    basis = basis_of(draft, design)
    resolved = Resolved(reading=reading, subjects=subjects, emphasized=emphasized, look=look, basis=basis)
    return replace(draft, resolved=resolved)


def _reading(text: str, record: Mapping[str, Any]) -> Reading:
    parts = tuple((_typed(part["start"], int), _one_of("role", part["role"], ROLES)) for part in record["parts"])
    starts = [start for start, _ in parts]
    _check_indices(text, starts)
    languages = tuple(_typed(record["languages"], list))
    if starts[:1] != [0] or starts != sorted(set(starts)) or not _LANGUAGES.fullmatch(" ".join(languages)):
        raise ValueError(record)
    purpose, tone = _one_of("purpose", record["purpose"], PURPOSES), _one_of("tone", record["tone"], TONES)
    return Reading(parts=parts, purpose=purpose, tone=tone, languages=languages)


def _subjects(text: str, record: Mapping[str, Any]) -> Subjects:
    items = {int(start): _picture(name) for start, name in record["items"].items()}
    _check_indices(text, items)
    picture = None if record["picture"] is None else _picture(record["picture"])
    return Subjects(picture=picture, motifs=tuple(map(_picture, _typed(record["motifs"], list))), items=items)


def _picture(name: object) -> str:
    if name not in pictures():
        raise ValueError(name)
    return str(name)


def _check_indices(text: str, indices: Collection[int]) -> None:
    count = len(split_words(text)) if indices else 0
    if stray := [index for index in indices if index not in range(count)]:
        raise EmphasisError(f"There is no word number {stray[0]}, since the text has {count}.")


def _one_of(kind: str, name: Any, names: tuple[T, ...]) -> T:
    if name not in names:
        raise unknown_name(kind, name, map(str, names))
    return names[names.index(name)]


def _typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(value)
    return value
