"""A Document's parts in, its tree of blocks out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

import regex

from emphasis_core.reading.blocks import (
    PRICES,
    ROWS,
    Block,
    Entries,
    Fact,
    Form,
    Head,
    Listing,
    Offer,
    Paragraph,
    Run,
    Section,
    Signs,
    Status,
    Stub,
    Table,
)
from emphasis_core.reading.bonds import find_bonds
from emphasis_core.reading.datelines import with_dateline
from emphasis_core.reading.detailing import bullets_of, detailed, separators_of
from emphasis_core.reading.document import Document
from emphasis_core.reading.fields import in_fields
from emphasis_core.reading.lexicon import lexicon_of
from emphasis_core.reading.moving import with_places
from emphasis_core.reading.pairing import paired
from emphasis_core.reading.pieces import find_piece
from emphasis_core.reading.runs import cut, in_sentences, runs_of_parts, sentence_of, text_of, without_strays
from emphasis_core.reading.sentences import Gap, split_at
from emphasis_core.reading.status import overruled_date, with_status
from emphasis_core.reading.tabulating import grid_blocks, row_block, take_rows
from emphasis_core.reading.words import is_punctuation

Piece = Run | Block
_LONGEST_SUBTITLE = 64
_LONGEST_FIELD = 7
"""With more words than this before it, a line to write on is a gap in a sentence."""
_FEWEST_STAMPS = 3
_STAMP = regex.compile(r"(?![\p{P}\p{Sm}&&\p{ASCII}]|[\p{Pd}…·•])(?:\P{Alnum}{1,3}|[Oo0])", regex.V1)
_CLOSING = ("action", "credit", "note")


def with_blocks(document: Document) -> Document:
    """Build the tree anew from the parts."""
    kind, lines = find_piece(document)
    pieces: list[Piece] = []
    for typed, group in groupby(_around_typed_blocks(document, lines), lambda piece: not isinstance(piece, Run)):
        own = list(group)
        runs = [piece for piece in own if isinstance(piece, Run)]
        pieces += own if typed else paired(document, runs)
    pieces = _in_sentences(document, with_status(document, pieces))
    runs = [piece for piece in pieces if isinstance(piece, Run)]
    overruled = overruled_date(document, [piece for piece in pieces if isinstance(piece, Status)], runs)
    blocks = detailed(document, _in_sections(list(_grouped(document, pieces))), overruled)
    document = replace(document, blocks=blocks, piece=kind, bullets=bullets_of(document, blocks))
    document = with_dateline(replace(document, blocks=with_places(document)))
    document = replace(document, separators=separators_of(document))
    return replace(document, bonds=find_bonds(document))


def _around_typed_blocks(document: Document, lines: Sequence[Stub | Paragraph]) -> Iterator[Piece]:
    """The tables, forms, rows of signs and a piece's own `lines`, and the runs of all other words."""
    typed = [each for grid in document.grids for each in grid_blocks(document, grid)]
    typed += [(block.run.span, block) for block in lines]
    taken = {index for span, _ in typed for index in span}
    for line in split_at(document.gaps, Gap.LINE, range(len(document.words))):
        if line.start not in taken and (block := _typed_line(document, document.shown(line))):
            typed.append((line, block))
    typed.sort(key=lambda pair: -pair[0].start)
    start = 0
    for run in runs_of_parts(document):
        while typed and typed[-1][0].start < run.span.stop:
            span, block = typed.pop()
            yield from filter(None, [cut(document, run, start, span.start), block])
            start = span.stop
        yield from filter(None, [cut(document, run, start, run.span.stop)])


def _typed_line(document: Document, line: Sequence[int]) -> Block | None:
    if not line or any(document.roles[n] == "title" for n in line):
        return None
    span, spellings = range(line[0], line[-1] + 1), [document.spellings[n] for n in line]
    if len(line) >= _FEWEST_STAMPS > len(set(spellings)) - 1 and all(map(_STAMP.fullmatch, spellings)):
        return Signs(Run("body", span)) if any(map(is_punctuation, spellings)) or len(set(spellings)) < 3 else None
    groups = [(blank, list(words)) for blank, words in groupby(line, lambda n: document.kinds.get(n) == "blank")]
    # Between a dish and its price, underscores only lead the eye.
    leads = (
        len(groups) == 3
        and groups[1][0]
        and any(map(str.isdigit, text_of(document, range(groups[2][1][0], span.stop))[:2]))
    )
    if not any(blank for blank, _ in groups) or leads or any(len(words) > _LONGEST_FIELD for _, words in groups):
        return None
    return Form(tuple(Run("value" if blank else "label", range(words[0], words[-1] + 1)) for blank, words in groups))


def _in_sentences(document: Document, pieces: Sequence[Piece]) -> list[Piece]:
    plain = iter(without_strays(document, [piece for piece in pieces if isinstance(piece, Run)]))
    result: list[Piece] = []
    for is_run, group in groupby(pieces, lambda piece: isinstance(piece, Run)):
        own = list(group)
        result += in_fields(document, in_sentences(document, [next(plain) for _ in own])) if is_run else own
    return result


def _grouped(document: Document, pieces: list[Piece]) -> Iterator[Piece]:
    """Blocks, and the runs of headings between them."""
    pieces = _with_head(document, pieces)
    pending: Run | None = None
    for is_run, group in groupby(pieces, lambda piece: isinstance(piece, Run)):
        own = list(group)
        runs, at = [piece for piece in own if isinstance(piece, Run)], 0
        while at < len(runs):
            run, end = runs[at], at + 1
            block: Piece
            if run.role in ROWS:
                rows, end = take_rows(document, runs, at)
                block, pending = row_block(document, rows, pending)
            elif run.role in ("item", *PRICES):
                family = PRICES if run.role in PRICES else ("item",)
                end = next((n for n in range(at, len(runs)) if runs[n].role not in family), len(runs))
                block = (Offer if run.role in PRICES else Listing)(tuple(runs[at:end]))
            else:
                block = run if run.role == "heading" else Fact(run) if run.role in ("when", "where") else Paragraph(run)
            yield from filter(None, [pending])
            pending, at = block if isinstance(block, Run) else None, end
            yield from [block] * (pending is None)
        yield from filter(None, [pending])
        pending = None
        yield from () if is_run else own


def _with_head(document: Document, pieces: list[Piece]) -> list[Piece]:
    """The pieces with a Head in place of the title, its twins in other languages, and its subtitle."""
    start = next((n for n, piece in enumerate(pieces) if isinstance(piece, Run) and piece.role == "title"), None)
    if start is None:
        return pieces
    titles: list[Run] = []
    for piece in pieces[start:]:
        if not (isinstance(piece, Run) and piece.role == "title"):
            break
        titles.append(piece)
    end = start + len(titles)
    others = [piece for piece in pieces if isinstance(piece, Run) and piece.role == "subtitle" and not piece.fixed]
    twins = [run for run in others if run.twin and _is_like(document, run, titles[0])][:2]
    after = [piece for piece in pieces[end:] if piece not in twins]
    first = after[0] if after and isinstance(after[0], Run) else None
    # The rest of the title's sentence stays with it, without the sentences that follow in its paragraph.
    stop = sentence_of(document, titles[-1].span[-1]).stop
    if first and not first.fixed and first.span.start < stop < first.span.stop:
        after[:1] = filter(None, [cut(document, first, 0, stop), cut(document, first, stop, first.span.stop)])
        first = cut(document, first, 0, stop)
    subtitle = first if first and _explains_title(document, titles[-1], first) else None
    runs = sorted([*titles, *(replace(run, role="title") for run in twins)], key=lambda run: run.span.start)
    head = Head(tuple(runs), subtitle)
    return [*(piece for piece in pieces[:start] if piece not in twins), head, *after[subtitle is not None :]]


def _is_like(document: Document, twin: Run, title: Run) -> bool:
    """A title and its translation are alike in length or differ in script. Further down, it is a whole line."""
    one, other = (text_of(document, run.span) for run in (twin, title))
    lines = (document.gaps[n] is Gap.LINE for n in (twin.span.start - 1, twin.span[-1]))
    placed = all(lines) or document.gaps[title.span[-1] : twin.span.start].count(Gap.LINE) < 2
    return placed and (len(one) < 3 * len(other) + 12 or not other.isascii())


def _explains_title(document: Document, title: Run, run: Run) -> bool:
    carried = document.gaps[title.span[-1]] is Gap.SPACE or title.span[-1] in document.leaning
    leans = title.span[-1] in document.leaning
    attached = carried and (run.role in ("body", "note", "credit") or (leans and run.role in ("when", "where")))
    # As in "at The Mill", on the line under it.
    completes = run.span.start in sentence_of(document, title.span[-1]) and document.gaps[title.span[-1]] is Gap.LINE
    # As in "at The Mill", which ends the title's own line.
    placed = carried and run.role == "where" and document.gaps[run.span[-1]] is Gap.LINE and not run.fixed
    attached = attached or (placed and document.spellings[run.span.start] in lexicon_of(document.language).locatives)
    attached = attached or (completes and run.role in ("where", "credit") and not run.fixed)
    words = text_of(document, run.span)
    remark = carried and words[0] + words[-1] == "()" and run.role == "when" and not run.fixed
    return len(words) <= _LONGEST_SUBTITLE and (run.role == "subtitle" or attached or remark)


def _closes(before: Block, block: Block) -> bool:
    """Whether a line at the end is the poster's close, and not one more of a section's names."""
    named = isinstance(before, Paragraph) and before.run.role == "credit"
    return isinstance(block, Paragraph) and block.run.role in _CLOSING and not (named and block.run.role == "credit")


def _heads_all(before: Sequence[Piece], own: Sequence[Block]) -> bool:
    """Whether a text's one heading stands over all its running text. That is then set as if there were none."""
    first = all(
        isinstance(each, Head | Fact) or (isinstance(each, Paragraph) and each.run.role != "body") for each in before
    )
    return first and any(isinstance(each, Paragraph) and each.run.role == "body" for each in own[:1])


def _in_sections(pieces: Sequence[Piece]) -> tuple[Block, ...]:
    """A section runs to the next heading. The last one ends with its rows, or before the closing lines."""
    blocks: list[Block] = []
    starts = [n for n, piece in enumerate(pieces) if isinstance(piece, Run | Head | Status)]
    at = 0
    for start, end in zip(starts, [*starts[1:], len(pieces)], strict=False):
        heading, own = pieces[start], [piece for piece in pieces[start + 1 : end] if not isinstance(piece, Run)]
        if not isinstance(heading, Run):
            continue
        if end == len(pieces):
            listed = [n for n, block in enumerate(own) if isinstance(block, Listing | Entries | Table)]
            own = own[: listed[-1] + 1] if listed else own
            while len(own) > 1 and _closes(own[-2], own[-1]):
                own.pop()
            own = [] if not listed and _heads_all(pieces[:start], own) else own
        blocks += [*(piece for piece in pieces[at:start] if not isinstance(piece, Run)), Section(heading, tuple(own))]
        at = start + 1 + len(own)
    return (*blocks, *(piece for piece in pieces[at:] if not isinstance(piece, Run)))
