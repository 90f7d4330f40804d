"""What the menus say of each scorer. Nothing here loads a model."""

import os
import platform
import sys
from dataclasses import dataclass
from pathlib import Path

from emphasis_core.errors import EmphasisError
from emphasis_core.networks.manifest import Manifest
from emphasis_core.networks.repos import size_label
from emphasis_core.scorers.catalog import BUILT_IN, built_in_scores, user_models
from emphasis_core.scorers.downloads import downloads_of
from emphasis_core.scorers.heads import PREFIX
from emphasis_core.scorers.loading import parts


@dataclass(frozen=True)
class ScorerInfo:
    """`score` is on dev. `download_mb` is all that the scorer fetches, and `missing_mb` what is not yet on disk.

    Either is None if a model's size is unknown.
    """

    name: str
    description: str
    score: float | None
    download_mb: int | None
    device: str
    missing_mb: int | None = 0

    @property
    def label(self) -> str:
        score = "no score" if self.score is None else f"{self.score:.3f}"
        if self.missing_mb == 0:
            cost = "no download" if self.download_mb == 0 else "downloaded"
        else:
            cost = f"{size_label(self.missing_mb) if self.missing_mb else 'needs a'} download"
        return f"{self.name} · {score} · {cost} · {self.device}"


def list_scorers() -> list[ScorerInfo]:
    """The built-in scorers, then those in the user's models folder."""
    scores = built_in_scores()
    return [_describe(name, scores) for name in (*BUILT_IN, *user_models())]


def _describe(name: str, scores: dict[str, float]) -> ScorerInfo:
    try:
        members, downloads = parts(name), downloads_of(name)
        whole, missing = [each.size for each in downloads], [each.missing_bytes() for each in downloads]
    except EmphasisError as error:
        # One bad folder must not empty the menu; choosing it gives the same message.
        return ScorerInfo(name, str(error), None, 0, "cannot be loaded")
    own = next(iter(members.values()))
    description = own.description if own and name not in BUILT_IN else BUILT_IN[name].description
    score = own.dev_score if own else scores.get(name)
    devices = {_torch_device() if _uses_torch(*member) else "CPU" for member in members.items() if _computes(member[1])}
    return ScorerInfo(name, description, score, _megabytes(whole), " and ".join(sorted(devices)), _megabytes(missing))


def _megabytes(sizes: list[int | None]) -> int | None:
    total = sum(size or 0 for size in sizes)
    return None if None in sizes else max(round(total / 1e6), min(total, 1))


def _computes(manifest: Manifest | None) -> bool:
    return manifest is None or manifest.kind != "ensemble"


def _uses_torch(part: str | Path, manifest: Manifest | None) -> bool:
    if manifest:
        return manifest.kind != "onnx"
    return str(part).startswith(PREFIX) or bool(BUILT_IN[str(part)].heads)


def _torch_device() -> str:
    """Only torch knows whether its build can use the GPU. It takes seconds to import, so look for a driver first."""
    if "torch" not in sys.modules and not _has_gpu_driver():
        return "CPU"
    from emphasis_core.networks.devices import pick_device

    return "CPU" if pick_device().type == "cpu" else "GPU"


def _has_gpu_driver() -> bool:
    if sys.platform == "darwin":
        return platform.machine() == "arm64"
    windows = Path(os.environ.get("SYSTEMROOT", "/"), "System32", "nvcuda.dll")
    # NVIDIA's driver on Linux and under WSL, and AMD's.
    return any(Path(path).exists() for path in (windows, "/dev/nvidiactl", "/dev/dxg", "/dev/kfd"))
