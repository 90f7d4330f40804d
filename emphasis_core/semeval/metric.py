"""Match m, as the task's organisers compute it, with bootstrap intervals."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

RANKS = (1, 2, 3, 4)
RESAMPLES = 2000


def text_matches(gold: Sequence[float], scores: ArrayLike) -> np.ndarray:
    """Match 1 to 4 of one text, NaN where it has at most m tokens. `scores` may stack many systems' rows.

    Every token tied with the m-th gold value counts as correct. Of tied predictions, the later token ranks higher.
    """
    truth, predicted = np.asarray(gold), np.asarray(scores)
    ranked = truth[np.argsort(predicted, axis=-1, kind="stable")[..., ::-1][..., : RANKS[-1]]]
    cutoffs = np.sort(truth)[::-1]
    matches = np.full((*predicted.shape[:-1], len(RANKS)), np.nan)
    for m in RANKS[: len(truth) - 1]:
        matches[..., m - 1] = (ranked[..., :m] >= cutoffs[m - 1]).mean(-1)
    return matches


def match_table(gold: Sequence[Sequence[float]], scores: Sequence[Sequence[float]]) -> np.ndarray:
    """Texts x 4."""
    return np.array([text_matches(truth, row) for truth, row in zip(gold, scores, strict=True)])


def mean_known(values: np.ndarray, axis: int) -> np.ndarray:
    """The mean of the values that are not NaN, or NaN if there are none."""
    with np.errstate(invalid="ignore"):
        return np.nansum(values, axis) / np.isfinite(values).sum(axis)


def overall(table: np.ndarray) -> float:
    """The task's score: the mean of Match 1 to 4, each over the texts that are long enough for it."""
    return float(mean_known(mean_known(table, 0), 0))


def interval(table: np.ndarray) -> tuple[float, float]:
    """A 95% bootstrap interval of `overall`, over texts. Give it the difference of two tables for a paired one."""
    random = np.random.default_rng(0)
    scores = [overall(table[random.integers(len(table), size=len(table))]) for _ in range(RESAMPLES)]
    low, high = np.nanpercentile(scores, [2.5, 97.5])
    return float(low), float(high)


def pearson(gold: Sequence[Sequence[float]], scores: Sequence[Sequence[float]]) -> float | None:
    """The correlation over all tokens, or None where either side is constant."""
    truth, predicted = np.concatenate(gold), np.concatenate(scores)
    return float(np.corrcoef(truth, predicted)[0, 1]) if np.ptp(truth) and np.ptp(predicted) else None
