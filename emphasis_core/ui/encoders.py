"""The earlier names of `fetching`, until the studio and Bulk have moved."""

from collections.abc import Sequence

from emphasis_core.networks.repos import size_label
from emphasis_core.scorers.downloads import Download, missing_downloads

missing_encoders = missing_downloads


def download_size(missing: Sequence[Download]) -> str:
    return size_label(sum(each.missing_bytes() or 0 for each in missing) / 1e6)


def download_encoders(scorer: str) -> None:
    for each in missing_downloads(scorer):
        each.fetch()
