"""Scorers' predictions beside people's labels, text by text."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from emphasis_core.corpus.examples import Example
from emphasis_core.emphasis.heatmap import HeatRow
from emphasis_core.networks.spelling import as_printed, fingerprint, spell
from emphasis_core.semeval.metric import RANKS, mean_known, text_matches

ORDERS = {"file": "File order", "worst": "Worst disagreement first", "best": "Best agreement first"}
PLACES = 4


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
    pairs = zip(examples, scores, strict=True)
    matches = np.array([text_matches(each.gold, row) if each.gold else [np.nan] * len(RANKS) for each, row in pairs])
    return Run(name, scores, probability, matches, [fingerprint(example.tokens) in seen for example in examples])


def browse(
    examples: Sequence[Example],
    runs: Sequence[Run],
    *,
    search: str = "",
    source: str | None = None,
    order: str = "file",
) -> list[int]:
    """The indices of the texts that hold every word of `search`, in their id or as a person would type them.

    A search that is exactly the id of a text, or of one of its tokens, finds that text alone.
    """
    if exact := search.strip().casefold():
        ids = (map(str.casefold, (example.id, *example.ids)) for example in examples)
        if named := [index for index, each in enumerate(ids) if exact in each]:
            return named
    wanted = search.replace("’", "'").casefold().split()

    def holds(example: Example) -> bool:
        text = f"{example.id} {spell(example.tokens, natural=True)[0]}".casefold() if wanted else ""
        return source in (None, example.source) and all(word in text for word in wanted)

    found = [index for index, example in enumerate(examples) if holds(example)]
    if not runs or order == "file":
        return found
    agreement = mean_known(np.hstack([run.matches for run in runs]), 1) * (1 if order == "worst" else -1)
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


def strict_ranks(scores: Sequence[float]) -> list[int]:
    """Each score's place from the lowest, with ties broken as in `top_words`, so that a poster agrees with them."""
    return np.argsort(np.argsort(scores, kind="stable")).tolist()


def scores_csv(examples: Sequence[Example], runs: Sequence[Run], shown: Sequence[int]) -> bytes:
    """One row for each token of the texts shown, with the values that their heatmaps show and the raw scores."""
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(["text id", "id", "token", "gold", *(_inert(name) for run in runs for name in _headings(run))])
    for index in shown:
        example = examples[index]
        gold = [round(share, PLACES) for share in example.gold] if example.gold else [""] * len(example.tokens)
        for id_, token, share, *cells in zip(
            example.ids, example.tokens, gold, *(_cells(run, index) for run in runs), strict=True
        ):
            writer.writerow([*map(_inert, (example.id, id_, as_printed(token))), share, *chain(*cells)])
    return table.getvalue().encode("utf-8-sig")


def _headings(run: Run) -> list[str]:
    names = ("raw score", *(f"Match {m}" for m in RANKS), "seen in training")
    return [run.name if run.probability else f"{run.name} rank, rescaled", *(f"{run.name} {name}" for name in names)]


def _cells(run: Run, index: int) -> list[list[object]]:
    scores = run.scores[index]
    matches = ["" if np.isnan(value) else round(float(value), PLACES) for value in run.matches[index]]
    values = HeatRow((), scores, probability=run.probability).values
    seen = "yes" if run.seen[index] else "no"
    return [[round(value, PLACES), score, *matches, seen] for value, score in zip(values, scores, strict=True)]


def _inert(text: str) -> str:
    """A cell that a spreadsheet would run as a formula gets an apostrophe in front."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
