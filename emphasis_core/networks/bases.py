"""The exact encoder that adapters were trained on: pinned, downloaded once, and checked. This needs no torch."""

import hashlib
import io
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from emphasis_core.errors import EmphasisError
from emphasis_core.networks.manifest import Manifest, damaged

WEIGHTS = "model.safetensors"


@dataclass(frozen=True)
class Base:
    """`revision` is a hub commit, or None where `name` is a folder. The checksum and size are of the weights."""

    name: str
    revision: str | None
    sha256: str
    size: int

    def on_disk(self) -> Path | None:
        if self.revision is None:
            path = Path(self.name, WEIGHTS)
            return path if path.is_file() else None
        from huggingface_hub import try_to_load_from_cache

        cached = try_to_load_from_cache(self.name, WEIGHTS, revision=self.revision)
        return Path(cached) if isinstance(cached, str) else None

    def fetch(self, advance: Callable[[int], object] | None = None) -> Path:
        """The weights' file. A download tells `advance` how many bytes it has, or else draws a bar on the terminal."""
        if path := self.on_disk():
            return path
        if self.revision is None:
            raise EmphasisError(f"These adapters need the encoder in {self.name}, which is gone. Put it back.")
        from huggingface_hub import hf_hub_download

        print(f"Downloading {self.name} from Hugging Face, once: {size_label(self.size / 1e6)}.", file=sys.stderr)
        try:
            bar = _reporting_bar(advance) if advance else None
            return Path(hf_hub_download(self.name, WEIGHTS, revision=self.revision, tqdm_class=bar))
        except Exception as error:  # The hub client's errors share no base class.
            reason = (str(error).strip() or type(error).__name__).splitlines()[0]
            raise EmphasisError(
                f"Cannot download {self.name}: {reason} "
                "Check the connection to the Hugging Face hub and the free disk space, or use the scorer fast."
            ) from error

    def verify(self) -> None:
        path = self.fetch()
        if _sha256(path) != self.sha256:
            fix = "Put the original back." if self.revision is None else "Delete it, and it will be downloaded again."
            raise EmphasisError(f"The weights of {self.name} are damaged: {path.resolve()} fails its checksum. {fix}")


def describe_base(name: str) -> Base:
    """The base for an encoder that has just been loaded."""
    from huggingface_hub import try_to_load_from_cache

    local = Path(name).is_dir()
    found = Path(name, WEIGHTS).resolve() if local else try_to_load_from_cache(name, WEIGHTS)
    if not isinstance(found, str | Path) or not (path := Path(found)).is_file():
        raise EmphasisError(f"Adapters need an encoder with one {WEIGHTS}, and {name} has none. Choose another.")
    name, revision = (str(Path(name).resolve()), None) if local else (name, path.parent.name)
    return Base(name, revision, _sha256(path), path.stat().st_size)


def read_base(folder: Path, manifest: Manifest) -> Base:
    try:
        base = Base(**manifest.settings["base"])
        if isinstance(base.name, str) and isinstance(base.revision, str | None) and isinstance(base.size, int):
            return base
    except (KeyError, TypeError):
        pass
    raise damaged(folder, "its manifest does not name an encoder")


def size_label(megabytes: float) -> str:
    return f"{megabytes / 1000:.1f} GB" if megabytes >= 1000 else f"{max(megabytes, 1):.0f} MB"


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _reporting_bar(advance: Callable[[int], object]) -> Any:
    from tqdm import tqdm

    class Bar(tqdm):
        def __init__(self, *arguments: Any, **options: Any) -> None:
            options.update(file=io.StringIO(), disable=False)
            super().__init__(*arguments, **options)

        def display(self, *arguments: Any, **options: Any) -> None:
            advance(int(self.n))

    return Bar
