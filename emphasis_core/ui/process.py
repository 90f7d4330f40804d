"""Settings of the server's whole process, for which Streamlit has no option."""

import ctypes
import platform
from functools import lru_cache

from streamlit import net_util

_M_ARENA_MAX = -8


@lru_cache(maxsize=1)
def prepare_process() -> None:
    """`emphasis app` calls this before it listens. Under `streamlit run`, the app does as it starts."""
    # Streamlit would ask an outside service for this machine's address: to print it, and on a foreign Origin header.
    # Its only setting against that turns the check of origins off. pyproject.toml bounds Streamlit for this name.
    net_util.get_external_ip = lambda: None  # type: ignore[assignment]
    if platform.libc_ver()[0] == "glibc":
        # Each run has a new thread, and each of glibc's many arenas would keep a few canvases' worth of freed memory.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
