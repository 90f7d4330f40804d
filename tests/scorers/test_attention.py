import numpy as np
import pytest

from emphasis_core.errors import EmphasisError
from emphasis_core.scorers import is_probability, load_scorer
from emphasis_core.scorers.attention import AttentionModel
from emphasis_core.scorers.heads import Head, parse_head
from emphasis_core.semeval.evaluation import evaluate, predict
from tests.tiny import FAMILIES

TOKENS = ["Unheard", "of", "coffee", "!"]


@pytest.mark.parametrize("family", FAMILIES)
def test_the_methods_read_the_word_map_as_the_paper_says(tiny_encoder, family):
    model = AttentionModel(tiny_encoder(family))
    labels, attention = model.word_map(TOKENS, Head(model.name, 2, 1))
    assert labels == {"gpt2": TOKENS, "xlnet": [*TOKENS, "[SEP]", "[CLS]"]}.get(family, ["[CLS]", *TOKENS, "[SEP]"])
    # Rows add up to one only if attention to a word is summed and attention from it is averaged.
    np.testing.assert_allclose(attention.sum(1), 1, atol=1e-5)
    expected = {"Words2Target": attention.mean(0)}
    expected |= {f"{name}2Target": attention[labels.index(f"[{name}]")] for name in ("CLS", "SEP") if family != "gpt2"}
    assert model.methods == tuple(expected)
    columns = [labels.index(token) for token in TOKENS]
    np.testing.assert_allclose(
        model.all_scores([TOKENS])[0][1, 0], np.array([*expected.values()])[:, columns], atol=1e-6
    )


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("3:1", "layer from 1 to 2"),
        ("1:0", "head from 1 to 2"),
        ("1:1:CLS2Target", "no token for CLS2Target"),
        ("1:1:best", "no method"),
        ("first", "does not name a head"),
    ],
)
def test_a_head_that_does_not_exist_is_refused(tiny_encoder, spec, message):
    with pytest.raises(EmphasisError, match=message):
        load_scorer(f"attention:{tiny_encoder('gpt2')}:{spec}")


def test_a_windows_path_can_name_the_model():
    assert parse_head(r"attention:C:\bert:3:4:sep2target") == Head(r"C:\bert", 3, 4, "SEP2Target")


def test_a_model_that_cannot_be_fetched_is_named(tmp_path):
    with pytest.raises(EmphasisError, match=r"Cannot load the model .*Check the name"):
        AttentionModel(str(tmp_path))


def test_a_models_own_code_is_never_run(tmp_path):
    (tmp_path / "config.json").write_text('{"model_type": "mine", "auto_map": {"AutoConfig": "mine.Config"}}')
    (tmp_path / "mine.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    with pytest.raises(EmphasisError, match="Cannot load the model"):
        AttentionModel(str(tmp_path))
    assert not (tmp_path / "ran").exists()


@pytest.mark.hub
def test_the_built_in_head_gives_the_papers_figures(dev):
    scorer = load_scorer("attention")
    assert not is_probability(scorer)
    assert evaluate(dev, predict(scorer, dev)).match == pytest.approx((0.4541, 0.6194, 0.7263, 0.7682), abs=5.1e-5)
