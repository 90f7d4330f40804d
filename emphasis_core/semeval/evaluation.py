"""A scorer and labelled texts in, the task's figures out."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

from emphasis_core.corpus.examples import Example
from emphasis_core.errors import EmphasisError
from emphasis_core.networks.spelling import fingerprint
from emphasis_core.scorers.protocol import Scorer, checked_scores
from emphasis_core.semeval.metric import RANKS, interval, match_table, mean_known, overall, pearson

Scores = Sequence[Sequence[float]]
TEXTS_PER_STEP = 48


@dataclass(frozen=True)
class Evaluation:
    """A Match m is None where no text is long enough for it. The unseen texts are those outside a given set."""

    texts: int
    match: tuple[float | None, ...]
    score: float
    interval: tuple[float, float]
    pearson: float | None
    unseen_texts: int
    unseen_score: float | None

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {"match": dict(zip(map(str, RANKS), self.match, strict=True))}


def predict(
    scorer: Scorer, examples: Sequence[Example], *, advance: Callable[[int], object] = lambda count: None
) -> list[list[float]]:
    """Score every text, telling `advance` how many more are done after each step."""
    order = sorted(range(len(examples)), key=lambda index: len(examples[index].tokens))
    scores: dict[int, list[float]] = {}
    for start in range(0, len(order), TEXTS_PER_STEP):
        step = order[start : start + TEXTS_PER_STEP]
        scores.update(zip(step, checked_scores(scorer, [examples[index].tokens for index in step]), strict=True))
        advance(len(step))
    return [scores[index] for index in range(len(examples))]


def require_rankable(examples: Sequence[Example]) -> None:
    if all(len(example.tokens) < 2 for example in examples):
        raise EmphasisError("Every text has only one token, so there is nothing to rank. Use longer texts.")


def evaluate(examples: Sequence[Example], scores: Scores, *, seen: Collection[str] = ()) -> Evaluation:
    """`seen` holds the fingerprints of the texts that the scorer was trained on."""
    require_rankable(examples)
    gold = [example.gold for example in examples]
    table = match_table(gold, scores)
    unseen = table[[fingerprint(example.tokens) not in seen for example in examples]]
    return Evaluation(
        texts=len(examples),
        match=tuple(map(known, mean_known(table, 0))),
        score=overall(table),
        interval=interval(table),
        pearson=pearson(gold, scores),
        unseen_texts=len(unseen),
        unseen_score=known(overall(unseen)),
    )


def paired_difference(examples: Sequence[Example], scores: Scores, rival: Scores) -> tuple[float, tuple[float, float]]:
    """How far `scores` lead `rival` on the same texts, with a 95% interval."""
    gold = [example.gold for example in examples]
    lead = match_table(gold, scores) - match_table(gold, rival)
    return overall(lead), interval(lead)


def known(value: float) -> float | None:
    return None if math.isnan(value) else float(value)
