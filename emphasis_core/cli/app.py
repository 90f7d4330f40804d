"""`emphasis app`: start the web app."""

import argparse
import socket
from typing import Any

from emphasis_core.errors import EmphasisError

_FIRST_PORT = 8501


def register(commands: Any) -> None:
    parser = commands.add_parser("app", help="start the web app (the default)")
    parser.add_argument("--port", type=int, help=f"default: the first free one from {_FIRST_PORT}")
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    _check_address(options.host, options.port or 0)
    from emphasis_core.ui.server import serve

    serve(options.host, options.port, open_browser=not options.no_browser)


def _check_address(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except (OSError, OverflowError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", None) or error).split(" (while")[0]
        raise EmphasisError(
            f"Cannot listen on {host}{f', port {port}' if port else ''}: {cause}. Choose another --host or --port."
        ) from error
