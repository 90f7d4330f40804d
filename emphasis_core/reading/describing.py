"""The tree of blocks as plain data, for `emphasis read --json`."""

from dataclasses import asdict, fields, is_dataclass
from typing import Any

from emphasis_core.reading.blocks import Entry, Run
from emphasis_core.reading.document import Document

_FOR_LAYOUT = ("moves", "alone", "opens", "minor", "closes", "day", "stress")


def blocks_as_json(document: Document) -> list[Any]:
    return _described(document, document.blocks)


def _described(document: Document, node: Any) -> Any:
    if isinstance(node, Run):
        return _run(document, node)
    if isinstance(node, tuple):
        return [_described(document, each) for each in node]
    if not is_dataclass(node):
        return node
    own = {
        each.name: _described(document, getattr(node, each.name))
        for each in fields(node)
        if each.name not in _FOR_LAYOUT
    }
    return own if isinstance(node, Entry) else {"type": type(node).__name__.lower(), **own}


def _run(document: Document, run: Run) -> dict[str, Any]:
    amounts = [
        {**_place(document, each.span), "kind": each.kind, "value": each.value, "currency": each.currency}
        for each in run.amounts
    ]
    dates = [{**_place(document, each.span), **asdict(date)} for each in run.dates for date in each.dates]
    return {"role": run.role, **_place(document, run.span), "amounts": amounts, "dates": dates}


def _place(document: Document, span: range) -> dict[str, Any]:
    """The text is as it is printed, and the offsets are those of the typed one."""
    text = "".join(document.spellings[n] + document.spaces[n] for n in span).strip()
    return {"start": document.words[span.start].start, "end": document.words[span[-1]].end, "text": text}
