"""What the models and the ranking made of a text, and which of the user's decisions each result depends on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from emphasis_core.reading.reader import Reading

_TEXT = ("text", "marks")
_READING = (*_TEXT, "roles", "purpose")
_ANY_LOOK = (*_READING, "seed", "style", "photo")
DEPENDS_ON: dict[str, tuple[str, ...]] = {
    "reading": _TEXT,
    "subjects": _READING,
    "emphasized": (*_READING, "scorer", "top"),
    "style": _ANY_LOOK,
    "palette": (*_ANY_LOOK, "colors"),
    "background": (*_ANY_LOOK, "size", "ink"),
    "picture": (*_ANY_LOOK, "size", "per_sheet"),
    "pairing": _ANY_LOOK,
    "ink": (*_READING, "style", "photo", "size", "colors"),
}
"""For each result, the fields of the Draft and the Design whose change has it worked out afresh.

A new size or picture keeps the style, the palette and the typefaces: it is meant to be the same poster.
"""
LOOK = ("style", "palette", "background", "picture", "pairing", "ink")
"""The fields of a Design that composing resolves."""


@dataclass(frozen=True, kw_only=True)
class Subjects:
    """The pictures that were found for a text. A style may draw any of them."""

    picture: str | None = None
    motifs: tuple[str, ...] = ()
    items: Mapping[int, str] = field(default_factory=dict)
    """By the index of the item's first word."""


@dataclass(frozen=True, kw_only=True)
class Resolved:
    reading: Reading | None = None
    """Without the user's corrections, so that it is still there when one is withdrawn."""
    subjects: Subjects | None = None
    emphasized: tuple[int, ...] | None = None
    look: Mapping[str, str] = field(default_factory=dict)
    """By the names in `LOOK`."""
    basis: Mapping[str, Any] = field(default_factory=dict, repr=False)
    """The user's decisions at the time, from `basis_of`."""

    def holds(self, result: str, basis: Mapping[str, Any]) -> bool:
        return all(self.basis.get(name) == basis[name] for name in DEPENDS_ON[result])


def basis_of(*decided: object) -> dict[str, Any]:
    """What results depend on, from the fields of a Draft and a Design."""
    fields = {name: value for each in decided for name, value in vars(each).items()}
    names = {"choices", *LOOK}.union(*DEPENDS_ON.values())
    return {name: fields[name] for name in names} | {"photo": fields["photo"] is not None}
