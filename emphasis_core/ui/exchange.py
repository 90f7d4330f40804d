"""Files on their way between a visitor's browser and their session. They travel over HTTP, beside the page's socket."""

import secrets
import threading
import weakref

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from emphasis_core.errors import EmphasisError

MOST_BYTES = 400_000_000
"""Of one visitor's files that wait at one time: enough for the largest poster with the largest brand."""
PRIVATE = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff", "Content-Encoding": "identity"}
_exchanges: "weakref.WeakValueDictionary[str, Exchange]" = weakref.WeakValueDictionary()


class Exchange:
    """It ends with its session. Only the browser that was told its `session` can reach it."""

    def __init__(self) -> None:
        self.session = secrets.token_hex(16)
        self.offered: dict[str, bytes] = {}
        """What the browser may fetch, by name."""
        self._arrived: dict[str, bytes] = {}
        self._lock = threading.Lock()
        _exchanges[self.session] = self

    def put(self, name: str, data: bytes) -> None:
        with self._lock:
            self._arrived[name] = data
            while sum(map(len, self._arrived.values())) > MOST_BYTES:
                del self._arrived[next(iter(self._arrived))]

    def take(self, name: str) -> bytes:
        with self._lock:
            if name not in self._arrived:
                raise EmphasisError(
                    "A file did not reach the server. Choose it again, and send large files one after another. "
                    "If that fails too, a proxy in between may be refusing it."
                )
            return self._arrived.pop(name)


async def exchange_file(request: Request) -> Response:
    """PUT hands a file to a session, and GET fetches one that it offers."""
    exchange, name = _exchanges.get(request.path_params["session"]), request.path_params["name"]
    if exchange is None:
        return Response(status_code=404)
    if request.method != "PUT":
        data = exchange.offered.get(name)
        return Response(data, 404 if data is None else 200, PRIVATE, "application/octet-stream")
    if (body := await body_of(request, MOST_BYTES)) is None:
        return Response(status_code=413)
    exchange.put(name, body)
    return Response(status_code=204)


async def body_of(request: Request, most_bytes: int) -> bytes | None:
    """None if it is too large, or the browser has gone."""
    body = bytearray()
    try:
        async for piece in request.stream():
            body += piece
            if len(body) > most_bytes:
                return None
    except ClientDisconnect:
        return None
    return bytes(body)
