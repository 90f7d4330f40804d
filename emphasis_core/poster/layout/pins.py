"""What a merge tells a layout, and what the layout notes down for it, so that its fields can be set again in place."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from emphasis_core.poster.layout.tokens import Token

Values = Mapping[int, Sequence[Token]]
"""The words of each field, by the index of the word that it takes the place of. A field may have none."""


class Filling(NamedTuple):
    values: Values
    qr: str | None


class Trace(NamedTuple):
    """Some marks of a page that differ from piece to piece."""

    marks: Sequence[Any]
    again: Callable[[Filling], Sequence[Any]]
    """Gives another piece's marks in their place."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Pins:
    longest: Values
    """For each field, the value for which room is kept clear of art."""
    qr_varies: bool
    most_zoom: float = math.inf
    largest_title: float = math.inf
    """With `most_zoom`, it keeps a piece with fewer lines from being set larger than the rest."""
    traces: list[Trace] = field(default_factory=list)
    """Of every layout that was tried."""
