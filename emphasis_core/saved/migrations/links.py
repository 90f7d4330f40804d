"""A link of version 1 or 2, which spelt out each setting in the address, as a design's record of that version."""

from collections.abc import Callable, Mapping
from typing import Any

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import Design
from emphasis_core.saved.migrations import FORMAT, current
from emphasis_core.saved.migrations.designs import COARSE_ROLES
from emphasis_core.saved.migrations.words import released_words

Record = dict[str, Any]
_SWITCH = {"0": False, "1": True}
_LOOK = ("style", "palette", "background", "picture", "pairing", "ink")
_SETTINGS: dict[str, Callable[[str], Any]] = dict.fromkeys((*_LOOK, "size", "qr"), str) | {
    "seed": int,
    "per_sheet": int,
    "strength": float,
    "logo_size": float,
    "bleed": _SWITCH.__getitem__,
    "crop_marks": _SWITCH.__getitem__,
    "colors": lambda value: value.split(","),
    "focus": lambda value: [*map(float, value.split(","))],
}
_ROLES = (
    *("title", "kicker", "subtitle", "body", "heading", "item", "label", "value", "when", "where"),
    *("price", "old-price", "action", "credit", "note", *COARSE_ROLES),
)
_DECISIONS = ("top", "on", "off", "purpose", "sizes", "marks", *_ROLES)
_BAD_VALUE = (EmphasisError, ValueError, LookupError, TypeError)


def is_spelt_out(query: Mapping[str, str]) -> bool:
    """A link of version 1 may have no `v`."""
    named = not {"text", "scorer", *_DECISIONS, *_SETTINGS}.isdisjoint(query)
    return query["v"] in ("1", "2") if "v" in query else named


def record_of(query: Mapping[str, str], default_text: str) -> tuple[Record, list[str]]:
    """The record in today's version, and a notice for each value that makes no sense and is left out."""
    version, problems = int(query.get("v", "1")), []
    if "too_long" in query and "text" not in query:
        default_text = ""
        problems.append("The text was too long for a link, so the link holds only its design. Paste the text again.")
    draft: Record = {"text": query.get("text", default_text), "scorer": query.get("scorer", "fast"), "top": None}
    draft |= {"purpose": None, "marks": version > 1, "choices": {}, "roles": {}, "sizes": {}}
    design, count = {}, len(released_words(draft["text"], version))
    for name, value in query.items():
        try:
            if name in _SETTINGS:
                design[name] = getattr(Design(**{name: _SETTINGS[name](value)}), name)
            elif name in _DECISIONS:
                draft |= _decided(draft, name, value, count)
        except _BAD_VALUE as error:
            cause = error if isinstance(error, EmphasisError) else f"{value[:40]!r} is not a valid value."
            problems.append(f"The link's setting “{name}” was left out. {cause}")
    resolved = {name.removeprefix("r."): value for name, value in query.items() if name.startswith("r.")}
    # A look that was resolved for a photo was left out with it.
    no_look = "parts" in resolved and resolved.keys().isdisjoint(_LOOK) and not {"style", "pairing", "ink"} <= {*design}
    record = {"format": FORMAT, "version": version, "design": design, "draft": draft}
    record["without"] = ["photo"] if no_look else []
    try:
        return current(record | {"resolved": _resolved(resolved, count)}), problems
    except _BAD_VALUE:
        return current(record) | {"resolved": {"reading": None}}, problems


def _decided(draft: Record, name: str, value: str, count: int) -> Record:
    if name == "top":
        return {"top": range(1001).index(int(value))}
    if name == "purpose":
        return {"purpose": value}
    if name == "marks":
        return {"marks": _SWITCH[value]}
    if name == "sizes":
        return {"sizes": {index: float(size) for run, size in _pairs(value) for index in _indices(run, count)}}
    field, decision = ("roles", name) if name in _ROLES else ("choices", name == "on")
    return {field: draft[field] | dict.fromkeys(_indices(value, count), decision)}


def _resolved(query: Mapping[str, str], count: int) -> Record:
    record: Record = {name: query[name] for name in _LOOK if name in query}
    if "words" in query:
        record["emphasized"] = [] if query["words"] == "none" else _indices(query["words"], count)
    if "parts" in query:
        parts = [{"start": int(start), "role": role} for start, role in _pairs(query["parts"])]
        languages = query["languages"].split(",")
        record["reading"] = {"parts": parts, "purpose": query["purpose"], "tone": query["tone"], "languages": languages}
    if "subject" in query:
        record["subjects"] = {
            "picture": None if query["subject"] == "none" else query["subject"],
            "motifs": query["motifs"].split(",") if "motifs" in query else [],
            "items": dict(_pairs(query["items"])) if "items" in query else {},
        }
    return record


def _pairs(value: str) -> list[tuple[str, str]]:
    """From a list such as "0:title,3:when"."""
    return [(key, item) for key, item in (each.split(":") for each in value.split(","))]


def _indices(runs: str, count: int) -> list[int]:
    """From a list such as "0,3-7", of a text with `count` words."""
    indices: set[int] = set()
    for run in runs.split(","):
        first, dash, last = run.partition("-")
        if not (span := range(int(first), int(last if dash else first) + 1)):
            raise ValueError(run)
        if span.stop > count:
            raise EmphasisError(f"There is no word number {span.stop - 1}, since the text has {count}.")
        indices.update(span)
    return sorted(indices)
