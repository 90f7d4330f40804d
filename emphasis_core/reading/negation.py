"""The words that reverse a sentence's meaning, each with the words that it governs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import regex

from emphasis_core.reading.lexicon import Lexicon, bare
from emphasis_core.reading.sentences import Gap, has_stop, split_at
from emphasis_core.reading.words import Word, is_punctuation

_LONGEST_BRIDGE = 3


@dataclass(frozen=True)
class Negation:
    cue: range
    """The negating words themselves."""
    whole: range
    """The least that must be read with them: "do not feed"."""
    scope: range
    """The words that mislead if they are read without it."""
    kind: Literal["plain", "order", "verdict", "cancellation"] = "plain"
    """An order says "do not". A verdict is about the words before it. A cancellation is about the whole text."""


def find_negations(words: Sequence[Word], gaps: Sequence[Gap], lexicon: Lexicon) -> list[Negation]:
    return list(_Finder(words, [bare(word.text) for word in words], gaps, lexicon).negations())


@dataclass(frozen=True)
class _Finder:
    words: Sequence[Word]
    forms: Sequence[str]
    gaps: Sequence[Gap]
    lexicon: Lexicon

    def negations(self) -> Iterator[Negation]:
        lists = self.lexicon
        for index, form in enumerate(self.forms):
            own = range(index, index + 1)
            if cue := self._entry(index, lists.cancellations) or (
                own if _finds(lists.cancellation_pattern, form) else None
            ):
                certain = not self._is_conditional(index)
                scope = range(len(self.words)) if certain else self._scope(cue)
                yield Negation(cue, cue, scope, "cancellation" if certain else "plain")
            elif cue := self._entry(index, lists.idioms):
                copular = index > 0 and self.forms[index - 1] in lists.copulas
                yield Negation(cue, cue, self._scope(cue), "verdict" if copular or len(cue) > 2 else "plain")
            elif cue := self._entry(index, lists.verdicts):
                yield Negation(cue, cue, self._scope(cue), "verdict")
            elif self._negates(index):
                yield self._with_object(index)

    def _entry(self, index: int, entries: frozenset[str]) -> range | None:
        """The longest of the entries that starts at this word."""
        for end in range(min(index + 3, len(self.words)), index, -1):
            if " ".join(self.forms[index:end]) in entries and not any(self.gaps[index : end - 1]):
                return range(index, end)
        return None

    def _is_conditional(self, index: int) -> bool:
        sentence = next(each for each in split_at(self.gaps, Gap.STOP, range(len(self.words))) if index in each)
        for place in sentence:
            form, neighbours = self.forms[place], "".join(self.forms[max(0, place - 1) : place + 2])
            dated = form in self.lexicon.months and any(map(str.isdigit, neighbours))
            if (form in self.lexicon.conditions and not dated) or _finds(self.lexicon.condition_pattern, form):
                return True
        return False

    def _negates(self, index: int) -> bool:
        lists, form = self.lexicon, self.forms[index]
        following = "".join(self.forms[index + 1 : index + 2])
        if form in lists.orders:
            opens = self._opens_clause(index) or self.forms[index - 1] in lists.order_leads
            return opens and self.gaps[index] in (Gap.SPACE, Gap.LINE) and following not in {"", *lists.particles}
        numbered = self.words[index].text.lower() == "no." and following.isdigit()
        listed = form in lists.negations or form in lists.forward
        return (listed and not numbered) or _finds(lists.negation_pattern, form)

    def _opens_clause(self, index: int) -> bool:
        return index == 0 or self.gaps[index - 1] is not Gap.SPACE or not self.forms[index - 1].strip("0123456789")

    def _with_object(self, index: int) -> Negation:
        lists, form = self.lexicon, self.forms[index]
        previous = self.forms[index - 1] if index and self.gaps[index - 1] is Gap.SPACE else ""
        helped = previous in lists.commands and form in lists.negations
        cue, whole = range(index, index + 1), range(index - helped, self._object(index) + 1)
        scope, last = self._scope(cue), self.forms[whole[-1]]
        if (form in lists.forward or form in lists.orders) and len(whole) > 1 and last not in lists.adverbs:
            return Negation(cue, whole, range(index, scope.stop))
        if previous in lists.copulas or (last in lists.permissions and not self._opens_clause(whole.start)):
            return Negation(cue, whole, scope, "verdict")
        opens = self._opens_clause(whole.start) or self.forms[whole.start - 1] in lists.order_leads
        return Negation(cue, whole, scope, "order" if opens and self.forms[whole.start] in lists.commands else "plain")

    def _object(self, cue: int) -> int:
        for index in range(cue + 1, min(cue + 2 + _LONGEST_BRIDGE, len(self.words))):
            before, word, form = self.words[index - 1], self.words[index].text, self.forms[index]
            wrapped = self.gaps[index - 1] is Gap.LINE and before.text[-1].isalnum() and word[0].isalpha()
            # In a script without spaces, a long word that holds the negation holds its object too.
            complete = before.end == self.words[index].start and len(before.text) > 2
            if complete or (self.gaps[index - 1] is not Gap.SPACE and not wrapped):
                return index - 1
            if not (self.lexicon.is_function(form) or form in self.lexicon.bridges or is_punctuation(word)):
                return index
        return min(cue + 1, len(self.words) - 1)

    def _scope(self, cue: range) -> range:
        def divided(index: int) -> bool:
            """Whether a new statement starts after this word. A question runs on into its answer."""
            word = self.words[index].text
            ended = self.gaps[index] >= Gap.STOP and has_stop(word) and not word.endswith("?")
            turns = self.forms[index + 1] in self.lexicon.contrasts and self.gaps[index] is not Gap.SPACE
            return ended or turns or word.endswith(";")

        start, end = cue.start, cue[-1]
        while start > 0 and not divided(start - 1):
            # In "Come early, and don't drive", the negation has a clause of its own.
            if cue.start - start == 1 and self.forms[start] in self.lexicon.order_leads and self._opens_clause(start):
                break
            start -= 1
        while end + 1 < len(self.words) and not divided(end):
            end += 1
        return range(start, end + 1)


@lru_cache(maxsize=4096)
def _finds(pattern: str, form: str) -> bool:
    return bool(pattern) and regex.search(pattern, form) is not None
