"""Typed arrows drawn large, each with its own destination."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from emphasis_core.poster.layout.copy import Copy
from emphasis_core.poster.layout.kit.core import Node, styled
from emphasis_core.poster.layout.kit.ornaments import arrow, bar
from emphasis_core.poster.layout.kit.settings import Setting
from emphasis_core.poster.layout.kit.stacks import beside, stack
from emphasis_core.poster.layout.kit.text import paragraph
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.layout.tokens import Token
from emphasis_core.reading.document import Gap

_DESTINATION = Setting(8.4, "bold", "none", growth=0.06)


def arrows_of(copy: Copy) -> list[Token]:
    return [token for passage in copy.everything for token in passage.tokens if token.phrase == "arrow"]


def without_arrow(passages: Sequence[Passage], token: Token) -> list[Passage] | None:
    """The passages without an arrow that opens or closes one of them, or None if it stands amid words."""
    if not any(token in (passage.tokens[0], passage.tokens[-1]) for passage in passages):
        return None
    cut = (replace(passage, tokens=tuple(each for each in passage.tokens if each != token)) for passage in passages)
    return [passage for passage in cut if passage.tokens]


def signposts(passages: Sequence[Passage]) -> Node:
    """A ruled row for each line, with its arrow on the side where it was typed."""
    rows = [_signpost(line) for line in _lines(passages)]
    return stack(*[node for row in rows for node in (bar(weight=0.35), row)][1:], gap=3.6, air=1.5)


def _lines(passages: Sequence[Passage]) -> Iterator[Passage]:
    """The typed lines. A line with several arrows is cut so that each has its words."""
    line: list[Token] = []
    for passage in passages:
        for token in passage.with_bullet:
            if line and token.phrase == "arrow" and line[0].phrase == "arrow" and len(line) > 1:
                yield replace(passage, tokens=tuple(line), bullet=None)
                line = []
            line.append(token)
            closed = token.phrase == "arrow" and len(line) > 1 and token is passage.tokens[-1]
            if token.gap is Gap.LINE or closed or token is passages[-1].tokens[-1]:
                yield replace(passage, tokens=tuple(line), bullet=None)
                line = []


def _signpost(line: Passage) -> Node:
    first, last = line.tokens[0], line.tokens[-1]
    if len(line.tokens) == 1 or "arrow" not in (first.phrase, last.phrase):
        return paragraph(line, setting=_DESTINATION if line.has("arrow") else Setting(5))
    if first.phrase == "arrow":
        words = paragraph(replace(line, tokens=line.tokens[1:]), setting=_DESTINATION)
        return styled(beside(arrow(first, 15, most=15), words, share=0.25, hug=0), align="start")
    words = paragraph(replace(line, tokens=line.tokens[:-1]), setting=_DESTINATION)
    return styled(beside(words, arrow(last, 15, most=15), share=0.75, hug=1), align="start")
