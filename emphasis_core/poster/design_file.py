"""The saved design: a ZIP of `design.json` and any photo, logo and font. docs/formats.md describes it."""

import io
import json
import os
import zipfile
import zlib
from dataclasses import asdict, dataclass, fields
from typing import Any

from emphasis_core.draft import Draft
from emphasis_core.errors import EmphasisError
from emphasis_core.files import read_bytes
from emphasis_core.poster.design import Design
from emphasis_core.poster.fonts import MAX_FONT_BYTES, own_font
from emphasis_core.poster.photos.decode import MAX_IMAGE_BYTES, clean_logo, clean_photo
from emphasis_core.selection import select
from emphasis_core.text import split_words

FORMAT, VERSION, SUFFIX = "emphasis-design", 1, ".emphasis"
MAX_DESIGN_BYTES = 100_000_000
_INDEX = "design.json"
_MEMBERS = {
    "photo": ("photo.jpg", MAX_IMAGE_BYTES),
    "logo": ("logo.png", MAX_IMAGE_BYTES),
    "font": ("font.ttf", MAX_FONT_BYTES),
}
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    KeyError,
    ValueError,
    TypeError,
    AttributeError,
    EOFError,
    OSError,
    RuntimeError,
)


@dataclass(frozen=True)
class Saved:
    design: Design
    draft: Draft | None
    """The text that the design was saved with, if it was saved from the studio."""


def pack(design: Design, draft: Draft | None = None) -> bytes:
    settings = {field.name: getattr(design, field.name) for field in fields(design) if field.name not in _MEMBERS}
    index = {"format": FORMAT, "version": VERSION, "design": settings, "draft": asdict(draft) if draft else None}
    members = {
        _INDEX: json.dumps(index, indent=2).encode(),
        _MEMBERS["photo"][0]: design.photo and clean_photo(design.photo),
        _MEMBERS["logo"][0]: design.logo and clean_logo(design.logo),
        _MEMBERS["font"][0]: design.font,
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in members.items():
            if data:
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 1)
    return buffer.getvalue()


def unpack(data: bytes) -> Saved:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            index = json.loads(_member(archive, _INDEX, 1_000_000))
            if index["format"] != FORMAT or index["version"] < 1:
                raise ValueError(index["format"])
            if index["version"] > VERSION:
                raise EmphasisError("This design was saved by a newer Emphasis Studio. Upgrade to open it.")
            names = archive.namelist()
            files: dict[str, Any] = {
                key: _member(archive, name, limit) for key, (name, limit) in _MEMBERS.items() if name in names
            }
        if "font" in files:
            own_font(files["font"], 400)
        return Saved(Design(**index["design"], **files), _draft(index["draft"]) if index.get("draft") else None)
    except _DAMAGE as error:
        raise EmphasisError(
            f"This is not a saved design, or it is damaged. Choose a {SUFFIX} file that the studio saved."
        ) from error


def read_saved(path: str | os.PathLike[str]) -> Saved:
    return unpack(read_bytes(path, what="design", limit=MAX_DESIGN_BYTES))


def _member(archive: zipfile.ZipFile, name: str, limit: int) -> bytes:
    if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError(name)
    with archive.open(name) as member:
        data = member.read(limit + 1)
    if len(data) > limit:
        raise ValueError(name)
    return data


def _draft(saved: dict[str, Any]) -> Draft:
    draft = Draft(
        text=saved["text"],
        scorer=str(saved["scorer"]),
        top=saved["top"],
        choices={int(index): bool(on) for index, on in saved["choices"].items()},
        roles={int(index): role for index, role in saved["roles"].items()},
    )
    select(draft.text, [0.0] * len(split_words(draft.text)), top=draft.top, choices=draft.choices, roles=draft.roles)
    return draft
