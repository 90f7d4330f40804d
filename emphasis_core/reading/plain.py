"""A text as the models and the rules see it: without its marks, and with a way back to the typed words."""

from bisect import bisect_left
from dataclasses import dataclass

from emphasis_core.reading.marks import Marks, find_marks
from emphasis_core.reading.phrases import find_exact
from emphasis_core.reading.words import NEWLINE, Word, split_words


@dataclass(frozen=True)
class PlainText:
    text: str
    words: tuple[Word, ...]
    """The words of the plain text. A typed word that is only a mark has none."""
    indices: tuple[int, ...]
    """Each plain word's index among the typed ones."""
    source: str
    typed: tuple[Word, ...]
    marks: Marks

    def typed_span(self, span: range) -> range:
        return range(self.indices[span.start], self.indices[span[-1]] + 1)

    def plain_span(self, span: range) -> range:
        return range(bisect_left(self.indices, span.start), bisect_left(self.indices, span.stop))

    def plain_set(self, typed: frozenset[int]) -> frozenset[int]:
        return frozenset(n for n, index in enumerate(self.indices) if index in typed)

    def opening(self, start: int) -> int:
        """The typed word that opens a part which starts at this plain word. A leading hash is in its line's part."""
        if start == 0:
            return 0
        skipped = range(self.indices[start - 1] + 1, self.indices[start])
        opens = (n for n in skipped if NEWLINE.search(self.source, self.typed[n - 1].end, self.typed[n].start))
        return next(opens, self.indices[start])


def plain_text(source: str, *, marks: bool) -> PlainText:
    typed = split_words(source)
    found = find_marks(source, typed, marks=marks, exact=find_exact(source))
    pieces, words, end = [], [], 0
    for spelling, space in zip(found.spellings, found.spaces, strict=True):
        if spelling:
            words.append(Word(spelling, end, end + len(spelling)))
            pieces += [spelling, space]
            end += len(spelling) + len(space)
    indices = tuple(index for index, spelling in enumerate(found.spellings) if spelling)
    return PlainText("".join(pieces), tuple(words), indices, source, typed, found)
