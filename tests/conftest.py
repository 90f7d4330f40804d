"""Fixtures for every test: the task's data, tiny models, and folders that are not the user's own."""

import os
from functools import cache
from pathlib import Path

import pytest

from tests.tiny import corpus_text, save_encoder

# Tiny models gain nothing from threads, and lose much to them on a busy machine.
os.environ.setdefault("OMP_NUM_THREADS", "1")


def _forbid_skip(report) -> None:
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("EMPHASIS_REQUIRE_ALL") == "1":
        report.outcome = "failed"
        report.longrepr = f"EMPHASIS_REQUIRE_ALL=1 allows no skip. {report.longrepr[2]}"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if not item.get_closest_marker("gpu"):
        _forbid_skip(report)
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    report = yield
    _forbid_skip(report)
    return report


def pytest_runtest_setup(item):
    if item.get_closest_marker("large") and os.environ.get("EMPHASIS_LARGE_MODELS") != "1":
        pytest.skip("Set EMPHASIS_LARGE_MODELS=1 to download the large models and test them.")
    if item.get_closest_marker("gpu"):
        import torch

        if not torch.cuda.is_available():
            pytest.skip("This machine has no CUDA GPU.")


@pytest.fixture(scope="session", autouse=True)
def _own_folders(tmp_path_factory):
    """Keep tests out of the user's models and cache, and away from the real download address."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EMPHASIS_MODELS_DIR", str(tmp_path_factory.mktemp("models")))
        patch.setenv("EMPHASIS_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("EMPHASIS_DATA_URL", tmp_path_factory.mktemp("no-data").as_uri())
        yield


@pytest.fixture(scope="session")
def data_dir() -> Path:
    folder = os.environ.get("EMPHASIS_DATA_DIR")
    if not folder or not Path(folder, "dev.txt").is_file():
        pytest.skip("Set EMPHASIS_DATA_DIR to a folder with the SemEval-2020 Task 10 files.")
    return Path(folder)


@pytest.fixture(scope="session")
def dev(data_dir):
    from emphasis_core.corpus.examples import read_corpus

    return read_corpus(data_dir / "dev.txt")


@pytest.fixture(scope="session")
def tiny_data(tmp_path_factory) -> Path:
    """A folder shaped like the task's, of model-written texts. Dev is the last third of train."""
    folder = tmp_path_factory.mktemp("tiny-data")
    (folder / "train.txt").write_text(corpus_text())
    (folder / "dev.txt").write_text("\n\n".join(corpus_text().split("\n\n")[60:]))
    (folder / "test_data.txt").write_text("S_0_0\tFree\t \nS_0_1\tcoffee\t \n")
    return folder


@pytest.fixture(scope="session")
def tiny_examples(tiny_data):
    from emphasis_core.corpus.examples import read_corpus

    return read_corpus(tiny_data / "train.txt")


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    """A function from a family's name to the folder of a tiny encoder."""

    @cache
    def build(family: str = "bert") -> str:
        folder = tmp_path_factory.mktemp(family)
        save_encoder(family, folder)
        return str(folder)

    return build


@pytest.fixture(scope="session")
def tiny_recipe(tiny_encoder):
    """A function from a recipe's name, and any settings, to that recipe at a size that trains in a moment."""
    from emphasis_core.training.recipes import RECIPES
    from emphasis_core.training.settings import adjust

    def shrink(name: str, *settings: str):
        family = name if name in ("roberta", "xlnet", "albert", "gpt2", "xlm-roberta") else "bert"
        small = [
            f"encoder={tiny_encoder(family)}",
            "rnn_size=8",
            "rnn_layers=1",
            "dense=16",
            "dropout=0.05",
            "holdout=0",
            "teacher=",
            "encoder_layers=0",
            "unadapted_layers=0",
        ]
        quick = ["epochs=6", "batch_size=8", "learning_rate=2e-3", "head_learning_rate=2e-2"]
        characters = ["character_size=8"] if RECIPES[name].architecture.character_size else []
        return adjust(RECIPES[name], [*small, *quick, *characters, *settings])

    return shrink


@pytest.fixture(scope="session")
def tiny_model(tiny_recipe, tiny_examples, tmp_path_factory):
    """A function from a recipe's name to the folder of a tiny model trained with it."""
    from emphasis_core.training.run import train

    @cache
    def build(name: str) -> Path:
        folder = tmp_path_factory.mktemp("trained") / name
        train(tiny_recipe(name), tiny_examples, folder, dev=tiny_examples[60:], device="cpu")
        return folder

    return build


@pytest.fixture
def command(capsys):
    """A function that runs `emphasis` in this process, and gives its status, output and errors."""
    from emphasis_core.cli import main

    def run(*arguments):
        capsys.readouterr()
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run
