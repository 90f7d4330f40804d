"""Streamlit's server, started on this app. Its other settings are in .streamlit/config.toml beside app.py."""

from streamlit import net_util
from streamlit.web.cli import main

from emphasis_core.site import SITE


def serve(host: str, port: int | None, *, open_browser: bool) -> None:
    # Streamlit would ask an outside service for this machine's address: to print it, and on a foreign Origin header.
    net_util.get_external_ip = lambda: None  # type: ignore[assignment]
    arguments = ["run", str(SITE / "app.py"), "--server.address", host, "--browser.gatherUsageStats", "false"]
    if port is not None:
        arguments += ["--server.port", str(port)]
    if not open_browser:
        arguments += ["--server.headless", "true"]
    main(arguments, prog_name="streamlit", standalone_mode=False)
