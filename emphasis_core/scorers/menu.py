"""What the menus say of each scorer. Nothing here loads a model."""

import os
import sys
from dataclasses import dataclass, replace
from pathlib import Path

from emphasis_core.errors import EmphasisError
from emphasis_core.networks.bases import size_label
from emphasis_core.networks.manifest import read_manifest
from emphasis_core.scorers.catalog import BUILT_IN, SHIPPED, built_in_scores, user_models
from emphasis_core.scorers.loading import hub_bases


@dataclass(frozen=True)
class ScorerInfo:
    """`score` is on dev. `download_mb` is what a first use fetches."""

    name: str
    description: str
    score: float | None
    download_mb: int
    device: str

    @property
    def label(self) -> str:
        score = "no score" if self.score is None else f"{self.score:.3f}"
        size = size_label(self.download_mb) if self.download_mb else "no"
        return f"{self.name} · {score} · {size} download · {self.device}"


def list_scorers() -> list[ScorerInfo]:
    """The built-in scorers, then those in the user's models folder."""
    scores = built_in_scores()
    listed = []
    for name, entry in BUILT_IN.items():
        if entry.shipped:
            listed.append(replace(_describe(name, SHIPPED / name), description=entry.description))
        else:
            device = _likely_device("torch" if entry.heads else "python")
            listed.append(ScorerInfo(name, entry.description, scores.get(name), entry.download_mb, device))
    return listed + [_describe(name, folder) for name, folder in user_models().items()]


def _describe(name: str, folder: Path) -> ScorerInfo:
    try:
        manifest, bases = read_manifest(folder), hub_bases(folder)
    except EmphasisError as error:
        # One bad folder must not empty the menu; choosing it gives the same message.
        return ScorerInfo(name, str(error), None, 0, "cannot be loaded")
    members = manifest.settings.get("members")
    names = [str(member) for member in members] if isinstance(members, list) else []
    download = sum(BUILT_IN[member].download_mb for member in names if member in BUILT_IN)
    download += round(sum(base.size for base in bases) / 1e6)
    return ScorerInfo(name, manifest.description, manifest.dev_score, download, _likely_device(manifest.kind))


def _likely_device(kind: str) -> str:
    """Ask torch if it is already imported; otherwise go by the driver, since importing it takes seconds."""
    from importlib.metadata import distributions

    def installed(name: str) -> str | None:
        return next((each.version for each in distributions(name=name)), None)

    if kind == "python":
        return "CPU"
    driver = Path("/dev/nvidiactl"), Path("/dev/dxg"), Path(os.environ.get("SYSTEMROOT", "/"), "System32/nvcuda.dll")
    nvidia = any(path.exists() for path in driver) and os.environ.get("CUDA_VISIBLE_DEVICES") not in ("", "-1")
    if kind == "onnx":
        return "GPU" if nvidia and installed("onnxruntime-gpu") else "CPU"
    if pick_device := getattr(sys.modules.get("emphasis_core.networks.devices"), "pick_device", None):
        return "CPU" if pick_device().type == "cpu" else "GPU"
    if sys.platform == "darwin":
        return "GPU" if os.uname().machine == "arm64" else "CPU"
    return "GPU" if nvidia and "+cpu" not in (installed("torch") or "") else "CPU"
