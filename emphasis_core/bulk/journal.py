"""What a folder's earlier runs finished, so that the next one need not do it again."""

import hashlib
import json
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path
from typing import NamedTuple

from emphasis_core.bulk.jobs import Job, Look, Outcome
from emphasis_core.bulk.series import kind_of

JOURNAL = ".emphasis-journal"


def digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=12).hexdigest()


class Finished(NamedTuple):
    outcome: Outcome
    kind: str
    look: Look | None
    """What it took from its set then. The poster stands only while that is what it would take now."""


class Journal:
    """A line of JSON for each poster. It is only a cache: any line that cannot be read is a poster to paint again."""

    def __init__(self, folder: Path, options: str) -> None:
        self._folder, self._options = folder, options
        self._done: dict[str, tuple[str, str, str, str, Look | None]] = {}
        with suppress(FileNotFoundError), (folder / JOURNAL).open("rb") as file:
            for line in file:
                with suppress(ValueError, TypeError):
                    key, content, emphasized, notice, kind, look = json.loads(line)
                    self._done[key] = content, emphasized, notice, str(kind), look and Look(*look)

    def _key(self, job: Job) -> str:
        # A row that only moves keeps its poster.
        return digest(json.dumps([self._options, job.file, *astuple(job.row)[1:]]).encode())

    def finished(self, job: Job) -> Finished | None:
        """The job's entry, if its file is still exactly what was written for this row and these options."""
        if entry := self._done.get(self._key(job)):
            content, emphasized, notice, kind, look = entry
            with suppress(OSError):
                if digest((self._folder / job.file).read_bytes()) == content:
                    return Finished(Outcome(job.row.number, job.row.text, job.file, emphasized, notice), kind, look)
        return None

    def record(self, job: Job, outcome: Outcome, content: str) -> None:
        kind = kind_of(job.emphasis.document) if job.emphasis else ""
        entry = [self._key(job), content, outcome.emphasized, outcome.notice, kind, job.look]
        # The line end comes first, to close a line that a killed run left open.
        with (self._folder / JOURNAL).open("a", encoding="ascii") as file:
            file.write("\n" + json.dumps(entry))
