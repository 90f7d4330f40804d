"""A design with the draft that it was made for, as the studio and `--save-design` save it."""

import os

from emphasis_core.io.files import write_atomic
from emphasis_core.poster.design import Design
from emphasis_core.saved.archive import open_archive, pack_archive, read_archive
from emphasis_core.saved.draft import Draft
from emphasis_core.saved.record import Saved, from_record, to_record

__all__ = ["Saved", "pack", "read_saved", "unpack"]


def pack(design: Design, draft: Draft | None = None) -> bytes:
    return pack_archive(vars(design), to_record(design, draft))


def write_saved(path: str | os.PathLike[str], design: Design) -> None:
    write_atomic(path, pack(design))


def unpack(data: bytes) -> Saved:
    index, files = open_archive(data)
    return from_record(index, **files)


def read_saved(path: str | os.PathLike[str]) -> Saved:
    return unpack(read_archive(path))
