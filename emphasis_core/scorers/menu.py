"""What the menus say of each scorer. Nothing here loads a model."""

import os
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
    """Ask torch if it is already imported; otherwise go by the driver, since importing it takes seconds."""
    from importlib.metadata import distributions

    def installed(name: str) -> str | None:
        return next((each.version for each in distributions(name=name)), None)

    driver = Path("/dev/nvidiactl"), Path("/dev/dxg"), Path(os.environ.get("SYSTEMROOT", "/"), "System32/nvcuda.dll")
    nvidia = any(path.exists() for path in driver) and os.environ.get("CUDA_VISIBLE_DEVICES") not in ("", "-1")
    if pick_device := getattr(sys.modules.get("emphasis_core.networks.devices"), "pick_device", None):
        return "CPU" if pick_device().type == "cpu" else "GPU"
    if sys.platform == "darwin":
        return "GPU" if os.uname().machine == "arm64" else "CPU"
    return "GPU" if nvidia and "+cpu" not in (installed("torch") or "") else "CPU"
