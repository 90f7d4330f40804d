"""Streamlit's server, started on this app. Its other settings are in .streamlit/config.toml beside app.py."""

import runpy
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from emphasis_core.ui.exchange import exchange_file
from emphasis_core.ui.process import prepare_process
from emphasis_core.ui.site import CODE, SITE, code_path
from emphasis_core.ui.studio.shortcut import preview


def routes() -> list[BaseRoute]:
    """What the app serves beside Streamlit's own: the studio's browser code, and each visitor's files and preview."""
    return [
        Mount(_under_base(code_path()), StaticFiles(directory=CODE)),
        Route(_under_base("emphasis/files/{session}/{name}"), exchange_file, methods=["GET", "PUT"]),
        Route(_under_base("emphasis/preview/{session}"), preview, methods=["PUT"]),
    ]


def _under_base(path: str) -> str:
    return "/".join(("", *filter(None, st.get_option("server.baseUrlPath").split("/")), path))


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    """Streamlit opens no browser for an app that has routes of its own."""
    prepare_process()
    if not st.get_option("server.headless"):
        host = st.get_option("server.address")
        host = "localhost" if host in (None, "", "0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        scheme = "https" if st.get_option("server.sslCertFile") else "http"
        address = f"{scheme}://{host}:{st.get_option('server.port')}{_under_base('')}"
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    yield


def serve(host: str, port: int | None, *, open_browser: bool) -> None:
    prepare_process()
    arguments = ["run", str(SITE / "app.py"), "--server.address", host, "--browser.gatherUsageStats", "false"]
    if port is not None:
        arguments += ["--server.port", str(port)]
    if not open_browser:
        arguments += ["--server.headless", "true"]
    # As `python -m streamlit`, but in this process, which has been prepared.
    sys.argv = ["streamlit", *arguments]
    runpy.run_module("streamlit", run_name="__main__")
