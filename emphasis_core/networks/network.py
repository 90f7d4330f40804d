"""The one network. Every trained system is a choice of its parts, made by an `Architecture`."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from emphasis_core.networks.architecture import Architecture
from emphasis_core.networks.characters import CharacterVectors
from emphasis_core.networks.features import FEATURE_COUNT, word_features
from emphasis_core.networks.layers import SelfAttention, TwoWayRNN, dense_layers, padded
from emphasis_core.networks.tagging import PENN_TAGS, tag, tag_row
from emphasis_core.networks.word_vectors import Batch, EncoderVectors, TableVectors


class Network(nn.Module):
    def __init__(
        self, architecture: Architecture, words: EncoderVectors | TableVectors, vocabulary: Sequence[str] = ()
    ) -> None:
        super().__init__()
        self.architecture = shape = architecture
        self.vocabulary = list(vocabulary)
        self.words = words
        self.dropout = nn.Dropout(shape.dropout)
        width = words.width + FEATURE_COUNT * shape.word_features + 2 * shape.character_size
        if shape.character_size:
            self.characters = CharacterVectors(shape.character_size, vocabulary, shape.dropout)
        if shape.rnn != "none":
            self.rnn = TwoWayRNN(shape.rnn, width, shape.rnn_size, shape.rnn_layers, shape.dropout)
            width = 2 * shape.rnn_size
        if shape.attention:
            self.attention = SelfAttention(width)
        width += (len(PENN_TAGS) + 1) * shape.pos_tags
        self.dense = dense_layers([width, *(shape.dense or ((900, 40) if words.large else (300, 20)))], shape.dropout)

    def collate(self, texts: Sequence[Sequence[str]], tags: Sequence[Sequence[str]] | None = None) -> Batch:
        """Windows of tokens as tensors on the network's device. Texts without `tags` are tagged if need be."""
        batch = self.words.collate(texts)
        batch["mask"] = padded([np.ones(len(tokens), bool) for tokens in texts])
        if self.architecture.word_features:
            batch["features"] = padded([word_features(tokens) for tokens in texts])
        if self.architecture.character_size:
            batch |= self.characters.collate(texts)
        if self.architecture.pos_tags:
            found = [known or tag(tokens) for tokens, known in zip(texts, tags or [()] * len(texts), strict=True)]
            batch["tags"] = padded([np.array([tag_row(name) for name in each], np.int64) for each in found])
        device = next(self.dense.parameters()).device
        return {name: tensor.to(device) for name, tensor in batch.items()}

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor | None]:
        """One logit per token, and the language model's loss if there is one."""
        shape, language_loss = self.architecture, None
        parts = [self.dropout(self.words(batch))]
        if shape.word_features:
            parts.append(batch["features"])
        if shape.character_size:
            spelled, language_loss = self.characters(batch)
            parts.append(self.dropout(spelled))
        states = torch.cat(parts, -1)
        if shape.rnn != "none":
            states = self.rnn(states, batch["mask"])
        if shape.attention:
            states = self.attention(states, batch["mask"])
        if shape.pos_tags:
            states = torch.cat([states, nn.functional.one_hot(batch["tags"], len(PENN_TAGS) + 1).to(states)], -1)
        return self.dense(states).squeeze(-1), language_loss

    def probabilities(self, texts: Sequence[Sequence[str]]) -> list[list[float]]:
        with torch.inference_mode():
            rows = self(self.collate(texts))[0].cpu().double().sigmoid().tolist()
        return [row[: len(tokens)] for row, tokens in zip(rows, texts, strict=True)]
