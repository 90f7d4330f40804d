"""Work and brands as the browser stores them. A record names its files by digest; docs/studio.md has its fields."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import Design
from emphasis_core.poster.export import check_files
from emphasis_core.saved.archive import reporting_damage
from emphasis_core.saved.record import Saved, from_record, to_record
from emphasis_core.saved.share_link import to_link
from emphasis_core.ui.studio.brand import Brand
from emphasis_core.ui.studio.history import Work, files_of
from emphasis_core.ui.studio.rendering import Shown

VERSION = 1
_TITLE_LENGTH = 80


class Digests(dict[bytes, str]):
    """Hashes each file once."""

    def __missing__(self, data: bytes) -> str:
        return self.setdefault(data, hashlib.sha256(data).hexdigest())


def work_record(work: Work, shown: Shown, digests: Digests) -> dict[str, Any]:
    titles = [part.text for part in shown.emphasis.parts if part.role == "title"] if shown.emphasis else []
    title = " ".join(titles) or work.draft.text[: 10 * _TITLE_LENGTH]
    return _record(work.id, to_record(work.design, work.draft), work.design, digests) | {
        "title": " ".join(title.split())[:_TITLE_LENGTH],
        "query": to_link(work.draft, work.design),
    }


def brand_record(brand: Brand, digests: Digests) -> dict[str, Any]:
    return _record("brand", to_record(brand.design), brand.design, digests)


def _record(id: str, work: dict[str, Any], design: Design, digests: Digests) -> dict[str, Any]:
    files = {name: digests[data] for name, data in files_of(design).items()}
    return {"id": id, "version": VERSION, "work": work, "files": files}


def read_work(record: Mapping[str, Any], contents: Mapping[str, bytes]) -> Work:
    """`typed` is a text that the browser stored before the server had seen it."""
    saved = _read(record, contents)
    with reporting_damage():
        if saved.draft is None:
            raise ValueError(record)
        work = Work(saved.draft, saved.design, str(record["id"]), bool(record.get("keep", True)))
    typed = record.get("typed")
    return replace(work, draft=work.draft.edited(typed), keep=True) if isinstance(typed, str) else work


def read_brand(record: Mapping[str, Any], contents: Mapping[str, bytes]) -> Brand:
    return Brand.of(_read(record, contents).design)


def _read(record: Mapping[str, Any], contents: Mapping[str, bytes]) -> Saved:
    if record.get("version") != VERSION:
        raise EmphasisError("It was stored by another version of Emphasis Studio. Update this server to open it.")
    with reporting_damage():
        saved = from_record(record["work"], {name: contents[digest] for name, digest in record["files"].items()})
    check_files(saved.design)
    return saved
