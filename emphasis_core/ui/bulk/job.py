"""One visitor's table painted into a temporary file. This runs as a task, away from the page."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from emphasis_core.bulk.bundle import write_bundle
from emphasis_core.bulk.jobs import Outcome
from emphasis_core.bulk.table import Table
from emphasis_core.io.files import write_error
from emphasis_core.poster.design import Design
from emphasis_core.poster.export import Poster, scene_of
from emphasis_core.poster.painters.bitmaps import to_jpeg
from emphasis_core.poster.painters.raster import paint
from emphasis_core.scorers import load_scorer
from emphasis_core.ui.tasks import Progress

_THUMBNAILS, _THUMBNAIL_SIDE = 24, 360


@dataclass(frozen=True, kw_only=True)
class Request:
    table: Table
    design: Design
    format: str
    scorer: str
    top: int | None
    purpose: str | None
    marks: bool


@dataclass(frozen=True)
class Result:
    """A finished run. Its folder goes when it does."""

    request: Request
    folder: tempfile.TemporaryDirectory[str]
    path: Path
    manifest: bytes
    outcomes: tuple[Outcome, ...]
    thumbnails: tuple[tuple[str, bytes], ...]
    """The first posters' names, each with a small JPEG."""

    def read(self) -> bytes:
        return self.path.read_bytes()


def run(request: Request, progress: Progress) -> Result:
    try:
        folder = tempfile.TemporaryDirectory(prefix="emphasis-bulk-")
    except OSError as error:
        raise write_error("the temporary folder", error) from error
    path = Path(folder.name, "posters.pdf" if request.format == "pdf" else "posters.zip")
    outcomes: list[Outcome] = []
    thumbnails: list[tuple[str, bytes]] = []

    def report(outcome: Outcome, poster: Poster | None) -> None:
        outcomes.append(outcome)
        if poster and len(thumbnails) < _THUMBNAILS:
            thumbnails.append((outcome.file, _thumbnail(poster)))
        progress.advance()

    try:
        manifest = write_bundle(
            path,
            request.table.rows,
            request.design,
            load_scorer(request.scorer),
            top=request.top,
            format=request.format,
            purpose=request.purpose,
            marks=request.marks,
            report=report,
            cancelled=progress.cancelled,
        )
    except BaseException:
        folder.cleanup()
        raise
    return Result(request, folder, path, manifest, tuple(outcomes), tuple(thumbnails))


def _thumbnail(poster: Poster) -> bytes:
    scene = scene_of(poster)
    return to_jpeg(paint(scene, min(1.0, _THUMBNAIL_SIDE / max(scene.full.width, scene.full.height))), quality=85)
