"""A trained network exported to ONNX, as the shipped model is. It runs without torch, and always on the CPU."""

import os
import re
import sys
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
# The CUDA provider lacks the int8 operators, and would copy every layer back to the CPU.
PROVIDERS = ["CPUExecutionProvider"]


class OnnxScorer:
    is_probability = True

    def __init__(self, name: str, folder: Path, manifest: Manifest, device: str | None = None) -> None:
        _check_device(name, device)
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
        self._session = onnxruntime.InferenceSession(read_file(folder, manifest, GRAPH), options, PROVIDERS)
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


def _check_device(name: str, device: str | None) -> None:
    """A GPU may be asked for, since an ensemble gives one device to all its members."""
    if device in (None, "cpu"):
        return
    if not re.fullmatch(r"mps|cuda(:\d+)?", str(device)):
        raise EmphasisError(f"There is no device {device!r}. Use cpu, cuda, cuda:N or mps.")
    print(f"The scorer {name} runs on the CPU, not on {device}: its int8 operators exist only there.", file=sys.stderr)
