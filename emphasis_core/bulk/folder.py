"""A table painted into a folder: scored in groups, streamed to disk, and resumed where an earlier run stopped."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from importlib.metadata import version
from itertools import chain, count
from pathlib import Path

from filelock import FileLock, Timeout

from emphasis_core.bulk.jobs import GROUP, Batch, Job, Outcome, groups
from emphasis_core.bulk.journal import JOURNAL, Journal, claim, digest, file_digest
from emphasis_core.bulk.manifest import MANIFEST, ManifestWriter
from emphasis_core.bulk.naming import named
from emphasis_core.bulk.painting import Easel, Painted, painters
from emphasis_core.bulk.table import Row
from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import PARTIAL_FILES, atomic_file, check_outputs, same_file, write_error
from emphasis_core.poster.design import FILES
from emphasis_core.poster.settings import as_tuple

_LOCK = ".emphasis-lock"


def paint_folder(
    rows: Sequence[Row],
    folder: Path,
    batch: Batch,
    *,
    format: str,
    processes: int,
    inputs: Sequence[str] = (),
    report: Callable[[Outcome, bool], object],
) -> Path:
    """`report` gets each outcome, in order, and whether an earlier run had made it. Returns the manifest's path.

    Only files that a batch made are replaced, and never one of the `inputs`.
    """
    check_outputs([folder / name for name in (MANIFEST, JOURNAL, _LOCK)], inputs)
    easel, processes = Easel(folder, batch.design, batch.lay_out, format), min(processes, -(-len(rows) // GROUP))
    with ExitStack() as stack:
        stack.enter_context(_claimed(folder))
        journal = Journal(folder, _fingerprint(batch))

        def reserved(name: str) -> bool:
            return not journal.may_write(name) or any(same_file(folder / name, each) for each in inputs)

        names = chain([MANIFEST], (MANIFEST.replace(".", f"-{number}.") for number in count(2)))
        listing = folder / next(name for name in names if not reserved(name))
        file = stack.enter_context(atomic_file(listing))
        start, manifest = stack.enter_context(painters(easel, processes)), ManifestWriter(file)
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

        for group in groups(named(rows, batch, format, reserved=reserved)):
            steps = _steps(group, batch, journal)
            todo = [step for step in steps if isinstance(step, Job)]
            waiting.append((steps, start(todo) if todo else list))
            if len(waiting) > 2 * (processes - 1) + (processes > 1):
                collect()
        while waiting:
            collect()
        file.flush()
        claim(folder, listing.name, file_digest(Path(file.name)))
    return listing


def _steps(group: list[Job], batch: Batch, journal: Journal) -> list[Job | Outcome]:
    """For each job, an earlier run's outcome if that still stands, or else the job as planned."""
    earlier = [journal.finished(job) for job in group]
    # A finished row of a set whose look is known and unchanged need not even be read.
    kept = {
        at: done.outcome
        for at, done in enumerate(earlier)
        if done and done.look and done.look == batch.look(group[at].row, done.kind)
    }
    rest = [at for at in range(len(group)) if at not in kept]
    steps: dict[int, Job | Outcome] = dict(kept)
    for at, job in zip(rest, batch.plan([group[at] for at in rest]), strict=True):
        done = earlier[at]
        steps[at] = done.outcome if done and not job.error and done.look == job.look else job
    return [steps[at] for at in range(len(group))]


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


def _fingerprint(batch: Batch) -> str:
    design = [[*map(digest, as_tuple(value))] if name in FILES else value for name, value in vars(batch.design).items()]
    return digest(repr([version("emphasis-studio"), design, batch.fingerprint()]).encode(errors="replace"))
