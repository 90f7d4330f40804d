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

from emphasis_core.bulk.jobs import Job, Outcome, failure, lay_out_job, success
from emphasis_core.bulk.journal import digest
from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import write_atomic
from emphasis_core.poster.design import Design

Painted = list[tuple[Outcome, str]]
"""Each job's outcome, with the digest of its file."""
Start = Callable[[list[Job]], Callable[[], Painted]]
"""Starts some jobs, and gives the function that waits for them."""


@dataclass(frozen=True)
class Easel:
    folder: Path
    design: Design
    format: str

    def paint(self, jobs: list[Job]) -> Painted:
        painted = []
        for job in jobs:
            try:
                poster = lay_out_job(job, self.design)
                data = poster.to_bytes(self.format)
            except Exception as error:  # Whatever one row does, the rest go on.
                painted.append((failure(job, error), ""))
            else:
                # A failure to write is the folder's and not the row's, so it ends the run.
                write_atomic(self.folder / job.file, data)
                painted.append((success(job, poster, file=job.file, format=self.format), digest(data)))
        return painted


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def painters(easel: Easel, count: int) -> Iterator[Start]:
    if count == 1:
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
