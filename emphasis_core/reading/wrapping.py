"""Mends the spacing of a paste: lines that a mail program or a PDF broke, spaced letters and lost spaces."""

from collections.abc import Sequence
from itertools import pairwise

import regex

from emphasis_core.reading.lexicon import FULLEST, lexicon_of
from emphasis_core.reading.sentences import LIST_MARKER, has_stop
from emphasis_core.reading.stamps import STAMP
from emphasis_core.reading.vocabulary import is_english

_WIDE, _LEANING, _NARROW, _HYPHENATED = 50, 38, 22, 14
"""The length from which a line may be a wrapped one: any line, one that ends in a word such as "the", one of a
paragraph with further signs of wrapping, and one that ends in half a word."""
_SHORTEST_SPACED = 4
_FULL = 0.8
"""The least share of the paragraph's width that a wrapped line and the next word take."""
_RUN_INTO = regex.compile(r"\p{Latin}+ \(.*|\p{Sc}[\d.,]+ [\p{Sc}\p{Lu}].*")
_HALF_WORD = regex.compile(r"\p{Ll}[-\u00ad‐]$")
_ENDS_LIKE_PROSE = regex.compile(r"[\p{L}\p{M},;)’'\"”]$")


def unwrap(spellings: list[str], spaces: list[str], paragraph: Sequence[Sequence[int]]) -> None:
    """Change the spaces between the paragraph's lines, and join the halves of its hyphenated words."""
    for line, (index, *others) in pairwise(paragraph):
        if not others and spellings[index] in ("!", "?"):
            spaces[line[-1]] = " "
    texts = [" ".join(spellings[n] for n in line) for line in paragraph]
    *_, second, width = sorted([0, *map(len, texts)])
    # One line that is far longer than all others was not wrapped with them.
    width = second if len(texts) > 3 and second >= _WIDE and width > 1.5 * second else width
    if len(texts) < 2 or width < _HYPHENATED:
        return
    ends, starts = [spellings[line[-1]] for line in paragraph], [spellings[line[0]] for line in paragraph[1:]]
    full = [
        len(text) + 1 + len(start) >= _FULL * width and not (LIST_MARKER.fullmatch(start) or STAMP.match(below))
        for (text, below), start in zip(pairwise(texts), starts, strict=True)
    ]
    lower = [start.lstrip("(")[:1].islower() and not regex.search(r"\w[.@/:]\w", start) for start in starts]
    # A sentence's last figure may have been turned over too.
    lower[-1] |= starts[-1][0].isdigit() and ends[-2].endswith(",") and has_stop(ends[-1])
    halved = [
        low and bool(_HALF_WORD.search(end)) and width >= _HYPHENATED for end, low in zip(ends, lower, strict=False)
    ]
    # A line of capitalised words is a name or a heading.
    prose = [any(len(word) > 3 and word.islower() for word in text.split()) for text in texts]
    carried = [
        each and low and own and bool(_ENDS_LIKE_PROSE.search(end) or (end[-1].isdigit() and _follows_figure(start)))
        for each, low, own, end, start in zip(full, lower, prose, ends, starts, strict=False)
    ]
    leaning = [each and width >= _NARROW and _leans(end) for each, end in zip(full, ends, strict=False)]
    stops = any(has_stop(spellings[n]) and len(spellings[n]) > 4 for line in paragraph for n in line[:-1])
    open_ended = [one or other or half for one, other, half in zip(carried, leaning, halved, strict=True)]
    capital = regex.match(r"\P{L}*\p{Lu}", texts[0]) is not None
    one_sentence = len(carried) > 1 and all(carried) and capital and has_stop(ends[-1])
    # Many lines without a stop, a comma or a loose end are a list.
    running = len(texts) < 4 or any(leaning) or bool(regex.search(r"[.,;!?](?!\S)", " ".join(texts)))
    # Whoever opens a line in lower case after a short one does so by habit.
    habit = sum(
        low and not (each or half or _leans(end))
        for low, each, half, end in list(zip(lower, full, halved, ends, strict=False))[1:]
    )
    # Among many wide lines that run on, a short one has only lost a link or a mark.
    ragged = width >= _WIDE and stops and sum(open_ended) > habit
    wrapped = (ragged or not habit) and (
        any(halved)
        or (one_sentence and width >= _LEANING and not any(end.endswith((",", ";")) for end in ends))
        or (any(carried) and width >= _WIDE and running and (capital or stops))
        or (any(leaning) and width >= _LEANING and (stops or width >= _WIDE or has_stop(ends[-1])))
        or (width >= _NARROW and (stops or any(leaning)) and any(map(all, pairwise(open_ended))) and has_stop(ends[-1]))
    )
    for n, (line, following) in enumerate(pairwise(paragraph) if wrapped else ()):
        # A wide line that is full and has no stop runs on, even into a name or a date.
        wide = width >= (_LEANING if line[0] > 1 and sum(open_ended) > 1 and prose[n] else _WIDE)
        unfinished = full[n] and wide and not has_stop(ends[n]) and not ends[n].endswith(":")
        finished_later = any(map(has_stop, texts[n + 1].split())) or any(open_ended[n + 1 : n + 2])
        # In a paragraph that runs on above and below, so does a full line.
        finished_later = finished_later or (any(open_ended[:n]) and any(open_ended[n + 1 :]))
        shortened = ragged and n and lower[n] and _ENDS_LIKE_PROSE.search(ends[n]) and has_stop(ends[-1])
        if halved[n]:
            _join(spellings, spaces, line[-1], following[0])
        elif open_ended[n] or (unfinished and finished_later) or shortened:
            spaces[line[-1]] = " "


def close_up(spellings: list[str], spaces: list[str]) -> None:
    """Join the capitals of a word that was typed with a space after each. "S M L" is no word."""
    letters = [n for n, each in enumerate(spellings) if len(each) == 1 and each.isupper()]
    starts = [at for at, n in enumerate(letters) if not at or letters[at - 1] != n - 1 or spaces[n - 1] != " "]
    runs = [letters[start:end] for start, end in pairwise([*starts, len(letters)])]
    words = ("".join(spellings[n] for n in run) for run in runs if run[1:])
    known = {word for word in words if is_english(word.lower())}
    for run in runs if any(len(word) >= _SHORTEST_SPACED for word in known) else ():
        first, *others = run
        word = "".join(spellings[n] for n in run)
        if word not in known and len(word) < _SHORTEST_SPACED:
            continue
        spellings[first], spaces[first] = word, regex.sub("  +", " ", spaces[others[-1]])
        for index in others:
            spellings[index] = spaces[index] = ""


def open_up(spellings: Sequence[str], spaces: list[str]) -> None:
    """Put in the space that is missing before a bracket or after a price."""
    for index, pair in enumerate(pairwise(spellings)):
        if not spaces[index] and _RUN_INTO.fullmatch(" ".join(pair)):
            spaces[index] = " "


def _leans(word: str) -> bool:
    return word.islower() and any(word in lexicon_of(language).leaning for language in FULLEST)


def _follows_figure(word: str) -> bool:
    lexicons = map(lexicon_of, FULLEST)
    return any(word.rstrip(".,") in each.range_links | each.clock for each in lexicons)


def _join(spellings: list[str], spaces: list[str], first: int, second: int) -> None:
    """The hyphen stays between two words of their own: "after-noon" loses it, and "family-friendly" keeps it."""
    head, tail = spellings[first][:-1], spellings[second]
    if any(tail in lexicon_of(each).conjunctions | lexicon_of(each).alternatives for each in FULLEST):
        spaces[first] = " "
        return
    halves = [regex.sub(r"\P{L}", "", half).lower() for half in (head, tail)]
    own_words = all(len(half) > 1 and is_english(half) for half in halves) and len(max(halves, key=len)) > 3
    compound = spellings[first][-1] != "\u00ad" and own_words and not is_english("".join(halves))
    spellings[first], spellings[second] = head + "-" * compound + tail, ""
    spaces[first], spaces[second] = spaces[second], ""
