"""Small layers whose result for a text does not depend on the padding after it."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn


def padded(arrays: Sequence[np.ndarray], fill: int = 0) -> Tensor:
    """Stack arrays, padding the end of every axis."""
    shape = np.max([array.shape for array in arrays], axis=0)
    stacked = np.full((len(arrays), *shape), fill, arrays[0].dtype)
    for row, array in zip(stacked, arrays, strict=True):
        row[tuple(slice(size) for size in array.shape)] = array
    return torch.from_numpy(stacked)


def pick(states: Tensor, places: Tensor) -> Tensor:
    """From texts x steps x width, the steps that `places` names for each text."""
    return states.gather(1, places.unsqueeze(-1).expand(-1, -1, states.shape[-1]))


class TwoWayRNN(nn.Module):
    """A BiLSTM or BiGRU. Reversing each text by hand is faster on a CPU than packing, and exports to ONNX."""

    def __init__(self, kind: str, inputs: int, size: int, layers: int, dropout: float) -> None:
        super().__init__()
        cell = {"lstm": nn.LSTM, "gru": nn.GRU}[kind]
        widths = [inputs, *[2 * size] * (layers - 1)]
        self.forwards = nn.ModuleList(cell(width, size, batch_first=True) for width in widths)
        self.backwards = nn.ModuleList(cell(width, size, batch_first=True) for width in widths)
        self.dropout = nn.Dropout(dropout)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        steps = torch.arange(states.shape[1], device=states.device).unsqueeze(0)
        mirror = torch.where(mask, mask.sum(1, keepdim=True) - 1 - steps, steps)
        for ahead, behind in zip(self.forwards, self.backwards, strict=True):
            both = [ahead(states)[0], pick(behind(pick(states, mirror))[0], mirror)]
            states = self.dropout(torch.cat(both, -1))
        return states


class SelfAttention(nn.Module):
    """Adds to each word a weighted mean of the text's words."""

    def __init__(self, width: int, key_width: int = 64) -> None:
        super().__init__()
        self.query = nn.Linear(width, key_width)
        self.key = nn.Linear(width, key_width)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        affinity = self.query(states) @ self.key(states).transpose(1, 2) / self.key.out_features**0.5
        return states + affinity.masked_fill(~mask.unsqueeze(1), -torch.inf).softmax(-1) @ states


class Highway(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.transform = nn.Linear(width, width)
        self.gate = nn.Linear(width, width)

    def forward(self, states: Tensor) -> Tensor:
        gate = self.gate(states).sigmoid()
        return gate * self.transform(states).relu() + (1 - gate) * states


def dense_layers(widths: Sequence[int], dropout: float) -> nn.Sequential:
    layers: list[nn.Module] = []
    for index in range(len(widths) - 1):
        layers += [nn.Linear(widths[index], widths[index + 1]), nn.ReLU(), nn.Dropout(dropout)]
    return nn.Sequential(*layers, nn.Linear(widths[-1], 1))
