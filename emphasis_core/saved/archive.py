"""The ZIP that holds a saved design: `design.json` and any photo, logo and font. docs/formats.md describes it."""

import io
import json
import os
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import read_bytes
from emphasis_core.poster.photos.decode import MAX_IMAGE_BYTES, clean_logo, clean_photo
from emphasis_core.poster.type.fonts import MAX_FONT_BYTES, own_font

FORMAT, VERSION, SUFFIX = "emphasis-design", 2, ".emphasis"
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
    OverflowError,
)


@contextmanager
def reporting_damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise EmphasisError(
            f"This is not a saved design, or it is damaged. Choose a {SUFFIX} file that the studio saved."
        ) from error


def index_of(design: Mapping[str, Any]) -> dict[str, Any]:
    """The content of `design.json` for a design without a text. `design` has the fields of a Design."""
    settings = {name: value for name, value in design.items() if name not in _MEMBERS}
    return {"format": FORMAT, "version": VERSION, "design": settings, "draft": None}


def design_fields(index: Mapping[str, Any]) -> dict[str, Any]:
    """The reverse of `index_of`, for every version."""
    if index["format"] != FORMAT or type(index["version"]) is not int or index["version"] < 1:
        raise ValueError(index["format"])
    if index["version"] > VERSION:
        raise EmphasisError("This design was saved by a newer Emphasis Studio. Upgrade to open it.")
    fields = {name: value for name, value in index["design"].items() if name not in _MEMBERS}
    return from_version_1(fields) if index["version"] == 1 else fields


def from_version_1(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Version 1 had no pictures, pairings or low ink, so a style that it names keeps its look without them."""
    named = str(fields.get("style", "auto")).strip().lower() != "auto"
    return {**fields, "picture": "none", "pairing": "usual", "ink": "full"} if named else dict(fields)


def pack_archive(design: Mapping[str, Any], index: Mapping[str, Any] | None = None) -> bytes:
    """`design` has the fields of a Design, and `index` is the content of `design.json` if there is more to it."""
    members = {
        _INDEX: json.dumps(index or index_of(design), indent=2).encode(),
        _MEMBERS["photo"][0]: design["photo"] and clean_photo(design["photo"]),
        _MEMBERS["logo"][0]: design["logo"] and clean_logo(design["logo"]),
        _MEMBERS["font"][0]: design["font"],
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in members.items():
            if data:
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 1)
    return buffer.getvalue()


def open_archive(data: bytes) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The content of `design.json`, and the files by the names of their fields."""
    with reporting_damage(), zipfile.ZipFile(io.BytesIO(data)) as archive:
        index = json.loads(_member(archive, _INDEX, 1_000_000))
        design_fields(index)
        names = archive.namelist()
        files = {key: _member(archive, name, limit) for key, (name, limit) in _MEMBERS.items() if name in names}
        if "font" in files:
            own_font(files["font"], 400)
        return index, files


def unpack_archive(data: bytes) -> dict[str, Any]:
    """The content of `design.json`, with the files among the fields of its `design`."""
    index, files = open_archive(data)
    return index | {"design": design_fields(index) | files}


def read_archive(path: str | os.PathLike[str]) -> bytes:
    return read_bytes(path, what="design", limit=MAX_DESIGN_BYTES)


def _member(archive: zipfile.ZipFile, name: str, limit: int) -> bytes:
    if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError(name)
    with archive.open(name) as member:
        data = member.read(limit + 1)
    if len(data) > limit:
        raise ValueError(name)
    return data
