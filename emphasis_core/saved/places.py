"""Between the indices of a text's words and its characters. Stored formats count characters, which never change."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from emphasis_core.reading.words import Word

T = TypeVar("T")


class Places:
    def __init__(self, words: Sequence[Word]) -> None:
        self.words = words
        self._ends = [word.end for word in words]

    def start(self, index: int) -> int:
        if type(index) is not int or index < 0:
            raise ValueError(index)
        return self.words[index].start

    def word_at(self, offset: int) -> int:
        """The word that holds a character, or else the next one."""
        if type(offset) is not int or offset < 0 or (index := bisect_right(self._ends, offset)) == len(self.words):
            raise ValueError(offset)
        return index

    def stretches(self, values: Mapping[int, Any]) -> list[list[Any]]:
        """Each run of words with one value, as its first character, the character after it, and the value."""
        found: list[list[Any]] = []
        for index, value in sorted(values.items()):
            if values.get(index - 1) != value:
                found.append([self.start(index), None, value])
            found[-1][1] = self.words[index].end
        return found

    def by_word(self, stretches: Iterable[tuple[int, int, T]]) -> dict[int, T]:
        """The reverse of `stretches`. A word takes the value of any stretch that it touches."""
        values, reached = {}, 0
        for start, end, value in stretches:
            if not reached <= start < end:
                raise ValueError(start)
            index, reached = self.word_at(start), end
            while index < len(self.words) and self.words[index].start < end:
                values[index] = value
                index += 1
        return values
