"""A design with the draft that it was made for, as the studio and `--save-design` save it."""

import os

from emphasis_core.io.files import read_bytes, write_atomic
from emphasis_core.poster.design import Design
from emphasis_core.saved.archive import MAX_DESIGN_BYTES, open_archive, pack_archive
from emphasis_core.saved.draft import Draft
from emphasis_core.saved.record import Saved, from_record, to_record

__all__ = ["Saved", "pack", "read_saved", "unpack", "write_saved"]


def pack(design: Design, draft: Draft | None = None) -> bytes:
    return pack_archive(to_record(design, draft), design)


def unpack(data: bytes) -> Saved:
    return from_record(*open_archive(data))


def write_saved(path: str | os.PathLike[str], design: Design) -> None:
    write_atomic(path, pack(design))


def read_saved(path: str | os.PathLike[str]) -> Saved:
    return unpack(read_bytes(path, what="design", limit=MAX_DESIGN_BYTES))
