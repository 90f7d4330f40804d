"""The character LSTMs of the IITK paper, with the language-model objective of Liu et al. (2018)."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from emphasis_core.networks.layers import Highway, padded, pick
from emphasis_core.networks.spelling import plain
from emphasis_core.networks.word_vectors import Batch

LATIN_1 = 256
LONGEST_WORD = 40


class CharacterVectors(nn.Module):
    """Reads the whole text in each direction, and takes each LSTM's state where it finishes a word."""

    def __init__(self, size: int, vocabulary: Sequence[str], dropout: float) -> None:
        """`vocabulary` holds the words that the language model predicts; it is empty without that objective."""
        super().__init__()
        self.embedding = nn.Embedding(LATIN_1 + 1, 30)
        self.ahead = nn.LSTM(30, size, batch_first=True)
        self.behind = nn.LSTM(30, size, batch_first=True)
        self.highway = Highway(2 * size)
        self.dropout = nn.Dropout(dropout)
        self.rows = {word: row for row, word in enumerate(vocabulary, 1)}
        if vocabulary:
            self.next_word = nn.Sequential(Highway(size), nn.Linear(size, len(vocabulary) + 1))
            self.previous_word = nn.Sequential(Highway(size), nn.Linear(size, len(vocabulary) + 1))

    def collate(self, texts: Sequence[Sequence[str]]) -> Batch:
        columns: dict[str, list[np.ndarray]] = {}
        for tokens in texts:
            words = [plain(token)[:LONGEST_WORD] or "?" for token in tokens]
            codes = np.array([min(ord(character), LATIN_1) for character in " ".join(words)])
            lengths = np.array([len(word) for word in words])
            ends = np.cumsum(lengths + 1) - 2
            arrays = {
                "characters": codes,
                "characters_reversed": codes[::-1],
                "word_ends": ends,
                "word_starts_reversed": len(codes) - 2 - ends + lengths,
                "word_rows": np.array([self.rows.get(token.lower(), 0) for token in tokens]),
            }
            for name, array in arrays.items():
                columns.setdefault(name, []).append(array.astype(np.int64))
        return {name: padded(arrays) for name, arrays in columns.items()}

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor | None]:
        """The vectors, and while training with a vocabulary, the loss of predicting each word's neighbours."""
        ahead = pick(self.ahead(self.embedding(batch["characters"]))[0], batch["word_ends"])
        behind = pick(self.behind(self.embedding(batch["characters_reversed"]))[0], batch["word_starts_reversed"])
        vectors = self.highway(torch.cat([ahead, behind], -1))
        pairs = batch["mask"][:, 1:]
        if not (self.training and self.rows and pairs.any()):
            return vectors, None
        rows, surprise = batch["word_rows"], nn.functional.cross_entropy
        after = surprise(self.next_word(self.dropout(ahead[:, :-1][pairs])), rows[:, 1:][pairs])
        before = surprise(self.previous_word(self.dropout(behind[:, 1:][pairs])), rows[:, :-1][pairs])
        return vectors, (after + before) / 2
