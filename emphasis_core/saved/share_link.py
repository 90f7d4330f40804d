"""A draft and a design's settings as the query parameters of the studio's address, and back. See docs/formats.md."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any
from urllib.parse import quote_plus

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import Design
from emphasis_core.reading.document import LEVELS, ROLES
from emphasis_core.saved.archive import from_version_1
from emphasis_core.saved.draft import Draft
from emphasis_core.saved.record import checked, renumbered, resolved_record, with_resolved
from emphasis_core.saved.resolved import LOOK

VERSION = "2"
_LONGEST_TEXT = 16_000
"""In characters of the address. Any text that fits a poster takes at most 12,000; servers refuse far more."""
_SWITCH = {"0": False, "1": True}
_READERS: dict[str, Callable[[str], Any]] = {
    "style": str,
    "size": str,
    "palette": str,
    "background": str,
    "seed": int,
    "strength": float,
    "colors": lambda value: tuple(value.split(",")),
    "bleed": _SWITCH.__getitem__,
    "qr": str,
    "picture": str,
    "pairing": str,
    "logo_size": float,
    "focus": lambda value: tuple(map(float, value.split(","))),
    "ink": str,
    "crop_marks": _SWITCH.__getitem__,
    "per_sheet": int,
    "keep": str,
    "pages": lambda value: value if value == "auto" else int(value),
}
SETTINGS = tuple(_READERS)
_ROLES = (*ROLES, *LEVELS)
_DECISIONS = ("top", "on", "off", "purpose", "sizes", "marks", *_ROLES)
_RESOLVED = "r."
_BAD_VALUE = (EmphasisError, ValueError, KeyError, TypeError)


@dataclass(frozen=True)
class Link:
    draft: Draft
    design: Design
    problems: tuple[str, ...] = ()
    text_left_out: bool = False
    """Whether the text was too long for an address, so that the draft is blank."""


def to_query(draft: Draft, design: Design) -> dict[str, str]:
    """Only what differs from the defaults. A photo, a logo and a font do not fit in an address."""
    fits = len(draft.text) <= _LONGEST_TEXT and len(quote_plus(draft.text, errors="replace")) <= _LONGEST_TEXT
    query = {"v": VERSION} | ({"text": draft.text} if fits else {"too_long": str(len(draft.text))})
    for name in ("scorer", "top", "purpose", "marks"):
        if (value := getattr(draft, name)) != getattr(Draft, name):
            query[name] = _written(value)
    if fits:
        query |= _decisions_query(draft)
    for name in SETTINGS:
        if (value := getattr(design, name)) != getattr(Design, name):
            query[name] = _written(value).replace("#", "") if name == "colors" else _written(value)
    # A look that was chosen for a photo is no look for the link, which has none.
    resolved = resolved_record(draft, replace(design, photo=None) if design.photo else design)
    automatic = {name: value for name, value in resolved.items() if name not in query}
    return query | {_RESOLVED + name: value for name, value in _resolved_query(automatic).items()}


def from_query(query: Mapping[str, str], *, default_text: str) -> Link:
    """A value that makes no sense is left out and reported; the rest of the link still opens."""
    known = not {"text", "scorer", *_DECISIONS, *SETTINGS}.isdisjoint(query)
    version = query.get("v", "1" if known else VERSION)
    left_out = "too_long" in query and "text" not in query
    text = "" if left_out else query.get("text", default_text)
    draft = Draft(text=text, scorer=query.get("scorer", Draft.scorer), marks=version != "1")
    design, problems = Design(), []
    if version not in ("1", VERSION):
        problems.append("This link comes from a newer Emphasis Studio, so some of its settings may be missing.")
    if left_out:
        problems.append("The text was too long for a link, so the link holds only its design. Paste the text again.")
    for name, value in query.items():
        try:
            if name in _READERS:
                design = replace(design, **{name: _READERS[name](value)})
            elif name in _DECISIONS:
                draft = checked(_decided(draft, name, value))
        except _BAD_VALUE as error:
            cause = error if isinstance(error, EmphasisError) else f"{value[:40]!r} is not a valid value."
            problems.append(f"The link's setting “{name}” was left out. {cause}")
    if version == "1":
        draft, implied = renumbered(draft), from_version_1({"style": design.style})
        design = replace(design, **{name: value for name, value in implied.items() if name not in query})
    resolved = {name.removeprefix(_RESOLVED): value for name, value in query.items() if name.startswith(_RESOLVED)}
    try:
        draft = with_resolved(draft, design, _resolved_record(resolved))
    except _BAD_VALUE:
        problems.append("The link's record of the finished poster is damaged, so the poster was arranged afresh.")
    return Link(draft, design, tuple(problems), left_out)


def _decisions_query(draft: Draft) -> dict[str, str]:
    groups = {"on": (draft.choices, True), "off": (draft.choices, False)} | {
        role: (draft.roles, role) for role in _ROLES
    }
    query = {
        name: _runs(index for index, value in mapping.items() if value == wanted)
        for name, (mapping, wanted) in groups.items()
    }
    query["sizes"] = ",".join(
        f"{run}:{size}"
        for size in sorted(set(draft.sizes.values()))
        for run in _runs(index for index, value in draft.sizes.items() if value == size).split(",")
    )
    return {name: value for name, value in query.items() if value}


def _decided(draft: Draft, name: str, value: str) -> Draft:
    if name == "top":
        return replace(draft, top=range(1001).index(int(value)))
    if name == "purpose":
        return replace(draft, purpose=value)
    if name == "marks":
        return replace(draft, marks=_SWITCH[value])
    if name == "sizes":
        return replace(draft, sizes={index: float(size) for run, size in _pairs(value) for index in _indices(run)})
    if name in _ROLES:
        return draft.with_role(_indices(value), name)
    return replace(draft, choices={**draft.choices, **dict.fromkeys(_indices(value), name == "on")})


def _resolved_query(record: Mapping[str, Any]) -> dict[str, str]:
    query = {name: record[name] for name in LOOK if name in record}
    if "emphasized" in record:
        query["words"] = _runs(record["emphasized"]) or "none"
    if reading := record.get("reading"):
        query["parts"] = ",".join(f"{part['start']}:{part['role']}" for part in reading["parts"])
        query |= {"purpose": reading["purpose"], "tone": reading["tone"], "languages": ",".join(reading["languages"])}
    if subjects := record.get("subjects"):
        query |= {"subject": subjects["picture"] or "none", "motifs": ",".join(subjects["motifs"])}
        query["items"] = ",".join(f"{start}:{name}" for start, name in subjects["items"].items())
    return {name: value for name, value in query.items() if value}


def _resolved_record(query: Mapping[str, str]) -> dict[str, Any]:
    record: dict[str, Any] = {name: query[name] for name in LOOK if name in query}
    if "words" in query:
        record["emphasized"] = [] if query["words"] == "none" else _indices(query["words"])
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


def _written(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(str, value))
    return str(int(value) if isinstance(value, bool) else value)


def _runs(indices: Iterable[int]) -> str:
    """Such as "0,3-7"."""
    runs = (
        [index for _, index in run] for _, run in groupby(enumerate(sorted(indices)), lambda pair: pair[1] - pair[0])
    )
    return ",".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _indices(runs: str) -> list[int]:
    indices: list[int] = []
    for run in runs.split(","):
        first, dash, last = run.partition("-")
        span = range(int(first), int(last if dash else first) + 1)
        if not span or span.stop > _LONGEST_TEXT or len(indices) > _LONGEST_TEXT:
            raise ValueError(run)
        indices += span
    return sorted(set(indices))
