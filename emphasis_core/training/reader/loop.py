"""The reader's epochs."""

import random
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, normalize
from torch.nn.utils.rnn import pad_sequence

from emphasis_core.reading.document import KEEPS, PURPOSES, ROLES, TONES
from emphasis_core.reading.encoding import UNKNOWN, Encoder
from emphasis_core.reading.plain import plain_text
from emphasis_core.reading.words import split_words
from emphasis_core.training.checkpoint import resume, save_checkpoint
from emphasis_core.training.precision import autocast, half_type
from emphasis_core.training.reader.flyers import Flyer, LabelledPart
from emphasis_core.training.reader.network import ReaderNetwork
from emphasis_core.training.reader.retyping import retyped
from emphasis_core.training.reader.rewording import Reworder
from emphasis_core.training.recipes import ReaderRecipe

INPUTS = ("ids", "owners", "grams", "features", "sentences")
_IGNORED = -100
_PADDING = {"owners": -1, "roles": _IGNORED, "keep": _IGNORED}
_PROSE = ("body", "note", "credit", "subtitle", "kicker")
_POSTER_LENGTH = 200
_USUAL_BATCH = 24
_CPU = torch.device("cpu")

Example = dict[str, Tensor]


@dataclass(frozen=True)
class Lessons:
    flyers: Sequence[Flyer]
    vectors: Tensor
    """Each text's sentence vector, by the encoder before it was trained."""
    encoder: Encoder
    languages: Sequence[str]

    def examples(self, recipe: ReaderRecipe, chance: random.Random) -> Iterator[Example]:
        """One epoch: each rated text, and a share of the tidy ones."""
        reworder = Reworder(self.flyers)
        tidy_share = recipe.tidy_share if any(flyer.rated for flyer in self.flyers) else 1
        for original, vector in zip(self.flyers, self.vectors, strict=True):
            if not original.rated and chance.random() >= tidy_share:
                continue
            flyer = reworder.reworded(original, chance) if chance.random() < recipe.reworded else original
            if not flyer.rated and chance.random() < recipe.roughened:
                flyer = reworder.roughened(flyer, chance)
            unreadable = chance.random() < recipe.unreadable
            same_words = flyer == original and not unreadable
            example = self._example(retyped(flyer, chance), marks=chance.random() < 0.8, unreadable=unreadable)
            hidden = (torch.rand(len(example["ids"])) < recipe.hidden_pieces) & (example["owners"] >= 0)
            if not same_words or chance.random() < 0.5:
                example["ids"][hidden] = UNKNOWN
            yield example | {"vector": vector * same_words}

    def _example(self, flyer: Flyer, *, marks: bool, unreadable: bool) -> Example:
        plain = plain_text(flyer.text, marks=marks)
        numbers = np.array(flyer.part_numbers([plain.typed[index] for index in plain.indices]))
        wholes = [
            PURPOSES.index(flyer.purpose) if not unreadable else _IGNORED,
            TONES.index(flyer.tone) if flyer.tone and not unreadable else _IGNORED,
            self.languages.index(flyer.language) if flyer.language and not unreadable else _IGNORED,
        ]
        arrays = self.encoder.encode(plain.text, plain.words, unreadable=unreadable)
        return {name: torch.from_numpy(array) for name, array in arrays.items()} | {
            "roles": torch.tensor([ROLES.index(part.role) for part in flyer.parts])[numbers],
            "keep": torch.tensor([_rating(flyer, part) for part in flyer.parts])[numbers],
            "twin": torch.tensor([float(part.twin) for part in flyer.parts])[numbers],
            "starts": torch.from_numpy(np.diff(numbers, prepend=-1) > 0).float(),
            "wholes": torch.tensor(wholes),
        }


def _rating(flyer: Flyer, part: LabelledPart) -> int:
    """A text without keep signs that is longer than a poster says nothing of whether its prose is needed."""
    unknown = not flyer.rated and part.keep == "needed" and part.role in _PROSE and len(flyer.text) > _POSTER_LENGTH
    return _IGNORED if unknown else KEEPS.index(part.keep)


@torch.no_grad()
def sentence_vectors(network: ReaderNetwork, encoder: Encoder, flyers: Sequence[Flyer]) -> Tensor:
    """The vectors of the untrained encoder, which reads each text as one line."""
    texts = [" ".join(flyer.text.split()) for flyer in flyers]
    pieces = [torch.from_numpy(encoder.encode(text, split_words(text))["ids"][:256]) for text in texts]
    vectors = torch.zeros(len(texts), network.encoder.config.hidden_size)
    for batch in torch.tensor([len(ids) for ids in pieces]).argsort().split(32):
        ids = pad_sequence([pieces[index] for index in batch], batch_first=True)
        with autocast(_CPU, half_type(_CPU, on_cpu=True)):
            states = network.encoder.eval()(input_ids=ids, attention_mask=ids > 0).last_hidden_state
        vectors[batch] = normalize((states.float() * (ids > 0)[..., None]).sum(1), dim=-1)
    return vectors


def fit(network: ReaderNetwork, lessons: Lessons, recipe: ReaderRecipe, checkpoint: Path, run: str) -> None:
    """Train, saving a checkpoint after each epoch and starting from the one that is there. `run` names the settings."""
    trained = {name: value for name, value in network.named_parameters() if value.requires_grad}
    groups = [[value for name, value in trained.items() if name.startswith("encoder.") == low] for low in (True, False)]
    optimizer = torch.optim.AdamW([{"params": group} for group in groups], weight_decay=0.02, fused=True)
    progress = resume(checkpoint, run, network, optimizer)
    for epoch in range(len(progress.history), recipe.epochs):
        torch.manual_seed(recipe.seed * 1000 + epoch)
        chance = random.Random(recipe.seed * 1000 + epoch)
        batches = _batches(list(lessons.examples(recipe, chance)), recipe.batch_pieces, chance)
        network.train()
        total = 0.0
        for step, batch in enumerate(batches):
            done = (epoch + (step + 0.5) / len(batches)) / recipe.epochs
            rates = recipe.learning_rate, recipe.head_learning_rate
            for group, rate in zip(optimizer.param_groups, rates, strict=True):
                group["lr"] = rate * min(done / 0.05, (1 - done) / 0.95)
            loss = _loss(network, batch, recipe)
            optimizer.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(trained.values(), 4.0, foreach=True)
            optimizer.step()
            total += loss.item() / len(batches)
        progress.history.append({"loss": total})
        save_checkpoint(checkpoint, run, network, optimizer, progress)
        print(f"Epoch {epoch + 1} of {recipe.epochs}: loss {total:.3f}", file=sys.stderr, flush=True)


def _batches(examples: list[Example], size: int, chance: random.Random) -> list[Example]:
    """Texts of about one length go together, which saves padding, until they have `size` pieces."""
    examples.sort(key=lambda example: len(example["ids"]) * chance.uniform(0.94, 1.06))
    groups: list[list[Example]] = [[]]
    for example in examples:
        if len(groups[-1]) * len(example["ids"]) >= size:
            groups.append([])
        groups[-1].append(example)
    chance.shuffle(groups)
    return [
        {name: pad_sequence([each[name] for each in group], True, _PADDING.get(name, 0)) for name in group[0]}
        for group in groups
    ]


def _loss(network: ReaderNetwork, batch: Example, recipe: ReaderRecipe) -> Tensor:
    with autocast(_CPU, half_type(_CPU, on_cpu=True)):
        outputs = network(*(batch[name] for name in INPUTS))
    roles, starts, present = batch["roles"], batch["starts"], batch["roles"] >= 0
    # A long text counts for more than a short one, but not in proportion.
    weights = (present.sum(1) * 20.0).rsqrt()
    words = cross_entropy(outputs.roles.transpose(1, 2), roles, reduction="none", label_smoothing=0.03)
    words = words + cross_entropy(outputs.keep.transpose(1, 2), batch["keep"], reduction="none", label_smoothing=0.02)
    for scores, truth in ((outputs.starts, starts), (outputs.twin, batch["twin"])):
        words = words + binary_cross_entropy_with_logits(scores, truth, reduction="none") * present
    loss = (words.sum(1) + network.division_loss(outputs, roles, starts)) * weights
    heads = (outputs.purpose, 1.2), (outputs.tone, 0.35), (outputs.language, 0.3)
    for (scores, weight), truth in zip(heads, batch["wholes"].T, strict=True):
        loss = loss + weight * cross_entropy(scores, truth, reduction="none", label_smoothing=0.05)
    drift = (batch["vector"] * (batch["vector"] - outputs.embedding)).sum(1)
    # Batches hold few long texts or many short ones, and a text counts the same in either.
    return (loss + recipe.distillation * drift).sum() / _USUAL_BATCH
