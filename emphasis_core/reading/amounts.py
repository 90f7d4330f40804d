"""The amounts of money in a text, each as what the text calls it: a price, a former one, a saving or a threshold."""

from collections.abc import Sequence
from dataclasses import replace

import regex

from emphasis_core.reading.blocks import Amount, AmountKind
from emphasis_core.reading.guards import Clauses, Guard
from emphasis_core.reading.lexicon import Lexicon
from emphasis_core.reading.sentences import Gap
from emphasis_core.reading.words import is_punctuation

_NUMBER = regex.compile(r"\d(?:[\d.,'’]| (?=\d{3}\b))*")
_BARE = regex.compile(r"\W*\d[\d.,]*\W*")
_CURRENCY = regex.compile(
    r"\p{Sc}|[%٪％円元원]|(?<=\d ?)(?:p|c|kr|zł|kč|euros?|dollars?|pounds?)\b|\b\p{Lu}{3}\b(?<!OFF)"
)
_FARTHEST_PARTNER = 8
"""How many words may stand between a former price and the one that replaces it."""
_LONGEST_CUE = 3


def find_amounts(clauses: Clauses, guards: Sequence[Guard], struck: frozenset[int]) -> list[Amount]:
    """In order. `struck` has the words that the user struck."""
    lists = clauses.lexicon
    spans = [fact.span for fact in clauses.facts if fact.kind == "offer"]
    cues = lists.formerly | lists.usually | lists.now
    spans += [
        span
        for index, word in enumerate(clauses.words)
        for span in [range(index, index + 1)]
        if index not in clauses.fact_at
        and _BARE.fullmatch(word.text)
        and (index in struck or cue_before(clauses, span, cues))
    ]
    conditions = (
        each for each in guards if each.kind == "condition" and clauses.forms[each.cue.start] not in lists.limits
    )
    conditional = {index for each in conditions for index in each.whole}
    amounts = [_amount(clauses, span, struck, conditional) for span in sorted(spans, key=lambda span: span.start)]
    prices = [each for each in amounts if each.kind != "saving"]
    former = {
        each for n, each in enumerate(prices) if not struck and _is_former(clauses, each, prices[max(0, n - 1) : n + 2])
    }
    amounts = [replace(each, kind="former") if each in former else each for each in amounts]
    # A bare number is an amount only beside a former one: "was 60, now 45".
    reduced = any(each.kind == "former" for each in amounts)
    return [each for each in amounts if each.span.start in clauses.fact_at or reduced]


def _text(clauses: Clauses, span: range) -> str:
    return " ".join(clauses.words[index].text for index in span)


def _amount(clauses: Clauses, span: range, struck: frozenset[int], conditional: set[int]) -> Amount:
    text, lists = _text(clauses, span), clauses.lexicon
    sign, numbers = _CURRENCY.search(text), _NUMBER.findall(text)
    currency = sign[0] if sign else ""
    # In "3 for £5", the amount is the number nearest to its currency.
    number = (
        min(
            _NUMBER.finditer(text), key=lambda each: min(abs(each.start() - sign.end()), abs(each.end() - sign.start()))
        )
        if sign and numbers
        else None
    )
    saves = (
        currency in ("%", "٪", "％")
        or bool(lists.deal_pattern and regex.search(lists.deal_pattern, text, regex.IGNORECASE))
        or any(clauses.forms[index] in lists.discounts | lists.savings for index in span)
        or cue_before(clauses, span, lists.savings, bridges=lists.fillers | {"up", "to", "of"}) is not None
    )
    kind: AmountKind = "saving" if saves else "price"
    kind = "former" if not struck.isdisjoint(span) else "threshold" if span.start in conditional else kind
    return Amount(span, kind, _value(number[0] if number else numbers[0]) if numbers else None, currency)


def _value(number: str) -> float:
    """One or two digits after the last point or comma are the fraction."""
    whole, fraction = regex.fullmatch(r"(.*?)(?:[.,](\d\d?))?", number.rstrip(".,'’")).groups()  # type: ignore[union-attr]
    return float(f"{''.join(filter(str.isdecimal, whole))[:15] or 0}.{fraction or 0}")


def cue_before(
    clauses: Clauses, span: range, cues: frozenset[str], *, bridges: frozenset[str] | None = None
) -> range | None:
    """The cue that stands right before an amount in its sentence, such as the "now" of "now only £5"."""
    end, first = span.start, clauses.sentence_of(span.start).start
    while end > first:
        for start in range(max(first, end - _LONGEST_CUE), end):
            if " ".join(clauses.forms[start:end]) in cues:
                return range(start, end)
        skipped = clauses.words[end - 1].text
        if not (clauses.forms[end - 1] in (bridges or clauses.lexicon.fillers) or skipped in (":", "-", "–")):
            break
        end -= 1
    return None


def is_now_free(lists: Lexicon, forms: Sequence[str], index: int) -> bool:
    words = [form for form in forms[index : index + _LONGEST_CUE] if form]
    return len(words) > 1 and words[0] in lists.now and words[1] in lists.gratis


def _is_former(clauses: Clauses, amount: Amount, neighbours: Sequence[Amount]) -> bool:
    """The text must call it so, and name the price that replaces it. "Last year's total was £500" strikes nothing."""
    lists = clauses.lexicon
    cue = cue_before(clauses, amount.span, lists.formerly | lists.usually)
    if cue is None or amount.value is None:
        return False
    sure = " ".join(clauses.forms[cue.start : cue.stop]) in lists.formerly
    if sure and is_now_free(clauses.lexicon, clauses.forms, amount.span.stop):
        return True
    before = cue.start - 1
    opens = before < 0 or clauses.gaps[before] is not Gap.SPACE or not clauses.is_spaced(before) or len(cue) > 1
    opens = opens or clauses.words[cue.start].text[0] in "([" or is_punctuation(clauses.words[before].text)
    # In brackets, it is about the price before it.
    bracketed = clauses.words[cue.start].text[0] == "(" and before >= 0 and clauses.kind_at(before) == "offer"
    for other in neighbours[:1] if bracketed else neighbours:
        apart = max(other.span.start - amount.span.stop, cue.start - other.span.stop)
        if other is amount or other.value in (None, amount.value) or apart > _FARTHEST_PARTNER:
            continue
        if cue_before(clauses, other.span, lists.formerly | lists.usually):
            continue
        lower = other.currency != amount.currency or (other.value or 0) < amount.value
        if cue_before(clauses, other.span, lists.now) or (sure and lower and (opens or apart == 0)):
            return True
    return False
