"""A loopback stand-in for Openverse. Its replies have the fields of the API's documented example."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from tests.poster.checks import sample_photo


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        self.server.requests.append((address.path, dict(parse_qsl(address.query))))
        route = self.server.routes.get(address.path, (404, {}, b'{"detail": "Not found."}'))
        if callable(route):
            route(self)
            return
        status, headers, body = route
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.routes = {
            "/photo.jpg": (200, {}, sample_photo("rocket.jpg")),
            "/v1/images/1/thumb/": (200, {}, sample_photo("rocket.jpg")),
        }
        self.answer({})

    def answer(self, *changes):
        """Reply to a search with one result for each set of changed fields."""
        result = {
            "id": "1",
            "title": "Launch <b>pad</b>",
            "indexed_on": "2024-01-01T00:00:00Z",
            "foreign_landing_url": "https://photos.example/1",
            "url": f"{self.origin}/photo.jpg",
            "creator": "Example Agency",
            "creator_url": None,
            "license": "cc0",
            "license_version": "1.0",
            "license_url": "https://creativecommons.org/publicdomain/zero/1.0/",
            "provider": "example",
            "source": "example",
            "category": "photograph",
            "filesize": None,
            "filetype": "jpg",
            "tags": [{"accuracy": None, "name": "rocket"}],
            "attribution": '"Launch pad" by Example Agency is marked with CC0 1.0.',
            "fields_matched": ["title"],
            "mature": False,
            "height": 4000,
            "width": 6000,
            "thumbnail": f"{self.origin}/v1/images/1/thumb/",
            "detail_url": f"{self.origin}/v1/images/1/",
            "related_url": f"{self.origin}/v1/images/1/related/",
        }
        page = {"result_count": len(changes), "page_count": 1, "page_size": 20, "page": 1}
        self.routes["/v1/images/"] = (
            200,
            {},
            json.dumps(page | {"results": [result | each for each in changes]}).encode(),
        )

    def handle_error(self, *_):
        """Clients hang up on purpose in these tests."""


@contextmanager
def running():
    with Server() as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()
