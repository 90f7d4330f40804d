"""The marks that people paste, from chat apps, Markdown and Word, and the words as they are printed without them."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import regex

from emphasis_core.reading.bullets import count_up, items_of, take_bullets
from emphasis_core.reading.grids import Grid, TypedLine, bar_grids, comma_grids, row_span, spaced_grids, tab_grids
from emphasis_core.reading.inline_markup import Markup
from emphasis_core.reading.markup import find_markup
from emphasis_core.reading.sentences import breaks_in
from emphasis_core.reading.stamps import find_mail_head
from emphasis_core.reading.words import NEWLINE, Word, is_long_address, is_visible
from emphasis_core.reading.wrapping import close_up, open_up, unwrap

# Word pastes the bullets of Symbol and Wingdings as private characters, or as the letters at their places.
_PRIVATE_BULLET = regex.compile(r"^[\uf020-\uf0ff]")
# The bold of "**Date:** Friday" names a fact, which it must not outshine.
_LABEL = regex.compile(r"(?::[*_]*|.[*_]+:)[ \t]*[^\s*_]")
_FLANK = regex.compile(r"([-=─━═])\1{2,}")
_LIGATURE = regex.compile(r"[\ufb00-\ufb06]")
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
_ARROW = regex.compile("|".join(f"((?:{typed})[\ufe0e\ufe0f]?)" for typed in _ARROWS.values()))
_ARROW_RUN = regex.compile(rf"(?:{_ARROW.pattern})+")


@dataclass(frozen=True, kw_only=True)
class Marks:
    """All numbers are indices of words."""

    spellings: tuple[str, ...]
    spaces: tuple[str, ...]
    """What is printed after each word. A word without a spelling has none."""
    marked: frozenset[int] = frozenset()
    struck: frozenset[int] = frozenset()
    code: frozenset[int] = frozenset()
    links: Mapping[int, str] = field(default_factory=dict)
    """The address that the words of a Markdown link open."""
    headings: Mapping[range, int] = field(default_factory=dict)
    """The lines that are headings, with their levels."""
    listed: tuple[range, ...] = ()
    """The runs of words that open with a bullet. Most are whole lines."""
    ruled: frozenset[int] = frozenset()
    """The first word under each rule."""
    grids: tuple[Grid, ...] = ()


def find_marks(text: str, words: Sequence[Word], *, marks: bool, exact: Sequence[range] = ()) -> Marks:
    """With `marks` off, only tabs, arrows and Word's bullets count. The characters in `exact` stay as typed."""
    markup = find_markup(text, exact) if marks else Markup()
    spellings, spaces, indent = _printed(text, words, markup.changes)
    if not any(spellings):
        return find_marks(text, words, marks=False, exact=exact)
    starts, ends = [word.start for word in words], [word.end for word in words]

    def within(spans: Iterable[range]) -> frozenset[int]:
        touched = (range(bisect_right(ends, span.start), bisect_left(starts, span.stop)) for span in spans)
        return frozenset(n for span in touched for n in span if spellings[n])

    verbatim = within((*exact, *markup.code))
    for index, spelling in enumerate(spellings):
        spellings[index] = spelling if index in verbatim else _PRIVATE_BULLET.sub("•", _with_plain_signs(spelling))
    if marks:
        _drop_flanks(spellings, spaces)
        close_up(spellings, spaces)
        open_up(spellings, spaces)
    head = find_mail_head(text, words)
    grids = _take_grids(spellings, spaces, indent, head.routing | head.subject, marks=marks)
    cells = {n for grid in grids for n in grid.span}
    headings = {range(min(each), max(each) + 1): level for s, level in markup.headings.items() if (each := within([s]))}
    free = cells.union(*headings)
    listed = take_bullets(
        spellings, spaces, [each.words for each in _lines(spellings, spaces) if each.words[0] not in free], marks=marks
    )
    if marks:
        count_up(spellings, [each.words[0] for each in _lines(spellings, spaces) if each.words[0] not in cells])
    visible = [n for n, spelling in enumerate(spellings) if spelling]
    visible_ends = [ends[n] for n in visible]

    def following(offsets: Iterable[int]) -> set[int]:
        return {visible[n] for offset in offsets if (n := bisect_right(visible_ends, offset)) < len(visible)}

    opened, lines = following(markup.items), _lines(spellings, spaces)
    listed += [range(line.words[0], line.words[-1] + 1) for line in lines if line.words[0] in opened]
    for paragraph in _paragraphs(lines, free, {span.start for span in listed}) if marks else ():
        unwrap(spellings, spaces, paragraph)
    line_ends = {n: line.words[-1] for line in _lines(spellings, spaces) for n in line.words}
    marked = within(span for span in markup.marked if not _LABEL.match(text, span.stop - 1))
    return Marks(
        spellings=tuple(spellings),
        spaces=tuple(spaces),
        marked=frozenset(n for n in marked if not is_long_address(spellings[n])),
        struck=within(markup.struck),
        code=within(markup.code),
        links={n: address for span, address in markup.links.items() for n in within([span])},
        headings=headings,
        listed=tuple(
            each for span in listed for each in items_of(spellings, range(span.start, line_ends[span.start] + 1))
        ),
        ruled=frozenset(following(markup.rules)),
        grids=tuple(grids),
    )


def _printed(text: str, words: Sequence[Word], changes: Mapping[int, str]) -> tuple[list[str], list[str], str]:
    """Each word's spelling and the space after it, and the space before the first."""
    spellings, spaces = [""] * len(words), [""] * (len(words) + 1)
    last, end = -1, 0
    for index, word in enumerate(words):
        shown = "".join(changes.get(at, text[at]) for at in range(word.start, word.end)) if changes else word.text
        between = "".join(changes.get(at, text[at]) for at in range(end, word.start))
        spaces[last] += between + shown[: len(shown) - len(shown.lstrip())]
        if is_visible(shown.strip()):
            last, spellings[index] = index, regex.sub(r"\s", "\u00a0", shown.strip())
            spaces[last] = shown[len(shown.rstrip()) :]
        end = word.end
    spaces[last] += text[end:]
    return spellings, spaces[:-1], spaces[-1]


def _lines(spellings: Sequence[str], spaces: Sequence[str], indent: str = "") -> list[TypedLine]:
    lines, words, before = [], [], indent
    visible = [n for n, spelling in enumerate(spellings) if spelling]
    for index in visible:
        words.append(index)
        if index == visible[-1] or NEWLINE.search(spaces[index]):
            lines.append(TypedLine(words, NEWLINE.split(before)[-1], breaks_in(before) > 1))
            words, before = [], spaces[index]
    return lines


def _paragraphs(lines: Sequence[TypedLine], apart: set[int], bulleted: set[int]) -> Iterator[list[Sequence[int]]]:
    """The runs of lines that may be one paragraph or one item."""
    paragraph: list[Sequence[int]] = []
    for line in lines:
        first = line.words[0]
        if paragraph and (line.parted or first in apart or first in bulleted or paragraph[-1][0] in apart):
            yield paragraph
            paragraph = []
        paragraph.append(line.words)
    yield paragraph


def _take_grids(
    spellings: list[str], spaces: list[str], indent: str, mailed: frozenset[int], *, marks: bool
) -> list[Grid]:
    """Find the tables, and put tabs in place of their bars. The `mailed` words, of a mail's head, are in none."""
    grids: list[Grid] = []

    def free() -> list[TypedLine]:
        taken = mailed.union(*(grid.span for grid in grids))
        return [line for line in _lines(spellings, spaces, indent) if taken.isdisjoint(line.words)]

    def take(grid: Grid, bars: Sequence[int]) -> None:
        grids.append(grid)
        after = spaces[max([*bars, grid.span[-1]])]
        for index in bars:
            spellings[index] = spaces[index] = ""
        for row in grid.rows:
            for cell in filter(None, row):
                spaces[cell[-1]] = "\t"
            spaces[row_span(row)[-1]] = "\n"
        spaces[grid.span[-1]] = after

    grids += tab_grids(spellings, spaces, free())
    for find in (bar_grids, comma_grids) if marks else ():
        for grid, bars in list(find(spellings, free())):
            take(grid, bars)
    for grid in list(spaced_grids(spellings, spaces, free())):
        take(grid, ())
    return sorted(grids, key=lambda grid: grid.span.start)


def _with_plain_signs(spelling: str) -> str:
    """An arrow counts at either end of a word: "->", "Toilets->" and "<-Exit". A ligature becomes its letters."""

    def plain(match: regex.Match[str]) -> str:
        before, after = spelling[: match.start()], spelling[match.end() :]
        at_edge = not before or not after.strip(".,;!")
        two_headed = before.endswith("<") or after.startswith(">")
        return (
            _ARROW.sub(lambda each: ARROWS[(each.lastindex or 1) - 1], match[0])
            if at_edge and not two_headed
            else match[0]
        )

    if spelling.isascii() and spelling.isalnum():
        return spelling
    return _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), _ARROW_RUN.sub(plain, spelling))


def _drop_flanks(spellings: list[str], spaces: list[str]) -> None:
    """The rules on both sides of "---- Details ----" only decorate it."""
    for line in _lines(spellings, spaces):
        first, last = line.words[0], line.words[-1]
        if line.words[2:] and all(_FLANK.fullmatch(spellings[n]) for n in (first, last)):
            spaces[line.words[-2]] = spaces[last]
            spellings[first] = spellings[last] = spaces[first] = spaces[last] = ""
