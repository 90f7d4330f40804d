"""What a folder's earlier runs wrote: so that the next one need not do it again, and replaces nothing else."""

import hashlib
import json
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path
from typing import Any, NamedTuple

from emphasis_core.bulk.jobs import Job, Look, Outcome
from emphasis_core.bulk.series import kind_of

JOURNAL = ".emphasis-journal"
_ENDINGS = {".png": b"IEND", ".jpg": b"\xff\xd9", ".pdf": b"%%EOF", ".svg": b"</svg>"}


def digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=12).hexdigest()


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, lambda: hashlib.blake2b(digest_size=12)).hexdigest()


def claim(folder: Path, name: str, content: str) -> None:
    """Note a file's digest before it gets its name, so that even a killed run's files are known as a batch's."""
    _append(folder, [name, content])


def _append(folder: Path, entry: list[Any]) -> None:
    # The line end comes first, to close a line that a killed run left open. One write keeps processes' lines apart.
    with (folder / JOURNAL).open("ab", buffering=0) as file:
        file.write(f"\n{json.dumps(entry)}".encode())


class Finished(NamedTuple):
    outcome: Outcome
    kind: str
    look: Look | None
    """What it took from its set then. The poster stands only while that is what it would take now."""


class Journal:
    """Lines of JSON, each with a name or a key and then digests. One that cannot be read is a poster to paint again."""

    def __init__(self, folder: Path, options: str) -> None:
        self._folder, self._options = folder, options
        self._done: dict[str, tuple[str, Outcome, str, Look | None]] = {}
        self._names: set[str] = set()
        self._contents: set[str] = set()
        with suppress(FileNotFoundError), (folder / JOURNAL).open("rb") as file:
            for line in file:
                with suppress(ValueError, TypeError, AttributeError):
                    key, contents, *rest = json.loads(line)
                    self._contents.update(contents.split())
                    if not rest:
                        self._names.add(key)
                        continue
                    outcome, kind, look = rest
                    self._done[key] = contents, Outcome(0, *map(str, outcome)), str(kind), look and Look(*look)

    def may_write(self, name: str) -> bool:
        """Whether the name is free, or its file is one that a batch made and nobody has changed, or a stump of one."""
        path = self._folder / name
        try:
            if path.is_symlink() or not path.is_file():
                return not path.is_symlink() and not path.exists()
            return file_digest(path) in self._contents or (name in self._names and _is_cut_short(path))
        except OSError:
            return False

    def _key(self, job: Job) -> str:
        # A row that only moves keeps its poster.
        return digest(json.dumps([self._options, job.file, *astuple(job.row)[1:]]).encode())

    def finished(self, job: Job) -> Finished | None:
        """The job's entry, if its files are still exactly what was written for this row and these options."""
        if entry := self._done.get(self._key(job)):
            contents, outcome, kind, look = entry
            with suppress(OSError):
                if [file_digest(self._folder / name) for name in outcome.file.split()] == contents.split():
                    whole = Outcome(job.row.number, outcome.text or job.row.text, *astuple(outcome)[2:])
                    return Finished(whole, kind, look)
        return None

    def record(self, job: Job, outcome: Outcome, contents: str) -> None:
        kind = kind_of(job.emphasis.document) if job.emphasis else ""
        text = "" if outcome.text == job.row.text else outcome.text
        _append(self._folder, [self._key(job), contents, [text, *astuple(outcome)[2:]], kind, job.look])


def _is_cut_short(path: Path) -> bool:
    ending = _ENDINGS.get(path.suffix)
    return ending is not None and ending not in path.read_bytes()
