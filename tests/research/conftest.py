import pytest

from tests.hub_server import serve_hub


@pytest.fixture
def with_data(tiny_data, monkeypatch):
    monkeypatch.setenv("EMPHASIS_DATA_DIR", str(tiny_data))


@pytest.fixture
def hub(monkeypatch, tmp_path):
    with serve_hub(monkeypatch, tmp_path / "hub") as server:
        yield server
