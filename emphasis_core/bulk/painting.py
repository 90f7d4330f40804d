"""Jobs painted into a folder, in this process or on several."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from emphasis_core.bulk.jobs import Job, Outcome, failure, success
from emphasis_core.bulk.journal import claim, digest
from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import write_atomic
from emphasis_core.poster.design import Design
from emphasis_core.poster.export import Poster

Painted = list[tuple[Outcome, str]]
"""Each job's outcome, with the digests of its files."""
Start = Callable[[list[Job]], Callable[[], Painted]]
"""Starts some jobs, and gives the function that waits for them."""


@dataclass(frozen=True)
class Easel:
    folder: Path
    design: Design
    lay_out: Callable[[Job], Poster]
    format: str

    def paint(self, jobs: list[Job]) -> Painted:
        painted = []
        for job in jobs:
            try:
                poster = self.lay_out(job)
                files = poster.to_files(Path(job.file).stem, self.format)
            except Exception as error:  # Whatever one row does, the rest go on.
                painted.append((failure(job, error, self.design), ""))
            else:
                # A failure to write is the folder's and not the row's, so it ends the run.
                contents = [self._write(name, data) for name, data in files.items()]
                painted.append((success(job, poster, file=" ".join(files), format=self.format), " ".join(contents)))
        return painted

    def _write(self, name: str, data: bytes) -> str:
        claim(self.folder, name, content := digest(data))
        write_atomic(self.folder / name, data)
        return content


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def painters(easel: Easel, count: int) -> Iterator[Start]:
    if count <= 1:
        yield lambda jobs: lambda: easel.paint(jobs)
        return
    # Spawned, since a fork would copy the scorer's threads' locks and any GPU context.
    pool = ProcessPoolExecutor(min(count, 61), multiprocessing.get_context("spawn"), _start_worker, (easel,))
    try:
        yield lambda jobs: pool.submit(_paint, jobs).result
    except BrokenProcessPool as error:
        raise EmphasisError(
            "A painting process was killed, perhaps for lack of memory. Run the command again, with fewer --jobs."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


_easel: Easel


def _start_worker(easel: Easel) -> None:
    global _easel
    _easel = easel
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _paint(jobs: list[Job]) -> Painted:
    return _easel.paint(jobs)
