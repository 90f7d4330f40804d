import random

import pytest

from emphasis_core.errors import EmphasisError
from emphasis_core.training.examples import retype
from emphasis_core.training.recipes import RECIPES
from emphasis_core.training.settings import adjust


def test_the_papers_settings_are_the_defaults():
    bert, bilstm = RECIPES["bert"], RECIPES["bilstm-chars"]
    assert (bert.schedule.epochs, bert.schedule.learning_rate, bert.schedule.frozen_layers) == (30, 2e-5, 0)
    assert (bert.architecture.layers, bert.architecture.pooling, bert.architecture.dropout) == ("concat", "first", 0.3)
    assert (bilstm.schedule.epochs, bilstm.schedule.learning_rate) == (100, 1e-3)
    shape = bilstm.architecture
    assert (shape.character_size, shape.rnn_size, shape.rnn_layers, shape.dense) == (300, 512, 2, (20,))


def test_settings_are_parsed_by_type():
    recipe = adjust(RECIPES["bert"], ["batch-size=8", "augment=True", "dense=900,40", "pooling=mean", "holdout=0"])
    assert (recipe.schedule.batch_size, recipe.schedule.augment, recipe.schedule.holdout) == (8, True, 0)
    assert (recipe.architecture.dense, recipe.architecture.pooling) == ((900, 40), "mean")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("epoch=3", "Did you mean 'epochs'"),
        ("epochs", "NAME=VALUE"),
        ("epochs=0", "whole number above 0"),
        ("learning_rate=nan", "number above 0"),
        ("dropout=1", "below 1"),
        ("rnn=elman", "none, lstm, gru"),
        ("language_model=true", "character_size"),
    ],
)
def test_a_bad_setting_is_refused(change, message):
    with pytest.raises(EmphasisError, match=message):
        adjust(RECIPES["bert"], [change])


def test_retyping_keeps_labels_with_their_tokens(tiny_examples):
    text, dice = tiny_examples[0], random.Random(0)
    typed = {retype(text, dice) for _ in range(300)}
    assert len(typed) == 6
    for each in typed:
        assert [token.lower() for token in each.tokens] == [token.lower() for token in text.tokens[: len(each.gold)]]
        assert each.gold in (text.gold, text.gold[:-1])
