"""Losses over texts x tokens, where `mask` marks the real tokens."""

from torch import Tensor
from torch.nn import functional


def label_loss(logits: Tensor, gold: Tensor, mask: Tensor) -> Tensor:
    """Cross-entropy on the share of people who chose each token.

    The baseline's KL divergence from the label distribution differs from it only by a constant.
    """
    return functional.binary_cross_entropy_with_logits(logits[mask], gold[mask])


def ranking_loss(logits: Tensor, gold: Tensor, mask: Tensor) -> Tensor:
    """A logistic loss on each pair of tokens in a text, weighted by how far apart people put them."""
    lead = (gold.unsqueeze(2) - gold.unsqueeze(1)).relu() * (mask.unsqueeze(2) & mask.unsqueeze(1))
    losses = lead * functional.softplus(logits.unsqueeze(1) - logits.unsqueeze(2))
    return losses.sum() / (lead > 0).sum().clamp(min=1)
