"""The marks that people paste, from chat apps, Markdown and Word, and each word's spelling without them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import regex

from emphasis_core.reading.sentences import lines_of
from emphasis_core.reading.words import Word, is_punctuation, is_visible

_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}、。，！？：]"
_IN_LINE = r"[^\n\r\v\f\x85\u2028\u2029]"
# A mark opens at the start of a word and closes at the end of one, so "5 * 3", "f*ck" and "~5 miles" hold none.
_OPENS = r"(?<=(?:^|\s)[\p{Ps}\p{Pi}\"'¿¡*~]*|[—…:])"
_STARS = regex.compile(
    rf"(?:{_OPENS}|(?<={_UNSPACED}))(?<!\*)(\*{{1,3}})(?![\s*])((?:(?!\s\1[^\s*]){_IN_LINE})+?)(?<![\s*])\1"
    rf"(?:(?![\w*])|(?={_UNSPACED}))"
)
_TILDES = regex.compile(rf"{_OPENS}(?<!~)(~~?)(?![\s~])((?:(?!~){_IN_LINE})+?)(?<!\s)\1(?![\w~])")
_HASHES = regex.compile(r"#{1,6}")
# Word pastes the bullets of Symbol and Wingdings as private characters, or as the letters at their places.
_PRIVATE_BULLET = regex.compile(r"^[\uf020-\uf0ff]")
_LETTER_BULLETS = frozenset("o§Øüv·")
_TYPED_BULLETS = frozenset("-*+")
_BULLET = regex.compile(r"[•◦▪▫■□●○‣⁃∙]")
_ARROWS = {
    "→": r"[-=–—]{1,4}>|[→⇒⇨⟶➔➙➛➜➝➞➡⮕⭢🡆🡒]",
    "←": r"<[-=–—]{1,4}|[←⇐⇦⟵⬅⭠🡄🡐]",
    "↑": "[↑⇑⇧⬆⭡]",
    "↓": "[↓⇓⇩⬇⭣]",
    "↖": "[↖⬉]",
    "↗": "[↗⬈]",
    "↘": "[↘⬊]",
    "↙": "[↙⬋]",
}
ARROWS = "".join(_ARROWS)
_ARROW = regex.compile("|".join(f"((?:(?:{typed})[\ufe0e\ufe0f]?)+)" for typed in _ARROWS.values()))


@dataclass(frozen=True)
class Marks:
    spellings: tuple[str, ...]
    marked: frozenset[int] = frozenset()
    struck: frozenset[int] = frozenset()
    headings: Mapping[range, int] = field(default_factory=dict)
    """The lines that open with hashes, and how many each has."""
    listed: tuple[range, ...] = ()
    """The runs of words that open with a bullet. Most are whole lines."""


def find_marks(text: str, words: Sequence[Word], *, marks: bool, exact: frozenset[int] = frozenset()) -> Marks:
    """With `marks` off, only arrows and Word's bullets are respelled. The words in `exact` stay as they were typed."""
    lines = lines_of(text, words)
    dropped: set[int] = set()
    marked, struck = (_between(text, words, sign, exact, dropped) if marks else frozenset() for sign in "*~")
    spellings = ["".join(text[at] for at in range(word.start, word.end) if at not in dropped) for word in words]
    spellings = [each if index in exact else _with_plain_arrow(each) for index, each in enumerate(spellings)]
    spellings = [_PRIVATE_BULLET.sub("•", each) if is_visible(each) else "" for each in spellings]
    headings = {
        line: len(spellings[line.start])
        for line in lines
        if marks and line[1:] and _HASHES.fullmatch(words[line.start].text)
    }
    for line in headings:
        spellings[line.start] = ""
    for index in _typed_bullets(text, words, lines) if marks else ():
        spellings[index] = "•"
    listed = [line for line in lines if _BULLET.match(spellings[line.start]) and not _is_framed(spellings, line)]
    for line in _with_touching_star(words, spellings, lines, listed):
        spellings[line.start] = spellings[line.start][1:]
        listed.append(line)
    items = tuple(item for line in listed for item in _items(spellings, line))
    return Marks(tuple(spellings), marked, struck, headings, items)


def _between(text: str, words: Sequence[Word], sign: str, exact: frozenset[int], dropped: set[int]) -> frozenset[int]:
    """The words between a pair of one sign. The offsets of the signs are added to `dropped`."""
    found: set[int] = set()
    for match in (_STARS if sign == "*" else _TILDES).finditer(text) if sign in text else ():
        start, end = match.span(2)
        inside = {index for index, word in enumerate(words) if word.start < end and start < word.end}
        # Single tildes around words are ornament, as in "~Welcome~".
        ornament = match[1] == "~" and not regex.search(r"\d", match[2])
        if not (ornament or is_punctuation(match[2]) or inside & exact):
            found |= inside
            dropped.update(range(match.start(), start), range(end, match.end()))
    return frozenset(found)


def _with_plain_arrow(spelling: str) -> str:
    """An arrow counts at either end of a word: "->", "Toilets->" and "<-Exit"."""

    def plain(match: regex.Match[str]) -> str:
        before, after = spelling[: match.start()], spelling[match.end() :]
        at_edge = not before or not after.strip(".,;!")
        two_headed = before.endswith("<") or after.startswith(">")
        return ARROWS[(match.lastindex or 1) - 1] if at_edge and not two_headed else match[0]

    return spelling if spelling.isalnum() else _ARROW.sub(plain, spelling)


def _typed_bullets(text: str, words: Sequence[Word], lines: Sequence[range]) -> Iterator[int]:
    """A dash or a star is a bullet if it opens several lines. On one, it may open a credit or a footnote."""
    typed = [word.text for word in words]
    firsts = [line.start for line in lines if line[1:] and not _is_framed(typed, line)]
    counts = Counter(typed[index] for index in firsts)
    for index in firsts:
        tabbed = "\t" in text[words[index].end : words[index + 1].start]
        if (typed[index] in _TYPED_BULLETS and (tabbed or counts[typed[index]] > 1)) or (
            typed[index] in _LETTER_BULLETS and (tabbed or typed[index] == "·")
        ):
            yield index


def _with_touching_star(
    words: Sequence[Word], spellings: Sequence[str], lines: Sequence[range], listed: Sequence[range]
) -> list[range]:
    """The lines of a starred list whose star lacks its space. After the list, a capital opens a footnote."""
    starred = [line.start for line in listed if words[line.start].text == "*"]
    return [
        line
        for line in lines
        if starred and regex.match(r"\*\p{L}" if line.start < starred[-1] else r"\*\p{Ll}", spellings[line.start])
        if line.stop in starred or any(each.stop == line.start for each in listed)
    ]


def _items(spellings: Sequence[str], line: range) -> list[range]:
    """A line that opens with a bullet has a further item wherever that bullet recurs."""
    bullet = spellings[line.start]
    starts = [n for n in line[2:-1] if spellings[n] == bullet and _BULLET.fullmatch(bullet)]
    return [range(start, end) for start, end in pairwise([line.start, *starts, line.stop])]


def _is_framed(spellings: Sequence[str], line: range) -> bool:
    """Whether a line ends with the sign that it opens with, as "* SALE *" does."""
    return spellings[line[-1]] == spellings[line.start] and is_punctuation(spellings[line.start])
