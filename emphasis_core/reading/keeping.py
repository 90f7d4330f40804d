"""Rates each part needed, optional or clutter. The model proposes, and `essentials` says what cannot go."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
import regex

from emphasis_core.reading.checks import links, points_on_screen
from emphasis_core.reading.coherence import PROSE, Piece, make_coherent
from emphasis_core.reading.datelines import is_plain
from emphasis_core.reading.decoding import Scores
from emphasis_core.reading.document import KEEPS, ROLES, Document, Keep
from emphasis_core.reading.essentials import FACT_ROLES, Key, essentials, facts_in, statements
from emphasis_core.reading.lexicon import bare
from emphasis_core.reading.runs import text_of
from emphasis_core.reading.sentences import LIST_MARKER, Gap, breaks_in, has_stop, split_at
from emphasis_core.reading.stamps import MESSAGE_HEAD, STAMP, find_mail_head
from emphasis_core.reading.structure import divided

_POSTER_LENGTHS: dict[Keep, int] = {"needed": 0, "optional": 200, "clutter": 120}
"""A text of no more characters is a poster already, and loses no part with that rating but a time stamp."""
_SURE = 0.4
"""The least chance that a sentence is not needed, for it to go."""
_SURE_OF_PREFIX, _CERTAIN = 0.7, 0.9
_CLUTTER = KEEPS.index("clutter")
_MAY_BE_FACT = 0.15
"""With this chance of being a date, a place, a price, a row or an item, a word is treated as one."""
_WRAPPED_FROM = 45
"""A line of fewer characters was not broken by a mail program."""
_LONGEST_PREFIX = 14
_SHORT = regex.compile(r"(?:\p{Ll}{1,4}|\d\d?)\.")
_INSTRUCTING = ("notice", "list", "warning", "prohibition")


def with_keeps(document: Document, chances: Scores, role_chances: Scores) -> Document:
    """Each word has a chance of each of `KEEPS`, and of each of `ROLES`. A part is split where its rating changes."""
    pieces = list(_pieces(document, chances))
    length = len(" ".join(document.printed.split()))
    # Small print under an offer is a condition of it, and a name may be all that says where to go.
    telling = {"note"} if document.purpose == "offer" else set()
    # Any detail may be the one by which a lost thing is known.
    telling |= {"body"} if document.purpose == "lost" else set()
    # A notice is there for what it asks of people.
    telling |= {"action"} if document.purpose in _INSTRUCTING else set()
    telling |= set() if "where" in document.roles else {"credit"}
    for piece in _to_the_maker(document, pieces):
        piece.aside = True
    for piece in pieces:
        short = length <= _POSTER_LENGTHS[piece.keep] and not piece.stamp
        tells = piece.keep == "optional" and document.roles[piece.span[-1]] in telling
        stressed = piece.keep == "optional" and document.marked.issuperset(document.shown(piece.span))
        piece.fixed = _is_fixed(document, piece.span)
        if short or tells or stressed or piece.fixed:
            piece.keep = "needed"
    if length > _POSTER_LENGTHS["clutter"] and document.purpose == "event":
        _drop_repeated_facts(document, pieces)
    if all(piece.keep == "needed" for piece in pieces):
        return document
    factual = role_chances[:, [ROLES.index(role) for role in (*FACT_ROLES, "label", "value", "item")]].sum(1)
    _keep_essentials(document, pieces, set(np.flatnonzero(factual > _MAY_BE_FACT).tolist()))
    make_coherent(document, pieces)
    keeps = {index: piece.keep for piece in pieces for index in piece.span}
    starts = {part.span.start for part in document.parts} | {n for n in keeps if n and keeps[n] != keeps[n - 1]}
    parts = divided(document, [(start, document.roles[start]) for start in sorted(starts)]).parts
    return replace(document, parts=tuple(replace(part, keep=keeps[part.span.start]) for part in parts))


def _pieces(document: Document, chances: Scores) -> Iterator[Piece]:
    def rated(span: range, sure: float, *, stamp: bool = False) -> Piece:
        mean = chances[document.shown(span) or list(span)].mean(0)
        return Piece(span, mean, KEEPS[1 + int(np.argmax(mean[1:]))] if 1 - mean[0] > sure else "needed", stamp)

    routing = find_mail_head(document.text, document.words).routing
    heads = _message_heads(document, chances)
    for span in _sentences(document, heads):
        stamped = span if span in heads else _stamp(document, span)
        # A stamp with a name is sure. A bare time may be a programme's.
        named = bool(stamped) and document.words[stamped[-1]].text.endswith(":")
        if stamped and (piece := rated(stamped, 0 if named else _SURE, stamp=True)).keep != "needed":
            piece.keep = "clutter"
            yield piece
            span = range(stamped.stop, span.stop)
        if not span:
            continue
        whole = rated(span, _SURE, stamp=routing.issuperset(span))
        whole.keep = "clutter" if whole.stamp else whole.keep
        if points_on_screen(text_of(document, span)) and not links(document):
            whole.keep = "clutter"
        whole.keep = "needed" if _is_fixed(document, span) else whole.keep
        dated = any(document.roles[n] == "when" for n in span) and not whole.stamp
        for prefix in _prefixes(document, span) if whole.keep == "needed" or dated else ():
            piece = rated(prefix, _SURE_OF_PREFIX)
            piece.keep = "clutter" if _repeats_title(document, prefix) else piece.keep
            if piece.keep == "clutter" or (piece.keep == "optional" and _leads_to_facts(document, prefix, span)):
                yield piece
                rest = range(prefix.stop, span.stop)
                whole = Piece(rest, whole.chances) if whole.keep == "needed" else rated(rest, _SURE)
                break
        yield whole


def _to_the_maker(document: Document, pieces: Sequence[Piece]) -> list[Piece]:
    """Sure clutter above the title hands the text over. Under a Markdown title, so does clutter at the very end."""
    title = next((n for n, piece in enumerate(pieces) if any(document.roles[at] == "title" for at in piece.span)), 0)
    opening = document.words[pieces[title].span.start].start
    headed = regex.search(r"\n\s*\n[-\s]*(?:#+|\*\*)", document.text[: opening + 2])
    if not (title and headed and all(piece.keep == "clutter" for piece in pieces[:title])):
        changes = {each.cue.start for each in document.negations if each.kind in ("cancellation", "verdict")}
        return [each for each in pieces[:title] if each.chances[_CLUTTER] > _CERTAIN and changes.isdisjoint(each.span)]
    last = max(n for n, piece in enumerate(pieces) if not n or breaks_in(document.spaces[piece.span.start - 1]) > 1)
    return [*pieces[:title], *(piece for piece in pieces[last:] if last > title and piece.keep == "clutter")]


def _repeats_title(document: Document, prefix: range) -> bool:
    """Whether these are the title's words again, before a date or a place that needs no subject."""
    title = [bare(document.spellings[n]) for n in document.shown(range(prefix.start)) if document.roles[n] == "title"]
    after = document.spellings[prefix.stop]
    apart = document.roles[prefix.stop] in FACT_ROLES and not after[:1].islower()
    return apart and [bare(document.spellings[n]) for n in document.shown(prefix)] == title


def _leads_to_facts(document: Document, prefix: range, sentence: range) -> bool:
    """Whether it only names the event again before its day: "The fair will be held" in "... on 5 May at the hall"."""
    rest = {document.roles[n] for n in range(prefix.stop, sentence.stop)}
    if document.purpose != "event" or not {"when"} <= rest <= {"when", "where"} or not is_plain(document, sentence):
        return False
    if "when" in document.roles[: prefix.start]:
        return False
    title = {bare(document.spellings[n]) for n, role in enumerate(document.roles) if role == "title"}
    words = [bare(document.spellings[n]) for n in document.shown(prefix) if n not in document.function_words]
    return all(document.roles[n] == "body" for n in prefix) and bool(title.intersection(words) - {""})


def _stamp(document: Document, span: range) -> range:
    """The opening words that say who wrote the rest, and when."""
    start = document.words[(document.shown(span) or span)[0]].start
    match = STAMP.match(document.text[start : document.words[span[-1]].end])
    after = (n for n in span if not match or document.words[n].end > start + match.end())
    return range(span.start, next(after, span.stop))


def _message_heads(document: Document, chances: Scores) -> list[range]:
    """Lines such as "Luis, 3:02 PM", where the model is certain that they are no fact of the message."""
    lines = split_at(document.gaps, Gap.LINE, range(len(document.words)))
    noted = (line for line in lines if all(document.roles[n] == "note" for n in line))
    timed = (line for line in noted if MESSAGE_HEAD.fullmatch(text_of(document, line)))
    return [line for line in timed if chances[list(line), _CLUTTER].min() > _CERTAIN]


def _sentences(document: Document, heads: Sequence[range]) -> list[range]:
    """The Document's sentences, but none ends inside a fact or a cell, at a tab, or where a long line was wrapped."""
    lines = split_at(document.gaps, Gap.LINE, range(len(document.words)))
    lengths = {line.stop: document.words[line[-1]].end - document.words[line.start].start for line in lines}
    stamps = [(line, stamp) for line in lines if (stamp := _stamp(document, line))]
    stamped = {line.start for line, _ in stamps} | {line.stop for line, stamp in stamps if stamp == line}
    inside = {index for phrase in document.phrases for index in phrase.span[1:]}
    cased = 2 * sum(document.words[each.start].text.islower() for each in document.sentences) < len(document.sentences)

    def parts(start: int) -> bool:
        before = max(document.shown(range(max(0, start - 3), start)), default=start - 1)
        roles, joined = document.roles[before : start + 1], before in document.part_spans[start]
        word = document.spellings[start]
        if start in stamped:
            return True
        if start in inside or (joined and roles[0] in ("title", "label", "value", "item")):
            return False
        # After "Ph.D." or "10 lb.", a small letter shows that the sentence goes on.
        if cased and document.spellings[before].endswith(".") and word.isalpha() and word.islower():
            return start in lengths and lengths[start] < _WRAPPED_FROM
        # Few abbreviations are known outside English, so there a short word or an ordinal ends no sentence in a line.
        if document.language != "en" and start not in lengths and _SHORT.fullmatch(document.spellings[before]):
            return False
        if has_stop(document.spellings[before]) or breaks_in(document.spaces[before]) > 1:
            return True
        listed = LIST_MARKER.fullmatch(document.words[start].text) or document.spellings[start].endswith(":")
        wrapped = lengths.get(start, 0) >= _WRAPPED_FROM and not listed and set(roles) <= set(PROSE)
        return start in lengths and not (wrapped and (joined or document.spellings[before][-1:].isalpha()))

    starts = {sentence.start for sentence in document.sentences[1:] if parts(sentence.start)}
    starts.update(edge for line in heads for edge in (line.start, line.stop))
    return [range(*span) for span in pairwise(sorted({0, *starts, len(document.words)}))]


def _prefixes(document: Document, span: range) -> Iterator[range]:
    """The openings that the rest of a sentence can stand without, such as "Hi all,", longest first."""
    for stop in reversed(span[1 : _LONGEST_PREFIX + 1]):
        prefix = range(span.start, stop)
        parted = document.gaps[stop - 1] is not Gap.SPACE or document.roles[stop] == "title"
        parted = parted or _repeats_title(document, prefix) or _leads_to_facts(document, prefix, span)
        # A link's words and its address are one thing.
        parted = parted and stop - 1 not in dict(document.links)
        if document.part_spans[stop].start == stop and parted and not _is_fixed(document, prefix):
            claims = (range(min(each.cue.start, each.claim.start), each.claim.stop) for each in document.guards)
            if not any(claim.start < stop and span.start < claim.stop for claim in claims):
                yield prefix


def _is_fixed(document: Document, span: range) -> bool:
    """Whether it holds the title, a cell of a typed table, or the words under or between a menu's rows."""
    roles = document.roles
    first, last = document.part_spans[span.start].start, document.part_spans[span[-1]].stop
    before, after = roles[first - 1] if first else None, roles[last] if last < len(roles) else None
    describes = before in ("label", "value") and after in ("label", "value") and roles[span.start] != "heading"
    in_grid = any(cell and cell.start in span for grid in document.grids for row in grid.rows for cell in row)
    return describes or in_grid or any(roles[n] in ("title", "label", "value") for n in span)


def _drop_repeated_facts(document: Document, pieces: Sequence[Piece]) -> None:
    """A line that only says the day again is clutter, where the text names one day. In a programme it is not."""
    dates = [phrase for phrase in document.phrases if phrase.kind == "date"]
    dated = [piece for piece in pieces if piece.keep == "needed" and any(each.span[0] in piece.span for each in dates)]
    if len(dated) == 2 and not dated[1].fixed and "heading" not in document.roles:
        facts_only = all(document.roles[n] in ("when", "where") for n in dated[1].span)
        if facts_only and essentials(document, dated[1].span) <= statements(document, dated[0].span):
            dated[1].keep = "clutter"


def _keep_essentials(document: Document, pieces: Sequence[Piece], likely: set[int]) -> None:
    """Of two pieces that say one thing, the one that the model would rather keep stays.

    What one section says does not hold for another, such as the rent of each of two rooms.
    """
    headings = [part.span.start for part in document.parts if part.role == "heading"]
    said: defaultdict[int, set[Key]] = defaultdict(set)
    for piece in sorted(pieces, key=lambda piece: (piece.keep != "needed", -piece.chances[0])):
        find, section = facts_in if piece.aside else essentials, bisect_right(headings, piece.span.start)
        if piece.keep != "needed" and not piece.stamp:
            # What stands above all headings holds for every section, and may repeat any.
            known = [said[0], said[section]] if section else said.values()
            if find(document, piece.span, likely).difference(*known):
                piece.keep = "needed"
        if piece.keep == "needed":
            said[section] |= statements(document, piece.span)
