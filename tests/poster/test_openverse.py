import io
import re
import time

import pytest
from PIL import Image

from emphasis_core import EmphasisError, analyze
from emphasis_core.poster.photos import openverse
from emphasis_core.poster.photos.fetch import is_public
from emphasis_core.ui.studio.searching import query_for
from tests.poster.checks import opened
from tests.poster.openverse_server import running


@pytest.fixture
def server(monkeypatch):
    with running() as server:
        monkeypatch.setenv("EMPHASIS_OPENVERSE_URL", f"{server.origin}/v1/images/")
        monkeypatch.setattr(openverse, "_quiet_until", {})
        yield server


def test_a_search_sends_the_emphasised_words_and_gives_a_credited_photo(server):
    server.answer({}, {"license": "by"}, {"license": "pdm", "creator": None, "title": None}, {"thumbnail": None})
    found = openverse.search(query_for(analyze("The secret rocket & launch", choices={1: False, 2: True, 4: True})))
    sent = server.requests[0][1]
    assert (sent["q"], sent["license"]) == ("rocket launch", "cc0,pdm")
    assert sent.keys() == {"q", "license", "extension", "page_size"}
    assert [each.credit for each in found] == [
        "“Launch <b>pad</b>” by Example Agency, CC0, https://photos.example/1",
        "“Untitled” by an unknown creator, public domain, https://photos.example/1",
    ]
    assert opened(openverse.download(found[0])).size == (640, 427)


def test_the_adult_filter_stays_on_and_marked_results_are_dropped(server):
    marked = [{"mature": True}, {"mature": True, "slips_through": True}, {"unstable__sensitivity": ["sensitive_text"]}]
    server.answer(*marked, {"title": "Fine"})
    assert [each.credit[:6] for each in openverse.search("rocket")] == ["“Fine”"]
    assert server.adult_filter


def test_only_formats_that_have_thumbnails_and_that_the_app_reads_are_asked_for(server):
    server.answer(*({"url": f"{server.origin}/a.{kind}"} for kind in ("svg", "gif", "tif", "tiff", "JPG", "png")))
    assert [each.url[-3:] for each in openverse.search("rocket")] == ["JPG", "png"]
    for extension in server.requests[0][1]["extension"].split(","):
        Image.new("RGB", (40, 30)).save(file := io.BytesIO(), Image.registered_extensions()[f".{extension}"])
        server.routes["/a"] = (200, {}, file.getvalue())
        assert opened(openverse.download(openverse.Found(f"{server.origin}/a", "", b""))).size == (40, 30)


def test_wikimedia_gets_the_hosts_contact_and_none_is_invented(server, monkeypatch):
    found = openverse.Found(f"{server.origin}/wikimedia.jpg", "", b"")
    monkeypatch.delenv("EMPHASIS_CONTACT", raising=False)
    with pytest.raises(EmphasisError, match=r"error 403.*Wikimedia.*set EMPHASIS_CONTACT"):
        openverse.download(found)
    assert re.fullmatch(r"EmphasisStudio/[\d.]+", server.agents[-1])
    monkeypatch.setenv("EMPHASIS_CONTACT", " Café\r\nposters@example.org ")
    assert opened(openverse.download(found)).size == (640, 427)
    assert server.agents[-1].endswith(" (Caf%C3%A9 posters@example.org)")
    monkeypatch.setenv("EMPHASIS_CONTACT", "nobody")
    with pytest.raises(EmphasisError, match="although it was sent EMPHASIS_CONTACT"):
        openverse.download(found)


def test_an_empty_reply(server):
    server.answer()
    with pytest.raises(EmphasisError, match="no public-domain photo for “zzz”"):
        openverse.search("zzz")


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ((200, {}, b"<html>"), "could not be read"),
        ((200, {}, b'{"results": [1]}'), "could not be read"),
        ((403, {}, b""), "Openverse refuses this server"),
        ((503, {}, b""), "error 503"),
        ((200, {}, bytes(2_000_001)), "larger than 2 MB"),
        ((200, {"Content-Length": 500}, b"{"), "Cannot get"),
        ((302, {"Location": "/v1/images/"}, b""), "redirects too many times"),
    ],
    ids=range(7),
)
def test_a_bad_reply(server, reply, message):
    server.routes["/v1/images/"] = reply
    with pytest.raises(EmphasisError, match=message):
        openverse.search("rocket")


def test_429_is_obeyed(server):
    server.routes["/v1/images/"] = (429, {"Retry-After": 600}, b'{"detail": "Request was throttled."}')
    for _ in range(2):
        with pytest.raises(EmphasisError, match="Try again in 10 minutes"):
            openverse.search("rocket")
    assert len(server.requests) == 1


def test_being_offline(server):
    server.shutdown()
    server.server_close()
    with pytest.raises(EmphasisError, match="Check the internet connection"):
        openverse.search("rocket")


def endless(chunk, pause):
    def reply(handler):
        handler.send_response(200)
        handler.end_headers()
        for _ in range(200):
            handler.wfile.write(chunk)
            time.sleep(pause)

    return reply


def test_a_reply_that_drips_times_out(server, monkeypatch):
    monkeypatch.setattr(openverse, "SEARCH_SECONDS", 0.3)
    server.routes["/v1/images/"] = endless(b" ", 0.05)
    with pytest.raises(EmphasisError, match="No full answer came"):
        openverse.search("rocket")


def test_a_reply_of_no_stated_length_is_capped(server):
    server.routes["/v1/images/"] = endless(bytes(100_000), 0)
    with pytest.raises(EmphasisError, match="larger than 2 MB"):
        openverse.search("rocket")


@pytest.mark.parametrize(
    "address",
    ["http://127.0.0.1:{}/photo.jpg", "https://127.0.0.1:{}/photo.jpg", "https://localhost:{}/", "file:photo.jpg"],
)
@pytest.mark.parametrize("redirected", [False, True])
def test_only_public_https_addresses_are_fetched(server, address, redirected):
    with running() as private:
        target = address.format(private.server_port)
        server.routes["/moved"] = (302, {"Location": target}, b"")
        with pytest.raises(EmphasisError, match="not a public https address"):
            openverse.download(openverse.Found(f"{server.origin}/moved" if redirected else target, "", b""))
        assert private.requests == []


def test_which_addresses_count_as_public():
    """Only classified: nothing is contacted."""
    assert all(map(is_public, ["93.184.216.34", "2606:2800:220:1::1"]))
    assert not any(
        map(
            is_public, ["127.0.0.1", "::1", "::ffff:127.0.0.1", "64:ff9b::7f00:1", "192.0.2.1", "fe80::1%lo", "ff02::1"]
        )
    )
