"""The mean of any scorers."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from emphasis_core.scorers.protocol import Scorer, checked_scores, is_probability, rescale


@dataclass(frozen=True)
class Ensemble:
    """Probabilities are averaged as they are. Rankings are first put on 0 to 1, unless they are on the `same_scale`."""

    name: str
    members: tuple[Scorer, ...]
    same_scale: bool = False

    @property
    def is_probability(self) -> bool:
        return all(map(is_probability, self.members))

    def score(self, texts: Sequence[Sequence[str]]) -> list[list[float]]:
        opinions = [self._opinion(member, texts) for member in self.members]
        return [[fmean(values) for values in zip(*rows, strict=True)] for rows in zip(*opinions, strict=True)]

    def _opinion(self, member: Scorer, texts: Sequence[Sequence[str]]) -> list[list[float]]:
        rows = checked_scores(member, texts)
        return rows if self.same_scale or is_probability(member) else [rescale(row) for row in rows]
