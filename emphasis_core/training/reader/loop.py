"""The reader's epochs."""

import random
import sys
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, pad

from emphasis_core.training.checkpoint import resume, save_checkpoint
from emphasis_core.training.precision import autocast, half_type
from emphasis_core.training.reader.lessons import Example, Lessons, batched, padded
from emphasis_core.training.reader.network import Outputs, ReaderNetwork
from emphasis_core.training.recipes import ReaderRecipe

INPUTS = ("ids", "owners", "grams", "features", "sentences")
_USUAL_BATCH = 24
_TEMPERATURE = 2.0
_CPU = torch.device("cpu")


def fit(network: ReaderNetwork, lessons: Lessons, recipe: ReaderRecipe, checkpoint: Path, run: str) -> None:
    """Train, saving a checkpoint after each epoch and starting from the one that is there. `run` names the settings."""
    trained = {name: value for name, value in network.named_parameters() if value.requires_grad}
    groups = [[value for name, value in trained.items() if name.startswith("encoder.") == low] for low in (True, False)]
    optimizer = torch.optim.AdamW([{"params": group} for group in groups], weight_decay=0.02, fused=True)
    progress = resume(checkpoint, run, network, optimizer)
    for epoch in range(len(progress.history), recipe.epochs):
        torch.manual_seed(recipe.seed * 1000 + epoch)
        chance = random.Random(recipe.seed * 1000 + epoch)
        examples = list(lessons.examples(recipe, chance, epoch))
        batches = batched(examples, recipe.batch_pieces, chance)
        network.train()
        total = 0.0
        for step, batch in enumerate(batches):
            done = (epoch + (step + 0.5) / len(batches)) / recipe.epochs
            rates = recipe.learning_rate, recipe.head_learning_rate
            for group, rate in zip(optimizer.param_groups, rates, strict=True):
                group["lr"] = rate * min(done / 0.05, (1 - done) / 0.95)
            loss = _loss(network, padded([examples[number] for number in batch]), recipe)
            optimizer.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(trained.values(), 4.0, foreach=True)
            optimizer.step()
            total += loss.item() / len(batches)
        progress.history.append({"loss": total})
        save_checkpoint(checkpoint, run, network, optimizer, progress)
        print(f"Epoch {epoch + 1} of {recipe.epochs}: loss {total:.3f}", file=sys.stderr, flush=True)


def _loss(network: ReaderNetwork, batch: Example, recipe: ReaderRecipe) -> Tensor:
    with autocast(_CPU, half_type(_CPU, on_cpu=True)):
        outputs, states = network.with_states(*(batch[name] for name in INPUTS))
    roles, starts, present = batch["roles"], batch["starts"], batch["roles"] >= 0
    # A long text counts for more than a short one, but not in proportion.
    weights = (present.sum(1) * 20.0).rsqrt()
    words = cross_entropy(outputs.roles.transpose(1, 2), roles, reduction="none", label_smoothing=0.03)
    words = words + cross_entropy(outputs.keep.transpose(1, 2), batch["keep"], reduction="none", label_smoothing=0.02)
    for scores, truth in ((outputs.starts, starts), (outputs.twin, batch["twin"])):
        words = words + binary_cross_entropy_with_logits(scores, truth, reduction="none") * present
    if "taught_states" in batch:
        words = words + _unlike_teacher(outputs, network.mimic(states), batch, recipe)
    loss = (words.sum(1) + network.division_loss(outputs, roles, starts)) * weights
    heads = (outputs.purpose, 1.2), (outputs.tone, 0.35), (outputs.language, 0.3)
    for (scores, weight), truth in zip(heads, batch["wholes"].T, strict=True):
        loss = loss + weight * cross_entropy(scores, truth, reduction="none", label_smoothing=0.05)
    drift = (batch["vector"] * (batch["vector"] - outputs.embedding)).sum(1)
    # Batches hold few long texts or many short ones, and a text counts the same in either.
    return (loss + recipe.distillation * drift).sum() / _USUAL_BATCH


def _unlike_teacher(outputs: Outputs, states: Tensor, batch: Example, recipe: ReaderRecipe) -> Tensor:
    """For each word, how far its scores and its state are from the teacher's. A word that it did not read gives 0."""
    spare = (0, 0, 0, states.shape[1] - batch["taught_states"].shape[1])
    told = {name: pad(batch[f"taught_{name}"].float(), spare) for name in ("roles", "keep", "states")}
    loss = recipe.taught_states * (states - told["states"]).square().mean(-1)
    for scores, wanted in ((outputs.roles, told["roles"]), (outputs.keep, told["keep"])):
        own, other = ((each / _TEMPERATURE).log_softmax(-1) for each in (scores, wanted))
        loss = loss + recipe.taught_scores * (other.exp() * (other - own)).sum(-1)
    return loss * told["states"].any(-1)
