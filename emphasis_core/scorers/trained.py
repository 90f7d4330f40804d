"""A trained network, run in torch."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from emphasis_core.networks.batching import score_in_batches
from emphasis_core.networks.devices import pick_device, using
from emphasis_core.networks.manifest import Manifest
from emphasis_core.networks.network import Network
from emphasis_core.networks.storage import Encoders, load_network


@dataclass(frozen=True)
class TrainedScorer:
    name: str
    network: Network
    is_probability = True

    def score(self, texts: Sequence[Sequence[str]]) -> list[list[float]]:
        words = self.network.words
        return score_in_batches(texts, windows=words.windows, length=words.length, score=self._batch)

    def _batch(self, windows: Sequence[Sequence[str]]) -> list[list[float]]:
        with using(next(self.network.parameters()).device):
            return self.network.probabilities(windows)


def load_trained(name: str, folder: Path, manifest: Manifest, device: str | None, encoders: Encoders) -> TrainedScorer:
    place = pick_device(device)
    with using(place):
        return TrainedScorer(name, load_network(folder, manifest, encoders).to(place))
