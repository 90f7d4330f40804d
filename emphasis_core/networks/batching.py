"""Scoring texts of any length in batches of similar length."""

from collections.abc import Callable, Iterator, Sequence

Tokens = Sequence[str]
BATCH_IDS = 1024


def batches(lengths: Sequence[int]) -> Iterator[list[int]]:
    """Indices grouped by length, so that little is padding and no batch passes `BATCH_IDS` sub-words."""
    batch: list[int] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and ((len(batch) + 1) * lengths[index] > BATCH_IDS or lengths[index] > 1.2 * lengths[batch[0]] + 1):
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch


def score_in_batches(
    texts: Sequence[Tokens],
    *,
    windows: Callable[[Tokens], list[Tokens]],
    length: Callable[[Tokens], int],
    score: Callable[[list[Tokens]], list[list[float]]],
) -> list[list[float]]:
    parts = [(owner, window) for owner, tokens in enumerate(texts) for window in windows(tokens)]
    scored: dict[int, list[float]] = {}
    for batch in batches([length(window) for _, window in parts]):
        scored.update(zip(batch, score([parts[index][1] for index in batch]), strict=True))
    results: list[list[float]] = [[] for _ in texts]
    for index, (owner, _) in enumerate(parts):
        results[owner] += scored[index]
    return results
