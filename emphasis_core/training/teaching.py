"""Distillation: a teacher's scores for unlabelled texts, made once and kept in the cache."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from emphasis_core.benchmark.corpus import Example
from emphasis_core.errors import EmphasisError
from emphasis_core.files import cache_dir, write_atomic, write_error
from emphasis_core.networks.devices import pick_device
from emphasis_core.scorers.loading import load_scorer, saved_parts
from emphasis_core.scorers.protocol import checked_scores, is_probability
from emphasis_core.training.precision import autocast, half_type
from emphasis_core.training.recipes import Schedule
from emphasis_core.training.unlabelled import Text, collection, from_file

TEXTS_PER_STEP = 500


def taught_examples(schedule: Schedule, device: str | None) -> list[Example]:
    texts = sorted(from_file(schedule.unlabelled) if schedule.unlabelled else collection(), key=len)
    steps = [texts[start : start + TEXTS_PER_STEP] for start in range(0, len(texts), TEXTS_PER_STEP)]
    return [
        Example(("",) * len(tokens), tokens, tuple(scores))
        for step in tqdm(steps, desc="Teacher", unit="step", leave=False)
        for tokens, scores in zip(step, teacher_scores(schedule, step, device), strict=True)
    ]


def teacher_scores(schedule: Schedule, texts: Sequence[Text], device: str | None) -> list[list[float]]:
    path = _cache_path(schedule.teacher, texts)
    try:
        return json.loads(path.read_bytes())
    except (OSError, ValueError):
        pass
    teacher, place = load_scorer(schedule.teacher, device=device), pick_device(device)
    if not is_probability(teacher):
        raise EmphasisError(f"{schedule.teacher} only ranks words, so it cannot teach. Choose a trained scorer.")
    with autocast(place, half_type(place, on_cpu=schedule.bfloat16)):
        scores = [[round(value, 4) for value in row] for row in checked_scores(teacher, texts)]
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise write_error(path, error) from error
    write_atomic(path, json.dumps(scores).encode())
    return scores


def _cache_path(teacher: str, texts: Sequence[Text]) -> Path:
    weights = [manifest.files for manifest in saved_parts(teacher).values()] or teacher
    return cache_dir() / "teaching" / f"{hashlib.sha256(json.dumps([weights, texts]).encode()).hexdigest()}.json"
