"""The one aligner: corpus tokens in, sub-word ids out, with the range of ids that spells each token."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from tokenizers import Tokenizer

from emphasis_core.networks.spelling import quietly, spell

Span = tuple[int, int]
Splitter = Callable[[str], tuple[list[int], list[Span]]]


@dataclass(frozen=True)
class Framing:
    """What an encoder expects around a text's sub-words, and how many ids it takes in all."""

    before: tuple[int, ...]
    after: tuple[int, ...]
    unknown: int
    padding: int
    limit: int


@dataclass(frozen=True)
class Pieces:
    ids: list[int]
    spans: list[Span]

    def pooling(self, mode: str = "mean") -> np.ndarray:
        """A tokens x ids matrix that takes the `mean`, the `sum` or the `first` of each token's sub-words."""
        matrix = np.zeros((len(self.spans), len(self.ids)), np.float32)
        for row, (start, end) in enumerate(self.spans):
            matrix[row, start : start + 1 if mode == "first" else end] = 1 / (end - start) if mode == "mean" else 1
        return matrix


def splitter(tokenizer: Tokenizer) -> Splitter:
    """Fix a tokenizer's settings for good, so that threads can share it. A typed `[SEP]` is ordinary text."""
    tokenizer.no_truncation()
    tokenizer.no_padding()
    tokenizer.encode_special_tokens = True

    def split(text: str) -> tuple[list[int], list[Span]]:
        encoding = tokenizer.encode(text, add_special_tokens=False)
        return encoding.ids, encoding.offsets

    return split


def after_a_space(split: Splitter) -> Splitter:
    """Have a byte-level tokenizer spell the first word as it spells the others."""

    def shifted(text: str) -> tuple[list[int], list[Span]]:
        ids, offsets = split(f" {text}")
        return ids, [(start - 1, end - 1) for start, end in offsets]

    return shifted


@dataclass(frozen=True)
class Aligner:
    split: Splitter
    framing: Framing
    natural: bool = False
    quiet: bool = False

    def windows(self, tokens: Sequence[str]) -> list[Sequence[str]]:
        """The text whole, or in consecutive parts if the encoder has too few positions for it."""
        if len(tokens) < 2 or len(self._align(tokens).ids) <= self.framing.limit:
            return [tokens] if tokens else []
        middle = len(tokens) // 2
        return self.windows(tokens[:middle]) + self.windows(tokens[middle:])

    def encode(self, window: Sequence[str]) -> Pieces:
        pieces = self._align(window)
        if len(pieces.ids) <= self.framing.limit:
            return pieces
        # One token of hundreds of sub-words: its beginning stands for it.
        end = self.framing.limit - len(self.framing.after)
        return Pieces([*pieces.ids[:end], *self.framing.after], [(len(self.framing.before), end)])

    def _align(self, tokens: Sequence[str]) -> Pieces:
        text, places = spell(quietly(tokens) if self.quiet else tokens, natural=self.natural)
        found, offsets = self.split(text)
        starts, ends = [start for start, _ in offsets], [end for _, end in offsets]
        ids, spans, taken = list(self.framing.before), [], 0
        for start, end in places:
            # Neighbours may share a sub-word: `don` spells part of both `do` and `n't`.
            first, last = bisect_right(ends, start), bisect_left(starts, end)
            if start < end and first < last:
                # A sub-word that is only a space belongs to the token after it.
                first = min(first, taken)
                ids += found[taken:last]
                spans.append((len(ids) - (last - first), len(ids)))
                taken = last
            else:
                ids.append(self.framing.unknown)
                spans.append((len(ids) - 1, len(ids)))
        return Pieces([*ids, *self.framing.after], spans)
