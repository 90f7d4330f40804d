"""Long work for one visitor. It runs on a thread, so it goes on through reruns and changes of page.

A visitor has one task of each name, kept in the session with its result until the next one replaces it. Large results
belong in a temporary file. Work whose session has ended is cancelled.
"""

import logging
import threading
import weakref
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from emphasis_core.errors import EmphasisError

AT_ONCE = 2
"""How many tasks of all visitors run together. Others wait, so that memory stays bounded and previews stay quick."""
_POLL_SECONDS = 0.5
_places = threading.Semaphore(AT_ONCE)


class Cancelled(BaseException):
    """Ends a task's work. Like KeyboardInterrupt, it passes code that carries on after any Exception."""


@dataclass
class Progress:
    """What the work and the page share."""

    label: str
    total: int = 0
    done: int = 0
    waiting: bool = True
    stop: threading.Event = field(default_factory=threading.Event)

    @property
    def text(self) -> str:
        count = f" {self.done:,} of {self.total:,}" if self.done and self.total else ""
        return "Waiting for the server's other work…" if self.waiting else self.label + count

    def cancelled(self) -> bool:
        return self.stop.is_set()

    def advance(self) -> None:
        """Count one step, and end the work here if it was cancelled."""
        self.done += 1
        if self.cancelled():
            raise Cancelled


@dataclass
class _Ending:
    result: Any = None
    error: str = ""
    cancelled: bool = False
    reached: threading.Event = field(default_factory=threading.Event)


class Task:
    """`work` runs without a page, so it must not call Streamlit. Work that is not `heavy` never waits its turn."""

    def __init__(
        self, work: Callable[[Progress], object], *, total: int = 0, label: str = "", heavy: bool = True
    ) -> None:
        self.progress, self._ending = Progress(label, total, waiting=heavy), _Ending()
        places = _places if heavy else threading.Semaphore()
        # The thread holds no reference to the task, so the task goes when its session does.
        weakref.finalize(self, self.progress.stop.set)
        threading.Thread(target=_run, args=(work, self.progress, self._ending, places), daemon=True).start()

    @property
    def running(self) -> bool:
        return not self._ending.reached.is_set()

    @property
    def result(self) -> Any:
        """What the work returned, or None."""
        return self._ending.result

    @property
    def error(self) -> str:
        return self._ending.error

    @property
    def cancelled(self) -> bool:
        return self._ending.cancelled

    def cancel(self) -> None:
        self.progress.stop.set()

    def wait(self, seconds: float | None = None) -> bool:
        """Whether it ended in that time."""
        return self._ending.reached.wait(seconds)


def _run(work: Callable[[Progress], object], progress: Progress, ending: _Ending, places: threading.Semaphore) -> None:
    try:
        while not places.acquire(timeout=0.1):
            if progress.cancelled():
                raise Cancelled
        try:
            progress.waiting = False
            ending.result = work(progress)
        finally:
            places.release()
    except (Cancelled, Exception) as error:
        if progress.cancelled():
            ending.cancelled = True
        elif isinstance(error, EmphasisError):
            ending.error = str(error)
        else:
            logging.getLogger(__name__).exception("A task failed.")
            ending.error = f"The work met an unexpected {type(error).__name__}. The server's log has the details."
    finally:
        ending.reached.set()


def start(name: str, work: Callable[[Progress], object], *, total: int = 0, label: str = "") -> Task:
    """Begin `work` in place of this visitor's earlier task of that name. `label` is shown as Markdown."""
    discard(name)
    task = st.session_state[f"task_{name}"] = Task(work, total=total, label=label)
    return task


def current(name: str) -> Task | None:
    return st.session_state.get(f"task_{name}")


def discard(name: str) -> None:
    """Cancel the task if it runs, and let go of its result."""
    if task := st.session_state.pop(f"task_{name}", None):
        task.cancel()


def show_progress(name: str) -> bool:
    """While the task runs, a bar with Cancel that keeps itself up to date. The page reruns when the task ends.

    Returns whether it drew one. Look at the task's ending only after this, since it may end at any moment.
    """
    running = (task := current(name)) is not None and task.running
    if running:
        st.fragment(_bar, run_every=_POLL_SECONDS)(name)
    return running


def _bar(name: str) -> None:
    task = current(name)
    if task is None or not task.running:
        st.rerun()
    progress = task.progress
    with st.container(horizontal=True, vertical_alignment="center", key=f"progress_{name}"):
        share = min(1.0, progress.done / progress.total) if progress.total else 0.0
        st.progress(share, "Cancelling…" if progress.cancelled() else progress.text)
        st.button("Cancel", key=f"cancel_{name}", on_click=task.progress.stop.set)
