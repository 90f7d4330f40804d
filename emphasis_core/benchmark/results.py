"""The stored measurements that the menus, the pages and the docs show. `benchmarks/results.py` writes them."""

import json
from functools import cache
from typing import Any

from emphasis_core.files import RESOURCES

TABLE = RESOURCES / "results" / "table.json"
SEARCHES = RESOURCES / "results" / "heads.json"


@cache
def stored_table() -> list[dict[str, Any]]:
    """One row for each system. `ours` is an `Evaluation` as JSON, or None where the system was not run."""
    return json.loads(TABLE.read_bytes())


@cache
def stored_searches() -> dict[str, dict[str, list[list[float]]]]:
    """Dev scores by hub model, method, layer and head."""
    return json.loads(SEARCHES.read_bytes())


def built_in_scores() -> dict[str, float]:
    return {row["scorer"]: row["ours"]["score"] for row in stored_table() if row["ours"]}
