"""Choosing a torch device, and saying so when it is full."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch

from emphasis_core.errors import EmphasisError


def pick_device(name: str | None = None) -> torch.device:
    """The named device, which must exist; by default CUDA, else MPS, else the CPU."""
    present = ["cpu"]
    if torch.backends.mps.is_available():
        present.insert(0, "mps")
    if torch.cuda.is_available():
        present = ["cuda", *(f"cuda:{index}" for index in range(torch.cuda.device_count())), *present]
    if name is not None and name not in present:
        raise EmphasisError(
            f"This machine has no device {name!r} that torch can use. Choose from: {', '.join(present)}."
        )
    return torch.device(name or present[0])


@contextmanager
def memory_guard() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        if not isinstance(error, torch.OutOfMemoryError) and "out of memory" not in str(error):
            raise
        raise EmphasisError(
            "The GPU is out of memory. Close other programs that use it, choose a smaller model or batch size, "
            "or run on the CPU with --device cpu."
        ) from error
