"""The one table of scorers' names, and what the menus say of each. Nothing here loads a model."""

import os
import sys
from dataclasses import dataclass, replace
from pathlib import Path

from emphasis_core.errors import EmphasisError
from emphasis_core.files import RESOURCES, models_dir
from emphasis_core.networks.bases import size_label
from emphasis_core.networks.manifest import MANIFEST, read_manifest
from emphasis_core.scorers.heads import Head

SHIPPED = RESOURCES / "models"
DEFAULT_HEAD = Head("distilbert/distilbert-base-uncased", 5, 8)


@dataclass(frozen=True)
class BuiltIn:
    """A scorer with `heads` is their mean. A `shipped` one has a folder in `SHIPPED`."""

    description: str
    download_mb: int = 0
    heads: tuple[Head, ...] = ()
    shipped: bool = False


BUILT_IN = {
    "fast": BuiltIn("A small trained model that comes with the app", shipped=True),
    "best": BuiltIn("The most accurate: an ensemble of adapters", shipped=True),
    "multilingual": BuiltIn("Adapters on XLM-RoBERTa, for text that is not English", shipped=True),
    "attention": BuiltIn("One attention head of DistilBERT, untrained (IDS)", 268, (DEFAULT_HEAD,)),
    "attention-ensemble": BuiltIn(
        "The mean of five models' best attention heads (IDS)",
        2858,
        (
            DEFAULT_HEAD,
            Head("google-bert/bert-large-uncased", 15, 4),
            Head("google-bert/bert-base-uncased", 10, 8),
            Head("distilbert/distilbert-base-multilingual-cased", 4, 6),
            Head("distilbert/distilbert-base-cased", 5, 10),
        ),
    ),
    "tfidf": BuiltIn("Baseline: TF-IDF over the task's training texts", 2),
    "word-count": BuiltIn("Baseline: the rarer a word in the task's training texts, the higher", 2),
    "random": BuiltIn("Baseline: random scores"),
}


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
    from emphasis_core.benchmark.results import built_in_scores

    scores = built_in_scores()
    listed = []
    for name, entry in BUILT_IN.items():
        if entry.shipped:
            listed.append(replace(_describe(name, SHIPPED / name), description=entry.description))
        else:
            device = _likely_device("torch" if entry.heads else "python")
            listed.append(ScorerInfo(name, entry.description, scores.get(name), entry.download_mb, device))
    return listed + [_describe(name, folder) for name, folder in user_models().items()]


def user_models() -> dict[str, Path]:
    """Finished models by name. A built-in name always means the built-in scorer."""
    folders = sorted(manifest.parent for manifest in models_dir().glob(f"*/{MANIFEST}"))
    return {folder.name: folder for folder in folders if folder.name not in BUILT_IN}


def _describe(name: str, folder: Path) -> ScorerInfo:
    from emphasis_core.scorers.loading import hub_bases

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
