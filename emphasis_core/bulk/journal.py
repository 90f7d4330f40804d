"""What a folder's earlier runs finished, so that the next one need not do it again."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from emphasis_core.bulk.jobs import Job, Outcome

JOURNAL = ".emphasis-journal"


def digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=12).hexdigest()


class Journal:
    """A line of JSON for each poster. It is only a cache: any line that cannot be read is a poster to paint again."""

    def __init__(self, folder: Path, options: str) -> None:
        self._folder, self._options = folder, options
        self._done: dict[str, tuple[str, str, str]] = {}
        with suppress(FileNotFoundError), (folder / JOURNAL).open("rb") as file:
            for line in file:
                with suppress(ValueError, TypeError):
                    key, content, emphasized, notice = json.loads(line)
                    self._done[key] = content, emphasized, notice

    def _key(self, job: Job) -> str:
        row = job.row
        parts = [self._options, job.file, row.text, row.details, row.style, row.size, row.palette, row.error]
        return digest(json.dumps(parts).encode())

    def finished(self, job: Job) -> Outcome | None:
        """The job's outcome, if its file is still exactly what was written for this row and these options."""
        if entry := self._done.get(self._key(job)):
            with suppress(OSError):
                if digest((self._folder / job.file).read_bytes()) == entry[0]:
                    return Outcome(job.row.number, job.row.text, job.file, entry[1], entry[2])
        return None

    def record(self, job: Job, outcome: Outcome, content: str) -> None:
        # The line end comes first, to close a line that a killed run left open.
        with (self._folder / JOURNAL).open("a", encoding="ascii") as file:
            file.write("\n" + json.dumps([self._key(job), content, outcome.emphasized, outcome.notice]))
