"""Every layer, head and method of a model, ranked on labelled texts from one forward pass per batch."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from emphasis_core.benchmark.corpus import Example
from emphasis_core.benchmark.evaluation import require_rankable
from emphasis_core.benchmark.metric import RANKS, mean_known, text_matches
from emphasis_core.networks.batching import batches
from emphasis_core.scorers.attention import AttentionModel


@dataclass(frozen=True)
class RankedHead:
    layer: int
    head: int
    method: str
    score: float


def search_heads(
    model: AttentionModel, examples: Sequence[Example], *, advance: Callable[[int], object] = lambda count: None
) -> list[RankedHead]:
    """Best first. `advance` is told how many more texts are done after each batch."""
    require_rankable(examples)
    shape = (model.layers, model.heads, len(model.methods))
    totals, counts = np.zeros((*shape, len(RANKS))), np.zeros(len(RANKS))
    windows = [model.aligner.windows(example.tokens) for example in examples]
    for batch in batches([sum(map(model.length, parts)) for parts in windows]):
        scored = iter(model.all_scores([window for index in batch for window in windows[index]]))
        for index in batch:
            matches = text_matches(examples[index].gold, np.concatenate([next(scored) for _ in windows[index]], -1))
            totals += np.nan_to_num(matches)
            counts += np.isfinite(matches[0, 0, 0])
        advance(len(batch))
    scores = mean_known(totals / np.where(counts, counts, np.nan), -1)
    ranked = [
        RankedHead(layer + 1, head + 1, model.methods[method], float(scores[layer, head, method]))
        for layer, head, method in np.ndindex(shape)
    ]
    return sorted(ranked, key=lambda each: -each.score)
