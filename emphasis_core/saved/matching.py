"""Which words of an edited text are words of the text before it."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache, lru_cache
from itertools import accumulate, pairwise, takewhile

import regex

from emphasis_core.reading.lexicon import FOLDER, bare, lexicon_of
from emphasis_core.reading.sentences import NEWLINE
from emphasis_core.reading.words import MAX_CHARACTERS, is_punctuation, split_words

_LIGHT = 0.25
"""What a word such as "the" weighs against others, since any two texts share some."""
_RELATED = 0.4
"""The share of two texts that they must have in common for one to be an edit of the other."""
_HALF, _NEARLY_ALL = 0.5, 0.8
_SAME_SPELLING = 0.7
_LONGEST = 2 * MAX_CHARACTERS
"""Far past the limit, a text is no poster and is slow to compare."""
_MOST_PAIRS = 20_000
"""Of words to compare with each other. Beyond it, only the likely pairs are tried, so that time stays linear."""
_MOST_ROUNDS = 12
_AMOUNT = regex.compile(r"\p{Sc}|%|\d[.,]\d\d(?![\dap])|\dp\b")
words_of = lru_cache(maxsize=64)(split_words)


@dataclass(frozen=True)
class Wording:
    """A text's words as they are compared: without case or the punctuation around them."""

    keys: tuple[str, ...]
    lines: tuple[int, ...]
    """The number of each word's line."""
    weights: tuple[float, ...]
    figures: tuple[str, ...]
    """Each word's digits."""
    amounts: frozenset[int]
    """The words that are a sum of money or a percentage."""

    def beside(self, index: int, step: int) -> int | None:
        """The word before (-1) or after (1) this one on its line."""
        other = index + step
        return other if other in range(len(self.keys)) and self.lines[other] == self.lines[index] else None

    def spans(self) -> list[range]:
        """The words of each line."""
        starts = [index for index in range(len(self.keys)) if self.beside(index, -1) is None]
        return [range(*ends) for ends in pairwise([*starts, len(self.keys)])]


@dataclass(frozen=True)
class Match:
    old: Wording
    new: Wording
    places: dict[int, int]
    """For each old word that is still there, its new index."""

    @property
    def is_same_text(self) -> bool:
        """Whether most of each text is in the other."""
        return min(self.shares()) > _HALF

    @property
    def is_edit(self) -> bool:
        """Whether the new text is the old one changed, added to or cut down, and not another text."""
        old, new = self.shares()
        # The first word of a new text may happen to be in the old one, so a remainder must be more than that.
        whole_line = any(len(span) > 1 and all(index in self.places for index in span) for span in self.old.spans())
        cut_down = new >= _NEARLY_ALL and (whole_line or sum(self.old.weights[index] for index in self.places) > 2)
        # Likewise a short old text may happen to be in a long new one, but hardly at the start of a line.
        opens_line = any(span.start == self.places.get(0) for span in self.new.spans())
        added_to = old >= _NEARLY_ALL and (opens_line or sum(self.old.weights) > 2)
        changed = 2 * old * new > _RELATED * (old + new) and max(old, new) >= _HALF
        return changed or added_to or cut_down

    def is_anchored(self, index: int) -> bool:
        """Whether a surviving old word also kept a neighbour, or its place at an end of its line."""
        return _in_context(self.old, self.new, self.places, index, self.places[index]) > 0

    def shares(self) -> tuple[float, float]:
        """How much of the old text, and of the new, is in the other."""
        common = sum(
            min(self.old.weights[index], self.new.weights[place]) * (1 if self.is_anchored(index) else 0.5)
            for index, place in self.places.items()
        )
        return (common / sum(self.old.weights), common / sum(self.new.weights)) if common else (0, 0)


@lru_cache(maxsize=32)
def match(before: str, after: str) -> Match:
    old, new = _wording(before), _wording(after)
    places = dict(_same_lines(old, new))
    for find in (_same_runs, _retyped):
        for _ in range(_MOST_ROUNDS):
            if not (found := find(old, new, places)):
                break
            places |= found
    strays = {
        index for index, at in places.items() if old.weights[index] < 1 and not _in_context(old, new, places, index, at)
    }
    # In a text that is being typed again, a half-typed word may resemble a later one.
    if before.startswith(after):
        strays |= {index for index, at in places.items() if index != at}
    return Match(old, new, {index: at for index, at in places.items() if index not in strays})


def cut_places(shorter: str, longer: str) -> dict[int, int] | None:
    """Each word's index in the longer text, if the shorter is that text with at most one stretch deleted."""
    differing = (at for at, (one, other) in enumerate(zip(shorter, longer, strict=False)) if one != other)
    kept, cut = next(differing, len(shorter)), len(longer) - len(shorter)
    if cut < 0 or len(longer) > _LONGEST or not longer.endswith(shorter[kept:]):
        return None
    starts = [word.start for word in words_of(longer)]
    offsets = (word.start + cut * (word.start >= kept) for word in words_of(shorter))
    return {index: at for index, offset in enumerate(offsets) if (at := bisect_right(starts, offset) - 1) >= 0}


def _wording(text: str) -> Wording:
    return _short_wording(text if len(text) <= _LONGEST else "")


@lru_cache(maxsize=256)
def _short_wording(text: str) -> Wording:
    words = words_of(text)
    keys = tuple(bare(word.text) or word.text for word in words)
    breaks = (bool(NEWLINE.search(text, word.end, following.start)) for word, following in pairwise(words))
    weights = tuple(_LIGHT if key in _light_words() or is_punctuation(key) else 1.0 for key in keys)
    figures = tuple(" ".join(regex.findall(r"\d+", word.text)) for word in words)
    signs = {index for index, word in enumerate(words) if regex.fullmatch(r"\p{Sc}|%|[A-Z]{3}|kr|zł|Kč", word.text)}
    amounts = frozenset(
        index
        for index, word in enumerate(words)
        if figures[index] and (_AMOUNT.search(word.text) or signs & {index - 1, index + 1})
    )
    return Wording(keys, tuple(accumulate(breaks, initial=0)), weights, figures, amounts)


@cache
def _light_words() -> frozenset[str]:
    """No model runs here, so the language is unknown, and every language's articles and prepositions count."""
    return lexicon_of("en").function.union(*(lexicon_of(path.stem).leaning for path in FOLDER.glob("*.toml")))


def _same_lines(old: Wording, new: Wording) -> Iterator[tuple[int, int]]:
    """The words of lines that stand once in each text, wherever they went."""
    before, after = ([(each.keys[span.start : span.stop], span) for span in each.spans()] for each in (old, new))
    old_counts, new_counts, spans = Counter(keys for keys, _ in before), Counter(keys for keys, _ in after), dict(after)
    for keys, span in before:
        if old_counts[keys] == new_counts[keys] == 1:
            yield from zip(span, spans[keys], strict=True)


def _same_runs(old: Wording, new: Wording, places: dict[int, int]) -> dict[int, int]:
    """Equal runs, in order, among the words that have no partner yet."""
    taken = set(places.values())
    before = [("old", index) if index in places else key for index, key in enumerate(old.keys)]
    after = [("new", index) if index in taken else key for index, key in enumerate(new.keys)]
    counts = Counter(after)
    repetitive = sum(counts[key] for key in before) > _MOST_PAIRS // 4
    if repetitive and (ends := _same_ends(old, new, places)):
        return ends
    # With `autojunk`, no run starts at a word that is very common in the text.
    blocks = SequenceMatcher(None, before, after, autojunk=repetitive).get_matching_blocks()
    return {start + step: new_start + step for start, new_start, size in blocks for step in range(size)}


def _same_ends(old: Wording, new: Wording, places: dict[int, int]) -> dict[int, int]:
    """Of the words that have no partner yet, those with which both texts start, or else end."""
    before = [index for index in range(len(old.keys)) if index not in places]
    after = sorted(set(range(len(new.keys))).difference(places.values()))
    ends = (zip(before[::step], after[::step], strict=False) for step in (1, -1))
    shared = (dict(takewhile(lambda pair: old.keys[pair[0]] == new.keys[pair[1]], pairs)) for pairs in ends)
    return next(filter(None, shared), {})


def _retyped(old: Wording, new: Wording, places: dict[int, int]) -> dict[int, int]:
    """Words that stand where a nearly equal one stood."""
    free = set(range(len(new.keys))).difference(places.values())
    lost = [index for index in range(len(old.keys)) if index not in places]
    everywhere, found = len(lost) * len(free) <= _MOST_PAIRS, {}
    for index in lost:
        beside = {places[index + step] - step for step in (-1, 1) if index + step in places}
        tried = free if everywhere else free & beside
        near = [(count, at) for at in sorted(tried) if (count := _in_context(old, new, places, index, at))]
        alike = [(count, at) for count, at in near if _is_retyping(old.keys[index], new.keys[at], framed=count == 2)]
        if alike:
            found[index] = max(alike, key=lambda each: each[0])[1]
            free.remove(found[index])
    return found


def _in_context(old: Wording, new: Wording, places: dict[int, int], index: int, at: int) -> int:
    """On how many of their two sides an old and a new word have the same neighbour, or both have none."""
    sides = ((old.beside(index, step), new.beside(at, step)) for step in (-1, 1))
    return sum(after is None if before is None else places.get(before, -1) == after for before, after in sides)


def _is_retyping(old: str, new: str, *, framed: bool) -> bool:
    """Between the same two neighbours, one wrong letter is a slip in however short a word, and a figure may change."""
    if framed and any(map(str.isdigit, old)) and any(map(str.isdigit, new)):
        return True
    one_letter = len(old) == len(new) and sum(a != b for a, b in zip(old, new, strict=True)) == 1
    if sorted(old) == sorted(new) or (one_letter and (framed or len(old) > 2)):
        return True
    return SequenceMatcher(None, old, new).ratio() >= (_SAME_SPELLING - 0.05 if framed else _SAME_SPELLING)
