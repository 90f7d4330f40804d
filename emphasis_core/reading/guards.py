"""The words without which a claim would mislead: negations, hedges and conditions."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from emphasis_core.reading.lexicon import Lexicon, bare
from emphasis_core.reading.phrases import Phrase
from emphasis_core.reading.sentences import Gap
from emphasis_core.reading.words import Word, is_punctuation

GuardKind = Literal["plain", "order", "verdict", "cancellation", "hedge", "condition"]
_LONGEST_ENTRY, _LONGEST_CONCESSION = 4, 24
_LONGEST_CLAUSE = 16
"""How far a clause is taken to reach from its guard, in a text without punctuation."""
_SHORT_SENTENCE = 16
"""In a longer sentence that promises nothing, a condition such as "if you like singing" governs only its own clause."""


@dataclass(frozen=True)
class Guard:
    cue: range
    """The guarding words themselves."""
    whole: range
    """The least that must be read with them: "do not feed"."""
    scope: range
    """The words that may mislead if they are picked out without it."""
    claim: range
    """The statement that it is in, which a title takes whole or not at all."""
    kind: GuardKind = "plain"
    """The first four are negations. An order says "do not". A verdict is about the words before it. A cancellation is
    about the whole text."""


@dataclass(frozen=True)
class Clauses:
    """A plain text, as far as the search for guards needs it."""

    text: str
    words: Sequence[Word]
    gaps: Sequence[Gap]
    sentences: Sequence[range]
    facts: Sequence[Phrase]
    lexicon: Lexicon

    @cached_property
    def forms(self) -> list[str]:
        return [bare(word.text) for word in self.words]

    @cached_property
    def fact_at(self) -> dict[int, Phrase]:
        return {index: fact for fact in self.facts for index in fact.span}

    def kind_at(self, index: int) -> str | None:
        return self.fact_at[index].kind if index in self.fact_at else None

    def sentence_of(self, index: int) -> range:
        return self.sentences[bisect_right(self.sentences, index, key=lambda each: each.start) - 1]

    def is_spaced(self, index: int) -> bool:
        """Whether nothing but a plain space follows a word."""
        return self.gaps[index] is Gap.SPACE and index + 1 in self.sentence_of(index)

    def entry(self, index: int, entries: frozenset[str]) -> range | None:
        """The longest of the entries that starts at this word."""
        for end in range(min(index + _LONGEST_ENTRY, len(self.words)), index, -1) if entries else ():
            if " ".join(self.forms[index:end]) in entries and not any(self.gaps[index : end - 1]):
                return range(index, end)
        return None

    def is_month(self, index: int) -> bool:
        """As in "5 May", "in may" and "May Fair", but not in "may contain"."""
        led = index > 0 and self.forms[index - 1] in self.lexicon.particles
        named = self.words[index].text[0].isupper() or led or index in self.fact_at
        return named and self.forms[index] in self.lexicon.months

    def _runs_on(self, index: int) -> bool:
        """Whether the clause goes on after a word."""
        if index + 1 not in self.sentence_of(index) or self.gaps[index] is Gap.PAUSE:
            return False
        parted = self.words[index].text.endswith((")", ",", ";", ":")) or self.words[index + 1].text.startswith("(")
        dash = self.gaps[index + 1] is Gap.PAUSE and not self.forms[index + 1]
        return not (parted or dash or self.forms[index + 1] in self.lexicon.contrasts)

    def clause_start(self, index: int) -> int:
        """A remark in brackets only interrupts a clause."""
        start, least = index, max(0, index - _LONGEST_CLAUSE)
        while start > least:
            if start < index - 1 and self.forms[start - 1] in self.lexicon.complementisers:
                break
            if self._runs_on(start - 1):
                start -= 1
                continue
            closed = self.words[start - 1].text.endswith(")") and self.is_spaced(start - 1)
            opened = (n for n in reversed(range(least + 1, start)) if self.words[n].text.startswith("("))
            if not closed or (bracket := next(opened, None)) is None or not self.is_spaced(bracket - 1):
                break
            start = bracket - 1
        return start

    def clause_end(self, stop: int) -> int:
        """The end of the clause that has reached `stop`. A series such as "hawking, preaching or begging" is one."""
        end, most = stop, min(stop + _LONGEST_CLAUSE, self.sentence_of(stop - 1).stop)
        links = self.lexicon.alternatives
        while end < most:
            listing = self.words[end - 1].text.endswith(",") and not links.isdisjoint(self.forms[end:most])
            if not (self._runs_on(end - 1) or listing):
                break
            end += 1
        return end

    def claim_end(self, stop: int) -> int:
        """As `clause_end`, but before any date or time that closes the clause."""
        end = self.clause_end(stop)
        dated = next((n for n in range(stop, end) if self.kind_at(n) in ("date", "time")), end)
        while stop < dated < end and self.forms[dated - 1] in self.lexicon.leaning:
            dated -= 1
        return dated


def find_qualifiers(clauses: Clauses) -> Iterator[Guard]:
    """The hedges and the conditions."""
    lists, end = clauses.lexicon, 0
    for index, form in enumerate(clauses.forms):
        if index < end or clauses.kind_at(index) in ("link", "code"):
            continue
        if (cue := _opens_condition(clauses, index)) and _has_clause(clauses, cue):
            whole = range(index, clauses.clause_end(cue.stop))
            yield _condition(clauses, cue, whole)
        elif index == clauses.sentence_of(index).start and (cue := clauses.entry(index, lists.concessions)):
            whole = clauses.sentence_of(index)[:_LONGEST_CONCESSION]
            yield Guard(cue, whole, whole, whole, "hedge")
        elif form in lists.outlays and "offer" in map(clauses.kind_at, (index + 1, index + 2)):
            cue, amount = (
                range(index, index + 1),
                clauses.fact_at.get(index + 2 if clauses.kind_at(index + 1) != "offer" else index + 1),
            )
            sentence = clauses.sentence_of(index)
            yield Guard(cue, range(index, amount.span.stop if amount else index + 1), sentence, sentence, "condition")
        elif (cue := clauses.entry(index, lists.bounds)) and (bounded := _bounded(clauses, cue)):
            whole = range(index, bounded.stop)
            yield Guard(cue, whole, whole, whole, "hedge")
        elif (cue := clauses.entry(index, lists.hedges)) and (len(cue) > 1 or not clauses.is_month(index)):
            claim = range(clauses.clause_start(index), clauses.claim_end(cue.stop))
            yield Guard(cue, cue, claim, claim, "hedge")
        elif form in lists.limits and (limit := _limit(clauses, index)):
            cue = range(index, index + 1)
            # After "this week only", a capital opens something new.
            done = limit.start < index and clauses.words[index].text.islower() and clauses.is_spaced(index)
            end = index + 1 if done and clauses.words[index + 1].text.istitle() else clauses.claim_end(index + 1)
            claim = range(clauses.clause_start(index), max(limit.stop, end))
            yield Guard(cue, limit, claim, claim, "condition")
        else:
            cue = None
        end = cue.stop if cue else 0


def _opens_condition(clauses: Clauses, index: int) -> range | None:
    lists = clauses.lexicon
    if cue := clauses.entry(index, lists.conditions) or clauses.entry(index, lists.exceptions):
        return cue
    if clauses.forms[index] in lists.provisos and index and clauses.is_spaced(index - 1):
        return range(index, index + 1) if clauses.forms[index - 1] in lists.gratis else None
    cue = clauses.entry(index, lists.bounds)
    promised = cue and not lists.gratis.isdisjoint(clauses.forms[clauses.clause_start(index) : index])
    return cue if cue and promised and _bounded(clauses, cue) else None


def _has_clause(clauses: Clauses, cue: range) -> bool:
    """A label such as "When: Friday" is no condition."""
    dated = clauses.kind_at(cue.stop) in ("date", "time") and not clauses.entry(cue.start, clauses.lexicon.exceptions)
    return len(cue) > 1 or (clauses.is_spaced(cue[-1]) and not dated)


def _condition(clauses: Clauses, cue: range, whole: range) -> Guard:
    lists, sentence = clauses.lexicon, clauses.sentence_of(cue.start)
    weighty = lists.sales | lists.gratis | lists.verdicts | lists.cancellations | lists.moves
    promises = any(clauses.forms[n] in weighty or clauses.kind_at(n) == "offer" for n in sentence if n not in whole)
    if len(sentence) > _SHORT_SENTENCE and not promises:
        return Guard(cue, whole, whole, whole, "condition")
    # It governs the clause before it or, if it opens its sentence, the one after it.
    before = [n for n in range(sentence.start, cue.start) if clauses.forms[n]]
    start = clauses.clause_start(before[-1]) if before else cue.start
    if before and start > sentence.start and clauses.words[before[-1]].text[-1] == ")":
        start = clauses.clause_start(cue.start)
    end = whole.stop if before or whole.stop == sentence.stop else clauses.clause_end(whole.stop + 1)
    return Guard(cue, whole, range(start, end), range(start, end), "condition")


def _bounded(clauses: Clauses, cue: range) -> range | None:
    """The amount of "up to 70% off" and "from only £5", or the number of "up to 8 people"."""
    at = cue.stop
    if cue.start and clauses.entry(cue.start - 1, clauses.lexicon.harmless):
        return None
    if at < len(clauses.words) and clauses.forms[at] in clauses.lexicon.fillers:
        at += 1
    if at >= len(clauses.words) or at not in clauses.sentence_of(cue.start):
        return None
    fact = clauses.fact_at.get(at)
    if fact and (fact.kind == "offer" or (fact.kind == "range" and not clauses.words[at].text[0].isalnum())):
        return range(at, fact.span.stop)
    counted = (
        fact is None and clauses.forms[at][:1].isdigit() and clauses.forms[cue[-1]] not in clauses.lexicon.range_starts
    )
    return range(at, at + 1) if counted else None


def _limit(clauses: Clauses, index: int) -> range | None:
    """The words of "members only" and "only on Fridays". "Only £5" limits nothing."""
    following = clauses.words[index + 1].text if clauses.is_spaced(index) else ""
    if following and (clauses.kind_at(index + 1) in ("offer", "range") or following[0].isdigit()):
        return None
    # Nor does "not only", whose "only" would say the opposite if it were large alone.
    if index and clauses.entry(index - 1, clauses.lexicon.harmless):
        return None
    opens = index == 0 or not clauses.is_spaced(index - 1)
    if not is_punctuation(following) and (opens or clauses.forms[index + 1] in clauses.lexicon.leaning):
        return range(index, clauses.clause_end(index + 1))
    led = index > 1 and clauses.forms[index - 2] in clauses.lexicon.provisos and clauses.is_spaced(index - 2)
    return None if opens else range(index - 1 - led, index + 1)
