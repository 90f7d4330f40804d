"""Streamlit's server, started on this app. Its other settings are in .streamlit/config.toml beside app.py."""

from streamlit.web.cli import main

from emphasis_core.ui.process import prepare_process
from emphasis_core.ui.site import SITE


def serve(host: str, port: int | None, *, open_browser: bool) -> None:
    prepare_process()
    arguments = ["run", str(SITE / "app.py"), "--server.address", host, "--browser.gatherUsageStats", "false"]
    if port is not None:
        arguments += ["--server.port", str(port)]
    if not open_browser:
        arguments += ["--server.headless", "true"]
    main(arguments, prog_name="streamlit", standalone_mode=False)
