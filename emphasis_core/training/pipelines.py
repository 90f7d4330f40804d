"""Runs of several steps. Each step has a folder of its own, so a repeated command skips those that are finished."""

import json
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from emphasis_core.corpus.examples import Example
from emphasis_core.errors import EmphasisError
from emphasis_core.networks.manifest import MANIFEST, claim_folder, read_manifest
from emphasis_core.training.ensembles import save_ensemble
from emphasis_core.training.export import check_exportable, export
from emphasis_core.training.recipes import EnsembleRecipe, Recipe
from emphasis_core.training.run import data_checksum, train


def train_ensemble(
    recipe: EnsembleRecipe, examples: Sequence[Example], folder: Path, *, dev: Sequence[Example], device: str | None
) -> float | None:
    """Train each member inside `folder`, and give the ensemble's score on `dev`."""
    claim_folder(folder)
    for name, member in recipe.members.items():
        print(f"Training the member {name}.", file=sys.stderr)
        _train_once(member, examples, folder / name, device)
    return save_ensemble([str((folder / name).resolve()) for name in recipe.members], folder, dev=dev, device=device)


def train_and_export(
    recipe: Recipe, examples: Sequence[Example], folder: Path, *, dev: Sequence[Example], device: str | None
) -> float | None:
    """Leave the exported model in `folder`, and the one that it was made from in `folder`/torch."""
    check_exportable(recipe.architecture, "This recipe's model")
    claim_folder(folder)
    _train_once(recipe, examples, folder / "torch", device)
    return export(folder / "torch", folder, dev=dev)


def _train_once(recipe: Recipe, examples: Sequence[Example], folder: Path, device: str | None) -> None:
    if not (folder / MANIFEST).exists():
        train(recipe, examples, folder, device=device)
        return
    manifest = read_manifest(folder)
    found = [manifest.settings.get("architecture"), *map(manifest.training.get, ("schedule", "data_sha256"))]
    if found != json.loads(json.dumps([asdict(recipe.architecture), asdict(recipe.schedule), data_checksum(examples)])):
        raise EmphasisError(f"{folder} was trained with other settings or data. Delete it, or choose another folder.")
