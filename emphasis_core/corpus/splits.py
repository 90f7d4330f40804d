"""The task's files: from the folder that EMPHASIS_DATA_DIR names, or else downloaded once from the organisers.

The data states no licence, so it is never shipped.
"""

import hashlib
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from emphasis_core.corpus.examples import MAX_BYTES, Example, parse_corpus, read_corpus, require_labels
from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import cache_dir, read_bytes, write_atomic, write_error

SOURCE = (
    "https://raw.githubusercontent.com/RiTUAL-UH/SemEval2020_Task10_Emphasis_Selection/"
    "83afe550782bb28a353a4c02a04fab92890d647b/"
)
# Each split's path at the source, and its SHA-256.
SPLITS = {
    "train": ("train_dev_data/train.txt", "d2e91bcb9d1ccd3784044110ab3dff78c8734eb49cb6d1602ceca3e802fba5dc"),
    "dev": ("train_dev_data/dev.txt", "7e0b80fce1c5d6bbd5638e57e577c15ac95f06b1bf58972f907bbe5fea4b8dde"),
    "test": ("test_data/test_data.txt", "bb6dbb7b56c6eaa7c4968e6a258083cb25b46a631fd612ab9c0008a98a20c7be"),
}
_BYTES = {"train": 1_896_469, "dev": 254_767, "test": 123_568}
TIMEOUT_SECONDS = 30
_FIX = "Try again, or set EMPHASIS_DATA_DIR to a folder that holds the task's train.txt, dev.txt and test_data.txt."


@dataclass(frozen=True)
class Split:
    """A split as something to download."""

    name: str
    source = "the task's organisers on GitHub"

    @property
    def size(self) -> int:
        return _BYTES[self.name]

    def on_disk(self) -> bool:
        return is_at_hand(self.name)

    def missing_bytes(self) -> int:
        return 0 if self.on_disk() else self.size

    def fetch(self, advance: Callable[[int], object] | None = None) -> None:
        load_split(self.name)
        if advance:
            advance(self.size)


def load_texts(file: str) -> list[Example]:
    """Read `train`, `dev`, `test`, or the file at a path."""
    return load_split(file) if file in SPLITS else read_corpus(file)


def load_labelled(file: str) -> list[Example]:
    examples = load_texts(file)
    require_labels(examples, file)
    return examples


def load_split(split: str) -> list[Example]:
    if folder := os.environ.get("EMPHASIS_DATA_DIR"):
        if path := _local_copy(folder, split):
            return read_corpus(path)
        raise EmphasisError(
            f"EMPHASIS_DATA_DIR names {folder}, which has no {Path(SPLITS[split][0]).name}. "
            "Correct it, or unset it to download the data."
        )
    return parse_corpus(_cached(split) or _download(split), name=split)


def is_at_hand(split: str) -> bool:
    """Whether a split can be read without a download."""
    if folder := os.environ.get("EMPHASIS_DATA_DIR"):
        return _local_copy(folder, split) is not None
    return _cached(split) is not None


def _local_copy(folder: str, split: str) -> Path | None:
    """The folder may be flat, or a clone of the organisers' repository."""
    root, path = Path(folder).expanduser(), Path(SPLITS[split][0])
    return next((candidate for candidate in (root / path.name, root / path) if candidate.is_file()), None)


def _cache_path(split: str) -> Path:
    return cache_dir() / "semeval2020" / Path(SPLITS[split][0]).name


def _cached(split: str) -> bytes | None:
    if not _cache_path(split).is_file():
        return None
    data = read_bytes(_cache_path(split), what="cached data", limit=MAX_BYTES)
    return data if hashlib.sha256(data).hexdigest() == SPLITS[split][1] else None


def _download(split: str) -> bytes:
    from http.client import HTTPException
    from urllib.request import urlopen

    from emphasis_core.io.certificates import certificate_problem, secure_context

    path, checksum = SPLITS[split]
    address = f"{(os.environ.get('EMPHASIS_DATA_URL') or SOURCE).rstrip('/')}/{path}"
    print(f"Downloading {address}", file=sys.stderr)
    try:
        with urlopen(address, timeout=TIMEOUT_SECONDS, context=secure_context()) as response:
            data = response.read(MAX_BYTES)
            promised = int(response.headers.get("Content-Length") or 0)
    except (OSError, HTTPException, ValueError) as error:
        cause = certificate_problem(error) or f"{error}."
        raise EmphasisError(f"Cannot download {address}: {cause} {_FIX}") from error
    if len(data) < promised:
        raise EmphasisError(f"The download of {address} was cut off at {len(data):,} of {promised:,} bytes. {_FIX}")
    if hashlib.sha256(data).hexdigest() != checksum:
        raise EmphasisError(f"The download of {address} is corrupt: it does not match its checksum. {_FIX}")
    try:
        _cache_path(split).parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise write_error(_cache_path(split), error) from error
    write_atomic(_cache_path(split), data)
    return data
