import filelock
import numpy as np
import pytest
import torch

from emphasis_core.errors import EmphasisError
from emphasis_core.networks.manifest import read_manifest
from emphasis_core.scorers import load_scorer
from emphasis_core.semeval.evaluation import evaluate, predict
from emphasis_core.training import loop
from emphasis_core.training.building import build_network
from emphasis_core.training.examples import hold_out, part
from emphasis_core.training.export import export
from emphasis_core.training.losses import ranking_loss
from emphasis_core.training.recipes import RECIPES
from emphasis_core.training.run import train
from tests.tiny import LOUD


def weights(folder):
    return read_manifest(folder).files["model.safetensors"]


@pytest.mark.parametrize("name", RECIPES)
def test_every_recipe_learns_and_reloads(name, tiny_model, tiny_examples):
    if RECIPES[name].architecture.pos_tags:
        pytest.importorskip("textblob", reason="Install the pos extra.")
    folder, dev = tiny_model(name), tiny_examples[60:]
    result = evaluate(dev, predict(load_scorer(folder), dev))
    assert result.pearson > 0.6
    assert result.score == pytest.approx(read_manifest(folder).dev_score, abs=0.005)
    assert {path.suffix for path in folder.iterdir()} == {".json", ".safetensors", ".txt"}


@pytest.fixture
def interrupt(monkeypatch):
    """Stop the next run after its second epoch, as Ctrl-C would."""
    save = loop.save_checkpoint

    def save_then_stop(*arguments):
        save(*arguments)
        if len(arguments[-1].history) == 2:
            monkeypatch.setattr(loop, "save_checkpoint", save)
            raise KeyboardInterrupt

    monkeypatch.setattr(loop, "save_checkpoint", save_then_stop)


def test_a_resumed_run_ends_as_an_unbroken_one(tiny_recipe, tiny_examples, tmp_path, interrupt, capsys):
    recipe, broken = tiny_recipe("fast", "epochs=4", "holdout=0.3"), tmp_path / "broken"
    with pytest.raises(KeyboardInterrupt):
        train(recipe, tiny_examples, broken, device="cpu")
    with pytest.raises(EmphasisError, match="not a finished model"):
        load_scorer(broken)
    with pytest.raises(EmphasisError, match="other settings or data"):
        train(recipe, tiny_examples[1:], broken)
    (broken / f".{'0' * 16}.part").write_bytes(b"left by a killed run")
    train(recipe, tiny_examples, broken, device="cpu")
    assert "Resuming after epoch 2" in capsys.readouterr().err
    train(recipe, tiny_examples, tmp_path / "whole", device="cpu")
    assert read_manifest(broken) == read_manifest(tmp_path / "whole")
    assert {path.name for path in broken.iterdir()} == {"manifest.json", *read_manifest(broken).files}


def test_the_seed_changes_the_result(tiny_recipe, tiny_examples, tmp_path):
    for seed in "01":
        train(tiny_recipe("bert", "epochs=1", f"seed={seed}"), tiny_examples, tmp_path / seed)
    assert weights(tmp_path / "0") != weights(tmp_path / "1")


def test_the_best_held_out_epoch_is_kept(tiny_recipe, tiny_examples, tmp_path, monkeypatch):
    scores = iter([0.5, 0.9, 0.7, 0.5, 0.9])
    monkeypatch.setattr(loop, "overall", lambda table: next(scores))
    for epochs in "32":
        train(tiny_recipe("bert", f"epochs={epochs}", "holdout=0.3"), tiny_examples, tmp_path / epochs, device="cpu")
    assert weights(tmp_path / "3") == weights(tmp_path / "2")


def test_duplicates_stay_in_one_fold(tiny_examples):
    texts = tiny_examples[:30]
    kept, held = hold_out(texts + [part(text, 0, -1) for text in texts], 0.3)
    assert held
    assert not {text.id for text in kept} & {text.id for text in held}


def test_a_folder_in_use_is_left_alone(tiny_recipe, tiny_examples, tiny_model, tmp_path):
    with pytest.raises(EmphasisError, match="already holds a model"):
        train(tiny_recipe("bert"), tiny_examples, tiny_model("bert"))
    with filelock.FileLock(tmp_path / ".lock"), pytest.raises(EmphasisError, match="Another run"):
        train(tiny_recipe("bert"), tiny_examples, tmp_path)
    (tmp_path / "checkpoint.safetensors").write_bytes(b"cut")
    with pytest.raises(EmphasisError, match=r"checkpoint .* is damaged"):
        train(tiny_recipe("bert"), tiny_examples, tmp_path)


def test_a_full_gpu_gets_a_message(tiny_recipe, tiny_examples, tmp_path, monkeypatch):
    def overflow(*_):
        raise torch.OutOfMemoryError("CUDA out of memory")

    monkeypatch.setattr(loop, "label_loss", overflow)
    with pytest.raises(EmphasisError, match=r"GPU is out of memory.*--device cpu"):
        train(tiny_recipe("bert"), tiny_examples, tmp_path)


@pytest.mark.parametrize(("name", "top"), [("bert", "layer.1."), ("gpt2", "h.1."), ("xlnet", "layer.1.")])
def test_frozen_layers_are_the_lowest(name, top, tiny_recipe, tiny_examples):
    encoder = build_network(tiny_recipe(name, "frozen_layers=1"), tiny_examples).words.encoder
    assert all(value.requires_grad == (top in key) for key, value in encoder.named_parameters())


def test_a_frozen_encoder_runs_once_for_each_text(tiny_recipe, tiny_examples):
    network, texts, calls = build_network(tiny_recipe("bilstm"), tiny_examples).eval(), [["Free", "coffee"]], []
    afresh = network.probabilities(texts)
    network.words.encoder.register_forward_hook(lambda *_: calls.append(1))
    with network.words.remembering():
        assert network.probabilities(texts) == network.probabilities(texts) == afresh
    assert calls == [1]


def test_the_language_model_adds_a_loss_only_in_training(tiny_recipe, tiny_examples):
    network = build_network(tiny_recipe("bilstm-chars", "language_model=true"), tiny_examples)
    batch = network.collate([["We", "have", "coffee"], ["a"]])
    assert batch["word_ends"][0].tolist() == [1, 6, 13]
    assert batch["word_starts_reversed"][0].tolist() == [13, 10, 5]
    assert network.train()(batch)[1] > 1
    assert network.eval()(batch)[1] is None


def test_the_ranking_loss_prefers_the_gold_order_and_ignores_padding():
    gold, mask = torch.tensor([[0.9, 0.1, 0.0]]), torch.tensor([[True, True, False]])
    right, wrong, padded = (
        ranking_loss(torch.tensor([row]), gold, mask) for row in ([2.0, 0, 0], [0.0, 2, 0], [2.0, 0, 9])
    )
    assert right == padded < wrong


def test_word_vectors_can_come_from_a_glove_file(tiny_recipe, tiny_examples, tmp_path):
    path = tmp_path / "glove.txt"
    path.write_text("8 2\n" + "".join(f"{word} 1 0.5\n" for word in LOUD) + "the -1 0\n. . . 0 1\n")
    train(tiny_recipe("bilstm", f"vectors={path}"), tiny_examples, tmp_path / "model")
    path.unlink()
    (scores,) = load_scorer(tmp_path / "model").score([["the", "COFFEE", "zebra"]])
    assert np.argmax(scores) == 1


@pytest.mark.parametrize("line", ["b 1", "b 1 x", "b 1 nan"])
def test_a_malformed_vector_is_named(line, tiny_recipe, tiny_examples, tmp_path):
    (tmp_path / "glove.txt").write_text(f"a 1 2\n{line}\n")
    with pytest.raises(EmphasisError, match=r"Line 2 of .* followed by 2 numbers"):
        build_network(tiny_recipe("bilstm", f"vectors={tmp_path / 'glove.txt'}"), tiny_examples)


def test_an_exported_model_ranks_as_the_torch_one(tiny_model, tiny_examples, tmp_path):
    export(tiny_model("fast"), tmp_path)
    exported, original = (predict(load_scorer(folder), tiny_examples) for folder in (tmp_path, tiny_model("fast")))
    for ours, theirs in zip(exported, original, strict=True):
        assert (np.subtract.outer(ours, ours)[np.subtract.outer(theirs, theirs) > 0.05] > 0).all()
    np.testing.assert_allclose(np.concatenate(exported), np.concatenate(original), atol=0.05)
    with pytest.raises(EmphasisError, match="cannot be exported"):
        export(tiny_model("bilstm-chars"), tmp_path / "other")
