"""The stored measurements that the menus, the pages and the docs show. `benchmarks/results.py` writes them."""

import json
from functools import cache
from typing import Any

from emphasis_core.scorers.catalog import SEARCHES, TABLE
from emphasis_core.scorers.heads import Head


@cache
def stored_table() -> list[dict[str, Any]]:
    """One row for each system. `ours` is an `Evaluation` as JSON, or None where the system was not run."""
    return json.loads(TABLE.read_bytes())


@cache
def stored_searches() -> dict[str, dict[str, Any]]:
    """For each hub model, its `download_mb`, and its dev `scores` by method, layer and head."""
    return json.loads(SEARCHES.read_bytes())["models"]


@cache
def stored_map() -> tuple[list[str], list[list[float]]]:
    """The word map of the scorer `attention` for the IDS paper's example."""
    labels, attention = json.loads(SEARCHES.read_bytes())["map"]
    return labels, attention


def stored_heads(model: str) -> dict[Head, float]:
    """A model's heads with their dev scores, best first."""
    scores = {
        Head(model, layer, head, method): score
        for method, layers in stored_searches()[model]["scores"].items()
        for layer, row in enumerate(layers, 1)
        for head, score in enumerate(row, 1)
    }
    return dict(sorted(scores.items(), key=lambda entry: -entry[1]))
