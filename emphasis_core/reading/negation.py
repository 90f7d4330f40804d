"""The words that reverse a sentence's meaning, each with the words that it governs."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import regex

from emphasis_core.reading.guards import Clauses, Guard, GuardKind
from emphasis_core.reading.sentences import Gap, has_stop
from emphasis_core.reading.words import is_punctuation

_LONGEST_BRIDGE = 3
_WIDEST_SCOPE = 40
"""A text without stops is no single statement."""


def find_negations(clauses: Clauses) -> list[Guard]:
    return list(
        _Finder(
            clauses.text, clauses.words, clauses.gaps, clauses.sentences, clauses.facts, clauses.lexicon
        ).negations()
    )


@dataclass(frozen=True)
class _Finder(Clauses):
    def negations(self) -> Iterator[Guard]:
        lists = self.lexicon
        changes = lists.cancellations | lists.moves
        taken = {n for index in range(len(self.words)) for n in self.entry(index, lists.harmless) or ()}
        for index, form in enumerate(self.forms):
            own = range(index, index + 1)
            if index in taken:
                continue
            if cue := self.entry(index, changes) or (own if _finds(lists.cancellation_pattern, form) else None):
                taken.update(cue)
                # "Until sold out" calls nothing off.
                if index and self.forms[index - 1] in lists.range_links and self.is_spaced(index - 1):
                    continue
                yield self._about_the_words_before(cue, "plain" if self._is_doubtful(index) else "cancellation")
            elif cue := self.entry(index, lists.idioms):
                if (index > 0 and self.forms[index - 1] in lists.copulas) or len(cue) > 2:
                    yield self._about_the_words_before(cue, "verdict", takes_object=len(cue) < 3)
                else:
                    # "Sugar free" is complete, and "keep off" has an object.
                    end = cue.stop if self.forms[cue[-1]] in lists.sales else self.claim_end(cue.stop)
                    yield Guard(cue, cue, self._scope(cue), range(cue.start, end))
            elif cue := self.entry(index, lists.verdicts):
                yield self._about_the_words_before(cue, "verdict")
            elif cue := self.entry(index, lists.forward | lists.exceptions) or (own if self._negates(index) else None):
                taken.update(cue)
                yield self._with_object(cue)

    def _about_the_words_before(self, cue: range, kind: GuardKind, *, takes_object: bool = False) -> Guard:
        scope = range(len(self.words)) if kind == "cancellation" else self._scope(cue)
        end = self.claim_end(cue.stop) if takes_object else cue.stop
        return Guard(cue, cue, scope, range(self.clause_start(cue.start), end), kind)

    def _is_doubtful(self, index: int) -> bool:
        lists, clause = self.lexicon, range(self.clause_start(index), self.clause_end(index + 1))
        conditional = (
            self.entry(n, lists.conditions & lists.doubts) or _finds(lists.doubt_pattern, self.forms[n])
            for n in self.sentence_of(index)
        )
        return any(conditional) or any(self.entry(n, lists.doubts) and not self.is_month(n) for n in clause)

    def _negates(self, index: int) -> bool:
        lists, form = self.lexicon, self.forms[index]
        following = "".join(self.forms[index + 1 : index + 2])
        if form in lists.orders:
            opens = self._opens_clause(index) or self.forms[index - 1] in lists.order_leads
            return opens and self.gaps[index] in (Gap.SPACE, Gap.LINE) and following not in {"", *lists.particles}
        numbered = self.words[index].text.lower() == "no." and following.isdigit()
        return (form in lists.negations and not numbered) or _finds(lists.negation_pattern, form)

    def _opens_clause(self, index: int) -> bool:
        return index == 0 or self.gaps[index - 1] is not Gap.SPACE or not self.forms[index - 1].strip("0123456789")

    def _with_object(self, cue: range) -> Guard:
        lists, index = self.lexicon, cue.start
        form = " ".join(self.forms[index : cue.stop])
        previous = self.forms[index - 1] if index and self.gaps[index - 1] is Gap.SPACE else ""
        helped = previous in lists.commands and form in lists.negations
        whole = range(index - helped, self._object(cue[-1]) + 1)
        scope, last, end = self._scope(cue), self.forms[whole[-1]], self.claim_end(whole.stop)
        # In brackets, "no extra charge" is a remark of its own.
        aside = "(" in "".join(word.text for word in self.words[self.clause_start(index) : cue.stop])
        if aside and form in lists.attributive and any(self.forms[n] in lists.burdens for n in range(index, end)):
            scope = range(index, end)
        forward = any(form in each for each in (lists.forward, lists.exceptions, lists.orders))
        if forward and len(whole) > 1 and last not in lists.adverbs:
            return Guard(cue, whole, range(index, scope.stop), range(index, end))
        clause = range(self.clause_start(whole.start), end)
        if previous in lists.copulas or (last in lists.permissions and not self._opens_clause(whole.start)):
            return Guard(cue, whole, scope, clause, "verdict")
        opens = self._opens_clause(whole.start) or self.forms[whole.start - 1] in lists.order_leads
        if opens and self.forms[whole.start] in lists.commands:
            return Guard(cue, whole, scope, clause, "order")
        return Guard(cue, whole, scope, range(index, end) if form in lists.attributive else clause)

    def _object(self, cue: int) -> int:
        for index in range(cue + 1, min(cue + 2 + _LONGEST_BRIDGE, len(self.words))):
            before, word, form = self.words[index - 1], self.words[index].text, self.forms[index]
            space = self.text[before.end : self.words[index].start]
            # "DO NOT / ENTER" is one order, but a cell that says "no" is complete.
            alone = index - 1 == cue and cue > 0 and not self.is_spaced(cue - 1) and self.gaps[cue - 1] is not Gap.LINE
            wrapped = space in ("\n", "\r\n") and before.text[-1].isalnum() and word[0].isalpha() and not alone
            # A capital opens something new after "what we don't need".
            wrapped = wrapped and not (index - 1 > cue and before.text.islower() and word.istitle())
            # In a script without spaces, a long word that holds the negation holds its object too.
            complete = not space and len(before.text) > 2
            if complete or not (self.is_spaced(index - 1) or wrapped):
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
        while start > max(0, cue.start - _WIDEST_SCOPE) and not divided(start - 1):
            # In "Come early, and don't drive", the negation has a clause of its own.
            if cue.start - start == 1 and self.forms[start] in self.lexicon.order_leads and self._opens_clause(start):
                break
            start -= 1
        while end + 1 < min(len(self.words), cue.stop + _WIDEST_SCOPE) and not divided(end):
            end += 1
        return range(start, end + 1)


@lru_cache(maxsize=4096)
def _finds(pattern: str, form: str) -> bool:
    return bool(pattern) and regex.search(pattern, form) is not None
