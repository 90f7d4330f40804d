"""Zero-shot emphasis from the attention of a pre-trained model (Shin, Kim and Lee, 2020).

Attention to a word is summed over its sub-words, and attention from a word is averaged over them.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch

from emphasis_core.errors import EmphasisError
from emphasis_core.networks.batching import Tokens, score_in_batches
from emphasis_core.networks.devices import pick_device, using
from emphasis_core.networks.hub import load_pretrained
from emphasis_core.networks.layers import padded
from emphasis_core.networks.subwords import Aligner, Pieces, after_a_space
from emphasis_core.scorers.heads import METHODS, Head


class AttentionModel:
    def __init__(self, name: str, *, device: str | None = None) -> None:
        self.name = name
        self.device = pick_device(device)
        pretrained = load_pretrained(name, attention_maps=True)
        with using(self.device):
            self._model = pretrained.model.to(self.device)
        # The paper's figures need a space before RoBERTa's first word, but not before GPT-2's.
        split = after_a_space(pretrained.split) if self._model.config.model_type == "roberta" else pretrained.split
        self.aligner = Aligner(split, pretrained.framing)
        self.layers: int = self._model.config.num_hidden_layers
        self.heads: int = self._model.config.num_attention_heads
        before, after = pretrained.framing.before, pretrained.framing.after
        # Where the special tokens stand: XLNet puts both last, and GPT-2 has neither.
        self._special: dict[str, int] = {}
        if before or pretrained.cls_id in after:
            self._special["CLS2Target"] = 0 if before else after.index(pretrained.cls_id) - len(after)
        if pretrained.sep_id in after:
            self._special["SEP2Target"] = after.index(pretrained.sep_id) - len(after)
        self.methods = (METHODS[0], *self._special)

    def check(self, head: Head) -> None:
        if not (1 <= head.layer <= self.layers and 1 <= head.head <= self.heads):
            raise EmphasisError(
                f"{self.name} has no layer {head.layer}, head {head.head}. "
                f"Choose a layer from 1 to {self.layers} and a head from 1 to {self.heads}."
            )
        if head.method not in self.methods:
            raise EmphasisError(f"{self.name} has no token for {head.method}. Use {' or '.join(self.methods)}.")

    def length(self, tokens: Tokens) -> int:
        return len(self.aligner.encode(tokens).ids)

    def forward(self, pieces: Sequence[Pieces]) -> Sequence[torch.Tensor]:
        """For each layer, texts x heads x sub-words x sub-words. Call it while `using` the device."""
        ids = padded([np.array(each.ids, np.int64) for each in pieces], self.aligner.framing.padding)
        mask = padded([np.ones(len(each.ids), np.int64) for each in pieces])
        with torch.inference_mode():
            inputs = {"input_ids": ids.to(self.device), "attention_mask": mask.to(self.device)}
            return self._model(**inputs, output_attentions=True).attentions

    def all_scores(self, windows: Sequence[Tokens]) -> list[np.ndarray]:
        """For each window, layers x heads x methods x tokens, from one forward pass."""
        pieces = [self.aligner.encode(tokens) for tokens in windows]
        with using(self.device):
            sources = padded([self._sources(each) for each in pieces]).unsqueeze(1).to(self.device)
            targets = padded([each.pooling("sum").T for each in pieces]).unsqueeze(1).to(self.device)
            scores = torch.stack([sources @ layer @ targets for layer in self.forward(pieces)], 1).cpu().numpy()
        return [row[..., : len(tokens)] for row, tokens in zip(scores, windows, strict=True)]

    def word_map(self, tokens: Tokens, head: Head) -> tuple[list[str], np.ndarray]:
        """The tokens with the special ones around them, and the attention from each (row) to each (column)."""
        self.check(head)
        if len(self.aligner.windows(tokens)) != 1:
            raise EmphasisError(f"The text is empty, or too long for one attention map of {self.name}. Change it.")
        pieces = self.aligner.encode(tokens)
        with using(self.device):
            attention = self.forward([pieces])[head.layer - 1][0, head.head - 1].cpu().numpy()
        units = self._with_specials(pieces)
        names = {place: f"[{method[:3]}]" for method, place in self._special.items()}
        before = [names.get(place, "[special]") for place in range(len(self.aligner.framing.before))]
        after = [names.get(place, "[special]") for place in range(-len(self.aligner.framing.after), 0)]
        return [*before, *tokens, *after], units.pooling("mean") @ attention @ units.pooling("sum").T

    def _with_specials(self, pieces: Pieces) -> Pieces:
        framing, count = self.aligner.framing, len(pieces.ids)
        before = [(place, place + 1) for place in range(len(framing.before))]
        after = [(place, place + 1) for place in range(count - len(framing.after), count)]
        return Pieces(pieces.ids, [*before, *pieces.spans, *after])

    def _sources(self, pieces: Pieces) -> np.ndarray:
        """Methods x sub-words: the weight that each method gives to each row of an attention map."""
        sources = np.zeros((len(self.methods), len(pieces.ids)), np.float32)
        sources[0] = self._with_specials(pieces).pooling("mean").mean(0)
        for row, place in enumerate(self._special.values(), 1):
            sources[row, place] = 1
        return sources


@dataclass(frozen=True)
class AttentionScorer:
    name: str
    model: AttentionModel
    head: Head
    is_probability = False

    def __post_init__(self) -> None:
        self.model.check(self.head)

    def score(self, texts: Sequence[Tokens]) -> list[list[float]]:
        return score_in_batches(texts, windows=self.model.aligner.windows, length=self.model.length, score=self._batch)

    def _batch(self, windows: list[Tokens]) -> list[list[float]]:
        chosen = (self.head.layer - 1, self.head.head - 1, self.model.methods.index(self.head.method))
        return [scores[chosen].tolist() for scores in self.model.all_scores(windows)]
