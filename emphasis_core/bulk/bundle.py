"""A table painted into one file: a ZIP of posters with their manifest, or a PDF of pages or of sheets."""

import io
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from emphasis_core.bulk.jobs import Batch, Job, Outcome, failure, groups, success
from emphasis_core.bulk.manifest import MANIFEST, ManifestWriter
from emphasis_core.bulk.naming import named
from emphasis_core.bulk.rows import row_design
from emphasis_core.bulk.table import Row
from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import atomic_file
from emphasis_core.poster.design import Design
from emphasis_core.poster.export import Poster, scenes_of
from emphasis_core.poster.imposition import Imposer
from emphasis_core.poster.sizes import find_size
from emphasis_core.poster.stocks import Stock

_SAMPLES, _SURELY = 3, 1.1
Report = Callable[[Outcome, Poster | None], object]
_Add = Callable[[Poster, dict[str, bytes]], str]
"""Takes a poster with its files, and says where in the bundle it went."""


class NothingMadeError(EmphasisError):
    """No row gave a poster, and a PDF cannot be without pages."""


def write_bundle(
    path: Path,
    rows: Sequence[Row],
    batch: Batch,
    *,
    format: str,
    report: Report,
    stock: Stock | None = None,
    limit: int | None = None,
) -> bytes:
    """A `format` of "pdf" makes one document, on sheets of the `stock` if one is given. Any other makes a ZIP.

    `report` gets each row's outcome in order. An exception from it ends the work and leaves no file. `limit` is the
    most bytes that the bundle may have. Returns the manifest.
    """
    rows = [_on_a_sheet(row) for row in rows] if stock else rows
    # A bundle near the limit is tried, since an estimate can be off.
    if limit and len(rows) > 2 * _SAMPLES and (size := _estimate(rows, batch.fresh(), format)) > _SURELY * limit:
        raise _too_large(f"would come to about {size // 10**6:,} MB, and one download holds", limit)
    manifest, made, lay_out = ManifestWriter(listing := io.BytesIO()), 0, batch.lay_out
    jobs = (Job(row, "") for row in rows) if format == "pdf" else named(rows, batch, format)
    with atomic_file(path) as file:
        with _pdf(file, stock, batch.design) if format == "pdf" else _zip(file, listing) as add:
            for job in (job for group in groups(jobs) for job in batch.plan(group)):
                poster: Poster | None
                try:
                    poster = lay_out(job)
                    files = {} if format == "pdf" else poster.to_files(Path(job.file).stem, format)
                except Exception as error:  # Whatever one row does, the rest go on.
                    poster, outcome = None, failure(job, error, batch.design)
                else:
                    made, outcome = made + 1, success(job, poster, file=add(poster, files), format=format)
                manifest.add(outcome)
                report(outcome, poster)
                _check_size(file, limit)
            if format == "pdf" and not made:
                raise NothingMadeError(f"No row could be set, so there is no PDF. Row {outcome.row}: {outcome.error}")
        _check_size(file, limit)
    return listing.getvalue()


def _on_a_sheet(row: Row) -> Row:
    if not (row.size or row.per_sheet or row.bleed or row.crop_marks):
        return row
    notice = "All pieces on a sheet have one size, so the size, per_sheet, bleed and crop_marks cells are not used."
    return replace(row, size="", per_sheet="", bleed="", crop_marks="", notice=f"{row.notice} {notice}".strip())


@contextmanager
def _zip(file: BinaryIO, listing: io.BytesIO) -> Iterator[_Add]:
    def add(_: Poster, files: dict[str, bytes]) -> str:
        for name, data in files.items():
            archive.writestr(name, data)
        return " ".join(files)

    with zipfile.ZipFile(file, "w") as archive:
        yield add
        archive.writestr(MANIFEST, listing.getvalue())


@contextmanager
def _pdf(file: BinaryIO, stock: Stock | None, design: Design) -> Iterator[_Add]:
    from emphasis_core.poster.painters.pdf import PdfWriter

    writer = PdfWriter(file)
    imposer = stock and Imposer(stock, two_sided=design.pages == 2 and not stock.die_cut)

    def add(poster: Poster, _: dict[str, bytes]) -> str:
        first = writer.pages + 1
        pages = f"page {first}" if poster.pages == 1 else f"pages {first} to {first + poster.pages - 1}"
        place = imposer.next_place if imposer else pages
        for scene in imposer.add(scenes_of(poster)) if imposer else scenes_of(poster):
            writer.add(scene)
        return place

    yield add
    for scene in imposer.rest() if imposer else ():
        writer.add(scene)
    writer.finish()


def _estimate(rows: Sequence[Row], batch: Batch, format: str) -> int:
    """About how large the bundle will be, from three rows spread over the table's sizes."""
    areas = [(_area(row, batch.design), row) for row in rows if row.text and not row.error]
    ordered = [row for area, row in sorted(areas, key=lambda pair: pair[0]) if area]
    places = {(2 * third + 1) * len(ordered) // (2 * _SAMPLES) for third in range(_SAMPLES)} if ordered else set()
    # The table's first row leads, since the others may take their look from it.
    sample = [min(ordered, key=lambda row: row.number), *(ordered[at] for at in sorted(places))] if ordered else []
    posters = []
    for job in batch.plan([Job(row, "") for row in sample]):
        with suppress(EmphasisError):
            posters.append(batch.lay_out(job))
    if format == "pdf" and len(posters) > 2:
        # Pages share their fonts, their logo and their art, so only what a further page adds counts for each.
        start = _pdf_size(posters[:2])
        return start + (_pdf_size(posters) - start) * (len(ordered) - 2) // (len(posters) - 2)
    sizes = [sum(map(len, poster.to_files("", format).values())) for poster in posters[1:]]
    return sum(sizes) * len(ordered) // max(1, len(sizes))


def _area(row: Row, design: Design) -> int:
    """In pixels, or 0 if the row's cells are refused."""
    try:
        size = find_size(row_design(row, design).size)
    except EmphasisError:
        return 0
    return size.width * size.height


def _pdf_size(posters: Sequence[Poster]) -> int:
    from emphasis_core.poster.painters.pdf import to_pdf

    return len(to_pdf(scene for poster in posters for scene in scenes_of(poster)))


def _check_size(file: BinaryIO, limit: int | None) -> None:
    if limit and file.tell() > limit:
        raise _too_large("come to more than one download holds, which is", limit)


def _too_large(claim: str, limit: int) -> EmphasisError:
    return EmphasisError(
        f"These posters {claim} {limit // 10**6} MB. Use fewer rows, a smaller size or JPEG, or run `emphasis batch`."
    )
