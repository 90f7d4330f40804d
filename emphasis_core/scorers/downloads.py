"""What a scorer must download before it can run. Finding that out reads the disk, and never the network."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from emphasis_core.corpus.splits import Split
from emphasis_core.networks.bases import read_base
from emphasis_core.networks.repos import Repo
from emphasis_core.scorers.catalog import BUILT_IN, known_sizes
from emphasis_core.scorers.heads import PREFIX, parse_head
from emphasis_core.scorers.loading import ScorerName, parts


class Download(Protocol):
    """A hub model, or a split of the task's data."""

    @property
    def source(self) -> str: ...

    @property
    def size(self) -> int | None: ...

    def on_disk(self) -> bool: ...

    def missing_bytes(self) -> int | None: ...

    def fetch(self, advance: Callable[[int], object] | None = None) -> object: ...


def downloads_of(scorer: ScorerName) -> list[Download]:
    """All that a first use fetches, for the scorer and for its members."""
    found: list[Download] = []
    for part, manifest in parts(scorer).items():
        if isinstance(part, str):
            found += _built_in(part)
        elif manifest and manifest.kind == "adapters" and (repo := read_base(part, manifest).repo):
            found.append(repo)
    return list(dict.fromkeys(found))


def missing_downloads(scorer: ScorerName) -> list[Download]:
    return [each for each in downloads_of(scorer) if not each.on_disk()]


def _built_in(name: str) -> list[Download]:
    if name.startswith(PREFIX):
        models = [parse_head(name).model]
    elif BUILT_IN[name].counts_words:
        return [Split("train")]
    else:
        models = [head.model for head in BUILT_IN[name].heads]
    return [Repo(model, size=known_sizes().get(model)) for model in models if not Path(model).is_dir()]
