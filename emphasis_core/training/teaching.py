"""Distillation: a teacher's scores for unlabelled texts, made once and kept in the cache."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

import numpy as np
from tqdm import tqdm

from emphasis_core.corpus.examples import Example
from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import cache_dir, write_atomic, write_error
from emphasis_core.networks.devices import pick_device
from emphasis_core.scorers.ensemble import Ensemble
from emphasis_core.scorers.loading import load_scorer, saved_parts
from emphasis_core.scorers.protocol import Scorer, checked_scores, is_probability
from emphasis_core.scorers.trained import TrainedScorer
from emphasis_core.training.precision import autocast, frozen_in_half, half_type
from emphasis_core.training.recipes import Schedule
from emphasis_core.training.unlabelled import Text, collection, from_file

TEXTS_PER_STEP = 500


def taught_examples(schedule: Schedule, device: str | None) -> list[Example]:
    texts = sorted(from_file(schedule.unlabelled) if schedule.unlabelled else collection(), key=len)
    steps = [texts[start : start + TEXTS_PER_STEP] for start in range(0, len(texts), TEXTS_PER_STEP)]
    return [
        Example(("",) * len(tokens), tokens, tuple(scores))
        for turn, step in enumerate(tqdm(steps, desc="Teacher", unit="step", leave=False))
        for tokens, scores in zip(step, _kept_scores(schedule, step, turn, device), strict=True)
    ]


def on_duty(teacher: Scorer, turn: int) -> list[tuple[Scorer, float]]:
    """Who scores this step, with their weights. An ensemble's members that share an encoder take turns.

    Over the turns this is the ensemble's own mean, and the time saved buys more texts.
    """
    if not isinstance(teacher, Ensemble):
        return [(teacher, 1.0)]
    teams: dict[str | int, list[Scorer]] = {}
    for index, member in enumerate(teacher.members):
        encoder = member.network.architecture.encoder if isinstance(member, TrainedScorer) else ""
        teams.setdefault(encoder or index, []).append(member)
    return [(team[turn % len(team)], len(team) / len(teacher.members)) for team in teams.values()]


def _kept_scores(schedule: Schedule, texts: Sequence[Text], turn: int, device: str | None) -> list[list[float]]:
    path = _cache_path(schedule.teacher, texts, turn)
    try:
        return json.loads(path.read_bytes())
    except (OSError, ValueError):
        pass
    teacher, place = load_scorer(schedule.teacher, device=device), pick_device(device)
    if not is_probability(teacher):
        raise EmphasisError(f"{schedule.teacher} only ranks words, so it cannot teach. Choose a trained scorer.")
    half = half_type(place, on_cpu=schedule.bfloat16)
    members, weights = zip(*on_duty(teacher, turn), strict=True)
    opinions = []
    for member in members:
        frozen = frozen_in_half(member.network, half) if isinstance(member, TrainedScorer) else nullcontext()
        with frozen, autocast(place, half):
            opinions.append(checked_scores(member, texts))
    scores = [np.dot(weights, rows).round(4).tolist() for rows in zip(*opinions, strict=True)]
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise write_error(path, error) from error
    write_atomic(path, json.dumps(scores).encode())
    return scores


def _cache_path(teacher: str, texts: Sequence[Text], turn: int) -> Path:
    weights = [manifest.files for manifest in saved_parts(teacher).values()] or teacher
    key = hashlib.sha256(json.dumps([weights, texts, turn]).encode()).hexdigest()
    return cache_dir() / "teaching" / f"{key}.json"
