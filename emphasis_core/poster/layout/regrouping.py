"""Passages that read better as one, or as another kind, than as they were labelled."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from emphasis_core.poster.layout.tokens import RUNNING, Passage, Token
from emphasis_core.reading.document import Purpose, Role
from emphasis_core.reading.sentences import Gap

_LONGEST_CALL, _LONGEST_TAIL, _LONGEST_ITEM, _LONGEST_VALUE = 150, 24, 70, 40


def without_strays(parts: Sequence[Passage]) -> list[Passage]:
    """A lone item is no list and a lone label no table. Lines that are typed alike are set alike."""
    listed = [part for part in parts if part.role == "item"]
    stray = len(listed) == 1 or any(part.is_numbered for part in listed)
    rows = sum(part.role in ("label", "value") for part in parts)
    sentences = len(listed) > 2 and all(not part.bullet and part.tokens[-1].text.endswith(".") for part in listed)
    result: list[Passage] = []
    for part in _with_whole_list(parts):
        if rows == 1 and part.role == "label":
            part = replace(part, role="subtitle")
        elif sentences and part.role == "note" and result[-1:] == listed[-1:] and part.tokens[-1].text.endswith("."):
            part = replace(part, role="item")
        labelled = bool(result) and result[-1].role == "label" and result[-1].tokens[-1].gap is not Gap.LINE
        if stray and part.role == "item" and not part.bullet:
            part = replace(part, role="body")
        elif labelled and (part.role in ("when", "where", "price") or _ends_row(result[-1], part)):
            part = replace(part, role="value")
        result.append(part)
    return result


def as_prose(parts: Sequence[Passage], purpose: Purpose) -> list[Passage]:
    """A greeting's wishes are no list, and one row such as "Storgatan 7" or "Rain date: 5 May" is no table."""
    result = list(parts)
    rows = [n for n, part in enumerate(parts) if part.role in ("label", "value")]
    if purpose != "table" and len(rows) == 2 and rows[0] + 1 == rows[1]:
        label, value = (parts[n] for n in rows)
        bare = len(value.tokens) == 1 and value.tokens[0].text.isdigit()
        dated = purpose == "event" and value.has("date") and label.tokens[-1].gap is not Gap.LINE
        if (dated or (bare and label.tokens[-1].gap is Gap.SPACE)) and label.size == value.size and not value.bullet:
            line = replace(_merged(label, value, value.tokens), role="when" if dated else "body")
            result[rows[0] : rows[1] + 1] = [line]
    wishes = purpose == "greeting" and not any(part.bullet for part in parts)
    return [replace(part, role="body") if wishes and part.role == "item" else part for part in result]


def _merged(first: Passage, second: Passage, words: Iterable[Token]) -> Passage:
    """`words` are those of the second, as they are to be set."""
    return replace(first, tokens=(*first.tokens, *words), negated=first.negated or second.negated)


def _ends_row(label: Passage, part: Passage) -> bool:
    """As "by arrangement" does after "Sunday"."""
    return (
        label.tokens[-1].gap is Gap.SPACE
        and part.role not in ("label", "item", "title", "heading")
        and part.length < _LONGEST_VALUE
    )


def _with_whole_list(parts: Sequence[Passage]) -> Iterator[Passage]:
    """Short lines or sentences between two items without bullets are items too."""
    items = [n for n, part in enumerate(parts) if part.role == "item" and not part.bullet]
    between: set[int] = set()
    for first, last in pairwise(items):
        lines = all(part.tokens[-1].gap >= Gap.STOP and part.length < _LONGEST_ITEM for part in parts[first:last])
        plain = all(part.role in ("body", "note", "subtitle", "price") for part in parts[first + 1 : last])
        between.update(range(first + 1, last) if lines and plain and last - first < 4 else ())
    for n, part in enumerate(parts):
        words = tuple(replace(t, stressed=t.stressed or (part.role == "price" and _has_figure(t))) for t in part.tokens)
        yield replace(part, role="item", tokens=words) if n in between else part


def in_cells(parts: Sequence[Passage]) -> list[Passage]:
    """A row has one label, and a price that follows its value on the line belongs to that value."""
    result: list[Passage] = []
    for n, part in enumerate(parts):
        last = result[-1] if result else None
        if last and last.tokens[-1].gap is Gap.SPACE and last.size == part.size and not part.bullet:
            roles = (last.role, part.role)
            sized = roles == ("label", "value") and _is_variant(parts, n)
            repriced = roles == ("value", "price") and last.has("offer") and part.has("offer")
            if sized or repriced or (roles == ("label", "label") and _opens_row(parts, n)):
                result[-1] = _merged(last, part, part.tokens)
                continue
        result.append(part)
    return result


def _opens_row(parts: Sequence[Passage], n: int) -> bool:
    return n + 1 < len(parts) and parts[n + 1].role == "value" and parts[n].tokens[-1].gap is not Gap.LINE


def _is_variant(parts: Sequence[Passage], n: int) -> bool:
    """As "large" in "Knife large 6.00", where no other row has two values."""
    pairs = [m for m in range(len(parts)) if parts[m].role == "value" and _opens_row(parts, m)]
    return pairs == [n] and not _has_figure(*parts[n].tokens) and _has_figure(*parts[n + 1].tokens)


def _has_figure(*tokens: Token) -> bool:
    return any(sign.isdigit() for token in tokens for sign in token.text)


def with_true_prices(parts: Sequence[Passage]) -> list[Passage]:
    """An old price has its new one, and a second amount that ends a sentence, such as a least spend, stays in it."""
    result = list(parts)
    roles = [part.role for part in parts]
    offers = sum(part.has("offer") for part in parts if part.role in ("title", "price"))
    for n, part in enumerate(parts):
        before = parts[n - 1] if n else None
        if part.role == "price" and offers > 1 and before and before.role in RUNNING and part.completes:
            result[n] = replace(part, role=before.role)
        elif "price" not in roles and part.role in RUNNING and part.has("offer"):
            beside_old = "old-price" in roles[max(0, n - 1) : n + 2]
            result[n] = replace(part, role="price") if beside_old else part
    return result


def in_sentences(parts: Sequence[Passage], *, with_facts: bool) -> list[Passage]:
    """Running text on one line is one paragraph. `with_facts` keeps a date, a place or a link in its sentence."""
    merged: list[Passage] = []
    for part in parts:
        last = merged[-1] if merged else None
        fact = with_facts and part.role in ("when", "where", "action") and last is not None and last.role == "body"
        running = last is not None and last.role in RUNNING and (fact or part.role in RUNNING)
        halved = last is not None and last.role == part.role == "item" and part.completes
        fact = fact or (with_facts and part.role in ("when", "where") and last is not None and last.role == "item")
        if last and (running or halved or fact) and _carries_on(last, part):
            bold = fact and part.role != "action" and not any(token.chosen for token in part.tokens)
            words = (replace(token, stressed=True) if bold else token for token in part.tokens)
            merged[-1] = _merged(last, part, words)
        elif last and (role := _role_of_clause(last, part)):
            words = (
                replace(t, stressed=True) if role == "body" and _is_fact(each) else t
                for each in (last, part)
                for t in each.tokens
            )
            merged[-1] = replace(last, role=role, tokens=tuple(words), negated=last.negated or part.negated)
        else:
            merged.append(part)
    return merged


def _is_fact(part: Passage) -> bool:
    return part.role in ("when", "where") and not any(token.chosen for token in part.tokens)


def _role_of_clause(last: Passage, part: Passage) -> Role | None:
    """The role in which two halves of one clause are set together, if that is what they are."""
    first = part.tokens[0]
    joined = part.completes or (first.function_word and first.text.islower())
    if last.tokens[-1].gap is not Gap.SPACE or not joined or last.size != part.size or part.bullet:
        return None
    # "It's free but" is no price.
    opening = last.role == "price" and part.completes and not _has_figure(*last.tokens)
    roles = {"body" if opening else last.role, part.role}
    if last.role == "action" and part.role in ("when", "where") and last.length + part.length < _LONGEST_ITEM:
        return "action"
    if last.role == "subtitle" and part.role == "when" and part.tokens[-1].gap is Gap.STOP and last.runs_on:
        return "subtitle" if part.length < _LONGEST_TAIL else None
    if roles <= {"body", "note", "action"}:
        return "action" if "action" in roles and last.length + part.length < _LONGEST_CALL else "body"
    if last.role in ("when", "where") and part.role == "body":
        return last.role if part.length < _LONGEST_TAIL else "body"
    return None


def _carries_on(last: Passage, part: Passage) -> bool:
    end = last.tokens[-1]
    unbroken = (end.gap is Gap.SPACE and part.runs_on) or (end.gap is Gap.PAUSE and end.text.endswith(","))
    return unbroken and last.size == part.size and not (part.bullet or part.is_rating or last.is_rating)
