"""Dev predictions for the results table, kept in a folder so that each model runs once."""

import hashlib
import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from emphasis_core.corpus.examples import Example
from emphasis_core.corpus.splits import load_split
from emphasis_core.io.files import write_atomic
from emphasis_core.networks.manifest import MANIFEST
from emphasis_core.scorers import load_scorer
from emphasis_core.scorers.catalog import DEFAULT_HEAD
from emphasis_core.scorers.heads import Head
from emphasis_core.scorers.loading import locate
from emphasis_core.semeval.evaluation import predict
from emphasis_core.semeval.papers import IDS_EXAMPLE

WEIGHTS = "model.safetensors"


@dataclass(frozen=True)
class Replay:
    """A scorer's kept predictions, as a member of an ensemble."""

    name: str
    scores: list[list[float]]
    is_probability: bool

    def score(self, texts: Sequence[Sequence[str]]) -> list[list[float]]:
        return self.scores


@dataclass(frozen=True)
class Measurements:
    folder: Path

    @cached_property
    def dev(self) -> list[Example]:
        return load_split("dev")

    def predictions(self, scorer: str) -> list[list[float]]:
        source = locate(scorer)
        if isinstance(source, str):
            return predict(load_scorer(scorer), self.dev)
        version = hashlib.sha256((source / MANIFEST).read_bytes()).hexdigest()[:12]
        return self._kept(f"{source.name} {version}", lambda: predict(load_scorer(scorer), self.dev))

    def search_dev(self, paper: Head) -> dict[str, Any]:
        """The ranking of a model's heads, and the predictions of the five best and of the paper's."""
        return self._kept(f"{paper.model} dev", lambda: _search(paper, self.dev, keep=True))

    def search_train(self, paper: Head) -> dict[str, Any]:
        return self._kept(f"{paper.model} train", lambda: _search(paper, load_split("train"), keep=False))

    def download_mb(self, model: str) -> int:
        from huggingface_hub import hf_hub_download

        return self._kept(f"{model} size", lambda: round(Path(hf_hub_download(model, WEIGHTS)).stat().st_size / 1e6))

    def example_map(self) -> Any:
        def measure() -> Any:
            from emphasis_core.scorers.attention import AttentionModel

            labels, attention = AttentionModel(DEFAULT_HEAD.model).word_map(IDS_EXAMPLE.tokens, DEFAULT_HEAD)
            return labels, attention.astype(float).round(5).tolist()

        return self._kept("example map", measure)

    def has_search(self, paper: Head, split: str) -> bool:
        return self._path(f"{paper.model} {split}").exists()

    def _path(self, key: str) -> Path:
        return self.folder / (re.sub(r"\W+", "-", key) + ".json")

    def _kept(self, key: str, measure: Callable[[], Any]) -> Any:
        if not self._path(key).exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            write_atomic(self._path(key), json.dumps(measure()).encode())
        return json.loads(self._path(key).read_bytes())


def _search(paper: Head, examples: list[Example], *, keep: bool) -> dict[str, Any]:
    from emphasis_core.scorers.attention import AttentionModel
    from emphasis_core.semeval.head_search import rank_heads, score_all_heads

    model = AttentionModel(paper.model)
    scored = dict(score_all_heads(model, examples))
    ranked = rank_heads(model, scored.items())
    kept = [paper, *(Head(paper.model, each.layer, each.head, each.method) for each in ranked[:5])] if keep else []
    places = {head.name: (head.layer - 1, head.head - 1, model.methods.index(head.method)) for head in kept}
    return {
        "ranked": [vars(each) for each in ranked],
        "predictions": {name: [scored[text][place].tolist() for text in examples] for name, place in places.items()},
    }
