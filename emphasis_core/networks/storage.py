"""A network to safetensors and JSON, and back. Only adapters need anything from the hub: their encoder."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import safetensors.torch
from tokenizers import Tokenizer
from torch import Tensor

from emphasis_core.networks.adapters import sharing_weights
from emphasis_core.networks.architecture import Architecture
from emphasis_core.networks.bases import WEIGHTS, Base, read_base
from emphasis_core.networks.hub import Pretrained, empty_encoder, load_pretrained
from emphasis_core.networks.manifest import Manifest, damaged, read_file
from emphasis_core.networks.network import Network
from emphasis_core.networks.subwords import Framing, splitter
from emphasis_core.networks.word_vectors import EncoderVectors, TableVectors

ADAPTERS = "adapters.safetensors"
# The encoders that one ensemble has loaded so far, for its other members to share.
Encoders = dict[Base, Pretrained]


def pack_network(network: Network, base: Base | None = None) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The manifest's settings, and the files by name. With a `base`, only what was trained, in half precision."""
    settings: dict[str, Any] = {"architecture": asdict(network.architecture)}
    weights = {name: value.half() for name, value in _trained(network).items()} if base else network.state_dict()
    data = safetensors.torch.save({name: value.detach().cpu().contiguous() for name, value in weights.items()})
    files = {ADAPTERS if base else WEIGHTS: data}
    words = network.words
    if base:
        settings["base"] = asdict(base)
    elif isinstance(words, TableVectors):
        files["words.json"] = json.dumps(words.words).encode()
    else:
        assert words.tokenizer is not None
        config = json.loads(words.encoder.config.to_json_string(use_diff=True))
        settings |= {"framing": asdict(words.aligner.framing), "encoder": config}
        files["tokenizer.json"] = words.tokenizer.to_str().encode()
    if network.vocabulary:
        files["vocabulary.json"] = json.dumps(network.vocabulary).encode()
    return settings, files


def load_network(folder: Path, manifest: Manifest, encoders: Encoders | None = None) -> Network:
    def text(name: str) -> str:
        return read_file(folder, manifest, name).decode()

    base = read_base(folder, manifest) if manifest.kind == "adapters" else None
    weights = safetensors.torch.load(read_file(folder, manifest, ADAPTERS if base else WEIGHTS))
    try:
        architecture = Architecture(**manifest.settings["architecture"])
        words: EncoderVectors | TableVectors
        if base:
            words = EncoderVectors(_shared_encoder(base, {} if encoders is None else encoders), architecture)
        elif architecture.vectors:
            words = TableVectors(json.loads(text("words.json")), weights["words.table.weight"])
        else:
            tokenizer = Tokenizer.from_str(text("tokenizer.json"))
            encoder, framing = empty_encoder(manifest.settings["encoder"]), Framing(**manifest.settings["framing"])
            words = EncoderVectors(Pretrained(encoder, splitter(tokenizer), framing, tokenizer), architecture)
        vocabulary = json.loads(text("vocabulary.json")) if "vocabulary.json" in manifest.files else ()
        network = Network(architecture, words, vocabulary)
        if base and weights.keys() != _trained(network).keys():
            raise ValueError("the adapters are for other layers")
        network.load_state_dict(weights, strict=not base)
    except (KeyError, TypeError, ValueError, RuntimeError) as error:
        raise damaged(folder, f"its settings do not fit its weights ({str(error).splitlines()[0]})") from error
    return network.eval()


def _trained(network: Network) -> dict[str, Tensor]:
    return {name: value for name, value in network.named_parameters() if value.requires_grad}


def _shared_encoder(base: Base, encoders: Encoders) -> Pretrained:
    if base not in encoders:
        base.verify()
        encoders[base] = load_pretrained(base.name, revision=base.revision)
    return sharing_weights(encoders[base])
