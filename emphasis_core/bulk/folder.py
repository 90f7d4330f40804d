"""A table painted into a folder: scored in batches, streamed to disk, and resumed where an earlier run stopped."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock, Timeout

from emphasis_core.bulk.jobs import BATCH, Job, Outcome, batches, named
from emphasis_core.bulk.journal import JOURNAL, Journal, digest
from emphasis_core.bulk.manifest import MANIFEST, ManifestWriter
from emphasis_core.bulk.painting import Easel, Painted, painters
from emphasis_core.bulk.planning import Planner
from emphasis_core.bulk.rows import analyze_row
from emphasis_core.bulk.table import Row
from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import PARTIAL_FILES, atomic_file, check_outputs, same_file, write_error
from emphasis_core.poster.design import FILES
from emphasis_core.poster.settings import as_tuple

_LOCK = ".emphasis-lock"
_PROBE = Row(0, "Fresh bread is baked here daily", "Open Monday to Friday, 8 Mill Lane")


def paint_folder(
    rows: Sequence[Row],
    folder: Path,
    planner: Planner,
    *,
    format: str,
    processes: int,
    inputs: Sequence[str] = (),
    report: Callable[[Outcome, bool], object],
) -> None:
    """`report` gets each outcome, in order, and whether an earlier run had made it. `inputs` are never replaced."""
    check_outputs([folder / name for name in (MANIFEST, JOURNAL, _LOCK)], inputs)
    easel, processes = Easel(folder, planner.design, format), min(processes, -(-len(rows) // BATCH))

    def is_input(name: str) -> bool:
        return any(same_file(folder / name, each) for each in inputs)

    with _claimed(folder), atomic_file(folder / MANIFEST) as file, painters(easel, processes) as start:
        journal, manifest = Journal(folder, _fingerprint(planner)), ManifestWriter(file)
        waiting: deque[tuple[list[Job | Outcome], Callable[[], Painted]]] = deque()

        def collect() -> None:
            steps, wait = waiting.popleft()
            painted = iter(wait())
            for step in steps:
                outcome, content = (step, "") if isinstance(step, Outcome) else next(painted)
                if content and isinstance(step, Job):
                    journal.record(step, outcome, content)
                manifest.add(outcome)
                report(outcome, isinstance(step, Outcome))

        for batch in batches(named(rows, format, reserved=is_input)):
            steps = _steps(batch, planner, journal)
            todo = [step for step in steps if isinstance(step, Job)]
            waiting.append((steps, start(todo) if todo else list))
            if len(waiting) > 2 * (processes - 1) + (processes > 1):
                collect()
        while waiting:
            collect()


def _steps(batch: list[Job], planner: Planner, journal: Journal) -> list[Job | Outcome]:
    """For each job, an earlier run's outcome if that still stands, or else the job as planned."""
    earlier = [journal.finished(job) for job in batch]
    # A finished row of a set whose look is known and unchanged need not even be read.
    kept = {
        at: done.outcome
        for at, done in enumerate(earlier)
        if done and done.look and done.look == planner.look(batch[at].row, done.kind)
    }
    rest = [at for at in range(len(batch)) if at not in kept]
    steps: dict[int, Job | Outcome] = dict(kept)
    for at, job in zip(rest, planner.plan([batch[at] for at in rest]), strict=True):
        done = earlier[at]
        steps[at] = done.outcome if done and not job.error and done.look == job.look else job
    return [steps[at] for at in range(len(batch))]


@contextmanager
def _claimed(folder: Path) -> Iterator[None]:
    """The folder, made if need be, for this run alone, and cleared of a killed run's partial files."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / _LOCK, timeout=0):
            for partial in folder.glob(PARTIAL_FILES):
                partial.unlink(missing_ok=True)
            yield
    except Timeout:
        raise EmphasisError(f"Another batch is writing to {folder}. Wait for it, or choose another folder.") from None
    except OSError as error:
        raise write_error(folder, error) from error


def _fingerprint(planner: Planner) -> str:
    design = [
        [*map(digest, as_tuple(value))] if name in FILES else value for name, value in vars(planner.design).items()
    ]
    # A retrained model keeps its name, but not its results.
    probe = analyze_row(_PROBE, planner.scorer)
    results = [[round(each, 4) for each in (*probe.scores, *probe.document.embedding[:8])], probe.document.roles]
    options = [planner.top, planner.marks, planner.purpose, planner.series, planner.scorer.name]
    return repr([version("emphasis-studio"), design, options, results])
