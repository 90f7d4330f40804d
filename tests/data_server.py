"""A loopback stand-in for the organisers' site, which serves the model-written corpus."""

import hashlib
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

from emphasis_core.corpus import splits as data
from tests.tiny import corpus_text

BODY = corpus_text().encode()


@contextmanager
def serve_data(monkeypatch, cache):
    """Set `fault` on the result to `missing`, `cut` or `corrupt`; `requests` lists the paths asked for."""
    site = SimpleNamespace(fault=None, requests=[])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            site.requests.append(self.path)
            self.send_response(404 if site.fault == "missing" else 200)
            self.send_header("Content-Length", str(len(BODY)))
            self.end_headers()
            self.wfile.write({"cut": BODY[:100], "corrupt": BODY.upper()}.get(site.fault, BODY))

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.delenv("EMPHASIS_DATA_DIR", raising=False)
        monkeypatch.setenv("EMPHASIS_CACHE_DIR", str(cache))
        monkeypatch.setenv("EMPHASIS_DATA_URL", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        for split, (path, _) in data.SPLITS.items():
            monkeypatch.setitem(data.SPLITS, split, (path, hashlib.sha256(BODY).hexdigest()))
        try:
            yield site
        finally:
            server.shutdown()
