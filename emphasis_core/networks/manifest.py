"""The saved-model format: a folder of files that `manifest.json` lists with their checksums.

The manifest is written last, so a folder without one is unfinished and is never loaded.
"""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any

from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import read_bytes, write_atomic, write_error

MANIFEST = "manifest.json"
SEEN = "seen.txt"
FORMAT = "emphasis-model"
VERSION = 1
KINDS = ("torch", "adapters", "onnx", "ensemble")


@dataclass(frozen=True, kw_only=True)
class Manifest:
    kind: str
    description: str
    # What the kind's loader needs: the architecture and its encoder, or an ensemble's members.
    settings: dict[str, Any]
    # How the model was made. For people to read: loading never depends on it.
    training: dict[str, Any] = field(default_factory=dict)
    dev_score: float | None = None
    files: dict[str, str] = field(default_factory=dict)


def damaged(folder: Path, cause: str) -> EmphasisError:
    return EmphasisError(f"The model in {folder} is damaged: {cause}. Copy, install or train it again.")


def read_manifest(folder: Path) -> Manifest:
    if not (folder / MANIFEST).is_file():
        raise EmphasisError(
            f"{folder} is not a finished model, as it has no {MANIFEST}. Give a folder that `emphasis train` wrote; "
            "if the training was interrupted, repeat its command to resume it."
        )
    try:
        stored = json.loads(read_bytes(folder / MANIFEST, what="manifest", limit=10**7))
        if stored["format"] != FORMAT:
            raise damaged(folder, f"{MANIFEST} belongs to another program")
        if stored["version"] > VERSION or stored["kind"] not in KINDS:
            raise EmphasisError(f"The model in {folder} was saved by a later release. Upgrade emphasis-studio.")
        manifest = Manifest(**{each.name: stored[each.name] for each in fields(Manifest)})
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise damaged(folder, f"{MANIFEST} cannot be read ({error!r})") from error
    tables = (manifest.settings, manifest.training, manifest.files)
    score_is_valid = manifest.dev_score is None or isinstance(manifest.dev_score, int | float)
    if not (
        all(isinstance(table, dict) for table in tables) and isinstance(manifest.description, str) and score_is_valid
    ):
        raise damaged(folder, f"a value in {MANIFEST} has the wrong type")
    return manifest


def read_file(folder: Path, manifest: Manifest, name: str) -> bytes:
    """One of a model's files, refused unless it matches its checksum."""
    try:
        data = (folder / name).read_bytes()
    except OSError as error:
        raise damaged(folder, f"{name} cannot be read ({error.strerror})") from error
    if hashlib.sha256(data).hexdigest() != manifest.files.get(name):
        raise damaged(folder, f"{name} does not match its checksum")
    return data


def claim_folder(folder: Path) -> None:
    """Create the folder for a new model. A finished model is never overwritten."""
    try:
        if (folder / MANIFEST).exists():
            raise EmphasisError(f"{folder} already holds a model. Choose another folder, or delete that one.")
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise write_error(folder, error) from error


def write_files(folder: Path, files: Mapping[str, bytes]) -> dict[str, str]:
    """Write a model's files, and give the checksums for its manifest."""
    for name, data in files.items():
        write_atomic(folder / name, data)
    return {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}


def write_manifest(folder: Path, manifest: Manifest) -> None:
    stored = {"format": FORMAT, "version": VERSION, **asdict(manifest)}
    write_atomic(folder / MANIFEST, (json.dumps(stored, indent=2) + "\n").encode())
