"""Posters and brands as the browser stores them. A record names its files by digest; docs/formats.md has its fields."""

import hashlib
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from emphasis_core.poster.design import Design
from emphasis_core.poster.export import check_files
from emphasis_core.saved.archive import files_of, reporting_damage
from emphasis_core.saved.draft import Draft
from emphasis_core.saved.migrations import BROWSER_VERSION, current_in_browser
from emphasis_core.saved.record import Saved, from_record, to_record
from emphasis_core.ui.studio.brand import Brand
from emphasis_core.ui.studio.history import History, Work
from emphasis_core.ui.studio.posters import OpenPoster
from emphasis_core.ui.studio.sameness import Finished

_TITLE_LENGTH = 80


class Digests(dict[bytes, str]):
    """Hashes each file once."""

    def __missing__(self, data: bytes) -> str:
        return self.setdefault(data, hashlib.sha256(data).hexdigest())


def poster_record(poster: OpenPoster, digests: Digests) -> dict[str, Any]:
    """`keep` tells the browser whether to store it."""
    work = poster.stored
    title = " ".join((work.title or work.draft.text[: 10 * _TITLE_LENGTH]).split())[:_TITLE_LENGTH]
    downloads = [asdict(each) for each in poster.downloads]
    record = _record(poster.key, work.design, work.draft, digests)
    return record | {"title": title, "downloads": downloads, "keep": poster.worth_storing}


def brand_record(brand: Brand, digests: Digests) -> dict[str, Any]:
    return _record("brand", brand.design, None, digests)


def _record(id: str, design: Design, draft: Draft | None, digests: Digests) -> dict[str, Any]:
    files = {name: digests[data] for name, data in files_of(design).items()}
    return {"id": id, "version": BROWSER_VERSION, "work": to_record(design, draft), "files": files}


def read_poster(stored: Mapping[str, Any], contents: Mapping[str, bytes]) -> OpenPoster:
    with reporting_damage():
        record = current_in_browser(stored)
        saved, touched = _read(record, contents), bool(record.get("keep", True))
        if saved.draft is None:
            raise ValueError(record)
        work = Work(saved.draft, saved.design, str(record["title"]))
        downloads = tuple(Finished(str(each["text"]), str(each["title"])) for each in record["downloads"])
        return OpenPoster(History(work), str(record["id"]), touched, downloads, work if touched else None)


def read_brand(stored: Mapping[str, Any], contents: Mapping[str, bytes]) -> Brand:
    with reporting_damage():
        return Brand.of(_read(current_in_browser(stored), contents).design)


def _read(record: Mapping[str, Any], contents: Mapping[str, bytes]) -> Saved:
    saved = from_record(record["work"], {name: contents[digest] for name, digest in record["files"].items()})
    check_files(saved.design)
    return saved
