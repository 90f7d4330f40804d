"""A trained network exported to ONNX, as the shipped model is. It runs without torch."""

import os
from collections.abc import Sequence
from pathlib import Path

# Read once, as the library loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from emphasis_core.errors import EmphasisError
from emphasis_core.networks.architecture import Architecture
from emphasis_core.networks.features import word_features
from emphasis_core.networks.manifest import Manifest, damaged, read_file
from emphasis_core.networks.subwords import Aligner, Framing, splitter

GRAPH = "model.onnx"
CPU, CUDA = "CPUExecutionProvider", "CUDAExecutionProvider"


class OnnxScorer:
    is_probability = True

    def __init__(self, name: str, folder: Path, manifest: Manifest, device: str | None = None) -> None:
        self.name = name
        try:
            self._architecture = shape = Architecture(**manifest.settings["architecture"])
            framing = Framing(**manifest.settings["framing"])
        except (KeyError, TypeError) as error:
            raise damaged(folder, f"its settings cannot be read ({error!r})") from error
        tokenizer = Tokenizer.from_buffer(read_file(folder, manifest, "tokenizer.json"))
        self._aligner = Aligner(splitter(tokenizer), framing, shape.natural_text, shape.quiet_capitals)
        options = onnxruntime.SessionOptions()
        # A text takes milliseconds on the caller's thread; a pool would only spin between texts.
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(read_file(folder, manifest, GRAPH), options, _providers(device))
        if device and device != "cpu" and CUDA not in self._session.get_providers():
            raise EmphasisError(f"ONNX Runtime could not start on {device}. Check the CUDA install, or use the cpu.")
        self._inputs = [each.name for each in self._session.get_inputs()]

    def score(self, texts: Sequence[Sequence[str]]) -> list[list[float]]:
        # One text at a time: int8 ranges are taken over a whole input, so batch mates would change a score.
        return [[value for window in self._aligner.windows(tokens) for value in self._run(window)] for tokens in texts]

    def _run(self, tokens: Sequence[str]) -> list[float]:
        pieces = self._aligner.encode(tokens)
        arrays = {
            "ids": np.array(pieces.ids, np.int64),
            "pooling": pieces.pooling(self._architecture.pooling),
            "features": word_features(tokens),
        }
        return self._session.run(None, {name: arrays[name][None] for name in self._inputs})[0][0].tolist()


def _providers(device: str | None) -> list[str | tuple[str, dict[str, str]]]:
    has_cuda = CUDA in onnxruntime.get_available_providers()
    kind, _, index = (device or ("cuda" if has_cuda else "cpu")).partition(":")
    if kind == "cpu" and not index:
        return [CPU]
    if kind == "cuda" and has_cuda and (index or "0").isdigit():
        return [(CUDA, {"device_id": index or "0"}), CPU]
    raise EmphasisError(
        f"This scorer runs on ONNX Runtime, which has no device {device!r} here. "
        "Use cpu, or install onnxruntime-gpu for cuda."
    )
