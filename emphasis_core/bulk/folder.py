"""A table painted into a folder: scored in batches, streamed to disk, and resumed where an earlier run stopped."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock, Timeout

from emphasis_core.bulk.jobs import BATCH, Job, Outcome, batches, named, scored
from emphasis_core.bulk.journal import Journal, digest
from emphasis_core.bulk.manifest import MANIFEST, ManifestWriter
from emphasis_core.bulk.painting import Easel, Painted, painters
from emphasis_core.bulk.table import Row
from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import PARTIAL_FILES, atomic_file, write_error
from emphasis_core.reading.words import split_words
from emphasis_core.scorers import Scorer, score_words


def paint_folder(
    rows: Sequence[Row], easel: Easel, scorer: Scorer, *, processes: int, report: Callable[[Outcome, bool], object]
) -> None:
    """`report` gets each row's outcome, in order, and whether an earlier run had made it."""
    processes = min(processes, -(-len(rows) // BATCH))
    with _claimed(easel.folder), atomic_file(easel.folder / MANIFEST) as file, painters(easel, processes) as start:
        journal, manifest = Journal(easel.folder, _fingerprint(easel, scorer)), ManifestWriter(file)
        waiting: deque[tuple[list[Job], list[Outcome | None], Callable[[], Painted]]] = deque()

        def collect() -> None:
            batch, earlier, wait = waiting.popleft()
            painted = iter(wait())
            for job, kept in zip(batch, earlier, strict=True):
                outcome, content = (kept, "") if kept else next(painted)
                if content:
                    journal.record(job, outcome, content)
                manifest.add(outcome)
                report(outcome, kept is not None)

        for batch in batches(named(rows, easel.format)):
            earlier = [journal.finished(job) for job in batch]
            todo = [job for job, kept in zip(batch, earlier, strict=True) if not kept]
            waiting.append((batch, earlier, start(scored(todo, scorer)) if todo else list))
            if len(waiting) > 2 * (processes - 1) + (processes > 1):
                collect()
        while waiting:
            collect()


@contextmanager
def _claimed(folder: Path) -> Iterator[None]:
    """The folder, made if need be, for this run alone, and cleared of a killed run's partial files."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".emphasis-lock", timeout=0):
            for partial in folder.glob(PARTIAL_FILES):
                partial.unlink(missing_ok=True)
            yield
    except Timeout:
        raise EmphasisError(f"Another batch is writing to {folder}. Wait for it, or choose another folder.") from None
    except OSError as error:
        raise write_error(folder, error) from error


def _fingerprint(easel: Easel, scorer: Scorer) -> str:
    values = [getattr(easel.design, field.name) for field in fields(easel.design)]
    design = [digest(value) if isinstance(value, bytes) else value for value in values]
    # A retrained model keeps its name, but not its scores.
    probe = [round(score, 4) for score in score_words(scorer, [split_words("Fresh bread is baked here daily")])[0]]
    return repr([version("emphasis-studio"), design, easel.top, scorer.name, probe])
