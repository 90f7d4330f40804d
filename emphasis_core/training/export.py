"""A trained folder in, a folder for ONNX Runtime out, with int8 weights at a quarter of the size."""

import logging
import tempfile
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor, nn

from emphasis_core.corpus.examples import Example
from emphasis_core.errors import EmphasisError
from emphasis_core.networks.architecture import Architecture
from emphasis_core.networks.features import FEATURE_COUNT
from emphasis_core.networks.manifest import SEEN, claim_folder, read_file, read_manifest, write_files, write_manifest
from emphasis_core.networks.network import Network
from emphasis_core.networks.storage import load_network
from emphasis_core.scorers.onnx_model import GRAPH, OnnxScorer
from emphasis_core.semeval.evaluation import evaluate, predict


def export(source: Path, folder: Path, *, dev: Sequence[Example] = ()) -> float | None:
    """Write the folder, and give its score on `dev`."""
    original = read_manifest(source)
    network = load_network(source, original) if original.kind == "torch" else None
    check_exportable(network.architecture if network else None, str(source))
    assert network is not None
    claim_folder(folder)
    files = {name: read_file(source, original, name) for name in ("tokenizer.json", SEEN)}
    manifest = replace(
        original,
        kind="onnx",
        settings={name: original.settings[name] for name in ("architecture", "framing")},
        files=write_files(folder, {GRAPH: _graph(network), **files}),
    )
    score = evaluate(dev, predict(OnnxScorer(folder.name, folder, manifest), dev)).score if dev else None
    write_manifest(folder, replace(manifest, dev_score=score))
    return score


def check_exportable(shape: Architecture | None, what: str) -> None:
    if not shape or shape.vectors or shape.character_size or shape.pos_tags or shape.adapter_rank:
        raise EmphasisError(
            f"{what} cannot be exported. Give a transformer trained without adapters, characters or POS tags."
        )


class _OneText(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, ids: Tensor, pooling: Tensor, features: Tensor) -> Tensor:
        batch = {"ids": ids, "pooling": pooling, "features": features, "mask": pooling.sum(-1) > 0}
        return self.network(batch)[0].sigmoid()


class _ScaledByToken(nn.Module):
    """The same linear layer. Its input's int8 range is shared, so one token's outliers would blur all the others."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.linear = linear

    def forward(self, states: Tensor) -> Tensor:
        scale = states.abs().amax(-1, keepdim=True) + 1e-6
        product = (states / scale) @ self.linear.weight.T * scale
        return product if self.linear.bias is None else product + self.linear.bias


def _graph(network: Network) -> bytes:
    scale_outliers(network.words)
    sample = network.collate([["Unmistakably", "a", "sample", "."]])
    inputs = {"ids": sample["ids"], "pooling": sample["pooling"], "features": torch.zeros(1, 4, FEATURE_COUNT)}
    axes = {"ids": {1: "ids"}, "pooling": {1: "tokens", 2: "ids"}, "features": {1: "tokens"}, "scores": {1: "tokens"}}
    return int8_graph(_OneText(network), inputs, ["scores"], axes)


def scale_outliers(encoder: nn.Module) -> None:
    """Prepare an encoder for int8. Its outliers are in the wide middle of each feed-forward block."""
    for name, part in list(encoder.named_modules()):
        if isinstance(part, nn.Linear) and part.in_features > part.out_features:
            encoder.set_submodule(name, _ScaledByToken(part))


def int8_graph(
    module: nn.Module,
    inputs: Mapping[str, Tensor],
    outputs: Sequence[str],
    axes: Mapping[str, Mapping[int, str]],
    *,
    operators: Sequence[str] = ("MatMul", "Gather"),
) -> bytes:
    """The module in ONNX, with int8 weights for `operators`. `axes` names the dimensions that vary."""
    from onnxruntime.quantization import quantize_dynamic

    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        full, small = Path(scratch, "full.onnx"), Path(scratch, "small.onnx")
        # The tracing exporter, because the newer one unrolls an LSTM to the sample's length.
        torch.onnx.export(
            module.eval(),
            tuple(inputs.values()),
            full,
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes=axes,
            opset_version=18,
            dynamo=False,
        )
        logging.disable(logging.WARNING)
        try:
            # With 7 bits a weight, processors without VNNI cannot overflow. Scores still differ between processors,
            # by up to 0.015.
            quantize_dynamic(full, small, op_types_to_quantize=list(operators), per_channel=True, reduce_range=True)
        finally:
            logging.disable(logging.NOTSET)
        return small.read_bytes()
