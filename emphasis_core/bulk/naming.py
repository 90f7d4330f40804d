"""A file name for each row: safe on every system, and neither another row's nor one that must stay."""

from collections.abc import Callable, Iterable, Iterator

import regex

from emphasis_core.bulk.jobs import Batch, Job
from emphasis_core.bulk.table import Row
from emphasis_core.io.file_names import slug
from emphasis_core.poster.design import MAX_PAGES
from emphasis_core.poster.export import file_names

_LONGEST = 1000
_ONE_DIGIT = 9


def named(
    rows: Iterable[Row], batch: Batch, format: str, *, reserved: Callable[[str], bool] = lambda _: False
) -> Iterator[Job]:
    """Names that differ only in case count as one. A row that may have several pages takes their names too."""
    taken: dict[str, int] = {}
    for row in rows:
        words = regex.sub(r"(?i)\.(png|jpe?g|pdf|svg)$", "", row.name) or batch.name_of(row)
        stem = name = slug(words[:_LONGEST]) + row.suffix
        pages = _most_pages(row.pages or str(batch.design.pages))
        first = f"{stem}.{format}".casefold()
        while any(each.casefold() in taken or reserved(each) for each in _files(f"{name}.{format}", pages)):
            taken[first] = taken.get(first, 1) + 1
            name = f"{stem}-{taken[first]}"
        taken |= dict.fromkeys(map(str.casefold, _files(f"{name}.{format}", pages)), 1)
        yield Job(row, f"{name}.{format}")


def _most_pages(pages: str) -> int:
    return min(int(pages), MAX_PAGES) if pages.isdecimal() and len(pages) < 3 else MAX_PAGES


def _files(name: str, pages: int) -> set[str]:
    """All that a poster of up to so many pages may be written to."""
    return {name, *file_names(name, min(pages, _ONE_DIGIT)), *file_names(name, pages)}
