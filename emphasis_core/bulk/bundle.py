"""A table painted into one file: a ZIP of posters with their manifest, or a PDF with a page for each."""

import io
import zipfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from emphasis_core.bulk.jobs import Job, Outcome, batches, failure, lay_out_job, named, scored, success
from emphasis_core.bulk.manifest import MANIFEST, ManifestWriter
from emphasis_core.bulk.table import Row
from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import atomic_file
from emphasis_core.poster.design import Design
from emphasis_core.poster.export import Poster, scene_of
from emphasis_core.poster.scene.items import Picture, Scene
from emphasis_core.scorers import Scorer

MAX_BUNDLE_BYTES = 500_000_000
Report = Callable[[Outcome, Poster | None], object]


def write_bundle(
    path: Path, rows: Sequence[Row], design: Design, scorer: Scorer, *, top: int | None, format: str, report: Report
) -> bytes:
    """A `format` of "pdf" makes one document, and any other a ZIP. Returns the manifest."""
    listing = io.BytesIO()
    manifest = ManifestWriter(listing)

    def record(outcome: Outcome, poster: Poster | None) -> None:
        manifest.add(outcome)
        report(outcome, poster)

    def posters() -> Iterator[tuple[Job, Poster]]:
        pages = 0
        for job in (job for batch in batches(named(rows, format)) for job in scored(batch, scorer)):
            try:
                poster = lay_out_job(job, design, top)
            except Exception as error:  # Whatever one row does, the rest go on.
                record(failure(job, error), None)
            else:
                pages += 1
                yield job, poster
                record(success(job, poster, file=f"page {pages}" if format == "pdf" else job.file), poster)

    with atomic_file(path) as file:
        if format == "pdf":
            from emphasis_core.poster.painters.pdf import to_pdf

            file.write(to_pdf(_within_size(poster for _, poster in posters())))
        else:
            with zipfile.ZipFile(file, "w") as archive:
                for job, poster in posters():
                    archive.writestr(job.file, poster.to_bytes(format))
                    _check_size(file.tell())
                archive.writestr(MANIFEST, listing.getvalue())
    return listing.getvalue()


def _within_size(posters: Iterator[Poster]) -> Iterator[Scene]:
    """A PDF is held in memory until its end, and a photo adds about a bit and a half for each pixel."""
    size = 0
    for poster in posters:
        scene = scene_of(poster)
        if poster.design.photo:
            size += sum(item.image.width * item.image.height // 5 for item in scene.items if isinstance(item, Picture))
        _check_size(size)
        yield scene


def _check_size(size: int) -> None:
    if size > MAX_BUNDLE_BYTES:
        raise EmphasisError(
            f"These posters come to more than {MAX_BUNDLE_BYTES // 10**6} MB, too much for one download. "
            "Use fewer rows, a smaller size or JPEG, or run `emphasis batch`."
        )
