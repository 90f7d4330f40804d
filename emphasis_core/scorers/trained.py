"""A trained network, run in torch."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from emphasis_core.networks.batching import score_in_batches
from emphasis_core.networks.devices import memory_guard, pick_device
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
        with memory_guard():
            return score_in_batches(texts, windows=words.windows, length=words.length, score=self.network.probabilities)


def load_trained(name: str, folder: Path, manifest: Manifest, device: str | None, encoders: Encoders) -> TrainedScorer:
    place = pick_device(device)
    with memory_guard():
        return TrainedScorer(name, load_network(folder, manifest, encoders).to(place))
