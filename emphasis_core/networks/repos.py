"""A model's repository on the Hugging Face hub: what of it is on disk, and fetching the rest. This needs no torch."""

import io
import json
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

from emphasis_core.errors import EmphasisError
from emphasis_core.io.certificates import certificate_problem

Advance = Callable[[int], object]
# In the order that transformers prefers them. An index lists the shards of a large model.
WEIGHT_FILES = (
    "model.safetensors",
    "model.safetensors.index.json",
    "pytorch_model.bin",
    "pytorch_model.bin.index.json",
)
CONFIG = "config.json"
# Any one of these sets of files is a whole vocabulary.
_VOCABULARIES = (
    ("tokenizer.json",),
    ("vocab.txt",),
    ("vocab.json", "merges.txt"),
    ("spiece.model",),
    ("sentencepiece.bpe.model",),
    ("spm.model",),
    ("tokenizer.model",),
)
_TOKENIZER_SETTINGS = ("tokenizer_config.json", "special_tokens_map.json", "added_tokens.json", "bpe.codes")
# About the size of the largest common tokenizer, for a model of which only the weights are here.
_SMALL_FILES_BYTES = 10**7


@dataclass(frozen=True)
class Repo:
    """Without a `revision`, any whole copy will do. `size` is that of the weights, in bytes, where it is known."""

    name: str
    revision: str | None = None
    size: int | None = field(default=None, compare=False)
    source = "Hugging Face"

    def folder(self) -> Path | None:
        """The cached copy, if it has all that loading needs."""
        return next((each for each in self._snapshots() if _has_weights(each) and _has_small_files(each)), None)

    def on_disk(self) -> bool:
        return self.folder() is not None

    def missing_bytes(self) -> int | None:
        if any(map(_has_weights, self._snapshots())):
            return 0 if self.on_disk() else min(_SMALL_FILES_BYTES, self.size or _SMALL_FILES_BYTES)
        return self.size

    def ask_size(self) -> int | None:
        """The weights' size, from the hub's headers. None if it does not answer, or if they come in shards."""
        from huggingface_hub import get_hf_file_metadata, hf_hub_url

        for file in WEIGHT_FILES[::2]:
            try:
                return get_hf_file_metadata(hf_hub_url(self.name, file, revision=self.revision), timeout=5).size
            except Exception:  # The hub client's errors share no base class.
                continue
        return None

    def fetch(self, advance: Advance | None = None) -> Path:
        """The cached copy. A download tells `advance` how many bytes it has, or else draws a bar on the terminal.

        `advance` can end the download by raising a BaseException that is no Exception.
        """
        self.sweep()
        if folder := self.folder():
            return folder
        size = self.missing_bytes()
        cost = f": {size_label(size / 1e6)}" if size else ""
        print(f"Downloading {self.name} from Hugging Face, once{cost}.", file=sys.stderr)
        try:
            self._download(advance)
        except Exception as error:  # The hub client's errors share no base class.
            cause = error.__cause__ or error
            reason = (str(cause).strip() or type(cause).__name__).splitlines()[0].rstrip(".") + "."
            fix = "Check the connection to the Hugging Face hub and the free disk space, or use the scorer fast."
            problem = certificate_problem(error) or f"{reason} {fix}"
            raise EmphasisError(f"Cannot download {self.name}: {problem}") from error
        if folder := self.folder():
            return folder
        raise EmphasisError(f"{self.name} lacks a config.json, a tokenizer or PyTorch weights. Choose another model.")

    def sweep(self) -> None:
        """Delete what a killed download left. The hub's client never resumes such a file, nor removes it."""
        from filelock import FileLock

        root = self._root()
        for partial in (root / "blobs").glob("*.*.incomplete"):
            lock = root.parent / ".locks" / root.name / f"{partial.name.partition('.')[0]}.lock"
            # A download that is under way, in any process, holds this lock.
            with suppress(OSError), FileLock(lock, timeout=0):
                partial.unlink()

    def _root(self) -> Path:
        from huggingface_hub import constants

        return Path(constants.HF_HUB_CACHE, f"models--{self.name.replace('/', '--')}")

    def _snapshots(self) -> list[Path]:
        """The folders of the hub's documented cache layout, the main branch's first."""
        root = self._root()
        try:
            reference = root / "refs" / (self.revision or "main")
            commit = reference.read_text().strip() if reference.is_file() else self.revision
            found = sorted((root / "snapshots").iterdir(), key=lambda each: (each.name != commit, each.name))
        except (OSError, ValueError):
            return []
        return [each for each in found if self.revision is None or each.name == commit]

    def _download(self, advance: Advance | None) -> None:
        from huggingface_hub import constants, hf_hub_download
        from huggingface_hub.errors import LocalEntryNotFoundError, RemoteEntryNotFoundError

        if advance:
            # A transfer through the hub's Xet client cannot be stopped, and one over plain HTTP can.
            constants.HF_HUB_DISABLE_XET = True

        def uncounted(_: int) -> None:
            if advance:
                advance(0)

        def get(file: str, report: Advance | None = uncounted) -> Path | None:
            bar = _reporting_bar(report) if report else None
            try:
                return Path(hf_hub_download(self.name, file, revision=self.revision, tqdm_class=bar))
            except RemoteEntryNotFoundError:
                return None
            except LocalEntryNotFoundError as error:
                # A mirror's 404 lacks the hub's error header, so the client takes it for a lost connection.
                if getattr(getattr(error.__cause__, "response", None), "status_code", None) == 404:
                    return None
                raise

        # The vocabulary and the weights come last, so that a download that was cut off never looks whole.
        # Every vocabulary is taken, since some tokenizers, such as XLM's, do not read the tokenizer.json beside theirs.
        for file in (CONFIG, *_TOKENIZER_SETTINGS, *chain(*reversed(_VOCABULARIES))):
            get(file)
        for file in WEIGHT_FILES:
            if not file.endswith(".json"):
                if get(file, advance):
                    return
            elif index := get(file):
                done = 0
                for shard in _shards(index):
                    path = get(shard, _offset(advance, done) if advance else None)
                    done += path.stat().st_size if path else 0
                return


def size_label(megabytes: float) -> str:
    return f"{megabytes / 1000:.1f} GB" if megabytes >= 1000 else f"{max(megabytes, 1):.0f} MB"


def _has_weights(folder: Path) -> bool:
    path = next((folder / file for file in WEIGHT_FILES if (folder / file).is_file()), None)
    if path is None or path.suffix != ".json":
        return path is not None
    try:
        return all((folder / shard).is_file() for shard in _shards(path))
    except (OSError, ValueError, KeyError):
        return False


def _has_small_files(folder: Path) -> bool:
    return any(all((folder / file).is_file() for file in (CONFIG, *files)) for files in _VOCABULARIES)


def _shards(index: Path) -> list[str]:
    return sorted(set(json.loads(index.read_bytes())["weight_map"].values()))


def _offset(advance: Advance, done: int) -> Advance:
    return lambda count: advance(done + count)


def _reporting_bar(advance: Advance) -> Any:
    from tqdm import tqdm

    class Bar(tqdm):
        def __init__(self, *arguments: Any, **options: Any) -> None:
            options.update(file=io.StringIO(), disable=False)
            super().__init__(*arguments, **options)

        def update(self, n: float | None = 1) -> None:
            self.n += n or 0
            advance(int(self.n))

    return Bar
