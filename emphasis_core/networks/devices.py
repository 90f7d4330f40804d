"""Choosing a torch device, and using it safely."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

import torch

from emphasis_core.errors import EmphasisError

# The process aborts if two threads use MPS at once.
_TURNS = {"mps": threading.RLock()}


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
def using(device: torch.device) -> Iterator[None]:
    """Wrap all work on a device in this, copies to and from it included.

    Threads take turns where the device needs it, and running out of memory becomes an EmphasisError.
    """
    try:
        with _TURNS.get(device.type, nullcontext()):
            yield
    except RuntimeError as error:
        if not isinstance(error, torch.OutOfMemoryError) and "out of memory" not in str(error):
            raise
        raise EmphasisError(
            "The GPU is out of memory. Close other programs that use it, choose a smaller model or batch size, "
            "or run on the CPU with --device cpu."
        ) from error
