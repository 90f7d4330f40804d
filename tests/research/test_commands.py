import json
import shutil
from pathlib import Path

import pytest

from emphasis_core.scorers import load_scorer
from emphasis_core.scorers.loading import seen_texts
from emphasis_core.semeval.retyping import retyped_scores


@pytest.fixture(autouse=True)
def _tiny_data(tiny_data, monkeypatch, tmp_path):
    monkeypatch.setenv("EMPHASIS_DATA_DIR", str(tiny_data))
    monkeypatch.chdir(tmp_path)


def test_predictions_evaluate_as_their_scorer_does(command):
    assert command("predict", "dev", "-o", "out.txt")[:2] == (0, "")
    saved = json.loads(command("evaluate", "dev", "--predictions", "out.txt", "--json")[1])
    assert saved == json.loads(command("evaluate", "dev", "--json")[1])
    assert list(saved["match"]) == ["1", "2", "3", "4"]
    assert saved["interval"][0] <= saved["score"] <= saved["interval"][1]
    table = command("evaluate", "dev", "--against", "out.txt")[1]
    assert f"{saved['score']:.4f}  95% interval" in table
    assert "0.0000  paired 95% interval 0.0000 to 0.0000" in table


def test_retyped_scores_need_a_scorer(command, tiny_examples):
    report = json.loads(command("evaluate", "dev", "--scorer", "word-count", "--retyped", "--json")[1])
    assert list(report["retyped"]) == ["capitals", "lower_case", "no_full_stop", "through_the_app"]
    assert report["retyped"] == retyped_scores(load_scorer("word-count"), tiny_examples[60:])
    command("predict", "dev", "-o", "out.txt")
    assert "cannot be retyped" in command("evaluate", "dev", "--predictions", "out.txt", "--retyped")[2]


def test_unlabelled_texts_get_a_submission(command, tmp_path):
    command("predict", "test", "--scorer", "random", "-o", "out.txt")
    rows = [line.split("\t") for line in (tmp_path / "out.txt").read_text().strip().splitlines()]
    assert [row[:2] for row in rows] == [["S_0_0", "Free"], ["S_0_1", "coffee"]]
    assert all(0 <= float(score) <= 1 for _, _, score in rows)


def test_heads_are_ranked_and_counted_from_one(command, tiny_encoder):
    ranked = json.loads(command("heads", "dev", "--model", tiny_encoder("gpt2"), "--json")[1])
    assert {(each["layer"], each["head"]) for each in ranked} == {(1, 1), (1, 2), (2, 1), (2, 2)}
    assert list(ranked[0]) == ["layer", "head", "method", "score"]
    first = command("heads", "dev", "--model", tiny_encoder("gpt2"))[1].splitlines()[1]
    assert first.split() == [
        str(ranked[0]["layer"]),
        str(ranked[0]["head"]),
        "Words2Target",
        f"{ranked[0]['score']:.4f}",
    ]


def test_a_trained_folder_is_a_scorer(command, tiny_encoder):
    arguments = ["--model", tiny_encoder("roberta"), "--epochs", 2, "--device", "cpu", "--set", "pooling=mean"]
    status, output, progress = command("train", "bert", "-o", "new/mine", *arguments)
    report = json.loads(command("evaluate", "dev", "--scorer", "new/mine", "--json")[1])
    assert (status, output) == (0, f"Saved {Path('new/mine')} (dev score {report['score']:.4f})\n")
    assert "Epoch 2/2" in progress
    assert report["unseen_texts"] < report["texts"]


def test_an_ensemble_can_move_with_its_members(command, tiny_model, tmp_path):
    shutil.copytree(tiny_model("bert"), tmp_path / "here" / "bert")
    assert command("ensemble", "here/bert", "fast", "-o", "here/both")[0] == 0
    (tmp_path / "here").rename(tmp_path / "there")
    both, bert, fast = (
        load_scorer(name).score([["Free", "coffee"]])[0] for name in ("there/both", "there/bert", "fast")
    )
    assert both == pytest.approx([(one + other) / 2 for one, other in zip(bert, fast, strict=True)])
    assert seen_texts("there/both") == seen_texts("there/bert") | seen_texts("fast")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("evaluate test", "has no labels"),
        ("evaluate absent.txt", "Cannot read"),
        ("evaluate dev --scorer fats", "Did you mean 'fast'"),
        ("predict dev -o absent/out.txt", "its folder does not exist"),
        ("heads test --model any", "has no labels"),
        ("train bart -o out", "Did you mean 'bert'"),
        ("train bert -o out --epochs none", "epochs cannot be"),
        ("train bert -o out --device tpu", "no device 'tpu'"),
        ("ensemble fast -o out", "at least two"),
        ("export . -o out", "not a finished model"),
    ],
)
def test_bad_input_gets_one_message(command, arguments, message):
    status, output, errors = command(*arguments.split())
    assert (status, output) == (2, "")
    assert message in errors
    assert errors.count("\n") == 1
