"""Mixed precision: always on CUDA, and on a CPU when a recipe asks and the processor has bfloat16."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import nn


def half_type(device: torch.device, *, on_cpu: bool) -> torch.dtype | None:
    """The type to multiply matrices in, or None for full precision."""
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(False) else torch.float16
    # Without these instructions torch emulates bfloat16, which is far slower than float32.
    native = on_cpu and device.type == "cpu" and torch.cpu.get_capabilities().get("avx512_bf16")
    return torch.bfloat16 if native else None


def autocast(device: torch.device, half: torch.dtype | None) -> torch.autocast:
    return torch.autocast("cuda" if device.type == "cuda" else "cpu", half, enabled=half is not None)


@contextmanager
def frozen_in_half(network: nn.Module, half: torch.dtype | None) -> Iterator[None]:
    """Convert the frozen matrices once, which autocast would do at every step. They are exact again afterwards."""
    linear = [part for part in network.modules() if isinstance(part, nn.Linear)] if half else []
    exact = [(part.weight, part.weight.data) for part in linear if not part.weight.requires_grad]
    for weight, data in exact:
        weight.data = data.to(half)
    try:
        yield
    finally:
        for weight, data in exact:
            weight.data = data
