"""Low-rank adapters on a frozen encoder, and the encoders that several sets of adapters share."""

import copy
from dataclasses import replace
from itertools import chain
from typing import Any

from torch import nn

from emphasis_core.errors import EmphasisError
from emphasis_core.networks.architecture import Architecture
from emphasis_core.networks.hub import Pretrained, layer_stack


def add_adapters(encoder: Any, shape: Architecture) -> None:
    """Freeze the encoder, and put an adapter on every linear layer above its lowest `unadapted_layers`."""
    import peft

    stack = layer_stack(encoder)
    adapted = {id(part) for part in stack[shape.unadapted_layers :].modules() if isinstance(part, nn.Linear)}
    if not adapted:
        raise EmphasisError(
            f"No linear layer is left for adapters: the encoder has {len(stack)} layers, and GPT-2's have none. "
            "Lower unadapted_layers, or choose another encoder."
        )
    targets = [name for name, part in encoder.named_modules() if id(part) in adapted]
    config = peft.LoraConfig(r=shape.adapter_rank, lora_alpha=32, target_modules=targets)
    peft.inject_adapter_in_model(config, encoder.requires_grad_(False))


def sharing_weights(pretrained: Pretrained) -> Pretrained:
    """A copy that can take adapters of its own, and costs no memory for the weights."""
    model = pretrained.model
    shared = {id(tensor): tensor for tensor in chain(model.parameters(), model.buffers())}
    return replace(pretrained, model=copy.deepcopy(model, shared))
