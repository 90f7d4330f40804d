"""Adapters, and the encoder that they download."""

import json
import shutil
from pathlib import Path

import pytest

from emphasis_core.errors import EmphasisError
from emphasis_core.scorers import list_scorers, load_scorer
from emphasis_core.scorers.downloads import downloads_of
from emphasis_core.training.ensembles import save_ensemble
from emphasis_core.training.run import train
from tests.hub_server import NAME, REVISION, serve_hub

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "models-v1"


@pytest.fixture
def hub(monkeypatch, tmp_path):
    with serve_hub(monkeypatch, tmp_path / "hub") as server:
        yield server


@pytest.fixture
def saved(hub, tmp_path, monkeypatch):
    monkeypatch.setenv("EMPHASIS_MODELS_DIR", str(tmp_path))
    return shutil.copytree(VERSION_1 / "adapters", tmp_path / "mine")


def test_version_1_adapters_download_their_encoder_once_and_give_their_scores(saved, hub, capsys):
    expected = json.loads((VERSION_1 / "expected.json").read_text())
    assert list_scorers()[-1].name == "mine"
    assert hub.fetched == []
    for device in (None, "cpu"):
        hub.requests = 0
        (scores,) = load_scorer(saved, device=device).score([expected["tokens"]])
        assert scores == pytest.approx(expected["adapters"], abs=1e-3)
    assert hub.requests == 0
    assert hub.fetched.count("model.safetensors") == 1
    assert capsys.readouterr().err.count(f"Downloading {NAME} from Hugging Face") == 1


def test_a_download_reports_its_progress(saved):
    (base,), counts = downloads_of(saved), []
    assert base.fetch(counts.append) == base.folder()
    assert (counts[0], counts[-1]) == (0, base.size)


def test_training_pins_the_encoder_and_stores_none_of_it(hub, tiny_recipe, tiny_examples, tmp_path):
    manifest = train(tiny_recipe("multilingual", f"encoder={NAME}", "epochs=1"), tiny_examples, tmp_path / "new")
    assert (
        manifest.settings["base"] == json.loads((VERSION_1 / "adapters/manifest.json").read_text())["settings"]["base"]
    )
    assert manifest.settings["base"]["revision"] == REVISION
    stored = (tmp_path / "new" / "adapters.safetensors").read_bytes()
    assert b"lora_A" in stored
    assert b"base_layer" not in stored
    assert b"embeddings" not in stored


def test_damaged_adapters_are_refused_before_any_download(saved, hub):
    (saved / "adapters.safetensors").write_bytes((saved / "adapters.safetensors").read_bytes()[:-1])
    with pytest.raises(EmphasisError, match=r"adapters\.safetensors does not match its checksum"):
        load_scorer(saved)
    assert hub.fetched == []


def test_a_damaged_encoder_is_refused_and_the_advice_works(saved):
    path = (downloads_of(saved)[0].fetch() / "model.safetensors").resolve()
    path.write_bytes(path.read_bytes()[:-1] + b"x")
    with pytest.raises(EmphasisError, match=r"fails its checksum\. Delete it") as refusal:
        load_scorer(saved)
    assert str(path) in str(refusal.value)
    path.unlink()
    assert len(load_scorer(saved).score([["Free", "coffee"]])[0]) == 2


def test_a_hub_that_refuses_gets_a_message(saved, hub):
    hub.refusing = True
    with pytest.raises(EmphasisError, match=f"Cannot download {NAME}.*Check the connection"):
        load_scorer(saved)


def test_members_share_their_encoder_and_keep_their_own_adapters(saved, tiny_recipe, tiny_examples, tmp_path):
    train(tiny_recipe("multilingual", f"encoder={NAME}", "seed=1", "epochs=2"), tiny_examples, tmp_path / "other")
    save_ensemble(["mine", "other"], tmp_path / "both")
    members, text = load_scorer("both").members, [["Free", "coffee"]]
    first, second = (dict(member.network.words.encoder.named_parameters()) for member in members)
    assert all((first[name] is second[name]) == ("lora" not in name) for name in first)
    assert [member.score(text) for member in members] == [load_scorer(name).score(text) for name in ("mine", "other")]
    assert downloads_of("both") == downloads_of("mine")
