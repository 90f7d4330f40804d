"""Names and facts that take turns. Only the two ends of such a series show which name has which fact."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

import regex

from emphasis_core.reading.document import Role
from emphasis_core.reading.evidence import Evidence

_FEWEST, _LONGEST_NAME, _LONGEST_TAIL = 3, 4, 2
_SIGNED = regex.compile(r"\p{Sc}")
_PAIRS = regex.compile(r"(?<![DFN])(?:(?:N[DFv]){2,}(?:Nf(?!f))?|(?:[DF]N){2,}|(?:D[Ffv]){3,})(?![DFN])")


def _shape(evidence: Evidence, line: range) -> str:
    """D for a day, F for other facts, f for a fact with a word or two, v for "closed", and N for a name."""
    days = evidence.lexicon.short_weekdays
    kinds = [evidence.kind_at(n) or ("date" if evidence.forms[n] in days else None) for n in line]
    facts = [kind in ("date", "time", "offer", "range") for kind in kinds]
    if all(facts):
        return "D" if set(kinds) == {"date"} else "F"
    figured = facts[0] and facts.count(False) <= _LONGEST_TAIL and any(evidence.forms[n][:1].isdigit() for n in line)
    if figured or evidence.entry(line.start, evidence.lexicon.verdicts) == line:
        return "f" if figured else "v"
    return "N" if not any(facts) and len(line) <= _LONGEST_NAME else "-"


def alternating_lines(evidence: Evidence, free: Sequence[range]) -> Iterator[tuple[range, Role]]:
    """The text's first line is one of them if several pairs come out even with it."""
    shapes = "".join(_shape(evidence, line) if line in free or not line.start else "-" for line in evidence.lines)
    whole = _PAIRS.match(shapes)
    headless = whole and whole.end() >= 2 * _FEWEST and len(evidence.paragraphs[0]) != 1
    for match in _PAIRS.finditer(shapes if headless else "-" + shapes[1:]):
        yield from ((evidence.lines[n], "value" if (n - match.start()) % 2 else "label") for n in range(*match.span()))


def alike_paragraphs(evidence: Evidence) -> Iterator[tuple[range, Role]]:
    """Paragraphs of a name above one or two lines of facts. Where the first is like the others, it is no title."""

    def kinds(paragraph: Sequence[range]) -> tuple[str | None, ...]:
        shapes = "".join(_shape(evidence, line) for line in paragraph)
        named = regex.fullmatch("N[DFf]{1,2}", shapes)
        return tuple(evidence.kind_at(line.start) for line in paragraph[1:]) if named else ()

    shape, group = next(groupby(evidence.paragraphs, kinds))
    records = list(group)
    for name, *between, last in records if shape and len(records) >= _FEWEST else ():
        yield from ((name, "label"), (last, "value"))
        yield from ((line, "body") for line in between)


def run_on_series(evidence: Evidence) -> Iterator[list[range]]:
    """Prices or times with only bare names between them, each with its name: "gates 6pm bonfire 7pm fireworks 8pm".

    Where words stand at both ends of the series, either neighbour may be a fact's name, so it is one piece.
    """
    lists = evidence.lexicon
    joining = lists.leaning | lists.now | lists.formerly | lists.usually | lists.rates

    def is_name(span: range) -> bool:
        plain = all(evidence.forms[n].isalpha() and evidence.forms[n] not in joining for n in span)
        return plain and 0 < len(span) <= _LONGEST_NAME and not any(evidence.gaps[span.start - 1 : span.stop - 1])

    for sentence in evidence.sentences:
        facts = list(dict.fromkeys(evidence.fact_at[n] for n in sentence if n in evidence.fact_at))
        spans, kinds = [fact.span for fact in facts], {fact.kind for fact in facts}
        if len(facts) < _FEWEST or any(evidence.gaps[span.start - 1] for span in spans[1:]):
            continue
        priced = kinds == {"offer"} and any(_SIGNED.search(evidence.words[n].text) for n in spans[0])
        if not (priced or kinds == {"time"}) or not all(is_name(range(a.stop, b.start)) for a, b in pairwise(spans)):
            continue
        opens, named = spans[0].start == sentence.start, is_name(range(spans[-1].stop, sentence.stop))
        if named:
            starts = [span.start for span in (spans if opens else spans[:1])]
            yield [range(*pair) for pair in pairwise([*starts, sentence.stop])]
        elif not opens:
            yield [range(*pair) for pair in pairwise([spans[0].start - 1, *(span.stop for span in spans)])]
