"""Temporary folders for downloads. Each is locked while it is in use, so that a killed server's can be removed."""

import shutil
import tempfile
import time
import weakref
from contextlib import suppress
from functools import cache
from pathlib import Path

from filelock import BaseFileLock, FileLock

from emphasis_core.io.files import write_error

_PREFIX, _LOCK = "emphasis-bulk-", ".lock"
_UNLOCKED_SECONDS = 24 * 3600
"""How long a folder with no lock is left alone, in case its maker is still at work."""


class Scratch:
    """A folder that goes when this does."""

    def __init__(self) -> None:
        try:
            self.path = Path(tempfile.mkdtemp(prefix=_PREFIX))
            lock = FileLock(self.path / _LOCK, thread_local=False)
            lock.acquire()
        except OSError as error:
            raise write_error("the temporary folder", error) from error
        self.remove = weakref.finalize(self, _remove, self.path, lock)


def _remove(path: Path, lock: BaseFileLock) -> None:
    lock.release()
    shutil.rmtree(path, ignore_errors=True)


@cache
def remove_stale_folders() -> None:
    """Once in a server's life, remove those whose server has gone."""
    for path in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        # A lock that is held raises a Timeout, which is an OSError.
        with suppress(OSError):
            if not path.is_symlink() and (
                (path / _LOCK).exists() or path.stat().st_mtime < time.time() - _UNLOCKED_SECONDS
            ):
                lock = FileLock(path / _LOCK, timeout=0)
                lock.acquire()
                _remove(path, lock)
