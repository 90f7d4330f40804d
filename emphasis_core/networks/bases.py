"""The exact encoder that adapters were trained on: pinned, downloaded once, and checked. This needs no torch."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from emphasis_core.errors import EmphasisError
from emphasis_core.networks.manifest import Manifest, damaged
from emphasis_core.networks.repos import Repo

WEIGHTS = "model.safetensors"


@dataclass(frozen=True)
class Base:
    """`revision` is a hub commit, or None where `name` is a folder. The checksum and size are of the weights."""

    name: str
    revision: str | None
    sha256: str
    size: int

    @property
    def repo(self) -> Repo | None:
        return None if self.revision is None else Repo(self.name, self.revision, self.size)

    def verify(self) -> None:
        path = Path(self.repo.fetch() if self.repo else self.name, WEIGHTS)
        if not path.is_file():
            raise EmphasisError(f"These adapters need the encoder in {self.name}, which is gone. Put it back.")
        if _sha256(path) != self.sha256:
            fix = "Put the original back." if self.revision is None else "Delete it, and it will be downloaded again."
            raise EmphasisError(f"The weights of {self.name} are damaged: {path.resolve()} fails its checksum. {fix}")


def describe_base(name: str) -> Base:
    """The base for an encoder that has just been loaded."""
    local = Path(name).is_dir()
    folder = Path(name).resolve() if local else Repo(name).folder()
    if folder is None or not (path := folder / WEIGHTS).is_file():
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


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
