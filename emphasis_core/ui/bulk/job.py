"""One visitor's table painted into a temporary file. This runs as a task, away from the page."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from emphasis_core.bulk.bundle import write_bundle
from emphasis_core.bulk.grid import Grid
from emphasis_core.bulk.jobs import Batch, Outcome
from emphasis_core.bulk.merge import Merge
from emphasis_core.bulk.planning import Planner
from emphasis_core.bulk.rows import in_all_sizes
from emphasis_core.bulk.table import Row, Table
from emphasis_core.poster.design import Design
from emphasis_core.poster.export import Poster, scene_of
from emphasis_core.poster.painters.bitmaps import to_jpeg
from emphasis_core.poster.painters.raster import paint
from emphasis_core.poster.scene.items import Scene
from emphasis_core.poster.sizes import COMMON_SIZES
from emphasis_core.poster.stocks import Stock
from emphasis_core.saved.draft import Draft
from emphasis_core.scorers import load_scorer
from emphasis_core.ui.bulk.scratch import Scratch
from emphasis_core.ui.tasks import Progress

MAX_DOWNLOAD_BYTES = 500_000_000
_THUMBNAILS, _THUMBNAIL_SIDE = 24, 360


@dataclass(frozen=True, kw_only=True)
class Merging:
    """One text with fields, and the rows that fill it."""

    draft: Draft
    grid: Grid
    start: int
    pad: int


@dataclass(frozen=True, kw_only=True)
class Request:
    source: Table | Merging
    design: Design
    format: str
    stock: Stock | None
    all_sizes: bool
    scorer: str
    top: int | None
    purpose: str | None
    marks: bool

    @property
    def count(self) -> int:
        return rows_in(self.source) * (len(COMMON_SIZES) if self.all_sizes else 1)


@dataclass(frozen=True)
class Result:
    """A finished run. Its folder goes when it does."""

    request: Request
    folder: Scratch
    path: Path
    manifest: bytes
    outcomes: tuple[Outcome, ...]
    thumbnails: tuple[tuple[str, bytes], ...]
    """The first posters' names, each with a small JPEG."""

    def read(self) -> bytes:
        return self.path.read_bytes()


def rows_in(source: Table | Merging) -> int:
    return len(source.rows if isinstance(source, Table) else source.grid.records)


def merge_of(request: Request, source: Merging) -> Merge:
    draft = replace(source.draft, marks=source.draft.marks and request.marks)
    draft = replace(draft, purpose=request.purpose or draft.purpose)
    if request.top is not None:
        draft = replace(draft, top=request.top, choices={})
    return Merge(draft, source.grid, request.design, load_scorer(request.scorer), start=source.start, pad=source.pad)


def _batch(request: Request) -> tuple[Sequence[Row], Batch]:
    if isinstance(source := request.source, Merging):
        merge = merge_of(request, source)
        return merge.rows, merge
    scorer = load_scorer(request.scorer)
    planner = Planner(
        source.rows, request.design, scorer, top=request.top, marks=request.marks, purpose=request.purpose
    )
    return source.rows, planner


def run(request: Request, progress: Progress) -> Result:
    rows, batch = _batch(request)
    folder = Scratch()
    path = folder.path / ("posters.pdf" if request.format == "pdf" else "posters.zip")
    outcomes: list[Outcome] = []
    thumbnails: list[tuple[str, bytes]] = []

    def report(outcome: Outcome, poster: Poster | None) -> None:
        outcomes.append(outcome)
        if poster and len(thumbnails) < _THUMBNAILS:
            thumbnails.append((outcome.file, small_jpeg(scene_of(poster), _THUMBNAIL_SIDE)))
        progress.advance()

    try:
        rows = in_all_sizes(rows) if request.all_sizes else rows
        manifest = write_bundle(
            path, rows, batch, format=request.format, report=report, stock=request.stock, limit=MAX_DOWNLOAD_BYTES
        )
    except BaseException:
        folder.remove()
        raise
    return Result(request, folder, path, manifest, tuple(outcomes), tuple(thumbnails))


def small_jpeg(scene: Scene, side: int) -> bytes:
    return to_jpeg(paint(scene, min(1.0, side / max(scene.full.width, scene.full.height))), quality=85)
