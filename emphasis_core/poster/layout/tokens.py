"""An Emphasis in, its words as the typesetter needs them out: spelling, direction, and the cost of each break."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate

import regex

from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.poster.type.characters import curl_quotes
from emphasis_core.poster.type.direction import bidi_levels
from emphasis_core.reading.document import Bond, Document, Gap

NEVER = 30.0
"""The cost of a break that must not happen."""
VERBATIM = ("link", "code")
EMOJI = regex.compile(r"\p{Emoji_Presentation}\ufe0f?|\p{Emoji}\ufe0f")
_LAST_SIGN = regex.compile(r"(.)\1*$")
_CONTENT = regex.compile(r"[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}]")
_BREAK_COSTS = {
    Bond.PARTED: -0.25,
    Bond.FREE: 0.15,
    Bond.BEFORE_VERB: 0.05,
    Bond.BEFORE_SMALL_WORD: 0.45,
    Bond.BEFORE_LAST_WORD: 0.9,
    Bond.LEANING: 0.8,
    Bond.LOOSE: 0.45,
    Bond.NUMBERED: 0.7,
    Bond.CLOSE: 1.3,
    Bond.TIGHT: 2.8,
    Bond.FIXED: NEVER,
}
_LEADING_IN, _LEANING_IN_TITLE = 0.15, 0.5
"""The cost of a break after a small word that leads in to a large one, and after one that is large itself."""


@dataclass(frozen=True)
class Token:
    index: int
    text: str
    stressed: bool
    """Whether it is set large and heavy."""
    chosen: bool
    """Whether it is emphasised. A price's figure is `stressed` without that."""
    phrase: str | None
    levels: tuple[int, ...]
    function_word: bool
    link: str | None
    # These four are about what follows the word.
    gap: Gap
    gap_level: int
    spaced: bool
    break_cost: float
    struck: bool = False
    amount: bool = False
    """Whether it is a word of an amount that may be set large."""
    muted: bool = False
    """Whether it must stay plain, since the text denies it or the user wants it so."""
    slight: bool = False
    """Whether it is a long web address, which is small print wherever it stands."""
    needs: frozenset[int] = frozenset()
    """The words that must be stressed if it is."""

    def __hash__(self) -> int:
        return hash((self.index, self.stressed))


def tokens_of(emphasis: Emphasis, *, right_to_left: bool) -> dict[int, list[Token]]:
    """For each printed word. One that a merge filled with several words has a token for each."""
    document = emphasis.document
    text, links = curl_quotes(document.printed), dict(document.links)
    starts = [
        0,
        *accumulate(len(word) + len(space) for word, space in zip(document.spellings, document.spaces, strict=True)),
    ]
    levels = list(bidi_levels(text, right_to_left=right_to_left))
    for number in (phrase.span for phrase in document.phrases if phrase.kind == "phone"):
        # The groups of a telephone number run from left to right in every script.
        start, end = starts[number.start], starts[number[-1]] + len(document.spellings[number[-1]])
        levels[start:end] = [max((level + level % 2 for level in levels[start:end]), default=0)] * (end - start)
    selected, shown, tokens = _with_signs(emphasis), document.shown(range(len(document.words))), {}
    for index, following in zip(shown, [*shown[1:], None], strict=True):
        start, kind, between = starts[index], document.kinds.get(index), document.spaces[index] if following else ""
        end = start + len(document.spellings[index])
        spelling = document.spellings[index] if kind in VERBATIM else text[start:end]
        if document.purpose in ("warning", "prohibition") and not EMOJI.sub("", spelling):
            # In the sign's own ink, since a yellow emoji would vanish on it.
            spelling = EMOJI.sub(lambda emoji: emoji[0][0] + "\ufe0e", spelling)
        if index in document.separators and not (index in emphasis.selected and _is_sign(spelling)):
            spelling = _LAST_SIGN.sub("", spelling)
        gap_level = levels[min(end, len(text) - 1)]
        # A word stays in one piece, so its punctuation takes the direction of the spaces around it.
        floor = max(gap_level if between == " " else 0, levels[start - 1] if start else 0)
        own = tuple(max(level, floor) for level in levels[start:end])
        token = Token(
            index=index,
            text=spelling,
            stressed=index in selected,
            chosen=index in selected,
            phrase=kind,
            levels=own[:1] if len(set(own)) == 1 else own,
            function_word=index in document.function_words or _is_sign(spelling),
            link=links.get(index),
            gap=document.gaps[index],
            gap_level=gap_level if between else min(gap_level, own[-1]),
            spaced=following is not None
            and bool(between.strip("\u200b"))
            and not _is_stray_space(document, index, following),
            break_cost=0
            if following is None
            else _break_cost(document, index, index in selected, following in selected),
            muted=index in document.denied or index in emphasis.turned_off,
            slight=index not in selected and index in document.long_addresses,
            needs=document.needs.get(index, frozenset()),
        )
        tokens[index] = list(_at_spaces(token)) if " " in spelling else [token] * bool(spelling)
    return tokens


def _is_stray_space(document: Document, index: int, following: int) -> bool:
    """As before a comma, or just inside a bracket."""
    inline = document.gaps[index] is not Gap.LINE and "code" not in map(document.kinds.get, (index, following))
    return inline and (document.spellings[index] == "(" or document.spellings[following] in (",", ")", "),", ")."))


def _is_sign(word: str) -> bool:
    return _CONTENT.search(word) is None


def _at_spaces(token: Token) -> Iterator[Token]:
    for word in regex.finditer(r"[^ ]+", token.text):
        piece = replace(token, text=word[0], levels=token.levels[word.start() : word.end()] or token.levels[-1:])
        inner = replace(
            piece, gap=Gap.SPACE, gap_level=token.levels[min(word.end(), len(token.levels) - 1)], spaced=True
        )
        yield piece if word.end() == len(token.text) else replace(inner, break_cost=_BREAK_COSTS[Bond.LOOSE])


def _with_signs(emphasis: Emphasis) -> set[int]:
    """The selected words, and the signs that belong with them: the € of "3 €", the & of "Fish & chips"."""
    document, selected = emphasis.document, set(emphasis.selected)
    phrases = {index: phrase.span for phrase in document.phrases for index in phrase.span}
    for part in (part for part in emphasis.parts if not selected.isdisjoint(part.span)):
        shown = document.shown(part.span)
        signs = [index for index in shown if _is_sign(document.spellings[index])]
        whole = all(index in selected or index in signs for index in shown)
        for index in signs:
            word = document.spellings[index]
            closing = index - 1 in selected and index - 1 in part.span and regex.fullmatch(r"[!?»]+", word)
            between = word in ("&", "+") and selected >= {index - 1, index + 1}
            in_phrase = not selected.isdisjoint(phrases.get(index, ()))
            if (whole or in_phrase or closing or between) and index not in document.bullets:
                selected.add(index)
        for index in shown if part.role == "title" else ():
            if EMOJI.match(document.spellings[index]) and (index - 1 if index > shown[0] else index + 1) in selected:
                selected.add(index)
    return selected - emphasis.turned_off


def _break_cost(document: Document, index: int, stressed: bool, next_stressed: bool) -> float:
    bond = document.bonds[index]
    if document.gaps[index] is Gap.LINE:
        return 0
    if bond is Bond.LEANING and next_stressed:
        return _LEANING_IN_TITLE if stressed else _LEADING_IN
    # Where the size changes, so may the line.
    return 0 if stressed != next_stressed and Bond.FREE <= bond <= Bond.BEFORE_LAST_WORD else _BREAK_COSTS[bond]


def with_stress(tokens: tuple[Token, ...], wanted: set[int]) -> tuple[Token, ...]:
    """The wanted words stressed, with the guards that they need. One whose guard stands elsewhere stays plain."""
    own = {token.index for token in tokens}
    allowed = [t for t in tokens if t.index in wanted and not (t.muted or t.struck or t.slight) and t.needs <= own]
    stressed = {token.index for token in allowed}.union(*(token.needs for token in allowed))
    changed = (replace(t, stressed=True) if t.index in stressed and not t.stressed else t for t in tokens)
    return tuple(piece for token in changed for piece in _without_brackets(token)) if stressed else tokens


def _without_brackets(token: Token) -> Iterator[Token]:
    """A bracket belongs to the words around an amount, and not to the amount."""
    match = regex.fullmatch(r"([(\[]*)([^()\[\]]+)([)\]][.,;:]*|)", token.text) if token.stressed else None
    if match is None or token.chosen or token.levels != (0,) or bool(match[1]) == bool(match[3]):
        yield token
        return
    first, second = (match[1], match[2]) if match[1] else (match[2], match[3])
    yield replace(token, text=first, stressed=not match[1], gap=Gap.SPACE, spaced=False, break_cost=NEVER)
    yield replace(token, text=second, stressed=bool(match[1]))
