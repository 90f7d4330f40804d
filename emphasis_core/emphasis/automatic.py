"""The automatic choice of words, part by part: the model's favourites, grown until they read well and keep the meaning."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from emphasis_core.reading.document import Document, Part
from emphasis_core.reading.lexicon import Lexicon, bare, lexicon_of
from emphasis_core.reading.negation import Negation
from emphasis_core.reading.sentences import Gap, split_at
from emphasis_core.reading.words import is_punctuation

# Nudges to a phrase's rank, on a scale where the part's best word has 1 and its worst 0.
_PHRASE_BONUS = {"offer": 0.65, "name": 0.25, "date": 0.2, "link": -0.6, "phone": -0.4, "address": -0.3}
_FUNCTION_WORD_PENALTY = 0.3
_CALL_BONUS = 0.3
_CLOSE_TO_BEST = 0.68
_MOST_WORDS = 7
# A flyer's title of up to this many words stays whole, since the other parts give the contrast.
_SHORT_TITLE = 4
_SAYINGS = ("quote", "message")
_SIGNS = ("notice", "prohibition", "warning")


def choose(document: Document, scores: Sequence[float]) -> set[int]:
    choices = [_Choice(document, scores, part) for part in document.parts]
    items = [choice for choice in choices if choice.part.role == "item"]
    # The items of one text are treated alike: a list of sentences has accents, and a line-up has none.
    accented = 2 * sum(item.is_sentence for item in items) > len(items)
    chosen: set[int] = set()
    for choice in choices:
        if marked := document.marked.intersection(choice.words):
            chosen |= marked
        elif choice.part.role == "title" and choice.words:
            chosen |= choice.of_title()
        elif choice.part.role == "item" and accented and len(choice.words) > 1:
            chosen |= choice.of_item()
    return with_negations(document, chosen)


def eligible(document: Document, within: Iterable[int]) -> list[int]:
    """The words that can be emphasised: no bare punctuation and no bullet."""
    return [n for n in within if n not in document.bullets and not is_punctuation(document.spellings[n])]


def with_negations(document: Document, chosen: set[int]) -> set[int]:
    """Add each negation that governs a chosen word of its own part, or the whole text, with the phrases it touches."""
    part_of = [part.span for part in document.parts for _ in part.span]
    added = {index for each in _overruling(document) for index in each.whole} if chosen else set()
    while True:
        grown = set(added)
        for negation in document.negations:
            own = part_of[negation.cue.start]
            if any(index in own and index in negation.scope for index in chosen | added):
                grown.update(index for index in negation.whole if index in own)
        for phrase in document.phrases:
            if grown.intersection(phrase.span):
                grown.update(phrase.span)
        if grown == added:
            return chosen.union(eligible(document, added))
        added = grown


def _overruling(document: Document) -> Iterator[Negation]:
    """What overturns the title from another part: a cancellation, or on a sign a verdict that stands next to it."""
    titles = [part.span for part in document.parts if part.role == "title"]
    negated = any(each.cue.start in title for each in document.negations for title in titles)
    beside = [
        part.span
        for part in document.parts
        if part.role not in ("label", "value", "item")
        and any(title.stop == part.span.start or part.span.stop == title.start for title in titles)
    ]
    for negation in document.negations:
        leads = any(
            negation.cue.start in span
            and document.function_words.issuperset(eligible(document, range(span.start, negation.whole.start)))
            for span in beside
        )
        on_sign = negation.kind == "verdict" and document.purpose in _SIGNS and leads and not negated
        if negation.kind == "cancellation" or on_sign:
            yield negation


@dataclass(frozen=True)
class _Choice:
    document: Document
    scores: Sequence[float]
    part: Part

    @cached_property
    def words(self) -> list[int]:
        return eligible(self.document, self.part.span)

    @cached_property
    def content(self) -> list[int]:
        return [index for index in self.words if index not in self.document.function_words]

    @property
    def lexicon(self) -> Lexicon:
        return lexicon_of(self.document.language)

    @property
    def is_sentence(self) -> bool:
        # The words of a name are capitalised. In capitals throughout, only the purpose tells.
        spellings = [self.document.spellings[index] for index in self.content]
        named = all(not spelling.islower() for spelling in spellings)
        return len(self.words) >= 3 and (not named or self.document.purpose in ("list", *_SIGNS))

    def of_item(self) -> set[int]:
        return self._grown(self._units[0][1])

    def of_title(self) -> set[int]:
        if self._stays_whole():
            return set(self.words)
        if accents := self._parallel_accents():
            return self._grown(accents)
        count = len(self.words)
        budget = min(_MOST_WORDS, max(2, round(count**0.75 * 0.68)))
        chosen = self._grown(self._units[0][1])
        for place, (rank, unit) in enumerate(self._units[1:]):
            # A longer title gets a second accent even where its best word stands alone.
            wanted = rank >= _CLOSE_TO_BEST or (place == 0 and count >= 7 and rank >= 0.45)
            if wanted and len(chosen) <= budget:
                grown = self._grown(chosen.union(unit))
                if len(grown) <= budget + (place == 0 and len(grown) <= 0.67 * count):
                    chosen = grown
        for rank, unit in self._units:
            # "Free" alone says less than "free books".
            if len(unit) == 1 and self._completes(unit[0], rank, chosen):
                grown = self._grown(chosen.union(unit))
                chosen = grown if len(grown) <= max(3, 0.67 * count) else chosen
        return chosen

    def _form(self, index: int) -> str:
        return bare(self.document.spellings[index])

    def _grown(self, chosen: Iterable[int]) -> set[int]:
        """The words with the rest of their phrases and with their negations, inside this part."""
        grown = set(chosen)
        grown.update(*(phrase.span for phrase in self.document.phrases if grown.intersection(phrase.span)))
        return with_negations(self.document, grown).intersection(self.words)

    def _stays_whole(self) -> bool:
        document = self.document
        others = [part for part in document.parts if part.role not in ("title", "credit")]
        if not others and document.purpose in (*_SAYINGS, *_SIGNS):
            return len(self.words) <= 2 and self.content == self.words
        named = any(each.kind == "name" and set(self.content) <= set(each.span) for each in document.phrases)
        return len(self.words) <= _SHORT_TITLE or named

    def _parallel_accents(self) -> list[int]:
        """In "Dream big, work hard, stay kind", the word at the same place in each clause."""
        clauses = [eligible(self.document, each) for each in split_at(self.document.gaps, Gap.PAUSE, self.part.span)]
        clauses = [clause for clause in clauses if clause]
        lengths = {len(clause) for clause in clauses}
        alike = max(lengths) - min(lengths) <= (len(clauses) > 2) and lengths <= {2, 3, 4}
        # Two lines of a wrapped sentence are no clauses.
        closed = len(clauses) > 2 or not self.document.spellings[clauses[0][-1]][-1].isalnum()
        if not (2 <= len(clauses) <= 5 and alike and closed):
            return []
        rows = [[clause[place] for clause in clauses] for place in (0, -1, *range(1, min(lengths) - 1))]
        rows = [row for row in rows if set(row) <= set(self.content)]
        # A word that every clause repeats is not what they contrast.
        return max(rows, key=lambda row: (len(set(map(self._form, row))), sum(self.scores[n] for n in row)), default=[])

    def _completes(self, index: int, rank: float, chosen: set[int]) -> bool:
        """Whether a word ends a run of content words that a chosen one is in, or is the first half of a chosen pair."""
        apart = {each for phrase in self.document.phrases for each in phrase.span}
        apart.update(negation.cue.start for negation in self.document.negations)

        def joined(first: int) -> bool:
            free = all(n in self.content and n not in apart for n in (first, first + 1))
            return free and self.document.gaps[first] is Gap.SPACE

        if index - 1 in chosen and joined(index - 1) and not joined(index):
            form = self._form(index)
            return rank >= (0.55 if form in self.lexicon.adverbs or form.endswith("ly") else 0.2)
        return rank >= 0.45 and index + 1 in chosen and joined(index) and not (joined(index - 1) or joined(index + 1))

    @cached_property
    def _units(self) -> list[tuple[float, list[int]]]:
        """Each phrase and each other word with its rank, best first."""
        document, gaps = self.document, self.document.gaps
        low, high = (extreme(self.scores[index] for index in self.words) for extreme in (min, max))
        scaled = {index: (self.scores[index] - low) / (high - low) if high > low else 1.0 for index in self.words}
        # An order not to do something is what its poster is for.
        units = [
            (1.0, list(each.whole)) for each in document.negations if each.kind == "order" and each.cue.start in scaled
        ]
        for phrase in document.phrases:
            if inside := [scaled.pop(index) for index in phrase.span if index in scaled]:
                rank = max(inside) + _PHRASE_BONUS.get(phrase.kind, 0)
                units.append((max(rank, 1.01) if phrase.kind == "offer" else rank, list(phrase.span)))
        for index, rank in scaled.items():
            form = self._form(index)
            rank += _CALL_BONUS * (form in self.lexicon.calls)
            rank -= _FUNCTION_WORD_PENALTY * (index in document.function_words or not form)
            # "Staff only" must not become STAFF.
            limited = index + 1 in scaled and self._form(index + 1) in self.lexicon.limits and gaps[index] is Gap.SPACE
            closed = limited and (gaps[index + 1] is not Gap.SPACE or index + 1 == self.words[-1])
            units.append((rank, [index, index + 1] if closed else [index]))
        return sorted(units, key=lambda unit: (-unit[0], unit[1]))
