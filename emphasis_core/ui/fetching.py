"""The one way that a page downloads anything: it states the size, waits for a click, and shows progress and Cancel.

A download runs on a thread, so it outlives the click that began it, and visitors who want the same one share it.
"""

import logging
import math
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache

import streamlit as st

from emphasis_core.errors import EmphasisError
from emphasis_core.networks.repos import Repo, size_label
from emphasis_core.scorers import list_scorers
from emphasis_core.scorers.downloads import Download, downloads_of, missing_downloads
from emphasis_core.ui.frame import show_error, show_notice
from emphasis_core.ui.tasks import Cancelled

_POLL_SECONDS = 0.5
# A small download ends within this, and so needs no bar.
_PATIENCE_SECONDS = 1.0


@dataclass
class _Transfer:
    total: int | None
    received: int = 0
    error: str = ""
    stop: threading.Event = field(default_factory=threading.Event)
    ended: threading.Event = field(default_factory=threading.Event)


_LOCK = threading.Lock()
_RUNNING: dict[str, _Transfer] = {}


def is_ready(scorer: str) -> bool:
    """Whether the scorer loads without a download."""
    return not missing_downloads(scorer)


def require_scorer(scorer: str, *, called: str = "") -> bool:
    """Whether the scorer is ready. If not, this shows the offer or the progress, and reruns the page at the end."""
    _sweep_once()
    return require(scorer, missing_downloads(scorer), called or f"The scorer “{scorer}”")


def require(key: str, downloads: Sequence[Download], called: str, *, advice: str = "") -> bool:
    """As `require_scorer`, for any downloads. `called` begins the sentence that asks for them."""
    if not (missing := [each for each in downloads if not each.on_disk()]):
        st.session_state.pop(f"transfer_{key}", None)
        return True
    if running := _RUNNING.get(key):
        st.session_state[f"transfer_{key}"] = running
    transfer = st.session_state.get(f"transfer_{key}")
    with st.container(key=f"download_{key}", gap="xsmall"):
        if transfer and not transfer.ended.is_set():
            show_notice(f"{called} is downloading. It goes on if you leave this page.")
            st.fragment(_bar, run_every=_POLL_SECONDS)(key, transfer)
            return False
        if transfer and not (transfer.error or transfer.stop.is_set()):
            # It ended during this run, or its files were deleted since.
            del st.session_state[f"transfer_{key}"]
            st.rerun()
        size, sources = _label(_total(missing)), " and ".join(dict.fromkeys(each.source for each in missing))
        if failed := transfer and transfer.error:
            show_error(failed)
        else:
            cancelled = "The download was cancelled. " if transfer else ""
            show_notice(f"{cancelled}{called} needs a download of {size} from {sources}, once. {advice}".strip())
        label = f"Try again ({size})" if failed else f"Download {size}"
        st.button(label, type="primary", key=f"fetch_{key}", on_click=_start, args=(key, missing))
    return False


@cache
def _sweep_once() -> None:
    """Clear away what downloads left when an earlier server was killed. No page waits for this."""

    def sweep() -> None:
        for info in list_scorers():
            with suppress(EmphasisError):
                for repo in (each for each in downloads_of(info.name) if isinstance(each, Repo)):
                    repo.sweep()

    threading.Thread(target=sweep, daemon=True).start()


def _bar(key: str, transfer: _Transfer) -> None:
    if transfer.ended.is_set():
        st.rerun()
    received = min(transfer.received, transfer.total or transfer.received)
    text = f"Downloaded {size_label(received / 1e6) if received else '0 MB'}"
    text += f" of {_label(transfer.total)}" if transfer.total else ""
    with st.container(horizontal=True, vertical_alignment="center"):
        st.progress(received / (transfer.total or math.inf), "Cancelling…" if transfer.stop.is_set() else text)
        st.button("Cancel", key=f"cancel_download_{key}", on_click=transfer.stop.set)


def _label(size: int | None) -> str:
    return "an unknown size" if size is None else size_label(size / 1e6)


def _total(missing: Sequence[Download]) -> int | None:
    sizes = [_size(each) for each in missing]
    return None if None in sizes else sum(size or 0 for size in sizes)


def _size(download: Download) -> int | None:
    size = download.missing_bytes()
    return _asked_size(download.name, download.revision) if size is None and isinstance(download, Repo) else size


@st.cache_data(max_entries=32, ttl=300, show_spinner=False)
def _asked_size(name: str, revision: str | None) -> int | None:
    return Repo(name, revision).ask_size()


def _start(key: str, missing: Sequence[Download]) -> None:
    if not missing:
        return
    new, sizes = _Transfer(_total(missing)), [_size(each) for each in missing]
    with _LOCK:
        transfer = st.session_state[f"transfer_{key}"] = _RUNNING.setdefault(key, new)
    if transfer is new:
        threading.Thread(target=_fetch, args=(key, dict(zip(missing, sizes, strict=True)), new), daemon=True).start()
    transfer.ended.wait(_PATIENCE_SECONDS)


def _fetch(key: str, sizes: dict[Download, int | None], transfer: _Transfer) -> None:
    done = 0

    def advance(count: int) -> None:
        transfer.received = max(transfer.received, done + count)
        if transfer.stop.is_set():
            raise Cancelled

    try:
        for download, size in sizes.items():
            advance(0)
            download.fetch(advance)
            done = transfer.received = done + size if size else transfer.received
    except (Cancelled, EmphasisError) as error:
        transfer.error = "" if transfer.stop.is_set() else str(error)
    except Exception as error:
        logging.getLogger(__name__).exception("A download failed.")
        transfer.error = f"The download met an unexpected {type(error).__name__}. The server's log has the details."
    finally:
        with _LOCK:
            del _RUNNING[key]
        transfer.ended.set()
