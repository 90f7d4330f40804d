"""CUDA against the CPU."""

import numpy as np
import pytest

from emphasis_core.scorers import load_scorer
from emphasis_core.semeval.evaluation import predict
from emphasis_core.training.recipes import RECIPES
from emphasis_core.training.run import train
from tests.tiny import FAMILIES

pytestmark = pytest.mark.gpu


def assert_same_on_both(name, examples, tolerance):
    cpu, cuda = (np.concatenate(predict(load_scorer(name, device=device), examples)) for device in ("cpu", "cuda"))
    np.testing.assert_allclose(cuda, cpu, atol=tolerance)


@pytest.mark.parametrize("family", FAMILIES)
def test_attention(family, tiny_encoder, tiny_examples):
    assert_same_on_both(f"attention:{tiny_encoder(family)}:2:1", tiny_examples, 1e-4)


@pytest.mark.parametrize("name", RECIPES)
def test_training_in_mixed_precision(name, tiny_recipe, tiny_examples, tmp_path):
    manifest = train(tiny_recipe(name), tiny_examples, tmp_path, device="cuda")
    losses = [epoch["loss"] for epoch in manifest.training["history"]]
    assert manifest.training["device"] == "cuda"
    assert losses[-1] < losses[0]
    assert_same_on_both(tmp_path, tiny_examples, 2e-3)
