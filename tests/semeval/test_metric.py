import numpy as np
import pytest

from emphasis_core.corpus.examples import Example, read_predictions
from emphasis_core.errors import EmphasisError
from emphasis_core.networks.spelling import fingerprint
from emphasis_core.semeval.evaluation import evaluate, paired_difference
from emphasis_core.semeval.metric import text_matches

# What the organisers' script gives for the IITK authors' saved runs.
OFFICIAL = {
    "bert-large-1": (0.6735, 0.7958, 0.8352, 0.8659, 0.7926),
    "bert-large-2": (0.6811, 0.8064, 0.8419, 0.8644, 0.7984),
    "roberta-large-1": (0.6811, 0.7918, 0.8390, 0.8636, 0.7939),
    "roberta-large-2": (0.6735, 0.8024, 0.8381, 0.8629, 0.7942),
    "xlnet-large-1": (0.7347, 0.7958, 0.8475, 0.8667, 0.8112),
    "xlnet-large-2": (0.7117, 0.8037, 0.8447, 0.8621, 0.8056),
}


@pytest.mark.parametrize("run", OFFICIAL)
def test_agrees_with_the_official_script(run, data_dir, dev):
    path = data_dir / "iitk-dev-predictions" / f"{run}.txt"
    if not path.exists():
        pytest.skip("Put the IITK authors' saved runs in EMPHASIS_DATA_DIR/iitk-dev-predictions.")
    result = evaluate(dev, read_predictions(path, dev))
    assert (*result.match, result.score) == pytest.approx(OFFICIAL[run], abs=5.1e-5)
    low, high = result.interval
    assert low < result.score < high
    assert high - low == pytest.approx(0.04, abs=0.006)


def test_a_text_of_at_most_m_tokens_is_left_out():
    np.testing.assert_array_equal(text_matches([0.9, 0.1, 0.5], [1, 3, 2]), [0, 0.5, np.nan, np.nan])
    assert np.isnan(text_matches([1.0], [1.0])).all()


def test_every_token_tied_with_the_mth_counts():
    assert text_matches([0.9, 0.5, 0.5, 0.5, 0.1], [0, 0, 2, 3, 1]).tolist() == [0, 1, 2 / 3, 0.75]


def test_stacked_systems_score_as_each_does_alone():
    gold, systems = [0.1, 0.9, 0.4, 0.4, 0.0, 0.7], np.random.default_rng(0).random((5, 6))
    np.testing.assert_array_equal(text_matches(gold, systems), [text_matches(gold, row) for row in systems])


def example(*tokens):
    return Example(tokens, tokens, gold=tuple(range(len(tokens))))


def test_short_texts_and_constant_scores_give_none_not_nan():
    result = evaluate([example("a", "b")], [[0.5, 0.5]])
    assert (result.match, result.score, result.pearson) == ((1, None, None, None), 1, None)
    with pytest.raises(EmphasisError, match="nothing to rank"):
        evaluate([example("a")], [[0.5]])


def test_seen_texts_are_known_whatever_their_case_and_punctuation():
    texts = [example("Free", "coffee", "!"), example("Old", "books")]
    result = evaluate(texts, [[0, 1, 2], [1, 0]], seen={fingerprint(["free", ",", "COFFEE"])})
    assert (result.unseen_texts, result.unseen_score) == (1, 0)


def test_a_paired_difference_cancels_what_two_systems_share(tiny_examples):
    random = np.random.default_rng(0)
    noise = [random.random(len(text.tokens)) for text in tiny_examples]
    assert paired_difference(tiny_examples, noise, noise) == (0, (0, 0))
    lead, (low, high) = paired_difference(tiny_examples, [text.gold for text in tiny_examples], noise)
    assert 0 < low < lead < high
    assert lead == pytest.approx(1 - evaluate(tiny_examples, noise).score)
