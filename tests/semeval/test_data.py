import hashlib
from pathlib import Path

import pytest

from emphasis_core.corpus.splits import SPLITS, is_at_hand, load_split
from emphasis_core.errors import EmphasisError
from tests.data_server import BODY, serve_data


@pytest.fixture
def site(monkeypatch, tmp_path):
    with serve_data(monkeypatch, tmp_path) as site:
        yield site


def test_downloads_once(site, tiny_examples):
    assert not is_at_hand("dev")
    assert load_split("dev") == load_split("dev") == tiny_examples
    assert site.requests == ["/train_dev_data/dev.txt"]
    assert is_at_hand("dev")


@pytest.mark.parametrize(("fault", "message"), [("missing", "404"), ("cut", "cut off at 100"), ("corrupt", "checksum")])
def test_a_bad_download_leaves_nothing_and_can_be_retried(site, tmp_path, fault, message):
    site.fault = fault
    with pytest.raises(EmphasisError, match=f"{message}.*EMPHASIS_DATA_DIR"):
        load_split("train")
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]
    site.fault = None
    assert len(load_split("train")) == 90


def test_a_damaged_cache_is_fetched_again(site, tmp_path):
    load_split("dev")
    (cached,) = tmp_path.rglob("dev.txt")
    cached.write_bytes(BODY[:500])
    assert len(load_split("dev")) == 90
    assert cached.read_bytes() == BODY


def test_a_local_copy_is_used_and_never_replaced_by_a_download(site, tmp_path, monkeypatch):
    (tmp_path / "train_dev_data").mkdir()
    (tmp_path / "train_dev_data" / "dev.txt").write_bytes(BODY)
    monkeypatch.setenv("EMPHASIS_DATA_DIR", str(tmp_path))
    assert len(load_split("dev")) == 90
    with pytest.raises(EmphasisError, match=r"has no train\.txt"):
        load_split("train")
    assert site.requests == []


def test_the_pinned_checksums_are_those_of_the_tasks_files(data_dir):
    for path, checksum in SPLITS.values():
        assert hashlib.sha256((data_dir / Path(path).name).read_bytes()).hexdigest() == checksum
