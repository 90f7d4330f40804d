"""What each kind of scorer downloads, and what counts as being on disk."""

import json
import shutil
import threading

import pytest
import safetensors.torch
import torch
from filelock import FileLock

from emphasis_core.corpus.splits import Split
from emphasis_core.networks.hub import load_pretrained
from emphasis_core.networks.repos import Repo
from emphasis_core.scorers import list_scorers, load_scorer
from emphasis_core.scorers.downloads import downloads_of, missing_downloads
from emphasis_core.training.ensembles import save_ensemble
from tests.data_server import serve_data
from tests.hub_server import ENCODER, NAME, serve_hub

HEAD = f"attention:{NAME}:1:1"


@pytest.fixture
def hub(monkeypatch, tmp_path):
    with serve_hub(monkeypatch, tmp_path / "hub") as server:
        server.folder = shutil.copytree(ENCODER, tmp_path / "served")
        yield server


def take_weights(hub):
    weights = safetensors.torch.load((hub.folder / "model.safetensors").read_bytes())
    (hub.folder / "model.safetensors").unlink()
    return weights


def began_a_conversion(hub):
    """transformers converts on a thread of its own, and begins by asking the hub's API about the repo."""
    for thread in threading.enumerate():
        if "conversion" in thread.name:
            thread.join(60)
    return f"/api/models/{NAME}" in hub.paths


def test_every_built_in_scorer_states_its_size_without_the_network(hub, monkeypatch, tmp_path):
    with serve_data(monkeypatch, tmp_path) as site:
        sizes = {info.name: info.label.split(" · ")[2] for info in list_scorers()}
    assert sizes == {
        "fast": "no download",
        "best": "3.4 GB download",
        "multilingual": "1.1 GB download",
        "attention": "268 MB download",
        "attention-ensemble": "2.9 GB download",
        "tfidf": "2 MB download",
        "word-count": "2 MB download",
        "random": "no download",
    }
    assert (hub.requests, site.requests) == (0, [])


def test_an_ensemble_needs_what_its_members_need(hub, monkeypatch, tmp_path):
    with serve_data(monkeypatch, tmp_path):
        save_ensemble([HEAD, "tfidf", "fast"], tmp_path / "mixed")
        assert downloads_of(tmp_path / "mixed") == [Repo(NAME), Split("train")]


@pytest.mark.parametrize("first_use", [lambda: Repo(NAME).fetch(), lambda: load_pretrained(NAME)], ids=["page", "load"])
def test_a_repo_with_only_pytorch_weights_is_fetched_once_and_never_converted(hub, first_use):
    torch.save(take_weights(hub), hub.folder / "pytorch_model.bin")
    assert missing_downloads(HEAD) == [Repo(NAME)]
    assert Repo(NAME).ask_size() == (hub.folder / "pytorch_model.bin").stat().st_size
    first_use()
    assert not began_a_conversion(hub)
    assert hub.fetched.count("pytorch_model.bin") == 1
    assert missing_downloads(HEAD) == []
    hub.requests = 0
    assert load_pretrained(NAME).model.config.model_type == "bert"
    assert hub.requests == 0


def test_the_stand_in_sees_the_conversion_that_transformers_starts_by_default(hub, monkeypatch):
    torch.save(take_weights(hub), hub.folder / "pytorch_model.bin")
    monkeypatch.delenv("DISABLE_SAFETENSORS_CONVERSION")
    load_pretrained(NAME)
    assert began_a_conversion(hub)


def test_a_model_in_shards_is_on_disk_only_with_all_of_them(hub):
    weights = take_weights(hub)
    shards = {name: f"part-{number % 2}.safetensors" for number, name in enumerate(weights)}
    for shard in set(shards.values()):
        safetensors.torch.save_file(
            {name: weights[name] for name in weights if shards[name] == shard}, hub.folder / shard
        )
    (hub.folder / "model.safetensors.index.json").write_text(json.dumps({"metadata": {}, "weight_map": shards}))
    counts = []
    (Repo(NAME).fetch(counts.append) / "part-1.safetensors").unlink()
    assert counts[-1] == sum(path.stat().st_size for path in hub.folder.glob("part-*"))
    assert not Repo(NAME).on_disk()
    Repo(NAME).fetch()
    assert len(load_scorer(HEAD, device="cpu").score([["Free", "coffee"]])[0]) == 2


def test_a_mirror_that_answers_a_plain_404_for_optional_files_serves_a_model(hub):
    hub.mirror = True
    assert (Repo(NAME).fetch() / "model.safetensors").read_bytes() == (ENCODER / "model.safetensors").read_bytes()


def test_weights_without_a_tokenizer_are_not_a_model_on_disk(hub):
    (Repo(NAME).fetch() / "tokenizer.json").unlink()
    assert missing_downloads(HEAD) == [Repo(NAME)]
    assert Repo(NAME, size=10**9).missing_bytes() < 10**8


def test_what_a_killed_download_left_is_removed_and_a_running_ones_file_is_not(hub, tmp_path):
    blobs = Repo(NAME).fetch().parents[1] / "blobs"
    killed, running = blobs / "aaaa.01234567.incomplete", blobs / "bbbb.01234567.incomplete"
    killed.touch()
    running.touch()
    with FileLock(tmp_path / "hub" / ".locks" / blobs.parent.name / "bbbb.lock"):
        Repo(NAME).fetch()
    assert list(blobs.glob("*.incomplete")) == [running]
