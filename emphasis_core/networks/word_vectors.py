"""The two sources of one vector per token: a transformer encoder, or a table in GloVe's format."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from emphasis_core.errors import EmphasisError
from emphasis_core.networks.adapters import add_adapters
from emphasis_core.networks.architecture import Architecture
from emphasis_core.networks.hub import Pretrained, keep_layers
from emphasis_core.networks.layers import padded
from emphasis_core.networks.spelling import plain
from emphasis_core.networks.subwords import Aligner

Batch = dict[str, Tensor]
MEMORY_BYTES = 4 * 10**9


class EncoderVectors(nn.Module):
    def __init__(self, pretrained: Pretrained, architecture: Architecture) -> None:
        super().__init__()
        self.architecture = architecture
        self.tokenizer = pretrained.tokenizer
        self.aligner = Aligner(
            pretrained.split, pretrained.framing, architecture.natural_text, architecture.quiet_capitals
        )
        self.encoder: Any = pretrained.model
        if architecture.encoder_layers:
            keep_layers(self.encoder, architecture.encoder_layers)
        if architecture.adapter_rank:
            add_adapters(self.encoder, architecture)
        else:
            self.encoder.requires_grad_(not architecture.frozen_encoder)
        self.depth = self.encoder.config.num_hidden_layers + 1
        self.large = self.encoder.config.hidden_size >= 1024
        self.width = self.encoder.config.hidden_size * (self.depth if architecture.layers == "concat" else 1)
        if architecture.layers == "mix":
            self.mix = nn.Parameter(torch.zeros(self.depth))
        self._memory: dict[tuple[str, ...], np.ndarray] | None = None

    def train(self, mode: bool = True) -> "EncoderVectors":
        super().train(mode)
        self.encoder.train(mode and not self.architecture.frozen_encoder)
        return self

    def windows(self, tokens: Sequence[str]) -> list[Sequence[str]]:
        return self.aligner.windows(tokens)

    def length(self, tokens: Sequence[str]) -> int:
        return len(self.aligner.encode(tokens).ids)

    @contextmanager
    def remembering(self) -> Iterator[None]:
        """While training on a frozen encoder, run it once for each text and not once an epoch."""
        self._memory = {} if self.architecture.frozen_encoder else None
        try:
            yield
        finally:
            self._memory = None

    def collate(self, texts: Sequence[Sequence[str]]) -> Batch:
        if self._memory is None:
            return self._sub_words(texts)
        keys = [tuple(tokens) for tokens in texts]
        found = {key: self._memory[key] for key in keys if key in self._memory}
        if new := [key for key in keys if key not in found]:
            batch = {name: tensor.to(self.encoder.device) for name, tensor in self._sub_words(new).items()}
            rows = self._layers(batch).float().cpu().numpy()
            found |= {key: row[: len(key)].copy() for key, row in zip(new, rows, strict=True)}
            if sum(row.nbytes for row in self._memory.values()) < MEMORY_BYTES:
                self._memory |= found
        return {"layers": padded([found[key] for key in keys])}

    def forward(self, batch: Batch) -> Tensor:
        layers = batch["layers"] if "layers" in batch else self._layers(batch)
        if self.architecture.layers != "mix":
            return layers
        return self.mix.softmax(0) @ layers.reshape(layers.shape[0], -1, self.depth, self.width)

    def _sub_words(self, texts: Sequence[Sequence[str]]) -> Batch:
        pieces = [self.aligner.encode(tokens) for tokens in texts]
        return {
            "ids": padded([np.array(each.ids, np.int64) for each in pieces], self.aligner.framing.padding),
            "id_mask": padded([np.ones(len(each.ids), np.int64) for each in pieces]),
            "pooling": padded([each.pooling(self.architecture.pooling) for each in pieces]),
        }

    def _layers(self, batch: Batch) -> Tensor:
        """Each token's vector in every layer that is used, end to end."""
        output = self.encoder(input_ids=batch["ids"], attention_mask=batch.get("id_mask"), output_hidden_states=True)
        layers = output.hidden_states[-1:] if self.architecture.layers == "last" else output.hidden_states
        if self.encoder.config.model_type in ("gpt2", "modernbert"):
            # These leave their inner layers unnormalised, and some values run into the thousands.
            layers = [nn.functional.layer_norm(layer, layer.shape[-1:]) for layer in layers]
        return batch["pooling"] @ torch.cat(layers, -1)


class TableVectors(nn.Module):
    """Fixed vectors. A token is looked up as it is, then in lower case; row 0 is for the unknown ones."""

    large = False

    def __init__(self, words: Sequence[str], table: Tensor) -> None:
        super().__init__()
        self.words = list(words)
        self.rows = {word: row for row, word in enumerate(words, 1)}
        self.table = nn.Embedding.from_pretrained(table, freeze=True)
        self.width = table.shape[1]

    def windows(self, tokens: Sequence[str]) -> list[Sequence[str]]:
        return [tokens] if tokens else []

    def length(self, tokens: Sequence[str]) -> int:
        return len(tokens)

    def collate(self, texts: Sequence[Sequence[str]]) -> Batch:
        rows = [[self.rows.get(word) or self.rows.get(word.lower(), 0) for word in map(plain, text)] for text in texts]
        return {"ids": padded([np.array(each, np.int64) for each in rows])}

    def forward(self, batch: Batch) -> Tensor:
        return self.table(batch["ids"])


def read_vectors(path: str) -> TableVectors:
    """Read lines of a word and its numbers. The count line that word2vec and fastText put first is skipped."""
    vectors: dict[str, np.ndarray] = {}
    width = 0
    try:
        with Path(path).open(encoding="utf-8-sig", errors="replace") as lines:
            for number, line in enumerate(lines, 1):
                fields = [field for field in line.rstrip("\n").replace("\t", " ").split(" ") if field]
                if not fields or (number == 1 and len(fields) == 2 and "".join(fields).isdigit()):
                    continue
                width = width or len(fields) - 1
                # A few of GloVe's own words hold spaces, so the numbers are counted from the right.
                vectors.setdefault(" ".join(fields[:-width]), _vector(fields, width, f"Line {number} of {path}"))
    except OSError as error:
        raise EmphasisError(f"Cannot read the word vectors {path}: {error.strerror}. Check the path.") from error
    if not vectors:
        raise EmphasisError(f"{path} holds no word vectors. Give a GloVe-format text file.")
    return TableVectors(list(vectors), torch.from_numpy(np.stack([np.zeros(width, np.float32), *vectors.values()])))


def _vector(fields: list[str], width: int, where: str) -> np.ndarray:
    try:
        vector = np.array(fields[-width:], np.float32)
        if 0 < width < len(fields) and np.isfinite(vector).all():
            return vector
    except ValueError:
        pass
    raise EmphasisError(f"{where} is not a word followed by {width or 'its'} numbers. Give a GloVe-format text file.")
