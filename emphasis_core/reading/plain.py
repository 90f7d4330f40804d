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

    def opening(self, start: int) -> int:
        """The typed word that opens a part which starts at this plain word. A leading hash is in its line's part."""
        if start == 0:
            return 0
        skipped = range(self.indices[start - 1] + 1, self.indices[start])
        opens = (n for n in skipped if NEWLINE.search(self.source, self.typed[n - 1].end, self.typed[n].start))
        return next(opens, self.indices[start])

    def own_marks(self) -> Marks:
        """The marks, by the indices of the plain words."""

        def own(span: range) -> range:
            return range(bisect_left(self.indices, span.start), bisect_left(self.indices, span.stop))

        return Marks(
            tuple(word.text for word in self.words),
            frozenset(n for n, index in enumerate(self.indices) if index in self.marks.marked),
            frozenset(n for n, index in enumerate(self.indices) if index in self.marks.struck),
            {own(line): level for line, level in self.marks.headings.items()},
            tuple(map(own, self.marks.listed)),
        )


def plain_text(source: str, *, marks: bool) -> PlainText:
    typed = split_words(source)
    found = find_marks(source, typed, marks=marks, exact=find_exact(source, typed))
    text, words, end = "", [], 0
    for word, spelling in zip(typed, found.spellings, strict=True):
        text += source[end : word.start]
        end = word.end
        if spelling:
            words.append(Word(spelling, len(text), len(text) + len(spelling)))
            text += spelling
    indices = tuple(index for index, spelling in enumerate(found.spellings) if spelling)
    return PlainText(text, tuple(words), indices, source, typed, found)
