"""Labelled texts made ready for an epoch: split into folds, retyped, and batched."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace

from emphasis_core.corpus.examples import Example
from emphasis_core.networks.spelling import fingerprint, is_content

_CASES: list[Callable[[str], str]] = [str, str.upper, str.lower]


def hold_out(examples: Sequence[Example], share: float, fold: int = 0) -> tuple[list[Example], list[Example]]:
    """The texts to learn from and those kept back. Duplicates stay together, and the seed has no say."""
    kept: list[Example] = []
    held: list[Example] = []
    for example in examples:
        place = int(fingerprint(example.tokens)[:4], 16) / 16**4
        (held if fold * share <= place < (fold + 1) * share else kept).append(example)
    return kept, held


def part(example: Example, start: int, end: int) -> Example:
    columns = (example.ids, example.tokens, example.gold, example.labels, example.tags)
    return Example(*(column[start:end] for column in columns))  # type: ignore[arg-type]


def retype(example: Example, dice: random.Random) -> Example:
    """The text as people also type it: in capitals, in lower case, or without its final full stop."""
    if len(example.tokens) > 1 and example.tokens[-1] == "." and dice.random() < 0.25:
        example = part(example, 0, -1)
    case = dice.choices(_CASES, weights=[8, 1, 1])[0]
    return replace(example, tokens=tuple(case(token) if is_content(token) else token for token in example.tokens))


def shuffled_batches(
    examples: Sequence[Example], size: int, length: Callable[[Sequence[str]], int], dice: random.Random
) -> list[list[Example]]:
    """Batches in random order, each of texts of nearly one length, so that little time goes on padding."""
    ordered = sorted(examples, key=lambda example: length(example.tokens) + 1.5 * dice.random())
    batches = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    dice.shuffle(batches)
    return batches
