"""The state of a run after an epoch, in one safetensors file that is replaced whole."""

import json
from dataclasses import dataclass, field
from pathlib import Path

import safetensors.torch
import torch
from torch import Tensor, nn

from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import write_atomic

CHECKPOINT = "checkpoint.safetensors"


@dataclass
class Progress:
    """One entry of `history` for each finished epoch, and the weights of the best on the held-out texts."""

    history: list[dict[str, float]] = field(default_factory=list)
    best: dict[str, Tensor] = field(default_factory=dict)


def trained_weights(network: nn.Module) -> dict[str, Tensor]:
    return {
        name: value.detach().to("cpu", copy=True) for name, value in network.named_parameters() if value.requires_grad
    }


def save_checkpoint(
    path: Path, run: str, network: nn.Module, optimizer: torch.optim.Optimizer, progress: Progress
) -> None:
    groups = {"weights": trained_weights(network), "best": progress.best}
    groups |= {str(index): state for index, state in optimizer.state_dict()["state"].items()}
    tensors = {f"{group}/{name}": value.cpu().contiguous() for group in groups for name, value in groups[group].items()}
    write_atomic(path, safetensors.torch.save(tensors, {"run": run, "history": json.dumps(progress.history)}))


def resume(path: Path, run: str, network: nn.Module, optimizer: torch.optim.Optimizer) -> Progress:
    """Put the network and the optimizer where the checkpoint left them, if there is one. `run` names the settings."""
    if not path.exists():
        return Progress()
    groups: dict[str, dict[str, Tensor]] = {}
    try:
        with safetensors.safe_open(path, "pt") as file:
            if (file.metadata() or {}).get("run") != run:
                raise EmphasisError(
                    f"{path.parent} holds an unfinished run with other settings or data. "
                    "Repeat its command to resume it, or delete the folder, or choose another."
                )
            history = json.loads(file.metadata()["history"])
            for key in file.keys():  # noqa: SIM118 (not a dict)
                group, _, name = key.partition("/")
                groups.setdefault(group, {})[name] = file.get_tensor(key).clone()
    except (safetensors.SafetensorError, OSError) as error:
        raise EmphasisError(f"The checkpoint {path} is damaged. Delete it to start the training again.") from error
    network.load_state_dict(groups.pop("weights"), strict=False)
    best = groups.pop("best", {})
    optimizer.load_state_dict(optimizer.state_dict() | {"state": {int(index): groups[index] for index in groups}})
    return Progress(history, best)
