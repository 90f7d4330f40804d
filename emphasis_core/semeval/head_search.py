"""Every layer, head and method of a model, ranked on labelled texts from one forward pass per batch."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from emphasis_core.corpus.examples import Example
from emphasis_core.networks.batching import batches
from emphasis_core.scorers.attention import AttentionModel
from emphasis_core.semeval.evaluation import require_rankable
from emphasis_core.semeval.metric import RANKS, mean_known, text_matches

Scored = tuple[Example, np.ndarray]


@dataclass(frozen=True)
class RankedHead:
    layer: int
    head: int
    method: str
    score: float


def score_all_heads(
    model: AttentionModel, examples: Sequence[Example], *, advance: Callable[[int], object] = lambda count: None
) -> Iterator[Scored]:
    """Each text, shortest first, with its layers x heads x methods x tokens. `advance` hears of each batch's size."""
    require_rankable(examples)
    windows = [model.aligner.windows(example.tokens) for example in examples]
    for batch in batches([sum(map(model.length, parts)) for parts in windows]):
        scored = iter(model.all_scores([window for index in batch for window in windows[index]]))
        for index in batch:
            yield examples[index], np.concatenate([next(scored) for _ in windows[index]], -1)
        advance(len(batch))


def rank_heads(model: AttentionModel, scored: Iterable[Scored]) -> list[RankedHead]:
    """Best first."""
    shape = (model.layers, model.heads, len(model.methods))
    totals, counts = np.zeros((*shape, len(RANKS))), np.zeros(len(RANKS))
    for example, scores in scored:
        matches = text_matches(example.gold, scores)
        totals += np.nan_to_num(matches)
        counts += np.isfinite(matches[0, 0, 0])
    means = mean_known(totals / np.where(counts, counts, np.nan), -1)
    ranked = [
        RankedHead(layer + 1, head + 1, model.methods[method], float(means[layer, head, method]))
        for layer, head, method in np.ndindex(shape)
    ]
    return sorted(ranked, key=lambda each: -each.score)
