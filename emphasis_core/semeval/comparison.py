"""Scorers' predictions beside people's labels, text by text."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from emphasis_core.corpus.examples import Example
from emphasis_core.networks.spelling import fingerprint, spell
from emphasis_core.reading.words import split_words
from emphasis_core.scorers.words import fold
from emphasis_core.semeval.metric import mean_known, text_matches

ORDERS = ("File order", "Worst disagreement first", "Best agreement first")


@dataclass(frozen=True)
class Run:
    """One scorer on a list of texts. `matches` is texts x 4, and `seen` marks the texts that it was trained on."""

    name: str
    scores: Sequence[Sequence[float]]
    probability: bool
    matches: np.ndarray
    seen: Sequence[bool]


def compare(
    name: str,
    examples: Sequence[Example],
    scores: Sequence[Sequence[float]],
    *,
    probability: bool,
    seen: frozenset[str],
) -> Run:
    matches = np.array([text_matches(example.gold, row) for example, row in zip(examples, scores, strict=True)])
    return Run(name, scores, probability, matches, [fingerprint(example.tokens) in seen for example in examples])


def browse(
    examples: Sequence[Example],
    runs: Sequence[Run],
    *,
    search: str = "",
    source: str | None = None,
    order: str = ORDERS[0],
) -> list[int]:
    """The indices of the texts that hold every word of `search`, in their id or as a person would type them."""
    wanted = search.replace("’", "'").casefold().split()

    def holds(example: Example) -> bool:
        text = f"{example.id} {spell(example.tokens, natural=True)[0]}".casefold() if wanted else ""
        return source in (None, example.source) and all(word in text for word in wanted)

    found = [index for index, example in enumerate(examples) if holds(example)]
    if not runs or order == ORDERS[0]:
        return found
    agreement = mean_known(np.hstack([run.matches for run in runs]), 1) * (1 if order == ORDERS[1] else -1)
    # A text of one token has no Match, and comes last either way.
    return sorted(found, key=np.nan_to_num(agreement, nan=np.inf).__getitem__)


def top_words(tokens: Sequence[str], scores: Sequence[float], *, ties: bool) -> list[tuple[str, int]]:
    """The top four with their ranks, as in the IDS paper's Table 3.

    With `ties`, as for gold, equal scores share a rank. Otherwise they are broken as the metric breaks them.
    """
    if not ties:
        order = np.argsort(scores, kind="stable")[::-1][:4]
        return [(tokens[index], rank) for rank, index in enumerate(order, 1)]
    ranks = [1 + sum(other > score for other in scores) for score in scores]
    return sorted(
        ((token, rank) for token, rank in zip(tokens, ranks, strict=True) if rank <= 4), key=lambda top: top[1]
    )


def as_typed(tokens: Sequence[str], scores: Sequence[float]) -> tuple[str, list[float]]:
    """The text that a person would have typed, and the tokens' scores folded onto its words."""
    text, spans = spell(tokens, natural=True)
    groups = [
        [index for index, (start, end) in enumerate(spans) if start < word.end and end > word.start]
        for word in split_words(text)
    ]
    words = [[tokens[index] for index in group] for group in groups]
    return text, fold(words, [scores[index] for group in groups for index in group])


def scores_csv(examples: Sequence[Example], runs: Sequence[Run], shown: Sequence[int]) -> bytes:
    """One row a token. A cell that a spreadsheet would run as a formula gets an apostrophe in front."""

    def inert(text: str) -> str:
        return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text

    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(["id", "token", "gold", *(inert(run.name) for run in runs)])
    for index in shown:
        example = examples[index]
        for id_, token, *numbers in zip(
            example.ids, example.tokens, example.gold, *(run.scores[index] for run in runs), strict=True
        ):
            writer.writerow([inert(id_), inert(token), *numbers])
    return table.getvalue().encode("utf-8-sig")
