"""The one table of scorers' names. Nothing here loads a model."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from emphasis_core.io.files import RESOURCES, models_dir
from emphasis_core.networks.manifest import MANIFEST
from emphasis_core.scorers.heads import Head

SHIPPED = RESOURCES / "models"
TABLE = RESOURCES / "results" / "table.json"
SEARCHES = RESOURCES / "results" / "heads.json"
DEFAULT_HEAD = Head("distilbert/distilbert-base-uncased", 5, 8)


@dataclass(frozen=True)
class BuiltIn:
    """A scorer with `heads` is their mean. A `shipped` one has a folder in `SHIPPED`.

    One that `counts_words` reads the task's training texts.
    """

    description: str
    heads: tuple[Head, ...] = ()
    shipped: bool = False
    counts_words: bool = False


BUILT_IN = {
    "fast": BuiltIn("A small trained model that comes with the app", shipped=True),
    "best": BuiltIn("The most accurate: an ensemble of adapters", shipped=True),
    "multilingual": BuiltIn("Adapters on XLM-RoBERTa, for text that is not English", shipped=True),
    "attention": BuiltIn("One attention head of DistilBERT, untrained (IDS)", (DEFAULT_HEAD,)),
    "attention-ensemble": BuiltIn(
        "The mean of five models' best attention heads (IDS)",
        (
            DEFAULT_HEAD,
            Head("google-bert/bert-large-uncased", 15, 4),
            Head("google-bert/bert-base-uncased", 10, 8),
            Head("distilbert/distilbert-base-multilingual-cased", 4, 6),
            Head("distilbert/distilbert-base-cased", 5, 10),
        ),
    ),
    "tfidf": BuiltIn("Baseline: TF-IDF over the task's training texts", counts_words=True),
    "word-count": BuiltIn("Baseline: the rarer a word in the task's training texts, the higher", counts_words=True),
    "random": BuiltIn("Baseline: random scores"),
}


def user_models() -> dict[str, Path]:
    """Finished models by name. A built-in name always means the built-in scorer."""
    folders = sorted(manifest.parent for manifest in models_dir().glob(f"*/{MANIFEST}"))
    return {folder.name: folder for folder in folders if folder.name not in BUILT_IN}


@cache
def known_sizes() -> dict[str, int]:
    """The size in bytes of each hub model whose heads were searched."""
    return {name: model["download_mb"] * 10**6 for name, model in json.loads(SEARCHES.read_bytes())["models"].items()}


def built_in_scores() -> dict[str, float]:
    """The stored dev score of each scorer that has one."""
    return {row["scorer"]: row["ours"]["score"] for row in json.loads(TABLE.read_bytes()) if row["ours"]}
