"""A design with the draft that it was made for, as the studio and `--save-design` save it."""

import os
from dataclasses import asdict, dataclass
from typing import Any

from emphasis_core.emphasis.selection import select
from emphasis_core.poster.archive import pack_archive, read_archive, reporting_damage, unpack_archive
from emphasis_core.poster.design import Design
from emphasis_core.reading.reader import read
from emphasis_core.reading.structure import corrected
from emphasis_core.saved.draft import Draft


@dataclass(frozen=True)
class Saved:
    design: Design
    draft: Draft | None
    """The text that the design was saved with, if it was saved from the studio."""


def pack(design: Design, draft: Draft | None = None) -> bytes:
    return pack_archive(vars(design), asdict(draft) if draft else None)


def unpack(data: bytes) -> Saved:
    index = unpack_archive(data)
    with reporting_damage():
        return Saved(Design(**index["design"]), _draft(index["draft"]) if index.get("draft") else None)


def read_saved(path: str | os.PathLike[str]) -> Saved:
    return unpack(read_archive(path))


def _draft(saved: dict[str, Any]) -> Draft:
    draft = Draft(
        text=saved["text"],
        scorer=str(saved["scorer"]),
        top=saved["top"],
        choices={int(index): bool(on) for index, on in saved["choices"].items()},
        roles={int(index): role for index, role in saved["roles"].items()},
    )
    document = corrected(read(draft.text), roles=draft.roles)
    select(document, [0.0] * len(document.words), top=draft.top, choices=draft.choices)
    return draft
