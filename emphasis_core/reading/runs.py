"""Parts in, runs out: a sentence stays in one piece, whatever facts it holds."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

import regex

from emphasis_core.reading.blocks import FACTS, PRICES, Role, Run
from emphasis_core.reading.document import Document
from emphasis_core.reading.lexicon import bare, lexicon_of
from emphasis_core.reading.sentences import LIST_MARKER, Gap, breaks_in, has_stop

_PROSE: tuple[Role, ...] = ("subtitle", "body", "note", "action", "item", "credit")
_DISPLAYED: tuple[Role, ...] = ("kicker", "heading", "name")
_LONGEST_TAIL, _LONGEST_CALL = 30, 150
"""In characters: the words after a fact that leave it a fact, and a sentence with a call in it that is still a call."""
_LONGEST_FACTS = 70
"""A longer sentence is more than a row of facts."""


def text_of(document: Document, span: range) -> str:
    return "".join(document.spellings[n] + " " * bool(document.spaces[n]) for n in span).strip()


def sentence_of(document: Document, index: int) -> range:
    return document.sentences[bisect_right(document.sentences, index, key=lambda each: each.start) - 1]


def core_of(document: Document, span: range) -> range:
    """Without the words that only lead up to the fact, and the signs that only part it from the next."""
    leads, start, stop = lexicon_of(document.language).locatives, span.start, span.stop
    while start < stop - 1 and document.spellings[start].lower() in leads:
        # Before another word, it may be half of a set phrase: "à partir de", "in two weeks".
        if document.roles[start] == "when" and not (start + 1 in document.kinds or start + 1 in document.leaning):
            break
        start += 1
    while start < stop - 1 and (not bare(document.spellings[stop - 1]) or stop - 1 in document.leaning):
        stop -= 1
    return range(start, stop)


def cut(document: Document, run: Run, start: int, stop: int, role: Role | None = None) -> Run | None:
    """The printed words of a run between two words, if there are any."""
    shown = document.shown(range(max(start, run.span.start), min(stop, run.span.stop)))
    return replace(run, span=range(shown[0], shown[-1] + 1), role=role or run.role) if shown else None


def runs_of_parts(document: Document) -> list[Run]:
    runs = (Run(part.role, part.span, part.size, part.fixed, part.twin) for part in document.parts)
    return [shown for run in runs if (shown := cut(document, run, 0, run.span.stop))]


def joined(first: Run, second: Run, role: Role | None = None) -> Run:
    return replace(
        first,
        role=role or first.role,
        span=range(first.span.start, second.span.stop),
        strong=first.strong | second.strong,
    )


def may_join(first: Run, second: Run) -> bool:
    return not (first.fixed or second.fixed) and first.size == second.size and first.twin == second.twin


def gap_after(document: Document, run: Run) -> Gap:
    last = run.span[-1]
    return Gap.PAUSE if "\t" in document.spaces[last] and document.gaps[last] is Gap.SPACE else document.gaps[last]


def in_sentences(document: Document, runs: Iterable[Run]) -> list[Run]:
    merged: list[Run] = []
    for run in _with_programmes(document, runs):
        while merged and (role := _role_together(document, merged[-1], run)):
            last = merged.pop()
            inner = (each for each in (last, run) if each.role in ("when", "where") and role not in FACTS)
            facts = (core_of(document, each.span) for each in inner)
            run = joined(replace(last, strong=last.strong.union(*facts)), run, role)
        merged.append(run)
    return merged


def _with_programmes(document: Document, runs: Iterable[Run]) -> Iterator[Run]:
    """A sentence that pairs several dates with other things is running text. In pieces, it could pair them wrongly."""
    for sentence, group in groupby(runs, lambda run: sentence_of(document, run.span.start)):
        own = list(group)
        dates = sum(each.kind == "date" and each.span.start in sentence for each in document.phrases) if own[1:] else 0
        free = all(run.role in (*_PROSE, *FACTS) and may_join(own[0], run) for run in own)
        mixed = len({run.role for run in own}) > 1 and len(text_of(document, sentence)) > _LONGEST_FACTS
        yield from [joined(own[0], own[-1], "body")] if dates > 1 and free and mixed else own


def _role_together(document: Document, last: Run, run: Run) -> Role | None:
    """The role in which two neighbours are set as one, if they are halves of one sentence or paragraph."""
    end, first, gap = document.spellings[last.span[-1]], document.spellings[run.span.start], gap_after(document, last)
    roles = {last.role, run.role}
    if may_join(last, run) and roles & set(_DISPLAYED) and roles <= {*_PROSE, *FACTS, *_DISPLAYED}:
        # Half of a guarded claim must not be set in display type.
        halves = any(last.span[-1] in each.claim and run.span.start in each.claim for each in document.guards)
        heads_list = (last.role, run.role) == ("heading", "item") and gap is Gap.LINE
        return "body" if halves and not heads_list else None
    if (
        not may_join(last, run)
        or not roles <= {*_PROSE, *FACTS}
        or (LIST_MARKER.fullmatch(first) and len(run.span) > 1)
    ):
        return None
    if gap is Gap.STOP:
        # Small print that running text follows in its paragraph is more of that text.
        return run.role if last.role in (run.role, "note") and run.role in ("body", "note") else None
    if run.span.start not in sentence_of(document, last.span[-1]):
        return None
    leans = last.span[-1] in document.leaning
    # A condition that stands apart from its price would be lost beside it.
    guarded = any(not document.needs.get(n, frozenset()).issubset(last.span) for n in last.span) and any(
        not document.needs.get(n, frozenset()).isdisjoint(run.span) for n in last.span
    )
    if gap is Gap.LINE:
        return last.role if guarded and last.role in PRICES else "body" if roles == {"body"} and leans else None
    if roles <= set(FACTS):
        return (
            last.role
            if guarded or (len(roles) == 1 and (leans or (first.islower() and run.span.start in document.leaning)))
            else None
        )
    lower = _after_aside(document, run)[0].islower()
    if last.role == "item" and _is_bulleted(document, last) and (lower or first[0] == "(") and run.role not in PRICES:
        return last.role
    carried = leans or lower or guarded
    if last.role in FACTS:
        # What follows a comma in an address is more of it.
        carried = carried or ((last.role, run.role) == ("where", "note") and end.endswith(","))
        short = len(text_of(document, run.span)) < _LONGEST_TAIL or guarded
        together = carried and (gap is Gap.SPACE or guarded or end.endswith(","))
        return (last.role if short else _prose_role(document, last, run)) if together else None
    if last.role == run.role and run.role in ("item", "action", "credit"):
        return last.role if leans else None
    # What follows the last of a series of items, or a credit's dash, is a thing of its own.
    apart = "credit" in roles or last.role == "item" or run.role == "item"
    together = (gap is Gap.SPACE and (carried or not apart)) or (end.endswith(",") and not apart) or guarded
    # "Tickets £3" after "on sale at the office," is its own piece, unless the sentence is running text.
    if together and run.role in FACTS and gap is Gap.PAUSE and last.role != "body" and not carried:
        return None
    return _prose_role(document, last, run) if together else None


def _after_aside(document: Document, run: Run) -> str:
    """Its words from the first that is not in a bracket at its start, if its sentence has any."""
    text = text_of(document, range(run.span.start, min(run.span.stop, sentence_of(document, run.span.start).stop)))
    return regex.sub(r"^\([^()]*\),? (?=\S)", "", text)


def _prose_role(document: Document, last: Run, run: Run) -> Role:
    roles = [each.role for each in (last, run) if each.role in _PROSE]
    length = len(text_of(document, range(last.span.start, run.span.stop)))
    if "action" in roles and length < _LONGEST_CALL:
        return "action"
    if roles[0] == "credit" and "body" in roles and length > _LONGEST_FACTS:
        return "body"
    return (
        roles[0] if roles[0] in ("item", "credit") or (len(set(roles)) == 1 and length < _LONGEST_CALL / 2) else "body"
    )


def without_strays(document: Document, runs: Sequence[Run]) -> list[Run]:
    """A lone item is no list, and a greeting's wishes are none either. A whole sentence is no credit."""
    runs = list(_in_one_list(document, runs))
    items = [run for run in runs if run.role == "item"]
    stray = len(items) == 1 or (document.purpose == "greeting" and not any(_is_bulleted(document, r) for r in items))
    # "+ special guests" introduces the names after it.
    opening = [document.spellings[run.span.start] in ("+", "&") for run in items[:2]]
    lead_ins = items[:1] if opening == [True, False] else []
    roles: dict[Run, Role] = dict.fromkeys(items, "body") if stray else dict.fromkeys(lead_ins, "subtitle")
    long = (run for run in runs if run.role == "credit" and len(text_of(document, run.span)) > _LONGEST_FACTS)
    roles |= {run: "body" for run in long if has_stop(document.spellings[run.span[-1]])}
    roles |= {run: "body" for run in runs if run.role == "note" and _limits_notice(document, run)}
    roles |= {run: "item" for before, run in pairwise(runs) if items[1:] and _is_further_rule(document, before, run)}
    # Under a person's name, a line such as "Class 4" is no second name.
    named = [run for run in runs if run.role == "name"][1:]
    roles |= {run: "body" for run in named if any(map(str.isdigit, text_of(document, run.span)))}
    return [
        run if run.fixed or _is_bulleted(document, run) else replace(run, role=roles.get(run, run.role)) for run in runs
    ]


def _is_further_rule(document: Document, item: Run, run: Run) -> bool:
    """A duty on the line under a list of rules without bullets is one more of them, and no small print."""
    listed = document.purpose == "list" and (item.role, run.role) == ("item", "note")
    next_line = breaks_in(document.spaces[item.span[-1]]) == 1 and not _is_bulleted(document, item)
    duties = lexicon_of(document.language).duties
    return listed and next_line and any(bare(document.spellings[n]) in duties for n in run.span)


def _limits_notice(document: Document, run: Run) -> bool:
    """What a notice denies, and whom it is only for, is no small print."""
    denies = any(each.cue.start in run.span for each in document.negations)
    limits = lexicon_of(document.language).limits
    limited = denies or any(bare(document.spellings[n]) in limits for n in run.span)
    return limited and document.purpose in ("notice", "warning", "prohibition")


def _is_bulleted(document: Document, run: Run) -> bool:
    return len(run.span) > 1 and LIST_MARKER.fullmatch(document.spellings[run.span.start]) is not None


def _in_one_list(document: Document, runs: Sequence[Run]) -> Iterator[Run]:
    """Among bulleted items, a bulleted date or call is an item too, and does not leave the list."""

    def is_line(run: Run) -> bool:
        return _is_bulleted(document, run) and gap_after(document, run) is Gap.LINE and not run.fixed

    for lined, group in groupby(runs, is_line):
        own = list(group)
        roles = {run.role for run in own}
        listed = lined and ("item" in roles or (len(own) > 1 and "action" in roles))
        yield from (replace(run, role="item") if listed and run.role in (*FACTS, "action") else run for run in own)
