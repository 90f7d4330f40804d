"""What a scorer is, and the checks on what it returns."""

import math
from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from emphasis_core.errors import EmphasisError


@runtime_checkable
class Scorer(Protocol):
    """Anything that rates the tokens of a text for emphasis."""

    @property
    def name(self) -> str: ...

    def score(self, texts: Sequence[Sequence[str]]) -> list[list[float]]:
        """One finite number per token, whatever else is in the batch; higher means more emphasis.

        Tokens are Penn Treebank style: `do`, `n't`, `-LRB-`.
        """
        ...


def is_probability(scorer: Scorer) -> bool:
    """Whether the scores estimate the share of people who would choose a word, rather than only rank the words.

    A scorer says so with an attribute `is_probability`. Without it, it is taken for a ranking, on any scale.
    """
    return bool(getattr(scorer, "is_probability", False))


def checked_scores(scorer: Scorer, texts: Sequence[Sequence[str]]) -> list[list[float]]:
    returned = scorer.score(texts)
    problem = EmphasisError(f"The scorer {scorer.name!r} must return one finite number for each token, and did not.")
    try:
        rows = [[float(value) for value in row] for row in returned]
    except (TypeError, ValueError) as error:
        raise problem from error
    if list(map(len, rows)) != list(map(len, texts)) or not all(math.isfinite(value) for row in rows for value in row):
        raise problem
    return rows


def rescale(scores: Sequence[float]) -> list[float]:
    """A text's scores stretched to run from 0 to 1, in the same order."""
    low, high = min(scores, default=0), max(scores, default=0)
    return [(score - low) / (high - low) if high > low else 0.5 for score in scores]
