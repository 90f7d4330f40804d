"""A model hub on loopback, with one tiny encoder and an empty cache. Set `name` or `folder` to serve another."""

import hashlib
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from huggingface_hub import constants

NAME, REVISION = "tiny/encoder", "1" * 40
ENCODER = Path(__file__).parent / "fixtures" / "models-v1" / "encoder"


class _Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self._answer()

    def do_GET(self):
        data = self._answer()
        self.server.fetched.append(self.path.rpartition("/")[2])
        self.server.flowing.wait(60)
        self.wfile.write(data)

    def _answer(self):
        self.server.requests += 1
        self.server.paths.append(self.path)
        path = self.server.folder / self.path.rpartition("/")[2]
        found = self.path.startswith(f"/{self.server.name}/resolve/") and path.is_file()
        data = path.read_bytes() if found else b""
        self.send_response(403 if self.server.refusing else 200 if found else 404)
        if not found and not self.server.mirror:
            self.send_header("X-Error-Code", "EntryNotFound")
        self.send_header("X-Repo-Commit", REVISION)
        self.send_header("ETag", hashlib.sha256(data).hexdigest())
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        return data

    def log_message(self, *_):
        pass


@contextmanager
def serve_hub(monkeypatch, cache):
    with ThreadingHTTPServer(("127.0.0.1", 0), _Hub) as server:
        server.fetched, server.requests, server.refusing = [], 0, False
        server.name, server.folder, server.paths = NAME, ENCODER, []
        # A mirror answers a plain 404, where the hub adds a header that names the error.
        server.mirror = False
        # Clear this to hold every download in mid-course.
        server.flowing = threading.Event()
        server.flowing.set()
        origin = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(constants, "ENDPOINT", origin)
        monkeypatch.setattr(
            constants, "HUGGINGFACE_CO_URL_TEMPLATE", origin + "/{repo_id}/resolve/{revision}/{filename}"
        )
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(cache))
        monkeypatch.setattr("huggingface_hub.hf_api.api.endpoint", origin)
        monkeypatch.setattr("transformers.utils.hub._hf_api", None, raising=False)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.flowing.set()
            server.shutdown()
