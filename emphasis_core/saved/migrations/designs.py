"""The steps from each version of a design's record to the next."""

from bisect import bisect_right
from collections.abc import Mapping
from typing import Any

from emphasis_core.errors import EmphasisError
from emphasis_core.reading.document import KEEPS, Document, Part
from emphasis_core.reading.reader import read
from emphasis_core.saved.migrations.words import released_words
from emphasis_core.saved.places import Places

Record = dict[str, Any]
COARSE_ROLES = {"headline": "title", "details": "body", "attribution": "credit", "small-print": "note"}
"""The only roles of version 1, which version 2 took too."""
_BY_WORD = ("choices", "roles", "sizes")


def to_version_2(record: Record) -> Record:
    """Version 1 had no marks, pictures, pairings or low ink, so a style that it names keeps its look without them."""
    design, draft = record["design"], record.get("draft")
    if str(design.get("style", "auto")).strip().lower() != "auto":
        design = {"picture": "none", "pairing": "usual", "ink": "full"} | design
    if draft:
        draft = {"purpose": None, "sizes": {}, "marks": False} | draft
        old, new = (Places(released_words(draft["text"], version)) for version in (1, 2))
        draft |= {name: new.by_word(map(tuple, old.stretches(_indexed(draft[name])))) for name in _BY_WORD}
    return record | {"design": design, "draft": draft}


def to_version_3(record: Record) -> Record:
    """Version 2 counted words where version 3 counts characters. It printed every word, on one page."""
    record = record | {"design": {"keep": "all", "pages": 1} | record["design"]}
    if not (draft := record.get("draft")):
        return record
    places, resolved = Places(released_words(draft["text"], 2)), dict(record.get("resolved") or {})
    if reading := resolved.get("reading"):
        parts = [{"start": places.start(part["start"]), "role": part["role"]} for part in reading["parts"]]
        resolved["reading"] = reading | {"parts": _rated(parts, draft)}
    if subjects := resolved.get("subjects"):
        items = {str(places.start(index)): name for index, name in _indexed(subjects["items"]).items()}
        # It had no scenes. Its style stays, and today's scene is among the other looks.
        today = _read_today(draft)
        resolved["subjects"] = subjects | {"items": items, "scene": today and today.scene}
    if "emphasized" in resolved:
        resolved["emphasized"] = [each[:2] for each in places.stretches(dict.fromkeys(resolved["emphasized"], True))]
    decided = {name: _indexed(draft[name]) for name in _BY_WORD}
    decided["choices"] = {index: bool(on) for index, on in decided["choices"].items()}
    guessed = _guessed_roles(draft, places, resolved.get("reading")) if decided["roles"] else {}
    decided["roles"] = _todays_roles(decided["roles"], guessed)
    stretches = {name: places.stretches(values) for name, values in decided.items()}
    splits = [[places.start(index), True] for index in _kept_apart(decided["roles"], guessed)] if reading else []
    return record | {"draft": draft | stretches | {"kept": [], "splits": splits}, "resolved": resolved}


def _indexed(values: Mapping[Any, Any]) -> dict[int, Any]:
    return {int(index): value for index, value in values.items()}


def _read_today(draft: Record) -> Document | None:
    try:
        return read(draft["text"], marks=draft["marks"])
    except EmphasisError:
        return None


def _todays_parts(draft: Record) -> tuple[Part, ...]:
    return document.parts if (document := _read_today(draft)) else ()


def _rated(parts: list[Record], draft: Record) -> list[Record]:
    """Version 2 did not rate its parts. Each is needed as much as the most needed of today's parts that it touches."""
    today, ends = _todays_parts(draft), [*(part["start"] for part in parts[1:]), len(draft["text"])]
    return [
        part | {"keep": min(keeps, key=KEEPS.index, default="needed"), "twin": False}
        for part, end in zip(parts, ends, strict=False)
        for keeps in [[each.keep for each in today if each.start < end and part["start"] < each.end]]
    ]


def _guessed_roles(draft: Record, places: Places, reading: Record | None) -> dict[int, str]:
    """Each word's role before the user's corrections: as it was stored, or else as the reader finds it."""
    if reading:
        parts = [(part["start"], part["role"]) for part in reading["parts"]]
    elif not (parts := [(part.start, part.role) for part in _todays_parts(draft)]):
        return {}
    starts = [start for start, _ in parts]
    return {index: parts[max(0, bisect_right(starts, word.start) - 1)][1] for index, word in enumerate(places.words)}


def _todays_roles(chosen: Mapping[int, str], guessed: Mapping[int, str]) -> dict[int, str]:
    roles = {index: COARSE_ROLES.get(role, role) for index, role in chosen.items()}
    for index, role in chosen.items():
        # "details" said nothing against a finer role that is one of the details.
        if role == "details" and guessed.get(index, "body") not in COARSE_ROLES.values():
            roles[index] = guessed[index]
    if "title" in roles.values():
        # A chosen title stood beside the guessed one, which today it would replace.
        return {index: role for index, role in guessed.items() if role == "title"} | roles
    return roles


def _kept_apart(chosen: Mapping[int, str], guessed: Mapping[int, str]) -> list[int]:
    """Where a correction gave two neighbouring parts one role. They stayed two, and today would become one."""
    roles = {**guessed, **chosen}
    return [n for n in guessed if n and guessed[n - 1] != guessed[n] and roles[n - 1] == roles[n]]
