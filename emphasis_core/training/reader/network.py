"""The reader's network: MiniLM and a BiLSTM, with heads for the words and for the whole text."""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from emphasis_core.reading.decoding import MAY_CLOSE, MAY_FOLLOW, MAY_OPEN, ROLE_OF_STATE
from emphasis_core.reading.document import PURPOSES, ROLES, TONES
from emphasis_core.reading.encoding import FEATURE_COUNT, GRAM_BUCKETS, MAX_PIECES, OPENS_LINE

_GRAM_SIZE, _WORD_SIZE, _MEMORY = 48, 256, 160


class Outputs(NamedTuple):
    roles: Tensor
    starts: Tensor
    purpose: Tensor
    tone: Tensor
    language: Tensor
    embedding: Tensor


class ReaderNetwork(nn.Module):
    def __init__(self, encoder: Any, language_count: int) -> None:
        super().__init__()
        width = encoder.config.hidden_size
        self.encoder = encoder
        encoder.pooler = None
        encoder.embeddings.word_embeddings.requires_grad_(False)
        self.layout = nn.Linear(FEATURE_COUNT, width, bias=False)
        self.mix = nn.Parameter(torch.zeros(encoder.config.num_hidden_layers))
        self.grams = nn.Embedding(GRAM_BUCKETS, _GRAM_SIZE, padding_idx=0)
        self.narrow = nn.Linear(width, _WORD_SIZE)
        self.line = nn.Linear(_WORD_SIZE, _WORD_SIZE, bias=False)
        size = _WORD_SIZE + _GRAM_SIZE + FEATURE_COUNT
        self.onward, self.backward = (nn.LSTM(size, _MEMORY, batch_first=True) for _ in range(2))
        self.whole = nn.Linear(4 * _MEMORY + 3 * width + 2 * _GRAM_SIZE + len(ROLES), len(PURPOSES) + len(TONES))
        self.context = nn.Linear(4 * _MEMORY, 32)
        self.word = nn.Sequential(
            nn.Linear(2 * _MEMORY + 32 + size, 192), nn.GELU(), nn.Dropout(0.1), nn.Linear(192, len(ROLES) + 1)
        )
        self.language = nn.Linear(_GRAM_SIZE + width, language_count)
        self.transitions = nn.Parameter(torch.zeros(len(ROLES), len(ROLES)))
        self.dropout = nn.Dropout(0.25)
        with torch.no_grad():
            # The encoder starts out as it was pre-trained.
            self.layout.weight.zero_()
            self.grams.weight.mul_(0.05)

    def forward(self, ids: Tensor, owners: Tensor, grams: Tensor, features: Tensor) -> Outputs:
        """The inputs are those of `Encoder.encode`, padded: `ids` with 0, and `owners` with -1."""
        places = torch.arange(grams.shape[1])
        owned = (owners[:, None, :] == places[None, :, None]).float()
        counts = owned.sum(-1, keepdim=True)
        present, real = (counts > 0).float(), (ids > 0).float()[..., None]
        layers = self._layers(ids, owned.transpose(1, 2) @ self.layout(features))
        weighted = [weight * layer for weight, layer in zip(self.mix.softmax(0).unbind(), layers, strict=True)]
        mixed = sum(weighted[1:], weighted[0])
        meanings = owned @ mixed / counts.clamp(min=1)
        narrowed = self.narrow(self.dropout(meanings))
        with torch.autocast("cpu", enabled=False):
            spelled = (self.grams(grams) * (grams > 0)[..., None]).sum(2)
            spelled = spelled / (grams > 0).sum(2, keepdim=True).clamp(min=1).float().sqrt()
            # Most parts are whole lines, so each word also gets the mean of its line.
            lines = features[..., OPENS_LINE].cumsum(1)
            together = (lines[:, :, None] == lines[:, None, :]).float() * present.transpose(1, 2)
            narrowed = narrowed.float() + self.line(together @ narrowed.float() / together.sum(-1, keepdim=True))
            words = torch.cat([self.dropout(torch.cat([narrowed, spelled], -1)), features], -1)
            # Each text is reversed within its own length, so that padding never comes first.
            lengths = present.sum(1).long()
            mirror = torch.where(places < lengths, lengths - 1 - places, places)[..., None]
            reverse = self.backward(words.gather(1, mirror.expand_as(words)))[0]
            states = torch.cat([self.onward(words)[0], reverse.gather(1, mirror.expand_as(reverse))], -1)
            pooled = torch.cat([(states * present).sum(1) / lengths, (states - 9 * (1 - present)).amax(1)], -1)
            top, middle = ((each.float() * real).sum(1) / real.sum(1) for each in (layers[-1], mixed))
            context = self.context(pooled).tanh()[:, None].expand(-1, words.shape[1], -1)
            scores = self.word(torch.cat([self.dropout(states), context, words], -1))
            # The purpose also goes by which roles there are, and by what the title says.
            chances = scores[..., :-1].detach().softmax(-1) * present
            title = (meanings.float() * chances[..., :1]).sum(1) / (chances[..., :1].sum(1) + 0.1)
            letters = spelled.sum(1) / lengths.float().sqrt()
            summary = [pooled, top, middle, title, letters, spelled.amax(1).clamp(min=0), chances.amax(1)]
            whole = self.whole(self.dropout(torch.cat(summary, -1)))
            language = self.language(torch.cat([letters, self.dropout(middle)], -1))
            embedding = nn.functional.normalize(top, dim=-1)
        purpose, tone = whole[:, : len(PURPOSES)], whole[:, len(PURPOSES) :]
        return Outputs(scores[..., :-1], scores[..., -1], purpose, tone, language, embedding)

    def _layers(self, ids: Tensor, layout: Tensor) -> list[Tensor]:
        """Each layer's states. Past the encoder's 512 places, pieces form a further window that attends to itself."""
        table, places = self.encoder.embeddings, torch.arange(ids.shape[1])
        window = places // MAX_PIECES
        visible = (ids > 0)[:, None, None, :] & (window[:, None] == window[None, :])
        hidden = (~visible).float() * -1e4
        states = table.word_embeddings(ids) + table.position_embeddings(places % MAX_PIECES)
        states = table.dropout(table.LayerNorm(states + table.token_type_embeddings.weight[0]) + 0.1 * layout)
        layers = []
        for layer in self.encoder.encoder.layer:
            own = layer.attention.self
            query, key, value = (
                part(states).unflatten(-1, (own.num_attention_heads, own.attention_head_size)).transpose(1, 2)
                for part in (own.query, own.key, own.value)
            )
            weights = (query @ key.transpose(2, 3) * own.attention_head_size**-0.5 + hidden).softmax(-1)
            states = layer.attention.output((weights @ value).transpose(1, 2).flatten(2), states)
            states = layer.output(layer.intermediate(states), states)
            layers.append(states)
        return layers

    def division_loss(self, outputs: Outputs, roles: Tensor, starts: Tensor) -> Tensor:
        """How unlikely each text's true parts are, among all divisions with one title. Padding has the role -100."""
        present, known = roles >= 0, roles.clamp(min=0)
        scores, opening = outputs.roles.log_softmax(-1), outputs.starts.clamp(-20, 20)
        true = (scores.gather(2, known[..., None])[..., 0] * present).sum(1)
        true = true + ((opening[:, 1:] + self.transitions[known[:, :-1], known[:, 1:]]) * starts[:, 1:]).sum(1)
        role = torch.from_numpy(ROLE_OF_STATE)
        moves = self.transitions[role][:, role].double().exp() * torch.from_numpy(MAY_FOLLOW)
        emitted, fresh = scores[..., role].double().exp().unbind(1), opening.double().exp()[..., None].unbind(1)
        ways, total = emitted[0] * torch.from_numpy(MAY_OPEN), torch.zeros(len(roles), dtype=torch.double)
        for index in range(1, roles.shape[1]):
            ways = torch.where(present[:, index, None], (ways + ways @ moves * fresh[index]) * emitted[index], ways)
            if index % 4 == 0:
                scale = ways.detach().sum(1, keepdim=True)
                ways, total = ways / scale, total + scale[:, 0].log()
        return (total + (ways * torch.from_numpy(MAY_CLOSE)).sum(1).log() - true).float()
