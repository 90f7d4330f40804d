"""A table painted into one file: a ZIP of posters with their manifest, or a PDF with a page for each."""

import io
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PIL import Image

from emphasis_core.bulk.jobs import Job, Outcome, batches, failure, lay_out_job, named, success
from emphasis_core.bulk.manifest import MANIFEST, ManifestWriter
from emphasis_core.bulk.planning import Planner
from emphasis_core.bulk.rows import row_design
from emphasis_core.bulk.table import Row
from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import atomic_file
from emphasis_core.poster.design import Design
from emphasis_core.poster.export import Poster, scene_of
from emphasis_core.poster.scene.items import Group, Item, Picture, Scene
from emphasis_core.poster.sizes import find_size
from emphasis_core.scorers import Scorer

MAX_BUNDLE_BYTES = 500_000_000
_SAMPLES, _SURELY = 3, 1.1
Report = Callable[[Outcome, Poster | None], object]


class Cancelled(Exception):
    """The caller asked for the work to stop."""


def write_bundle(
    path: Path,
    rows: Sequence[Row],
    design: Design,
    scorer: Scorer,
    *,
    top: int | None,
    format: str,
    report: Report,
    marks: bool = True,
    purpose: str | None = None,
    cancelled: Callable[[], bool] = lambda: False,
) -> bytes:
    """A `format` of "pdf" makes one document, and any other a ZIP. Returns the manifest.

    `report` gets each row's outcome in order. `cancelled` is asked before each row; a yes leaves no file.
    """
    new_planner = partial(Planner, rows, design, scorer, top=top, marks=marks, purpose=purpose)
    # A bundle near the limit is tried, since an estimate can be off.
    if len(rows) > 2 * _SAMPLES and (size := _estimate(rows, new_planner(), format)) > _SURELY * MAX_BUNDLE_BYTES:
        raise _too_large(f"would come to about {size // 10**6:,} MB, and one download holds")
    planner = new_planner()
    listing = io.BytesIO()
    manifest = ManifestWriter(listing)

    def record(outcome: Outcome, poster: Poster | None) -> None:
        manifest.add(outcome)
        report(outcome, poster)

    def posters() -> Iterator[tuple[Job, Poster, bytes]]:
        pages = 0
        for job in (job for batch in batches(named(rows, format)) for job in planner.plan(batch)):
            if cancelled():
                raise Cancelled
            try:
                poster = lay_out_job(job, design)
                data = b"" if format == "pdf" else poster.to_bytes(format)
            except Exception as error:  # Whatever one row does, the rest go on.
                record(failure(job, error), None)
            else:
                pages += 1
                yield job, poster, data
                place = f"page {pages}" if format == "pdf" else job.file
                record(success(job, poster, file=place, format=format), poster)

    with atomic_file(path) as file:
        if format == "pdf":
            file.write(_pdf(poster for _, poster, _ in posters()))
        else:
            with zipfile.ZipFile(file, "w") as archive:
                for job, _, data in posters():
                    archive.writestr(job.file, data)
                    _check_size(file.tell())
                archive.writestr(MANIFEST, listing.getvalue())
    return listing.getvalue()


def _estimate(rows: Sequence[Row], planner: Planner, format: str) -> int:
    """About how large the bundle will be, from three rows spread over the table's sizes."""
    areas = [(_area(row, planner.design), row) for row in rows if row.text and not row.error]
    ordered = [row for area, row in sorted(areas, key=lambda pair: pair[0]) if area]
    places = {(2 * third + 1) * len(ordered) // (2 * _SAMPLES) for third in range(_SAMPLES)} if ordered else set()
    # The table's first row leads, since the others may take their look from it.
    sample = [min(ordered, key=lambda row: row.number), *(ordered[at] for at in sorted(places))] if ordered else []
    posters = []
    for job in planner.plan([Job(row, "") for row in sample])[1:]:
        with suppress(EmphasisError):
            posters.append(lay_out_job(job, planner.design))
    if format == "pdf" and len(posters) > 1:
        # Pages share their fonts and their logo, so only what a further page adds counts for each.
        first = len(_pdf(posters[:1]))
        return first + (len(_pdf(posters)) - first) * (len(ordered) - 1) // (len(posters) - 1)
    return sum(len(poster.to_bytes(format)) for poster in posters) * len(ordered) // max(1, len(posters))


def _area(row: Row, design: Design) -> int:
    """In pixels, or 0 if the row's cells are refused."""
    try:
        size = find_size(row_design(row, design).size)
    except EmphasisError:
        return 0
    return size.width * size.height


def _pdf(posters: Iterable[Poster]) -> bytes:
    from emphasis_core.poster.painters.pdf import to_pdf

    return to_pdf(_within_size(posters))


def _within_size(posters: Iterable[Poster]) -> Iterator[Scene]:
    """A PDF is held in memory until its end. Each different picture adds about a bit and a half for each pixel."""
    sizes: dict[tuple[tuple[int, int], bytes], int] = {}
    for scene in map(scene_of, posters):
        for image in _images(scene.items):
            glimpse = image.resize((16, 16), Image.Resampling.NEAREST).tobytes()
            sizes[image.size, glimpse] = image.width * image.height // 5
        _check_size(sum(sizes.values()))
        yield scene


def _images(items: Iterable[Item]) -> Iterator[Image.Image]:
    for item in items:
        if isinstance(item, Group):
            yield from _images(item.items)
        elif isinstance(item, Picture):
            yield item.image


def _check_size(size: int) -> None:
    if size > MAX_BUNDLE_BYTES:
        raise _too_large("come to more than one download holds, which is")


def _too_large(claim: str) -> EmphasisError:
    return EmphasisError(
        f"These posters {claim} {MAX_BUNDLE_BYTES // 10**6} MB. "
        "Use fewer rows, a smaller size or JPEG, or run `emphasis batch`."
    )
