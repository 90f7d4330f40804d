"""A draft and a design's settings as the query parameters of the studio's address, and back. See docs/formats.md."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import Design
from emphasis_core.reading.document import LEVELS
from emphasis_core.reading.words import split_words
from emphasis_core.saved.draft import Draft

VERSION = "1"
_LONGEST_TEXT = 3000
_READERS: dict[str, Callable[[str], Any]] = {
    "style": str,
    "size": str,
    "palette": str,
    "background": str,
    "seed": int,
    "strength": float,
    "colors": lambda value: tuple(value.split(",")),
    "bleed": lambda value: {"0": False, "1": True}[value],
    "qr": str,
}
SETTINGS = tuple(_READERS)


@dataclass(frozen=True)
class Link:
    draft: Draft
    design: Design
    problems: tuple[str, ...] = ()


def to_query(draft: Draft, design: Design) -> dict[str, str]:
    """Only what differs from the defaults. A photo, a logo and a font do not fit in an address."""
    query = {"v": VERSION, "text": draft.text[:_LONGEST_TEXT]}
    if draft.scorer != Draft.scorer:
        query["scorer"] = draft.scorer
    if draft.top is not None:
        query["top"] = str(draft.top)
    groups = {"on": (draft.choices, True), "off": (draft.choices, False)} | {
        role: (draft.roles, role) for role in LEVELS
    }
    for name, (mapping, wanted) in groups.items():
        if indices := sorted(index for index, value in mapping.items() if value == wanted):
            query[name] = ",".join(map(str, indices))
    for name in SETTINGS:
        if (value := getattr(design, name)) != getattr(Design, name):
            query[name] = ",".join(value).replace("#", "") if name == "colors" else "1" if value is True else str(value)
    return query


def from_query(query: Mapping[str, str], *, default_text: str) -> Link:
    """A value that makes no sense is left out and reported; the rest of the link still opens."""
    draft = Draft(text=query.get("text", default_text), scorer=query.get("scorer", Draft.scorer))
    design, problems = Design(), []
    if query.get("v", VERSION) != VERSION:
        problems.append("This link comes from a newer Emphasis Studio, so some of its settings may be missing.")
    count = len(split_words(draft.text))
    for name, value in query.items():
        try:
            if name in _READERS:
                design = replace(design, **{name: _READERS[name](value)})
            elif name == "top":
                draft = replace(draft, top=range(1001).index(int(value)))
            elif name in ("on", "off", *LEVELS):
                indices = [range(count).index(int(index)) for index in value.split(",")]
                if name in LEVELS:
                    draft = replace(draft, roles={**draft.roles, **dict.fromkeys(indices, name)})
                else:
                    draft = replace(draft, choices={**draft.choices, **dict.fromkeys(indices, name == "on")})
        except (EmphasisError, ValueError, KeyError) as error:
            cause = error if isinstance(error, EmphasisError) else f"{value[:40]!r} is not a valid value."
            problems.append(f"The link's setting “{name}” was left out. {cause}")
    return Link(draft, design, tuple(problems))
