"""A name or a folder in, a scorer out. Each family's libraries are imported only when one is asked for."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from emphasis_core.errors import EmphasisError, unknown_name
from emphasis_core.networks.manifest import MANIFEST, SEEN, Manifest, damaged, read_file, read_manifest
from emphasis_core.scorers.cache import ModelCache
from emphasis_core.scorers.catalog import BUILT_IN, SHIPPED, user_models
from emphasis_core.scorers.heads import PREFIX, Head, parse_head
from emphasis_core.scorers.protocol import Scorer

if TYPE_CHECKING:
    from emphasis_core.networks.storage import Encoders

ScorerName = str | os.PathLike[str]
# Enough for the three scorers that Compare shows, and the studio's.
_CACHE: ModelCache[Scorer] = ModelCache(4)


def load_scorer(name: ScorerName = "fast", *, device: str | None = None) -> Scorer:
    """Load a built-in scorer, one in the models folder, a model's folder, or `attention:MODEL:LAYER:HEAD[:METHOD]`.

    The last few are kept, and threads may share them. `device` is `cpu`, `cuda`, `cuda:N` or `mps`.
    """
    source, stamp = identify(name)
    return _CACHE.get((source, stamp, device), lambda: _build(source, device, {}))


def identify(name: ScorerName) -> tuple[str | Path, int | None]:
    """A key for caches, which changes when a folder is trained again."""
    source = locate(name)
    saved = source / MANIFEST if isinstance(source, Path) else None
    return source, saved.stat().st_mtime_ns if saved and saved.is_file() else None


def locate(name: ScorerName) -> str | Path:
    """The folder that holds a scorer, or else its name."""
    if not isinstance(name, str | os.PathLike):
        raise EmphasisError(f"A scorer's name must be a string or a path, not {type(name).__name__}.")
    if isinstance(name, str):
        if name in BUILT_IN or name.startswith(PREFIX):
            return SHIPPED / name if name in BUILT_IN and BUILT_IN[name].shipped else name
        if folder := user_models().get(name):
            return folder.resolve()
    # Unlike Path.is_dir, this is simply False for a name that is too long or holds a null.
    if os.path.isdir(folder_name := os.path.expanduser(name)):  # noqa: PTH111, PTH112
        return Path(folder_name).resolve()
    if not isinstance(name, str) or "/" in name or os.sep in name:
        raise EmphasisError(f"There is no model folder {name}. Give a folder that `emphasis train` wrote.")
    raise unknown_name("scorer", name, [*BUILT_IN, *user_models()])


def seen_texts(name: ScorerName) -> frozenset[str]:
    """The fingerprints of the texts whose labels a scorer was trained on."""
    folder = locate(name)
    if isinstance(folder, str):
        return frozenset()
    manifest = read_manifest(folder)
    return frozenset(read_file(folder, manifest, SEEN).decode().split() if SEEN in manifest.files else ())


def parts(name: ScorerName) -> dict[str | Path, Manifest | None]:
    """A scorer and its members, at any depth: each folder with its manifest, and each other name with None."""
    found: dict[str | Path, Manifest | None] = {}
    waiting = [locate(name)]
    while waiting:
        if isinstance(part := waiting.pop(0), str):
            found[part] = None
        elif part not in found:
            manifest = found[part] = read_manifest(part)
            waiting += _members(part, manifest) if manifest.kind == "ensemble" else []
    return found


def saved_parts(name: ScorerName) -> dict[Path, Manifest]:
    """The folders that a scorer is read from: its own and its members'."""
    return {Path(part): manifest for part, manifest in parts(name).items() if manifest}


def _build(source: str | Path, device: str | None, encoders: "Encoders", within: tuple[Path, ...] = ()) -> Scorer:
    if isinstance(source, Path):
        return _from_folder(source, device, encoders, within)
    if source.startswith(PREFIX):
        return _from_heads(source, (parse_head(source),), device)
    if BUILT_IN[source].heads:
        return _from_heads(source, BUILT_IN[source].heads, device)
    from emphasis_core.corpus.splits import load_split
    from emphasis_core.scorers.baselines import RandomScorer, TfidfScorer, WordCountScorer

    if source == "random":
        return RandomScorer()
    corpus = [example.tokens for example in load_split("train")]
    return TfidfScorer(corpus) if source == "tfidf" else WordCountScorer(corpus)


def _from_heads(name: str, heads: tuple[Head, ...], device: str | None) -> Scorer:
    from emphasis_core.scorers.attention import AttentionModel, AttentionScorer
    from emphasis_core.scorers.ensemble import Ensemble

    members = tuple(AttentionScorer(name, AttentionModel(head.model, device=device), head) for head in heads)
    return members[0] if len(members) == 1 else Ensemble(name, members, same_scale=True)


def _from_folder(folder: Path, device: str | None, encoders: "Encoders", within: tuple[Path, ...]) -> Scorer:
    manifest = read_manifest(folder)
    if manifest.kind == "onnx":
        from emphasis_core.scorers.onnx_model import OnnxScorer

        return OnnxScorer(folder.name, folder, manifest, device)
    if manifest.kind != "ensemble":
        from emphasis_core.scorers.trained import load_trained

        return load_trained(folder.name, folder, manifest, device, encoders)
    from emphasis_core.scorers.ensemble import Ensemble

    if folder in within:
        raise damaged(folder, "the ensemble is one of its own members")
    members = tuple(_build(member, device, encoders, (*within, folder)) for member in _members(folder, manifest))
    return Ensemble(folder.name, members, same_scale=bool(manifest.settings.get("same_scale")))


def _members(folder: Path, manifest: Manifest) -> list[str | Path]:
    """An ensemble names built-in members, and gives the others' folders relative to its own."""
    members = manifest.settings.get("members")
    if not (members and isinstance(members, list) and all(isinstance(member, str) for member in members)):
        raise damaged(folder, "the ensemble lists no members")
    return [locate(each if each in BUILT_IN or each.startswith(PREFIX) else folder / each) for each in members]
