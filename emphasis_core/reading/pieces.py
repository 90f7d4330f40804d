"""Whether a short text is itself a ticket, a voucher or a name badge, and which of its lines say so."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import regex

from emphasis_core.reading.blocks import Paragraph, Run, Stub
from emphasis_core.reading.document import SIGNS, Document, PieceKind
from emphasis_core.reading.lexicon import any_of, lexicon_of
from emphasis_core.reading.runs import text_of
from emphasis_core.reading.sentences import Gap, split_at

_LONGEST_TEXT, _LONGEST_LINE = 420, 6
"""In characters and in words."""
_AMOUNT = r"(?:\p{Sc} ?\d[\d.,]*|\d[\d.,]* ?[\p{Sc}%])"


class _Patterns(NamedTuple):
    """Each matches a whole line."""

    serial: regex.Pattern[str]
    admission: regex.Pattern[str]
    ticket: regex.Pattern[str]
    voucher: regex.Pattern[str]
    badge: regex.Pattern[str]


def find_piece(document: Document) -> tuple[PieceKind | None, list[Stub | Paragraph]]:
    """A poster that only speaks of tickets or vouchers is neither, so a line must name one and say little else."""
    if len(document.printed) > _LONGEST_TEXT or document.purpose in (*SIGNS, "certificate"):
        return None, []
    patterns, lines = _patterns(document.language), dict(_short_lines(document))

    def has(pattern: regex.Pattern[str], texts: Sequence[str] = (*lines.values(),)) -> bool:
        return any(map(pattern.fullmatch, texts))

    serials = [span for span, text in lines.items() if patterns.serial.fullmatch(text)]
    numbered = [lines[span].split()[0] for span in serials]
    fills_in = serials or document.amounts or not {"blank", "code"}.isdisjoint(document.kinds.values())
    dated = document.purpose == "event" or "date" in document.kinds.values()
    kind: PieceKind
    if has(patterns.voucher, numbered) or (has(patterns.voucher) and fills_in):
        kind = "voucher"
    elif has(patterns.admission) or has(patterns.ticket, numbered) or (serials and (dated or has(patterns.ticket))):
        kind = "ticket"
    elif has(patterns.badge):
        kind = "badge"
    else:
        return None, []
    fixed = {n for part in document.parts if part.fixed for n in part.span}
    gridded = {n for grid in document.grids for n in grid.span}
    free = {span: text for span, text in lines.items() if fixed.isdisjoint(span) and gridded.isdisjoint(span)}
    if kind == "badge":
        return kind, [*_introduced(document, free, patterns.badge)]
    return kind, [
        Stub(Run("body" if span in serials else "price", span), serial=span in serials)
        for span, text in free.items()
        if (span in serials or patterns.admission.fullmatch(text))
        and "title" not in map(document.roles.__getitem__, span)
    ]


def _introduced(document: Document, lines: Mapping[range, str], pattern: regex.Pattern[str]) -> Iterator[Paragraph]:
    """The line that ends in "my name is", and the name on the line after it."""
    for lead, name in pairwise(lines):
        blank = any(document.kinds.get(n) == "blank" for n in name)
        if pattern.fullmatch(lines[lead]) and not blank and not document.shown(range(lead.stop, name.start)):
            yield from (Paragraph(Run("kicker", lead)), Paragraph(Run("name", name)))
            return


def _short_lines(document: Document) -> Iterator[tuple[range, str]]:
    for line in split_at(document.gaps, Gap.LINE, range(len(document.words))):
        if 0 < len(shown := document.shown(line)) <= _LONGEST_LINE:
            span = range(shown[0], shown[-1] + 1)
            yield span, text_of(document, span).strip()


@lru_cache(maxsize=16)
def _patterns(language: str) -> _Patterns:
    """English counts too, since the language of a few words is often unsure."""
    lists = lexicon_of(language), lexicon_of("en")

    def words(name: str) -> str:
        return any_of(entry for each in lists for entry in getattr(each, name))

    named = rf"(?:{words('tickets')}|{words('vouchers')})"
    plain = rf"(?:(?!{words('leaning')} |{words('negations')} )[\p{{L}}'’]+ ){{0,2}}"
    sign, number = r"(?:n[or]\.?|n\.? ?[°º]|№|#|number|nummer|num[eé]ro)", r"(?:\p{L}{1,4}-?)?\d[\d-]{0,17}"
    patterns = (
        rf"(?:(?:{plain}{named} )?{sign}:? ?|{named}:? ){number}|0\d{{2,17}}",
        rf"{words('admissions')}(?:[ :–—|·-]+{_AMOUNT})?[.!]?",
        rf"{plain}{words('tickets')}(?:[ :–—-]+{_AMOUNT})?",
        rf"(?:{_AMOUNT} )?{plain}{words('vouchers')}(?:[ :–—-]+{_AMOUNT})?",
        rf".*{words('introductions')}[:.…]*",
    )
    return _Patterns(*(regex.compile(pattern, regex.IGNORECASE) for pattern in patterns))
