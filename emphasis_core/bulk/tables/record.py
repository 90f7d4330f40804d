"""A row of a file, before anything is known of its columns."""

from collections.abc import Callable, Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple


class Record(NamedTuple):
    number: int
    """As a spreadsheet would show it."""
    cells: list[str]
    errors: Mapping[int, str] = MappingProxyType({})
    """Why a cell has no value, by its place. Each goes on from "The ... cell"."""
    notices: Mapping[int, str] = MappingProxyType({})
    """How a cell may differ from what the spreadsheet shows, likewise."""

    @property
    def filled(self) -> int:
        return sum(bool(cell.strip()) for cell in self.cells)


Reader = Callable[[], Iterator[Record]]
"""Gives a file's records from the start, each time that it is called."""
