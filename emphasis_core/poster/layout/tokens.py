"""An Emphasis in, its words as the typesetter needs them out: spelling, direction, and the cost of each break."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import regex

from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.poster.type.characters import curl_quotes
from emphasis_core.poster.type.direction import bidi_levels, is_right_to_left
from emphasis_core.reading.lexicon import FUNCTION_WORDS, LEANING, bare
from emphasis_core.reading.phrases import WEEKDAY, Kind, Phrase
from emphasis_core.reading.roles import Role
from emphasis_core.reading.sentences import LIST_MARKER, SEPARATOR, Gap, table_rows
from emphasis_core.reading.words import is_punctuation

NEVER = 30.0
_WEEKDAY = regex.compile(WEEKDAY, regex.IGNORECASE)
_FIGURE = regex.compile(r"[\d\p{Sc}%]")


@dataclass(frozen=True)
class Token:
    index: int
    text: str
    role: Role
    key: bool
    phrase: Kind | None
    levels: tuple[int, ...]
    function_word: bool
    # The rest is about what follows the word.
    gap: Gap
    gap_level: int
    spaced: bool
    tabbed: bool
    ends_part: bool
    break_cost: float


@dataclass(frozen=True)
class Copy:
    """The headline runs from its first word to its last; quieter words stand before and after it."""

    text: str
    right_to_left: bool
    before: Sequence[Token]
    headline: Sequence[Token]
    after: Sequence[Token]


@lru_cache(maxsize=16)
def make_copy(emphasis: Emphasis) -> Copy:
    reading = emphasis.document
    text, words, roles = curl_quotes(emphasis.text), reading.words, emphasis.roles
    right_to_left = is_right_to_left(text)
    levels = bidi_levels(text, right_to_left=right_to_left)
    phrases = {index: phrase for phrase in reading.phrases for index in phrase.span}
    part_ends = {part.span[-1] for part in reading.parts}
    selected = _with_signs(emphasis, phrases)
    columns = set(table_rows(text, words, reading.gaps).values())
    tokens: list[Token] = []
    for index, word in enumerate(words):
        last = index + 1 == len(words)
        between = "" if last else text[word.end : words[index + 1].start]
        turns = last or roles[index + 1] != roles[index]
        phrase = phrases.get(index)
        spelling = word.text if phrase and phrase.kind == "link" else text[word.start : word.end]
        if roles[index] == "attribution" and (index == 0 or roles[index - 1] != "attribution"):
            spelling = regex.sub(r"^(?:--|[-–~])", "—", spelling)
        gap_level = levels[min(word.end, len(text) - 1)]
        # A word stays in one piece, so its punctuation takes the direction of the spaces around it.
        floor = max(gap_level if between == " " else 0, levels[word.start - 1] if word.start else 0)
        own = tuple(max(level, floor) for level in levels[word.start : word.end])
        token = Token(
            index=index,
            text=spelling,
            role=roles[index],
            key=index in selected,
            phrase=phrase.kind if phrase else None,
            levels=own[:1] if len(set(own)) == 1 else own,
            function_word=bare(word.text) in FUNCTION_WORDS or is_punctuation(word.text),
            gap=Gap.LINE if turns else reading.gaps[index],
            gap_level=gap_level if between else min(gap_level, own[-1]),
            spaced=bool(between.strip("\u200b")),
            tabbed="\t" in between or index + 1 in columns,
            ends_part=turns or index in part_ends,
            break_cost=0 if last else _break_cost(emphasis, selected, index, phrase, reading.gaps),
        )
        tokens.append(token)
        if turns and not last:
            close_line(tokens)
    large = [place for place, token in enumerate(tokens) if token.role == "headline"]
    start, end = (large[0], large[-1] + 1) if large else (0, len(tokens))
    return Copy(text, right_to_left, tuple(tokens[:start]), tuple(tokens[start:end]), tuple(tokens[end:]))


def close_line(tokens: list[Token]) -> None:
    """Take off a last comma, colon or dash: the break that follows does its work."""
    last = tokens[-1]
    if len(tokens) > 1 and SEPARATOR.fullmatch(last.text) and not last.key and tokens[-2].gap is not Gap.LINE:
        tokens[-2:] = [replace(tokens[-2], gap=last.gap, ends_part=last.ends_part, tabbed=False, break_cost=0)]
    elif len(last.text) > 1 and last.text[-1] in ",:،、":
        tokens[-1] = replace(last, text=last.text[:-1])


def _with_signs(emphasis: Emphasis, phrases: Mapping[int, Phrase]) -> set[int]:
    """The selected words, and the signs that belong with them: the € of "3 €", the & of "Fish & chips"."""
    selected = set(emphasis.selected)
    for index, word in enumerate(emphasis.words):
        if is_punctuation(word.text):
            in_phrase = index in phrases and not selected.isdisjoint(phrases[index].span)
            closing = index - 1 in selected and regex.fullmatch(r"[!?»]+", word.text)
            if in_phrase or closing or (word.text in ("&", "+") and selected >= {index - 1, index + 1}):
                selected.add(index)
    return selected


def _break_cost(
    emphasis: Emphasis, selected: set[int], index: int, phrase: Phrase | None, gaps: Sequence[Gap]
) -> float:
    word, following = emphasis.words[index].text, emphasis.words[index + 1].text
    if gaps[index] is Gap.LINE:
        return 0
    if "\u00a0" in emphasis.text[emphasis.words[index].end : emphasis.words[index + 1].start]:
        return 3
    if phrase and index + 1 in phrase.span:
        figures = _FIGURE.search(word + following) is not None
        loose = (
            len(phrase.span) > 4
            or phrase.kind in ("name", "address")
            or word.endswith(",")
            or _WEEKDAY.match(word + " 1")
        )
        return 0.45 if loose or (len(phrase.span) > 2 and not figures) else NEVER
    opens_line = index == 0 or gaps[index - 1] is Gap.LINE
    if (opens_line and LIST_MARKER.fullmatch(word)) or regex.fullmatch(r"[\p{Ps}\p{Pi}¿¡]+", word):
        return NEVER
    if regex.fullmatch(r"[\p{Pe}\p{Pf}.,;:!?…]+", following):
        return NEVER
    if SEPARATOR.fullmatch(following) or (not bare(following) and following not in "&+"):
        return 1.5
    if gaps[index] is not Gap.SPACE:
        return -0.25
    key, next_key = index in selected, index + 1 in selected
    if bare(word) in LEANING or word in "&+":
        # Small words may lead in to a large one on the next line.
        return 0.15 if next_key and not key else 0.8
    if word.isdigit():
        return 0.7
    return 0.0 if key != next_key or bare(following) in LEANING else 0.15
