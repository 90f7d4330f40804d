"""A day or a time that takes the place of an earlier one: "sorry, make that 8pm"."""

from collections.abc import Iterator

from emphasis_core.reading.guards import Clauses, Guard

_LONGEST_BRIDGE = 2


def find_corrections(clauses: Clauses) -> Iterator[Guard]:
    """A word such as "now" is a change of plan only right before a fact that differs from an earlier one."""
    lists = clauses.lexicon
    timed = [fact for fact in clauses.facts if fact.kind in ("date", "time")]
    bridges = lists.locatives | lists.copulas
    for number, fact in enumerate(timed):
        sentence, start = clauses.sentence_of(fact.span.start), fact.span.start
        own = {clauses.forms[n] for n in fact.span}
        earlier = [
            each for each in timed[:number] if each.kind == fact.kind and any(clauses.gaps[each.span[-1] : start])
        ]
        if not earlier or any(own <= {clauses.forms[n] for n in each.span} for each in earlier):
            continue
        for index in range(max(sentence.start, start - 2 - _LONGEST_BRIDGE), start):
            cue = clauses.entry(index, lists.corrections)
            if cue and cue.stop <= start and bridges.issuperset(clauses.forms[cue.stop : start]):
                whole = range(index, fact.span.stop)
                yield Guard(cue, whole, range(len(clauses.words)), whole, "cancellation")
                break
