"""Downloading a scorer's encoders from a page, with a progress bar. A download outlives the click that began it."""

import threading
from concurrent.futures import Future, wait
from dataclasses import dataclass, field

import streamlit as st

from emphasis_core.networks.bases import Base, size_label
from emphasis_core.scorers.loading import hub_bases


@dataclass
class _Download:
    received: int = 0
    result: Future[object] = field(default_factory=Future)


_LOCK = threading.Lock()
_RUNNING: dict[Base, _Download] = {}


def missing_encoders(scorer: str) -> list[Base]:
    return [base for base in hub_bases(scorer) if not base.on_disk()]


def download_size(bases: list[Base]) -> str:
    return size_label(sum(base.size for base in bases) / 1e6)


def download_encoders(scorer: str) -> None:
    """Return once they are all on disk. Visitors who want the same one share its download."""
    if not (bases := missing_encoders(scorer)):
        return
    place, done, total = st.empty(), 0, sum(base.size for base in bases)
    try:
        for base in bases:
            download = _start(base)
            while not download.result.done():
                received = min(done + download.received, total)
                place.progress(received / total, f"Downloaded {size_label(received / 1e6)} of {download_size(bases)}")
                wait([download.result], 0.5)
            download.result.result()
            done += base.size
    finally:
        place.empty()


def _start(base: Base) -> _Download:
    with _LOCK:
        if base not in _RUNNING:
            _RUNNING[base] = _Download()
            threading.Thread(target=_fetch, args=(base, _RUNNING[base]), daemon=True).start()
        return _RUNNING[base]


def _fetch(base: Base, download: _Download) -> None:
    try:
        download.result.set_result(base.fetch(lambda count: setattr(download, "received", count)))
    except Exception as error:
        download.result.set_exception(error)
    finally:
        with _LOCK:
            del _RUNNING[base]
