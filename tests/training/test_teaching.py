"""Distillation, and the recipes of several steps."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from emphasis_core.errors import EmphasisError
from emphasis_core.networks.manifest import read_manifest
from emphasis_core.scorers import load_scorer
from emphasis_core.scorers.ensemble import Ensemble
from emphasis_core.semeval.evaluation import evaluate, predict
from emphasis_core.training import teaching, unlabelled
from emphasis_core.training.ensembles import save_ensemble
from emphasis_core.training.recipes import ENSEMBLES
from emphasis_core.training.run import train


@pytest.fixture(autouse=True)
def _own_data(tiny_data, monkeypatch, tmp_path):
    monkeypatch.setenv("EMPHASIS_DATA_DIR", str(tiny_data))
    monkeypatch.setenv("EMPHASIS_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)


def test_a_student_learns_what_only_its_teacher_knows(tiny_recipe, tiny_model, tiny_examples, tmp_path, monkeypatch):
    Path("texts.txt").write_text("\n".join(" ".join(example.tokens) for example in tiny_examples))
    settings = (f"teacher={tiny_model('bert')}", "unlabelled=texts.txt")
    manifest = train(tiny_recipe("fast", *settings), tiny_examples[:1], tmp_path / "student")
    assert (manifest.training["texts"], manifest.training["taught_texts"]) == (1, 60)
    taught = tiny_examples[30:60]
    assert evaluate(taught, predict(load_scorer(tmp_path / "student"), taught)).pearson > 0.6
    monkeypatch.setattr(teaching, "load_scorer", lambda *_, **__: pytest.fail("The teacher's scores were not kept."))
    assert train(tiny_recipe("fast", *settings), tiny_examples[:1], tmp_path / "again") == manifest


def test_members_that_share_an_encoder_take_turns_and_keep_their_weight(tiny_model):
    first, second, other = (load_scorer(tiny_model(name)) for name in ("bert", "minilm", "roberta"))
    teacher = Ensemble("teacher", (first, other, second))
    turns = [[(member.name, weight) for member, weight in teaching.on_duty(teacher, turn)] for turn in range(3)]
    assert turns == [[(name, 2 / 3), ("roberta", 1 / 3)] for name in ("bert", "minilm", "bert")]


def test_an_ensembles_lessons_are_its_mean(tiny_recipe, tiny_model):
    save_ensemble([str(tiny_model("bert")), "fast"], Path("teacher"))
    Path("texts.txt").write_text("Kites for sale\n")
    schedule = tiny_recipe("fast", "teacher=./teacher", "unlabelled=texts.txt", "bfloat16=false").schedule
    (lesson,) = teaching.taught_examples(schedule, "cpu")
    assert lesson.gold == pytest.approx(load_scorer("./teacher").score([lesson.tokens])[0], abs=1e-3)


@pytest.mark.parametrize(
    ("content", "teacher", "message"),
    [
        (b"One\n\n", "fast", "no text of two words"),
        (b"\xff\xfea", "fast", "not UTF-8"),
        (b"a b", "random", "cannot teach"),
    ],
)
def test_bad_lessons_are_refused(content, teacher, message, tiny_recipe, tiny_examples, tmp_path):
    Path("texts.txt").write_bytes(content)
    with pytest.raises(EmphasisError, match=message):
        train(tiny_recipe("fast", f"teacher={teacher}", "unlabelled=texts.txt"), tiny_examples, tmp_path / "out")


def test_whatever_matches_a_dev_text_is_left_out():
    dev = [("Save", "the", "date", "!"), ("One", "two", "three", ",", "four", "five", "six")]
    kept = [("Save", "the", "whales"), ("one", "two", "three", "four", "seven")]
    dropped = [("SAVE", "THE", "DATE"), ("Say", "two", "three", "four", "five", "SIX", "."), ("save", "the", "whales")]
    assert unlabelled.apart_from([*kept, *dropped], dev) == kept


def test_the_package_gives_clean_quotations_and_titles(tmp_path):
    rows = [
        ("A writer, A Long Walk Home: Notes", "life", "Rain falls on every roof."),
        (None, "wisdom", "Listen twice, speak once."),
        ("A writer", None, "It lost a space.Like this."),
        ("A writer", "life", "Word " * 40),
    ]
    with closing(sqlite3.connect(tmp_path / "db")) as database, database:
        database.execute("CREATE TABLE Quote (author, category, quote)")
        database.executemany("INSERT INTO Quote VALUES (?, ?, ?)", rows)
    found = unlabelled.from_database(tmp_path / "db")
    assert found == ["Listen twice, speak once.", "Rain falls on every roof.", "A Long Walk Home"]


def test_the_flyer_copy_holds_none_of_the_briefs():
    lines = (Path(__file__).parents[1] / "fixtures" / "briefs.jsonl").read_text("utf-8").splitlines()
    briefs = [unlabelled.tokens_of(json.loads(line)["text"]) for line in lines]
    copy = [unlabelled.tokens_of(line) for line in unlabelled.FLYER_COPY.read_text("utf-8").splitlines()]
    assert unlabelled.apart_from(copy, briefs) == copy


def small(encoder):
    return ["--model", encoder, "--epochs", 1, "--set", "rnn_size=4", "unadapted_layers=1", "teacher="]


def test_one_command_trains_an_ensemble_and_skips_its_finished_members(command, tiny_encoder):
    arguments = ("train", "best", "-o", "out", *small(tiny_encoder()))
    assert command(*arguments)[0] == 0
    assert len(load_scorer("out").members) == len(ENSEMBLES["best"].members)
    Path("out/manifest.json").unlink()
    assert "other settings" in command(*arguments, "batch_size=3")[2]
    status, _, progress = command(*arguments)
    assert status == 0
    assert "Epoch" not in progress


def test_one_command_trains_and_exports(command, tiny_encoder):
    assert command("train", "fast", "-o", "out", "--export", *small(tiny_encoder()))[0] == 0
    assert [read_manifest(Path(folder)).kind for folder in ("out", "out/torch")] == ["onnx", "torch"]
    assert "cannot be exported" in command("train", "multilingual", "-o", "other", "--export")[2]
