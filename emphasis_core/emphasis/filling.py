"""One reading for many pieces: the words of a merge's fields give way to each row's cells."""

from collections.abc import Mapping
from dataclasses import replace

from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.reading.hiding import respelled


def filled(emphasis: Emphasis, values: Mapping[int, str]) -> Emphasis:
    """Print each value in place of the word with that index. No model runs, and a value is never read as marks.

    A value of several words keeps its one index. An empty one leaves its word out, and its line if that is then empty.
    """
    spellings = {index: " ".join(value.split()) for index, value in values.items()}
    return replace(emphasis, document=respelled(emphasis.document, spellings))
