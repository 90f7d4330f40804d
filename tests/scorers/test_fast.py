"""The shipped model, as shipped."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from emphasis_core.reading.words import split_words
from emphasis_core.scorers import is_probability, list_scorers, load_scorer, score_words
from emphasis_core.scorers.catalog import SHIPPED
from emphasis_core.scorers.loading import seen_texts
from emphasis_core.semeval.evaluation import evaluate, predict

# The scores of the torch model that the shipped one was exported from, for model-written texts.
TORCH = Path(__file__).parents[1] / "fixtures" / "models-fast-torch.jsonl"


def test_fits_in_35_megabytes():
    assert sum(path.stat().st_size for path in (SHIPPED / "fast").iterdir()) <= 35 * 10**6


def test_reaches_its_dev_score(dev):
    result = evaluate(dev, predict(load_scorer(), dev), seen=seen_texts("fast"))
    assert result.score >= 0.795
    assert result.score == pytest.approx(list_scorers()[0].score, abs=0.003)
    assert result.unseen_texts == 357


def test_ranks_as_the_torch_model_does():
    cases = [json.loads(line) for line in TORCH.read_text().splitlines()]
    for case, scores in zip(
        cases, score_words(load_scorer(), [split_words(case["text"]) for case in cases]), strict=True
    ):
        torch_lead, onnx_lead = np.subtract.outer(case["scores"], case["scores"]), np.subtract.outer(scores, scores)
        assert (onnx_lead[torch_lead > 0.05] > 0).all(), case["text"]
        assert scores == pytest.approx(case["scores"], abs=0.08)


@pytest.mark.parametrize("retype", [str, str.upper, str.lower])
def test_prefers_content_words_in_any_case(retype):
    (scores,) = score_words(load_scorer(), [split_words(retype("Fresh coffee and free books every Sunday"))])
    assert is_probability(load_scorer())
    assert set(np.argsort(scores)[-2:]) == {1, 3}


def test_scores_and_lists_without_torch_or_telemetry():
    code = (
        "import os, sys; from emphasis_core.scorers import list_scorers, load_scorer; "
        "from emphasis_core.training.recipes import RECIPES; list_scorers(); load_scorer().score([['Hello']]); "
        "print(os.environ['ORT_DISABLE_TELEMETRY'], {'torch', 'transformers'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "1 set()"
