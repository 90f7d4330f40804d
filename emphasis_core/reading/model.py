"""The trained reader, on ONNX Runtime. It needs neither torch nor a download."""

import json
import os
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import RESOURCES
from emphasis_core.reading.decoding import Scores
from emphasis_core.reading.encoding import Encoder
from emphasis_core.reading.words import Word

SHIPPED = RESOURCES / "models" / "reader"
GRAPH, TOKENIZER, MANIFEST = "model.onnx", "tokenizer.json", "manifest.json"
_LOADING = threading.Lock()


@dataclass(frozen=True)
class Guess:
    """The network's scores for one text, before any guarantee. All but the embedding are logits."""

    roles: Scores
    starts: Scores
    purpose: Scores
    tone: Scores
    language: Scores
    embedding: Scores
    keep: Scores
    """For each word, a score for each of `KEEPS`."""
    twin: Scores
    """For each word, whether it repeats earlier words in another language."""


class ReaderModel:
    """Threads may share one."""

    def __init__(self, folder: Path) -> None:
        # Read once, as the library loads.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        # A text takes milliseconds on the caller's thread; a pool would only spin between texts.
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        # The graph was optimised when it was exported, which saves most of the time to load it.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        try:
            manifest = json.loads((folder / MANIFEST).read_bytes())
            self.languages: tuple[str, ...] = tuple(manifest["languages"])
            self.transitions: Scores = np.array(manifest["transitions"], np.float32)
            self._encoder = Encoder(Tokenizer.from_buffer((folder / TOKENIZER).read_bytes()))
            # From its path, since a session made from bytes keeps a copy of them.
            self._session = onnxruntime.InferenceSession(folder / GRAPH, options, ["CPUExecutionProvider"])
        except Exception as error:  # Neither library has a narrower class for its errors.
            raise EmphasisError(
                f"The reader in {folder} is damaged or missing: {error}. Install emphasis-studio, or train it, again."
            ) from error

    def guess(self, text: str, words: Sequence[Word]) -> Guess:
        inputs = {name: array[None] for name, array in self._encoder.encode(text, words).items()}
        return Guess(*(output[0] for output in self._session.run(None, inputs)))


def shipped_model() -> ReaderModel:
    with _LOADING:
        return _shipped()


@cache
def _shipped() -> ReaderModel:
    return ReaderModel(SHIPPED)
