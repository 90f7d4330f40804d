"""Facts that are typed as a form is filled in: "When: Friday" above "Where: the hall"."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import regex

from emphasis_core.reading.blocks import FACTS, Run
from emphasis_core.reading.document import Document
from emphasis_core.reading.runs import cut, text_of
from emphasis_core.reading.sentences import Gap, split_at

_NAME = regex.compile(r"(?:[\p{Extended_Pictographic}\p{Emoji_Modifier}\ufe0f\u200d]+ ?)?[\p{L}\p{M}&/ ]{2,14}[:：]")
_LONGEST_NAME, _LONGEST_LINE = 4, 130
"""In words, and in characters."""
_FREE = (*FACTS, "body", "note")


def in_fields(document: Document, runs: Sequence[Run]) -> list[Run]:
    """Each of several such lines under each other is one run, which knows its name."""
    result = list(runs)
    for field in _fields(document, runs):
        start, stop = field.span.start, field.span.stop
        touched = [n for n, run in enumerate(result) if run.span.start < stop and start < run.span.stop]
        first, last = result[touched[0]], result[touched[-1]]
        pieces = cut(document, first, 0, start), field, cut(document, last, stop, last.span.stop)
        result[touched[0] : touched[-1] + 1] = filter(None, pieces)
    return result


def _fields(document: Document, runs: Sequence[Run]) -> Iterator[Run]:
    if document.purpose in ("offer", "table") or sum(word.endswith((":", "：")) for word in document.spellings) < 2:
        return
    free = {n for run in runs if run.role in _FREE and not (run.fixed or run.twin) and run.size == 1 for n in run.span}
    lines = filter(None, map(document.shown, split_at(document.gaps, Gap.LINE, range(len(document.words)))))
    for _, group in groupby((_field(document, line) if free.issuperset(line) else None for line in lines), bool):
        fields = list(filter(None, group))
        yield from fields if len(fields) > 1 else ()


def _field(document: Document, line: Sequence[int]) -> Run | None:
    span, role = range(line[0], line[-1] + 1), document.roles[line[0]]
    names = (range(span.start, n + 1) for n in line[:-1][:_LONGEST_NAME])
    name = next((each for each in names if _NAME.fullmatch(text_of(document, each))), None)
    if name is None or role not in ("when", "where", "price") or len(text_of(document, span)) > _LONGEST_LINE:
        return None
    # A name is small, so it can hold no day and no guard.
    told = any(document.kinds.get(n, "name") != "name" for n in name)
    guarded = any(guard.cue.start in name for guard in document.guards)
    carried = span.stop < len(document.words) and all(each.start != span.stop for each in document.sentences)
    return None if told or guarded or carried else Run(role, span, field=name)
