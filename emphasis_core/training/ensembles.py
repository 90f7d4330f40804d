"""Scorers in, a folder that averages them out."""

import os
from collections.abc import Sequence
from pathlib import Path

from emphasis_core.corpus.examples import Example
from emphasis_core.errors import EmphasisError
from emphasis_core.networks.manifest import SEEN, Manifest, claim_folder, write_files, write_manifest
from emphasis_core.scorers.catalog import BUILT_IN
from emphasis_core.scorers.ensemble import Ensemble
from emphasis_core.scorers.heads import PREFIX
from emphasis_core.scorers.loading import load_scorer, locate, seen_texts
from emphasis_core.semeval.evaluation import evaluate, predict


def save_ensemble(
    names: Sequence[str], folder: Path, *, dev: Sequence[Example] = (), device: str | None = None
) -> float | None:
    """Write the folder, and give its score on `dev`. The members stay where they are, named by relative path."""
    if len(names) < 2:
        raise EmphasisError("An ensemble needs at least two scorers. Name another.")
    # Attention weights share a scale, and the IDS paper averages them as they are.
    same_scale = all(name.startswith(PREFIX) or (name in BUILT_IN and BUILT_IN[name].heads) for name in names)
    ensemble = Ensemble(folder.name, tuple(load_scorer(name, device=device) for name in names), same_scale)
    claim_folder(folder)
    seen = " ".join(sorted(frozenset().union(*map(seen_texts, names))))
    manifest = Manifest(
        kind="ensemble",
        description=f"The mean of {len(names)} scorers",
        settings={"members": [_reference(name, folder) for name in names], "same_scale": same_scale},
        dev_score=evaluate(dev, predict(ensemble, dev)).score if dev else None,
        files=write_files(folder, {SEEN: seen.encode()}),
    )
    write_manifest(folder, manifest)
    return manifest.dev_score


def _reference(name: str, folder: Path) -> str:
    source = locate(name)
    if name in BUILT_IN or isinstance(source, str):
        return name
    return f"./{Path(os.path.relpath(source, folder.resolve())).as_posix()}"
