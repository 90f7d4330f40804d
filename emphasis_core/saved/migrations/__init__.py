"""The one chain that brings every released version of the stored formats up to today's. Nothing else knows them.

A design file, a link and a browser's record all hold a design's record, which passes through `current`.
"""

from collections.abc import Callable, Mapping
from typing import Any

from emphasis_core.errors import EmphasisError
from emphasis_core.saved.migrations.designs import to_version_2, to_version_3

Record = dict[str, Any]
FORMAT = "emphasis-design"
_DESIGN_STEPS: list[Callable[[Record], Record]] = [to_version_2, to_version_3]
_BROWSER_STEPS: list[Callable[[Record], Record]] = [
    # Version 1 did not note what had been downloaded.
    lambda record: record | {"downloads": []},
]
VERSION = len(_DESIGN_STEPS) + 1
BROWSER_VERSION = len(_BROWSER_STEPS) + 1


def current(record: Mapping[str, Any]) -> Record:
    """The content of a `design.json`, in today's version."""
    if record["format"] != FORMAT:
        raise ValueError(record["format"])
    return _migrated(record, _DESIGN_STEPS, "This design was saved by a newer Emphasis Studio. Upgrade to open it.")


def current_in_browser(record: Mapping[str, Any]) -> Record:
    """A record that a browser stored, in today's version. Its `work` has a version of its own."""
    return _migrated(record, _BROWSER_STEPS, "It was stored by a newer Emphasis Studio. Update this server to open it.")


def _migrated(stored: Mapping[str, Any], steps: list[Callable[[Record], Record]], too_new: str) -> Record:
    record = dict(stored)
    if type(record["version"]) is not int or record["version"] < 1:
        raise ValueError(record["version"])
    if record["version"] > len(steps) + 1:
        raise EmphasisError(too_new)
    for step in steps[record["version"] - 1 :]:
        record = step(record) | {"version": record["version"] + 1}
    return record
