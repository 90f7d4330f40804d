"""What the runs of a finished tree hold: their amounts, dates, struck words, bullets and separators."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

import regex

from emphasis_core.reading.amounts import is_now_free
from emphasis_core.reading.blocks import FACTS, Amount, Block, Dated, Fact, Form, Offer, Run, Signs, mapped, runs_of
from emphasis_core.reading.document import Document
from emphasis_core.reading.lexicon import bare, lexicon_of
from emphasis_core.reading.runs import sentence_of, text_of
from emphasis_core.reading.sentences import LIST_MARKER, Gap, has_stop

_NAMED = ("event", "offer", "advert", "table")
"""The purposes whose title is a name, and no sentence."""
_SHORTEST_PARTED, _LONGEST_FRAGMENT = 4, 7
_STOPPED = regex.compile(r"(?:\p{L}[\p{L}'’-]{2,}|\d[\d:.-]*\p{L}{1,2}|\p{Sc}\d+(?:[.,]\d\d)?|\d{3,})\.")
"""A word, a time, a price or a year before a stop that is no part of it, as those of "p.m." and "12.3." are."""
_INDENT = regex.compile(r"(?r)(?<=^|[\r\n])[ \t\xa0]*\Z")
_DASH = regex.compile(r"[-–—~]")
_ONE_EMOJI = regex.compile(r"(?=\p{Extended_Pictographic})\X")
_LONE_SIGN = regex.compile(r"([-–—~|·•/.…_,:｜／・]|=(?==))\1*")
_CLOSING_SIGN = regex.compile(r"(?<=[\w\p{Sc}\p{Pe}\p{Pf}%.!?'\"*+])[,:،、，：|]$|(?<=\p{L})—$")
_LEADER = regex.compile(rf"{_CLOSING_SIGN.pattern}|(?<=[\w)])(?:\.{{2,}}|…+|_{{2,}})$|(?<=\p{{L}})[-–]+$")


def detailed(document: Document, blocks: tuple[Block, ...], overruled: range | None) -> tuple[Block, ...]:
    amounts = _ranked(document, [each for each in document.amounts if document.shown(each.span)])
    starts, shown = [amount.span.start for amount in amounts], document.shown(range(len(document.words)))
    previous = dict(zip(shown[1:], shown, strict=False))
    dates = {phrase.span.start: phrase.span for phrase in document.phrases if phrase.kind == "date"}
    struck = document.struck.union(overruled or (), *(each.span for each in amounts if each.kind == "former"))
    nested = set(_nested(document, blocks))

    def detail(run: Run) -> Run:
        own = tuple(amounts[bisect_left(starts, run.span.start) : bisect_left(starts, run.span.stop)])
        before = previous.get(run.span.start)
        crossed = struck.intersection(run.span)
        if run.role == "old-price" and run.fixed and not crossed:
            crossed = frozenset([n for n in run.span if any(map(str.isdigit, document.spellings[n]))] or run.span)
        leans = before in document.leaning and document.spellings[before or 0][-1:].isalnum()
        return replace(
            run,
            role="price" if run.role == "old-price" and not crossed else run.role,
            runs_on=before is not None and (leans or _runs_on(document, before, run.span.start)),
            completes=leans,
            amounts=own,
            dates=tuple(
                Dated(dates[n], text_of(document, dates[n]), document.language) for n in run.span if n in dates
            ),
            struck=crossed,
            ruled=run.span.start in document.ruled,
            nested=run.span.start in nested,
        )

    return mapped(blocks, detail)


def _nested(document: Document, blocks: Sequence[Block]) -> Iterator[int]:
    """The first word of each bulleted item that stands further in than the first of its list."""
    for role, runs in groupby(runs_of(blocks), lambda run: run.role):
        starts = [run.span.start for run in runs if role == "item"]
        indents = [_INDENT.search(document.text, 0, document.words[n].start) for n in starts]
        depths = [len(each[0].expandtabs(4)) if each else 0 for each in indents]
        if depths and depths[0] == min(depths):
            inner = (start for start, depth in zip(starts, depths, strict=True) if depth >= depths[0] + 2)
            yield from (start for start in inner if LIST_MARKER.fullmatch(document.spellings[start]))


def _runs_on(document: Document, before: int, index: int) -> bool:
    if document.spellings[before].endswith(":"):
        return True
    carried = document.gaps[before] is not Gap.PAUSE or document.spellings[index][0].islower()
    return index in sentence_of(document, before) and carried and not LIST_MARKER.fullmatch(document.spellings[index])


def _ranked(document: Document, amounts: Sequence[Amount]) -> list[Amount]:
    """The user's roles outrank the text's words, and a price outranks the saving that it brings."""
    fixed = {index: part.role for part in document.parts if part.fixed for index in part.span}
    result = []
    for amount in amounts:
        role, typed = fixed.get(amount.span.start), not document.struck.isdisjoint(amount.span)
        current = role == "price" and amount.kind == "former" and not typed
        result.append(replace(amount, kind="former" if role == "old-price" else "price" if current else amount.kind))
    compared = set(_compared(document, result))
    kinds = {amount.kind for amount in result if amount not in compared}

    def leads(amount: Amount) -> bool:
        if amount in compared:
            return False
        outranked = "price" in kinds and ("former" in kinds or amount.currency not in ("", "%"))
        return (amount.kind == "price" or (amount.kind == "saving" and not outranked)) and not is_aside(amount)

    def is_aside(amount: Amount) -> bool:
        """Whether it is in brackets after another of its sentence: "£18 (£14 concessions)"."""
        start = sentence_of(document, amount.span.start).start
        first = next(each for each in result if each.span.start >= start)
        *words, own = document.spellings[first.span.start : amount.span.start + 1]
        before = "".join(words) + own[:1]
        return first is not amount and first.kind == amount.kind and before.count("(") > before.count(")")

    return [replace(amount, leads=leads(amount)) for amount in result]


def _compared(document: Document, amounts: Sequence[Amount]) -> Iterator[Amount]:
    """The prices that are there to be compared with the deal, though the text does not call them former."""
    lists, forms = lexicon_of(document.language), [bare(each) for each in document.spellings] if amounts else []
    saving = any(each.kind == "saving" for each in amounts)
    for amount, following in zip(amounts, [*amounts[1:], None], strict=False):
        usual = saving and amount.span.start > 0 and forms[amount.span.start - 1] in lists.usually
        # A shop's page gives the old price, and then says that it is the old one.
        repeated = following and following.kind == "former" and following.value == amount.value
        repeated = repeated and following and following.span.start in sentence_of(document, amount.span.start)
        if amount.kind == "price" and (usual or repeated or is_now_free(lists, forms, amount.span.stop)):
            yield amount


def _cells(document: Document, blocks: Sequence[Block]) -> set[int]:
    """The words that are printed sign for sign: those of typed tables, forms and rows of signs."""
    inner = [each for block in blocks for each in getattr(block, "blocks", [block])]
    typed = (run.span for run in runs_of([each for each in inner if isinstance(each, Form | Signs)]))
    return set().union(*typed, *(grid.span for grid in document.grids))


def bullets_of(document: Document, blocks: Sequence[Block]) -> frozenset[int]:
    exact, spellings = _cells(document, blocks), document.spellings
    runs = [run for run in runs_of(blocks) if len(document.shown(run.span)) > 1 and run.span.start not in exact]
    # The dash before a credit and the star before a footnote are no bullets, and nor is the first of several stars.
    firsts = (run.span.start for run in runs if run.role not in ("credit", "note", "value"))
    marked = {n for n in firsts if LIST_MARKER.fullmatch(spellings[n]) and spellings[n + 1] != spellings[n]}
    marked -= {
        run.span.start for run in runs if spellings[run.span.start] == spellings[run.span[-1]] and run.role == "title"
    }
    items = [run.span.start for run in runs if run.role == "item"]
    if len(items) > 2 and [spellings[n] for n in items] == [str(n + 1) for n in range(len(items))]:
        marked.update(items)
    return frozenset(marked.union(n for n in items if _ONE_EMOJI.fullmatch(spellings[n])).difference(document.kinds))


def separators_of(document: Document) -> frozenset[int]:
    kinds, spellings = document.kinds, document.spellings
    kept = {index for phrase in document.phrases for index in phrase.span[:-1]} | _cells(document, document.blocks)
    kept |= {index for index, kind in kinds.items() if kind in ("code", "arrow")}
    found = {index for run in runs_of(document.blocks) if run.role == "title" for index in _dashes(document, run)}
    displayed = set(runs_of([each for each in document.blocks if isinstance(each, Fact | Offer) and each.moves]))
    for run in sorted(runs_of(document.blocks), key=lambda run: run.span.start)[:-1]:
        shown = document.shown(run.span)
        ends_line = document.gaps[shown[-1]] is Gap.LINE
        # A dash that ends a line after a time or a date leaves a range open: "7pm -".
        if (
            ends_line
            and shown[1:]
            and kinds.get(shown[-2]) in ("time", "date")
            and _DASH.fullmatch(spellings[shown[-1]])
        ):
            continue
        while shown[1:] and shown[-1] not in kept and _LONE_SIGN.fullmatch(spellings[shown[-1]]):
            if shown[-1] in kinds and (kinds[shown[-1]] != "blank" or ends_line):
                break
            found.add(shown.pop())
        last = shown[-1]
        closing = _LEADER if run.role == "label" and kinds.get(last, "name") == "name" else _CLOSING_SIGN
        if run.role in ("body", "note", "action") and len(shown) > _SHORTEST_PARTED and spellings[last][-1] in ":：":
            # The colon of a sentence says that more is to come.
            continue
        named = run.role == "title" and document.gaps[last] is Gap.STOP and document.purpose in _NAMED
        if (named or run in displayed) and last not in kept and _ends_fragment(document, run, shown):
            found.add(last)
        # A value may be a code that no rule knows, and at a line's end its last sign parts nothing.
        if last not in kept and not (run.role == "value" and ends_line) and closing.search(spellings[last]):
            found.add(last)
    return frozenset(found)


def _ends_fragment(document: Document, run: Run, shown: Sequence[int]) -> bool:
    """Whether a full stop only parts a brief fact from what follows, as in "Friday 8pm. Tickets £3"."""
    word, lists = document.spellings[shown[-1]], lexicon_of(document.language)
    told = run.runs_on and document.roles[run.span.start - 1] not in (*FACTS, "title", "kicker")
    worded = any(bare(document.spellings[n]) in lists.copulas or has_stop(document.spellings[n]) for n in shown[:-1])
    brief = len(shown) <= _LONGEST_FRAGMENT and not (told or worded)
    return brief and bool(_STOPPED.fullmatch(word)) and bare(word) not in lists.abbreviations


def _dashes(document: Document, title: Run) -> list[int]:
    """The one dash between the halves of a title, which a line break replaces. That of "York - Leeds" stays."""
    shown, spellings = document.shown(title.span), document.spellings
    dashes = [n for n in shown[1:-1] if spellings[n] in ("-", "–", "—", "|") and n not in document.kinds]
    if len(dashes) != 1 or len(shown) < _SHORTEST_PARTED or document.purpose in ("quote", "message"):
        return []
    before, after = (spellings[shown[shown.index(dashes[0]) + step]] for step in (-1, 1))
    route = before.istitle() and after.istitle() and shown[-2] == dashes[0]
    return [] if route or (before[-1].isdigit() and after[0].isdigit()) else dashes
