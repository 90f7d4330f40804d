"""One server for all of the studio's tests, and a fresh browser profile for each visitor."""

import pytest

from tests.browser import chromium, serve
from tests.poster.openverse_server import running
from tests.studio.visitor import Visitor


@pytest.fixture(scope="session")
def openverse():
    with running() as server:
        yield server


@pytest.fixture(scope="session")
def hub_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("hub")


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def url(openverse, hub_cache):
    offline = {"HF_HUB_CACHE": str(hub_cache), "HF_HUB_OFFLINE": "1"}
    with serve(env={"EMPHASIS_OPENVERSE_URL": f"{openverse.origin}/v1/images/", **offline}) as url:
        yield url


@pytest.fixture
def arrive(browser, url):
    """A function that brings a new visitor. A test fails if any of their pages threw an error."""
    errors = []

    def come(*, phone=False, at=url):
        width, height = (390, 720) if phone else (1360, 900)
        context = browser.new_context(viewport={"width": width, "height": height}, has_touch=phone, is_mobile=phone)
        context.set_default_timeout(60_000)
        context.on("weberror", lambda thrown: errors.append(thrown.error.stack))
        return Visitor(context.new_page(), at)

    yield come
    for context in browser.contexts:
        context.close()
    assert errors == []
