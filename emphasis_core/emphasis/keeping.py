"""An Emphasis without the parts that a poster leaves out."""

from dataclasses import replace
from functools import lru_cache

from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.reading.document import Document, Keep
from emphasis_core.reading.hiding import respelled, without
from emphasis_core.reading.reader import read
from emphasis_core.reading.runs import sentence_of
from emphasis_core.reading.subjects import with_pictures
from emphasis_core.reading.tree import with_blocks

_LEFT_OUT: dict[str, tuple[Keep, ...]] = {"all": (), "tidy": ("clutter",), "short": ("clutter", "optional")}


def left_out(document: Document, keep: str) -> frozenset[int]:
    """The words that `keep`, which is "all", "tidy" or "short", and the user's own choices leave out."""
    parts = (
        part for part in document.parts if (part.keep in _LEFT_OUT[keep] if part.wanted is None else not part.wanted)
    )
    hidden = frozenset(index for part in parts for index in part.span)
    return hidden if any(each for n, each in enumerate(document.spellings) if n not in hidden) else frozenset()


@lru_cache(maxsize=16)
def shortened(emphasis: Emphasis, hidden: frozenset[int]) -> Emphasis:
    """The words keep their indices. What is left is read again for its tone and subject, which no other steers."""
    if not hidden:
        return emphasis
    document = _with_capital(without(emphasis.document, hidden), hidden)
    alone = read(document.printed.strip(), marks=False)
    document = with_blocks(with_pictures(replace(document, tone=alone.tone, embedding=alone.embedding)))
    return replace(emphasis, selected=tuple(n for n in emphasis.selected if n not in hidden), document=document)


def _with_capital(document: Document, hidden: frozenset[int]) -> Document:
    """A title that now opens its sentence gets a capital, unless its case means something: "iPad", a link."""
    first = next((n for part in document.parts if part.role == "title" for n in document.shown(part.span)), None)
    if first is None:
        return document
    before, word = range(sentence_of(document, first).start, first), document.spellings[first]
    lifted = not hidden.isdisjoint(before) and not document.shown(before)
    plain = word.islower() and word[0].isalpha() and document.kinds.get(first) not in ("link", "code")
    dotted = word[0] == "i" and document.language in ("tr", "az")
    return (
        respelled(document, {first: ("İ" if dotted else word[0].title()) + word[1:]}) if lifted and plain else document
    )
