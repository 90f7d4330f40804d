import pytest

from emphasis_core.scorers.attention import AttentionModel, AttentionScorer
from emphasis_core.scorers.heads import Head
from emphasis_core.semeval.evaluation import evaluate, predict
from emphasis_core.semeval.head_search import rank_heads, score_all_heads


def test_every_entry_is_what_its_scorer_gives(tiny_encoder, tiny_examples):
    model, examples = AttentionModel(tiny_encoder("bert")), tiny_examples[::3]
    ranked = rank_heads(model, score_all_heads(model, examples))
    assert len({(each.layer, each.head, each.method) for each in ranked}) == 2 * 2 * 3
    assert [each.score for each in ranked] == sorted((each.score for each in ranked), reverse=True)
    for each in ranked[::4]:
        scorer = AttentionScorer("", model, Head(model.name, each.layer, each.head, each.method))
        assert evaluate(examples, predict(scorer, examples)).score == pytest.approx(each.score)


def test_each_text_passes_through_the_model_once(tiny_encoder, tiny_examples, monkeypatch):
    model, sizes = AttentionModel(tiny_encoder("bert")), []
    forward = model.forward
    monkeypatch.setattr(model, "forward", lambda pieces: sizes.append(len(pieces)) or forward(pieces))
    rank_heads(model, score_all_heads(model, tiny_examples))
    assert sum(sizes) == len(tiny_examples)
    assert len(sizes) < 10


@pytest.mark.hub
@pytest.mark.large
def test_finds_the_papers_head_of_bert_by_itself(dev):
    model = AttentionModel("google-bert/bert-base-cased")
    best = rank_heads(model, score_all_heads(model, dev))[0]
    assert (best.layer, best.head, best.method, round(best.score, 4)) == (10, 10, "Words2Target", 0.6219)
