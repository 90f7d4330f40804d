"""Streamlit's server, started on this app. Its other settings are in .streamlit/config.toml beside app.py."""

import runpy
import sys

from emphasis_core.ui.process import prepare_process
from emphasis_core.ui.site import SITE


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
