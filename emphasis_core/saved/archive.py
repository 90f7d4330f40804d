"""The ZIP that holds a saved design: `design.json` and any photos, logos and font. docs/formats.md describes it."""

import io
import json
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import SETTINGS, Design
from emphasis_core.poster.photos.decode import MAX_IMAGE_BYTES, clean_logo, clean_photo
from emphasis_core.poster.settings import Files, as_tuple
from emphasis_core.poster.type.fonts import MAX_FONT_BYTES, own_font

SUFFIX = ".emphasis"
MAX_DESIGN_BYTES = 200_000_000
MAX_INDEX_BYTES = 1_000_000
_INDEX = "design.json"
_SUFFIXES = {"photo": "jpg", "logo": "png", "font": "ttf"}
_PLACES = {
    name: [name, *(f"{name}-{number}" for number in range(2, setting.values.most + 1))]
    for name, setting in SETTINGS.items()
    if isinstance(setting.values, Files)
}
"""For each setting that holds files, the name of each of them: "photo", "photo-2" and so on."""
DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    LookupError,
    ValueError,
    TypeError,
    AttributeError,
    EOFError,
    OSError,
    RuntimeError,
    OverflowError,
)
"""What reading a damaged file or record may raise."""


@contextmanager
def reporting_damage() -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        raise EmphasisError(
            f"This is not a saved design, or it is damaged. Choose a {SUFFIX} file that the studio saved."
        ) from error


def files_of(design: Design) -> dict[str, bytes]:
    """Each photo, logo and font, by its name."""
    return {
        place: data
        for name, places in _PLACES.items()
        for place, data in zip(places, as_tuple(getattr(design, name)), strict=False)
    }


def file_settings(files: Mapping[str, bytes]) -> dict[str, Any]:
    """The reverse of `files_of`: the fields of a Design."""
    return {name: [files[place] for place in places if place in files] for name, places in _PLACES.items()}


def cleaned(name: str, data: bytes) -> bytes:
    """A photo, logo or font as it is stored. One that cannot be used is refused."""
    if name == "font":
        own_font(data, 400)
        return data
    return clean_photo(data) if name == "photo" else clean_logo(data)


def pack_archive(index: Mapping[str, Any], design: Design) -> bytes:
    """`index` is the content of `design.json`."""
    members = {_INDEX: json.dumps(index, indent=2).encode()}
    members |= {_file_name(place): cleaned(_kind(place), data) for place, data in files_of(design).items()}
    if sum(map(len, members.values())) > MAX_DESIGN_BYTES:
        raise EmphasisError(f"A design holds at most {MAX_DESIGN_BYTES // 10**6} MB. Use fewer or smaller photos.")
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 1)
    return buffer.getvalue()


def open_archive(data: bytes) -> tuple[Any, dict[str, bytes]]:
    """The content of `design.json`, and the files by their names."""
    with reporting_damage(), zipfile.ZipFile(io.BytesIO(data)) as archive:
        index = json.loads(member(archive, _INDEX, MAX_INDEX_BYTES))
        files: dict[str, bytes] = {}
        for place in (place for places in _PLACES.values() for place in places):
            if _file_name(place) in archive.namelist():
                room = MAX_DESIGN_BYTES - sum(map(len, files.values()))
                limit = MAX_FONT_BYTES if place == "font" else MAX_IMAGE_BYTES
                files[place] = member(archive, _file_name(place), min(room, limit))
        if "font" in files:
            own_font(files["font"], 400)
        return index, files


def member(archive: zipfile.ZipFile, name: str, limit: int) -> bytes:
    if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError(name)
    with archive.open(name) as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise ValueError(name)
    return data


def _kind(place: str) -> str:
    return place.partition("-")[0]


def _file_name(place: str) -> str:
    return f"{place}.{_SUFFIXES[_kind(place)]}"
