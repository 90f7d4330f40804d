"""Later words that take back earlier ones: "sorry, make that 8pm", or SOLD under an advert."""

from collections.abc import Iterator

from emphasis_core.reading.guards import Clauses, Guard

_LONGEST_BRIDGE, _LONGEST_OUTCOME = 2, 6


def find_corrections(clauses: Clauses) -> Iterator[Guard]:
    yield from _new_times(clauses)
    yield from _outcomes(clauses)


def _outcomes(clauses: Clauses) -> Iterator[Guard]:
    """Only in a brief sentence of its own. "Sold as seen" and "Filled rolls" end nothing."""
    lists = clauses.lexicon
    for sentence in (each for each in clauses.sentences[1:] if len(each) <= _LONGEST_OUTCOME):
        told = (n for n in sentence if not lists.is_function(clauses.forms[n]) and clauses.words[n].text[-1] != ":")
        cue = clauses.entry(next(told, sentence.start), lists.outcomes)
        ends = cue and (not clauses.is_spaced(cue[-1]) or clauses.forms[cue.stop] in {"", *lists.conjunctions})
        if cue and ends and not any(n in clauses.fact_at for n in sentence):
            yield Guard(cue, cue, range(len(clauses.words)), range(sentence.start, cue.stop), "cancellation")


def _new_times(clauses: Clauses) -> Iterator[Guard]:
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
