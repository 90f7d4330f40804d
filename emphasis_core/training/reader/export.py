"""Writes a trained network as the folder that `reading.model` loads."""

import json
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer

from emphasis_core.io.files import write_atomic
from emphasis_core.reading.encoding import Encoder
from emphasis_core.reading.model import GRAPH, MANIFEST, TOKENIZER
from emphasis_core.reading.words import split_words
from emphasis_core.training.export import int8_graph, scale_outliers
from emphasis_core.training.reader.network import Outputs, ReaderNetwork

_SAMPLE = "Unmistakably a sample\nFriday 7pm"
_AXES = {name: {1: "pieces"} for name in ("ids", "owners")} | {
    name: {1: "words"} for name in ("grams", "features", "roles", "starts", "keep", "twin")
}
_AXES["sentences"] = {1: "sentences"}


def export_reader(
    network: ReaderNetwork, tokenizer: Tokenizer, languages: Sequence[str], folder: Path, *, training: dict[str, Any]
) -> None:
    """`training` says how it was made, for people to read. The manifest is written last."""
    scale_outliers(network.encoder)
    sample = Encoder(tokenizer).encode(_SAMPLE, split_words(_SAMPLE))
    inputs = {name: torch.from_numpy(array)[None] for name, array in sample.items()}
    graph = int8_graph(network, inputs, Outputs._fields, _AXES, operators=("MatMul", "Gather", "LSTM"))
    files = {GRAPH: _optimised(graph), TOKENIZER: tokenizer.to_str().encode()}
    manifest = {
        "format": "emphasis-reader",
        "training": training,
        "languages": list(languages),
        "transitions": [[round(score, 3) for score in row] for row in network.transitions.tolist()],
    }
    for name, data in (files | {MANIFEST: (json.dumps(manifest) + "\n").encode()}).items():
        write_atomic(folder / name, data)


def _optimised(graph: bytes) -> bytes:
    """The graph with its operators fused. Only a higher level would depend on this machine's processor."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.log_severity_level = 3
    with tempfile.TemporaryDirectory() as scratch:
        options.optimized_model_filepath = str(Path(scratch, GRAPH))
        onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        return Path(scratch, GRAPH).read_bytes()
