"""A network to safetensors and JSON, and back. A saved network needs nothing from the hub."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import safetensors.torch
from tokenizers import Tokenizer

from emphasis_core.networks.architecture import Architecture
from emphasis_core.networks.hub import Pretrained, empty_encoder
from emphasis_core.networks.manifest import Manifest, damaged, read_file
from emphasis_core.networks.network import Network
from emphasis_core.networks.subwords import Framing, splitter
from emphasis_core.networks.word_vectors import EncoderVectors, TableVectors

WEIGHTS = "model.safetensors"


def pack_network(network: Network) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The manifest's settings, and the files by name."""
    settings: dict[str, Any] = {"architecture": asdict(network.architecture)}
    weights = {name: tensor.cpu().contiguous() for name, tensor in network.state_dict().items()}
    files = {WEIGHTS: safetensors.torch.save(weights)}
    words = network.words
    if isinstance(words, TableVectors):
        files["words.json"] = json.dumps(words.words).encode()
    else:
        assert words.tokenizer is not None
        config = json.loads(words.encoder.config.to_json_string(use_diff=True))
        settings |= {"framing": asdict(words.aligner.framing), "encoder": config}
        files["tokenizer.json"] = words.tokenizer.to_str().encode()
    if network.vocabulary:
        files["vocabulary.json"] = json.dumps(network.vocabulary).encode()
    return settings, files


def load_network(folder: Path, manifest: Manifest) -> Network:
    def text(name: str) -> str:
        return read_file(folder, manifest, name).decode()

    weights = safetensors.torch.load(read_file(folder, manifest, WEIGHTS))
    try:
        architecture = Architecture(**manifest.settings["architecture"])
        words: EncoderVectors | TableVectors
        if architecture.vectors:
            words = TableVectors(json.loads(text("words.json")), weights["words.table.weight"])
        else:
            tokenizer = Tokenizer.from_str(text("tokenizer.json"))
            encoder, framing = empty_encoder(manifest.settings["encoder"]), Framing(**manifest.settings["framing"])
            words = EncoderVectors(Pretrained(encoder, splitter(tokenizer), framing, tokenizer), architecture)
        vocabulary = json.loads(text("vocabulary.json")) if "vocabulary.json" in manifest.files else ()
        network = Network(architecture, words, vocabulary)
        network.load_state_dict(weights)
    except (KeyError, TypeError, ValueError, RuntimeError) as error:
        raise damaged(folder, f"its settings do not fit its weights ({str(error).splitlines()[0]})") from error
    return network.eval()
