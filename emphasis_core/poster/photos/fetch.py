"""Careful GET requests: public https addresses only, redirects included, with a deadline and a size cap."""

import http.client
import ipaddress
import socket
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import SplitResult, quote, urljoin, urlsplit

from emphasis_core.errors import EmphasisError
from emphasis_core.io.certificates import certificate_problem, secure_context

_MOST_REDIRECTS = 4
_TRANSLATED = ipaddress.ip_network("64:ff9b::/96")


@dataclass(frozen=True)
class Reply:
    status: int
    retry_after: str
    body: bytes


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address.partition("%")[0])
    if isinstance(ip, ipaddress.IPv6Address):
        # An IPv6 address may wrap an IPv4 one.
        ip = ip.ipv4_mapped or ip.sixtofour or (ipaddress.IPv4Address(ip.packed[-4:]) if ip in _TRANSLATED else ip)
    return ip.is_global and not ip.is_multicast and not getattr(ip, "is_site_local", False)


def fetch(url: str, *, agent: str, limit: int, seconds: float, trusted: str | None = None) -> Reply:
    """`agent` is the User-Agent.

    `trusted` is an address that the operator configured: its origin, and no other, may be private or plain http.
    """
    deadline = time.monotonic() + seconds
    for _ in range(_MOST_REDIRECTS + 1):
        try:
            parts = urlsplit(url)
            exempt = trusted is not None and parts[:2] == urlsplit(trusted)[:2]
            if not parts.hostname or not (exempt or (parts.scheme == "https" and parts.username is None)):
                raise _refused(url)
            reply, location = _get(parts, agent, limit, deadline, exempt)
        except (OSError, http.client.HTTPException, ValueError) as error:
            if isinstance(error, TimeoutError) or time.monotonic() >= deadline:
                raise EmphasisError(f"No full answer came within {seconds:g} seconds. Try again later.") from error
            cause = certificate_problem(error) or "Check the internet connection, or use a photo of your own."
            raise EmphasisError(f"Cannot get {url.partition('?')[0][:100]}. {cause}") from error
        if location is None:
            return reply
        url = urljoin(url, location)
    raise EmphasisError("The address redirects too many times. Choose another photo.")


def _get(parts: SplitResult, agent: str, limit: int, deadline: float, exempt: bool) -> tuple[Reply, str | None]:
    host, port = parts.hostname or "", parts.port or (443 if parts.scheme == "https" else 80)
    addresses = [str(entry[4][0]) for entry in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)]
    if not (exempt or all(map(is_public, addresses))):
        raise _refused(parts.geturl())
    connection = http.client.HTTPConnection(host, port)
    connection.default_port = 443 if parts.scheme == "https" else 80
    # Connect to the address that was checked: a second look-up could answer differently.
    raw = _connect(addresses, port, deadline)
    with raw, raw.dup() as handle:
        watchdog = threading.Timer(deadline - time.monotonic(), _cut, [handle])
        watchdog.start()
        try:
            secure = parts.scheme == "https"
            connection.sock = secure_context().wrap_socket(raw, server_hostname=host) if secure else raw
            target = quote((parts.path or "/") + (f"?{parts.query}" if parts.query else ""), safe="%/?=&+,:;@()!*'~$")
            connection.request("GET", target, headers={"User-Agent": agent, "Connection": "close"})
            with connection.getresponse() as response:
                moved = response.status in (301, 302, 303, 307, 308)
                body = b"" if moved or (response.length or 0) > limit else response.read(limit + 1)
                if not moved and len(body) + (response.length or 0) > limit:
                    raise EmphasisError(f"The file is larger than {limit / 1e6:g} MB. Choose another photo.")
                if time.monotonic() >= deadline or (response.length and not moved):
                    raise http.client.IncompleteRead(b"")
                reply = Reply(response.status, response.getheader("Retry-After", ""), body)
                return reply, response.getheader("Location") if moved else None
        finally:
            watchdog.cancel()
            connection.close()


def _connect(addresses: list[str], port: int, deadline: float) -> socket.socket:
    for address in addresses[:-1]:
        with suppress(OSError):
            connected = socket.create_connection((address, port), min(3.0, max(0.01, deadline - time.monotonic())))
            connected.settimeout(None)
            return connected
    return socket.create_connection((addresses[-1], port), max(0.01, deadline - time.monotonic()))


def _cut(handle: socket.socket) -> None:
    with suppress(OSError):
        handle.shutdown(socket.SHUT_RDWR)


def _refused(url: str) -> EmphasisError:
    return EmphasisError(f"{url[:100]} is not a public https address, so it was not fetched. Choose another photo.")
