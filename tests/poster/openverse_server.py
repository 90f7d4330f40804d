"""A loopback stand-in for Openverse. Its replies have the fields of the API's documented example.

Its filters work as the service's do, and `/wikimedia.jpg` follows Wikimedia's User-Agent policy.
"""

import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from tests.poster.checks import sample_photo


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        self.server.requests.append((address.path, dict(parse_qsl(address.query))))
        self.server.agents.append(self.headers["User-Agent"])
        route = self.server.routes.get(address.path, (404, {}, b'{"detail": "Not found."}'))
        # A function either gives the reply, or writes it and gives None.
        if callable(route) and (route := route(self)) is None:
            return
        status, headers, body = route
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def wikimedia(handler):
    if re.search(r"\(.*(\w@\w|https?://).*\)", handler.headers["User-Agent"]):
        return 200, {}, sample_photo("rocket.jpg")
    return 403, {}, b"Please set a user-agent and respect our robot policy."


class Server(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.requests, self.agents = [], []
        self.routes = {
            "/photo.jpg": (200, {}, sample_photo("rocket.jpg")),
            "/wikimedia.jpg": wikimedia,
            "/v1/images/1/thumb/": (200, {}, sample_photo("rocket.jpg")),
        }
        self.answer({})

    def answer(self, *changes):
        """Reply to a search with one result for each set of changed fields.

        A result with `slips_through` passes the adult filter, as one does that was marked since the index was built.
        """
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
        self.results = [result | each for each in changes]
        self.routes["/v1/images/"] = self._search

    def _search(self, handler):
        query = dict(parse_qsl(urlsplit(handler.path).query))
        # The service tests the parameter's text for truth, so "false" turns the filter off.
        self.adult_filter = not query.get("mature")
        results = [
            each
            for each in self.results
            if not (self.adult_filter and each["mature"] and not each.get("slips_through"))
            and ("extension" not in query or each["url"].rpartition(".")[2].lower() in query["extension"].split(","))
        ]
        page = {"result_count": len(results), "page_count": 1, "page_size": 20, "page": 1}
        return 200, {}, json.dumps(page | {"results": results}).encode()

    def handle_error(self, *_):
        """Clients hang up on purpose in these tests."""


@contextmanager
def running():
    with Server() as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()
