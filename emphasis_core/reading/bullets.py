"""The bullets and numbers that open the items of a pasted list."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

import regex

from emphasis_core.reading.words import is_punctuation

_LETTER_BULLETS = frozenset("o§Øüv·")
_TYPED_BULLETS = frozenset("-*+")
_BULLET = regex.compile(r"[•◦▪▫■□●○‣⁃∙☐☑]")
_TASKS = {("[x]",): "☑", ("[X]",): "☑", ("[]",): "☐", ("[", "]"): "☐"}


def take_bullets(
    spellings: list[str], spaces: list[str], lines: Sequence[Sequence[int]], *, marks: bool
) -> list[range]:
    """Spell all bullets alike, and return the lines that have one."""
    starred = [line[0] for line in lines if spellings[line[0]] == "*" and line[1:]]
    for index in list(_typed_bullets(spellings, spaces, lines)) if marks else ():
        spellings[index] = "•"
    for line in lines if marks else ():
        # Several lone stars between words part them, as dots do.
        stars = [n for n in line[1:-1] if spellings[n] == "*"]
        if len(stars) > 1 and all(spellings[n - 1][-1:].isalpha() and spellings[n + 1][:1].isalpha() for n in stars):
            for index in stars:
                spellings[index] = "•"
        skip = spellings[line[0]] in ("•", *_TYPED_BULLETS)
        for typed, box in _TASKS.items():
            end = skip + len(typed)
            if tuple(spellings[n] for n in line[skip:end]) == typed and line[end:]:
                for index in line[1:end]:
                    spellings[index] = spaces[index] = ""
                spellings[line[0]], spaces[line[0]] = box, " "
    listed = [_BULLET.match(spellings[line[0]]) is not None and not _is_ornament(spellings, line) for line in lines]
    # In a starred list, a star may lack its space. After the list, a capital opens a footnote.
    for n, line in enumerate(lines if marks and len(starred) > 1 else ()):
        touching = regex.match(r"\*\p{L}" if line[0] < starred[-1] else r"\*\p{Ll}", spellings[line[0]])
        if touching and any(listed[max(0, n - 1) : n + 2]):
            spellings[line[0]], listed[n] = spellings[line[0]][1:], True
    # So may the dashes of several lines.
    dashed = [n for n, line in enumerate(lines) if marks and regex.match(r"-\p{L}{2}", spellings[line[0]])]
    for n in dashed if dashed[1:] else ():
        spellings[lines[n][0]], listed[n] = spellings[lines[n][0]][1:], True
    return [range(line[0], line[-1] + 1) for line, each in zip(lines, listed, strict=True) if each]


def count_up(spellings: list[str], openings: Sequence[int]) -> None:
    """Markdown numbers lines that all open with "1.". Beside any other number, those may share a first place."""
    if any(regex.fullmatch(r"(?!1\.)\d+\.", spellings[n]) for n in openings):
        return
    for run in [list(group) for ones, group in groupby(openings, lambda n: spellings[n] == "1.") if ones]:
        for number, index in enumerate(run if len(run) > 2 else (), 1):
            spellings[index] = f"{number}."


def _typed_bullets(spellings: Sequence[str], spaces: Sequence[str], lines: Sequence[Sequence[int]]) -> Iterator[int]:
    """A dash or a star is a bullet if it opens several lines. On one, it may open a credit or a footnote."""
    firsts = [line[:2] for line in lines if line[1:] and not _is_ornament(spellings, line)]
    counts = Counter(spellings[index] for index, _ in firsts)
    for index, second in firsts:
        sign, tabbed = spellings[index], "\t" in spaces[index]
        adds = sign == "+" and regex.match(r"[\d\p{Sc}]", spellings[second])
        if (sign in _TYPED_BULLETS and not adds and (tabbed or counts[sign] > 1)) or (
            sign in _LETTER_BULLETS and (tabbed or sign == "·" or (counts[sign] > 2 and spellings[second][0].isupper()))
        ):
            yield index


def items_of(spellings: Sequence[str], line: range) -> list[range]:
    """A line that opens with a bullet has a further item wherever that bullet recurs."""
    bullet = spellings[line.start]
    starts = [n for n in line[2:-1] if spellings[n] == bullet and _BULLET.fullmatch(bullet)]
    return [range(start, end) for start, end in pairwise([line.start, *starts, line.stop])]


def _is_ornament(spellings: Sequence[str], line: Sequence[int]) -> bool:
    """Whether a line repeats the sign that it opens with, at its end as "* SALE *" does, or at once as "○ ○ ○" does."""
    first = spellings[line[0]]
    repeated = first in (spellings[n] for n in (line[-1], *line[1:2])) or (len(first) > 1 and first[0] == first[1])
    return repeated and is_punctuation(first)
