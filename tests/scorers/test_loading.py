import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from emphasis_core.errors import EmphasisError
from emphasis_core.scorers import list_scorers, load_scorer
from emphasis_core.scorers.cache import ModelCache
from emphasis_core.scorers.catalog import BUILT_IN

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "models-v1"


@pytest.fixture
def saved(tmp_path, monkeypatch):
    monkeypatch.setenv("EMPHASIS_MODELS_DIR", str(tmp_path))
    return shutil.copytree(VERSION_1 / "transformer", tmp_path / "mine")


def edit(folder, **changes):
    manifest = folder / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | changes))


@pytest.mark.parametrize("name", ["transformer", "bilstm", "onnx", "ensemble"])
def test_version_1_folders_still_give_their_scores(name):
    """These folders are never regenerated: they stand for the ones that users have saved."""
    expected = json.loads((VERSION_1 / "expected.json").read_text())
    (scores,) = load_scorer(VERSION_1 / name).score([expected["tokens"]])
    assert scores == pytest.approx(expected[name], abs=0.01 if name == "onnx" else 1e-4)


def test_a_model_is_found_by_name_and_by_path(saved):
    assert load_scorer("mine") is load_scorer(saved) is load_scorer(str(saved))
    assert load_scorer("mine").name == "mine"


def test_menus_list_built_in_scorers_then_finished_models(saved):
    edit(saved, dev_score=0.75)
    (saved.parent / "unfinished").mkdir()
    (saved.parent / "broken").mkdir()
    (saved.parent / "broken" / "manifest.json").write_text("{")
    listed = {info.name: info for info in list_scorers()}
    assert list(listed) == [*BUILT_IN, "broken", "mine"]
    assert listed["mine"].label.startswith("mine · 0.750 · no download · ")
    assert listed["attention"].label.startswith("attention · 0.642 · ")
    assert all(listed[name].score for name in BUILT_IN)
    assert "damaged" in listed["broken"].description


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("fsat", "Did you mean 'fast'"),
        ("", "no scorer"),
        ("no/such", "no model folder"),
        ("x" * 999, "no scorer"),
        (3, "a string"),
    ],
    ids=["typo", "empty", "path", "long", "number"],
)
def test_an_unknown_scorer_is_refused(name, message):
    with pytest.raises(EmphasisError, match=message):
        load_scorer(name)


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda folder: (folder / "manifest.json").unlink(), "not a finished model"),
        (lambda folder: (folder / "manifest.json").write_text("[]"), "damaged"),
        (lambda folder: (folder / "model.safetensors").write_bytes(b"cut"), "does not match its checksum"),
        (lambda folder: (folder / "tokenizer.json").unlink(), r"tokenizer\.json cannot be read"),
        (lambda folder: edit(folder, version=2), "later release"),
        (lambda folder: edit(folder, settings={}), "damaged"),
        (lambda folder: edit(folder, kind="ensemble", settings={"members": ["."]}), "its own members"),
    ],
)
def test_a_damaged_model_is_refused(saved, harm, message):
    harm(saved)
    with pytest.raises(EmphasisError, match=message):
        load_scorer(saved)


def test_a_device_that_is_not_there_is_refused(saved):
    with pytest.raises(EmphasisError, match="no device 'cuda:99'"):
        load_scorer(saved, device="cuda:99")


def test_threads_share_one_load_and_do_not_hold_up_other_models():
    cache, started, release, loads = ModelCache(2), threading.Event(), threading.Event(), []

    def slow():
        loads.append(object())
        started.set()
        release.wait(30)
        return loads[-1]

    with ThreadPoolExecutor(4) as pool:
        waiting = [pool.submit(cache.get, "slow", slow) for _ in range(4)]
        started.wait(30)
        assert cache.get("quick", lambda: "ready") == "ready"
        assert not any(each.done() for each in waiting)
        release.set()
    assert [each.result() for each in waiting] == loads * 4


def test_an_interrupted_load_is_taken_over_by_a_waiting_thread():
    cache, started, release = ModelCache(2), threading.Event(), threading.Event()

    def interrupted():
        started.set()
        release.wait(30)
        raise SystemExit

    with ThreadPoolExecutor(2) as pool:
        first = pool.submit(cache.get, "model", interrupted)
        started.wait(30)
        second = pool.submit(cache.get, "model", lambda: "loaded")
        threading.Timer(0.05, release.set).start()
    assert isinstance(first.exception(), SystemExit)
    assert second.result() == "loaded"


def test_the_cache_drops_the_model_unused_longest_and_forgets_failures():
    cache = ModelCache(2)
    for key in "abac":
        cache.get(key, lambda: "first")
    assert [cache.get(key, lambda: "again") for key in "acb"] == ["first", "first", "again"]
    with pytest.raises(ZeroDivisionError):
        cache.get("d", lambda: 1 / 0)
    assert cache.get("d", lambda: "mended") == "mended"
