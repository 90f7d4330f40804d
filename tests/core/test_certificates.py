"""Every download trusts the system's certificates, and names a refused one as the cause."""

import ssl
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import trustme
from huggingface_hub import constants

from emphasis_core import EmphasisError
from emphasis_core.corpus.splits import load_split
from emphasis_core.networks.repos import Repo
from emphasis_core.poster.photos.fetch import fetch


class _Greeting(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Length", "5")
        self.end_headers()
        self.wfile.write(b"hello")


@pytest.fixture
def site(monkeypatch):
    """The address of a loopback server, and the authority that signed its certificate."""
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), _Greeting) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"https://127.0.0.1:{server.server_port}", authority
        server.shutdown()


def photo(address):
    return fetch(address, agent="test", limit=100, seconds=30, trusted=address)


def test_a_refused_certificate_is_named_as_the_cause(site, monkeypatch, tmp_path):
    address, _ = site
    monkeypatch.delenv("EMPHASIS_DATA_DIR", raising=False)
    monkeypatch.setenv("EMPHASIS_CACHE_DIR", str(tmp_path))
    monkeypatch.setenv("EMPHASIS_DATA_URL", address)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(constants, "ENDPOINT", address)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", address + "/{repo_id}/resolve/{revision}/{filename}")
    monkeypatch.setattr("time.sleep", lambda _: None)
    for download in (lambda: photo(address), lambda: load_split("dev"), Repo("tiny/encoder").fetch):
        with pytest.raises(EmphasisError, match="certificate is not trusted") as refusal:
            download()
        assert "Check the" not in str(refusal.value)


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere, no variable names the system's certificates.")
def test_an_authority_that_the_system_trusts_is_trusted(site, monkeypatch):
    address, authority = site
    with authority.cert_pem.tempfile() as path:
        monkeypatch.setenv("SSL_CERT_FILE", path)
        assert photo(address).body == b"hello"
