"""A change of plan, which must be as large as what it overrules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from emphasis_core.reading.blocks import ROWS, Block, Run, Status
from emphasis_core.reading.dates import Date, parse_date
from emphasis_core.reading.document import Document
from emphasis_core.reading.guards import Guard
from emphasis_core.reading.lexicon import bare, lexicon_of
from emphasis_core.reading.runs import cut, joined, may_join, sentence_of, text_of

_NOTICES = ("notice", "prohibition", "warning")
_WHOLE = 5
"""A status of up to this many words is stressed whole."""


def with_status(document: Document, pieces: Sequence[Run | Block]) -> list[Run | Block]:
    """A sentence that overrules the whole text becomes a Status. One that is about a single date stays beside it."""
    result, runs = list(pieces), [piece for piece in pieces if isinstance(piece, Run)]
    titles = {n for run in runs if run.role == "title" for n in run.span}
    for guard in _overruling(document, runs, titles) if titles else ():
        span = _statement(document, guard, titles)
        touched = [
            each
            for each in result
            if isinstance(each, Run) and each.span.start < span.stop and span.start < each.span.stop
        ]
        if (
            not touched
            or _is_of_row(document, span)
            or any(run.fixed or run.role in (*ROWS, "item", "title") for run in touched)
        ):
            continue
        whole, place = joined(touched[0], touched[-1]), result.index(touched[0])
        if _is_local(document, guard, span):
            if all(may_join(touched[0], run) for run in touched):
                result[place : place + len(touched)] = [replace(whole, role="when")]
        elif said := cut(document, whole, span.start, span.stop, "subtitle"):
            before, after = (
                cut(document, touched[0], 0, span.start),
                cut(document, touched[-1], span.stop, whole.span.stop),
            )
            status = Status(said, _stress(document, guard, said.span))
            result[place : place + len(touched)] = [each for each in (before, status, after) if each]
    return result


def _overruling(document: Document, runs: Sequence[Run], titles: set[int]) -> Iterator[Guard]:
    """A cancellation or, on a sign, a verdict that stands next to the title: "Lift / Out of order"."""
    negated = [each for each in document.negations if each.cue.start in titles and each.kind != "plain"]
    beside = {
        n
        for one, other in pairwise(runs)
        for run in (one, other)
        if "title" in (one.role, other.role)
        for n in run.span
    }
    said = {text_of(document, each.cue).lower().strip(".!:") for each in negated}
    for guard in document.negations:
        if guard.cue.start in titles or not document.spellings[guard.cue.start] or _is_own_story(document, guard):
            continue
        if guard.kind == "cancellation" and not any(each.kind == "cancellation" for each in negated):
            # Saying it once is enough.
            wordy = said and len(sentence_of(document, guard.cue.start)) > 2 * _WHOLE
            if (cue := bare(text_of(document, guard.cue))) not in said and not wordy:
                yield guard
            said.update([cue] if not _is_local(document, guard, sentence_of(document, guard.cue.start)) else [])
        elif guard.kind == "verdict" and document.purpose in _NOTICES and guard.cue.start in beside and not negated:
            sentence = sentence_of(document, guard.cue.start)
            opening = (
                n for n in range(sentence.start, guard.whole.start) if n not in titles and bare(document.spellings[n])
            )
            if document.function_words.issuperset(opening) and len(sentence) <= 2 * _WHOLE:
                yield guard


def _is_own_story(document: Document, guard: Guard) -> bool:
    """Whether it tells of a move in an advert that gives no other place or time for it to overrule."""
    cue = " ".join(bare(document.spellings[n]) for n in guard.cue)
    if document.purpose != "advert" or cue not in lexicon_of(document.language).moves:
        return False
    sentence = sentence_of(document, guard.cue.start)
    return all(n in sentence for n, role in enumerate(document.roles) if role in ("when", "where"))


def _statement(document: Document, guard: Guard, titles: set[int]) -> range:
    """Its sentence, as far as the title."""
    sentence = sentence_of(document, guard.cue.start)
    start = max((n + 1 for n in sentence if n in titles and n < guard.cue.start), default=sentence.start)
    stop = min((n for n in sentence if n in titles and n > guard.cue.start), default=sentence.stop)
    return range(start, stop)


def _is_of_row(document: Document, span: range) -> bool:
    """Whether it has its own day or time, and stands right between a row's name and its value."""
    around = document.roles[span.start - 1 : span.start] + document.roles[span.stop : span.stop + 1]
    return around == ROWS and bool(_dates(document, span))


def _dates(document: Document, span: range) -> list[range]:
    return [each.span for each in document.phrases if each.kind in ("date", "time") and each.span.start in span]


def _is_local(document: Document, guard: Guard, span: range) -> bool:
    """As in "Fri 5 May - sold out", where other lines have other dates."""
    own = _dates(document, range(span.start, guard.cue.start))
    kind = document.kinds[own[0].start] if own else None
    others = [each for each in document.phrases if each.kind == kind and each.span.start not in span]
    listed = any(document.roles[each.span.start] in ("when", *ROWS) for each in others)
    return listed and not _dates(document, range(guard.cue.stop, span.stop))


def _stress(document: Document, guard: Guard, span: range) -> range:
    if len(span) <= _WHOLE:
        return span
    near = [each for each in _dates(document, range(guard.cue.stop, span.stop)) if each.start <= guard.cue.stop + 2]
    return range(guard.whole.start, max([guard.whole.stop, *(each.stop for each in near)]))


def _is_of_title(document: Document, status: Status) -> bool:
    """Whether it names nothing, or the title's subject. "Raffle postponed" says nothing of a quiz's day."""
    lists, forms = lexicon_of(document.language), [bare(each) for each in document.spellings]
    title = {forms[n] for n, role in enumerate(document.roles) if role == "title" and n not in document.function_words}
    own = (each for each in document.negations if each.cue.start in status.run.span)
    subject = [n for each in own for n in range(each.claim.start, each.cue.start)]
    named = any(n not in document.function_words and forms[n] not in {"", *lists.now} for n in subject)
    return not named or any(forms[n] in title | lists.selves for n in subject)


def overruled_date(document: Document, statuses: Sequence[Status], runs: Sequence[Run]) -> range | None:
    """The text's one other date, if a status that follows it gives a later one: "postponed until 12 July"."""
    links = lexicon_of(document.language).range_links
    new = [
        each
        for status in statuses
        for each in _dates(document, status.stress)
        if _is_of_title(document, status)
        if bare(document.spellings[each.start - 1]) in links and each.start - 1 in status.stress
        if not any(guard.kind != "cancellation" and guard.cue.start in status.run.span for guard in document.guards)
    ]
    old = [
        each
        for run in runs
        if run.role == "when" and not run.fixed
        for each in _dates(document, run.span)
        if document.kinds[each.start] == "date"
    ]
    if len(new) != 1 or len(old) != 1 or old[0].start > new[0].start:
        return None
    before, after = (parse_date(text_of(document, each), document.language) or Date() for each in (old[0], new[0]))
    return old[0] if before.day and after.day and (before.month, before.day) != (after.month, after.day) else None
