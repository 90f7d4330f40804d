"""The one training loop. Each epoch is seeded afresh, so a resumed run ends where an unbroken one would."""

import random
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from tqdm import tqdm

from emphasis_core.corpus.examples import Example
from emphasis_core.errors import EmphasisError
from emphasis_core.networks.layers import padded
from emphasis_core.networks.network import Network
from emphasis_core.scorers.trained import TrainedScorer
from emphasis_core.semeval.metric import match_table, overall
from emphasis_core.training.checkpoint import resume, save_checkpoint, trained_weights
from emphasis_core.training.examples import retype, shuffled_batches
from emphasis_core.training.losses import label_loss, ranking_loss
from emphasis_core.training.precision import autocast, frozen_in_half, half_type
from emphasis_core.training.recipes import Schedule

WARM_UP = 0.1


def fit(
    network: Network,
    schedule: Schedule,
    examples: Sequence[Example],
    held_out: Sequence[Example],
    *,
    checkpoint: Path,
    run: str,
) -> list[dict[str, float]]:
    """Train in place, on the network's device, and give each epoch's loss and held-out score."""
    trainer = _Trainer(network, schedule)
    progress = resume(checkpoint, run, network, trainer.optimizer)
    if progress.history:
        print(f"Resuming after epoch {len(progress.history)}.", file=sys.stderr)
    for epoch in range(len(progress.history), schedule.epochs):
        record = {"loss": trainer.train_epoch(epoch, examples)}
        if held_out:
            scores = TrainedScorer("", network).score([example.tokens for example in held_out])
            record["held_out"] = overall(match_table([example.gold for example in held_out], scores))
            if all(record["held_out"] > earlier["held_out"] for earlier in progress.history):
                progress.best = trained_weights(network)
        progress.history.append(record)
        print(f"Epoch {epoch + 1}:", ", ".join(f"{key} {value:.4f}" for key, value in record.items()), file=sys.stderr)
        save_checkpoint(checkpoint, run, network, trainer.optimizer, progress)
    network.load_state_dict(progress.best, strict=False)
    network.eval()
    return progress.history


class _Trainer:
    def __init__(self, network: Network, schedule: Schedule) -> None:
        self.network, self.schedule = network, schedule
        self.device = next(network.parameters()).device
        trained = {name: value for name, value in network.named_parameters() if value.requires_grad}
        encoder = [value for name, value in trained.items() if name.startswith("words.encoder.")]
        head = [value for name, value in trained.items() if not name.startswith("words.encoder.")]
        self.rates = (schedule.learning_rate, schedule.head_learning_rate or schedule.learning_rate)
        groups = [{"params": encoder}, {"params": head}]
        self.optimizer = torch.optim.AdamW(groups, weight_decay=schedule.weight_decay, fused=True)
        self.half = half_type(self.device, on_cpu=schedule.bfloat16)
        # Needed with bfloat16 too, since autocast may run cuDNN's RNNs in float16.
        self.scaler = torch.amp.GradScaler("cuda", enabled=self.device.type == "cuda")

    def train_epoch(self, epoch: int, examples: Sequence[Example]) -> float:
        dice = random.Random(f"{self.schedule.seed} {epoch}")
        torch.manual_seed(dice.getrandbits(32))
        if self.schedule.augment:
            examples = [retype(example, dice) for example in examples]
        batches = shuffled_batches(examples, self.schedule.batch_size, self.network.words.length, dice)
        self.network.train()
        total = 0.0
        bar = tqdm(batches, desc=f"Epoch {epoch + 1}/{self.schedule.epochs}", unit="batch", leave=False)
        with bar, frozen_in_half(self.network, self.half):
            for step, batch in enumerate(bar):
                total += self._step(batch, done=(epoch + (step + 0.5) / len(batches)) / self.schedule.epochs)
                bar.set_postfix(loss=f"{total / (step + 1):.4f}", refresh=False)
                if not np.isfinite(total):
                    raise EmphasisError("The training diverged. Start again with a lower learning_rate.")
        self.network.eval()
        return total / len(batches)

    def _step(self, examples: Sequence[Example], *, done: float) -> float:
        pace = min(done / WARM_UP, (1 - done) / (1 - WARM_UP)) if self.schedule.decay == "linear" else 1
        for group, rate in zip(self.optimizer.param_groups, self.rates, strict=True):
            group["lr"] = rate * pace
        gold = padded([np.array(each.gold, np.float32) for each in examples]).to(self.device)
        with autocast(self.device, self.half):
            batch = self.network.collate([each.tokens for each in examples], [each.tags for each in examples])
            logits, language_loss = self.network(batch)
        loss = label_loss(logits.float(), gold, batch["mask"])
        if self.schedule.ranking_weight:
            loss = loss + self.schedule.ranking_weight * ranking_loss(logits.float(), gold, batch["mask"])
        if language_loss is not None:
            loss = loss + self.schedule.language_weight * language_loss
        self.scaler.scale(loss).backward()
        self.scaler.unscale_(self.optimizer)
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
        self.scaler.step(self.optimizer)
        self.scaler.update()
        self.optimizer.zero_grad()
        return loss.item()
