"""What the models and the ranking made of a text, and which of the user's decisions each result depends on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from emphasis_core.poster.design import SETTINGS
from emphasis_core.poster.settings import as_tuple
from emphasis_core.reading.reader import Reading

_TEXT = ("text", "marks")
_SUBJECT = (*_TEXT, "purpose", "keep", "kept")
_PARTS = (*_TEXT, "purpose", "roles", "splits")
LOOK = tuple(name for name, setting in SETTINGS.items() if setting.follows is not None)
"""The fields of a Design that composing resolves."""
_DEPENDS_ON: dict[str, tuple[str, ...]] = {
    "reading": _TEXT,
    "subjects": _SUBJECT,
    "items": _PARTS,
    "emphasized": (*_PARTS, "scorer", "top"),
} | {name: (*_TEXT, "purpose", *(SETTINGS[name].follows or ())) for name in LOOK}
"""For each result, the fields of the Draft and the Design whose change has it worked out afresh.

A correction of a part keeps the look: it is meant to be the same poster.
"""


@dataclass(frozen=True, kw_only=True)
class Subjects:
    """The pictures that were found for a text. A style may draw any of them."""

    picture: str | None = None
    motifs: tuple[str, ...] = ()
    scene: str | None = None
    items: Mapping[int, str] = field(default_factory=dict)
    """By the index of the item's first word."""


@dataclass(frozen=True, kw_only=True)
class Resolved:
    reading: Reading | None = None
    """Without the user's corrections, so that it is still there when one is withdrawn."""
    subjects: Subjects | None = None
    emphasized: tuple[int, ...] | None = None
    look: Mapping[str, Any] = field(default_factory=dict)
    """By the names in `LOOK`."""
    basis: Mapping[str, Any] = field(default_factory=dict, repr=False)
    """The user's decisions at the time, from `basis_of`."""

    def holds(self, result: str, basis: Mapping[str, Any]) -> bool:
        return all(self.basis.get(name) == basis[name] for name in _DEPENDS_ON[result])


def basis_of(*decided: object) -> dict[str, Any]:
    """What results depend on, from the fields of a Draft and a Design. Photos count as none, one or several."""
    fields = {name: value for each in decided for name, value in vars(each).items()}
    names = {"choices", *LOOK}.union(*_DEPENDS_ON.values())
    return {name: fields[name] for name in names} | {"photo": min(2, len(as_tuple(fields["photo"])))}
