"""Mounts the studio's browser code, which is in static/studio/, with Streamlit's component API."""

import base64
from functools import cache
from typing import Any

import streamlit as st

from emphasis_core.ui.frame import STATIC, static


def load_code() -> None:
    """Every run that mounts a part calls this too, before or after it."""
    _component("loader")(key="studio_code", data=_sources())


def mount(part: str, data: Any = None) -> None:
    """`main.js` lists the parts. What one sends back is `st.session_state[f"studio_{part}"]["batch"]`."""
    _component("part")(key=f"studio_{part}", data={"part": part, "value": data})


def as_text(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _component(name: str) -> Any:
    # Registered on each use, since the registry belongs to the runtime and this module may outlive one.
    return st.components.v2.component(f"emphasis_{name}", js=static(f"{name}.js"), isolate_styles=False)


@cache
def _sources() -> dict[str, str]:
    names = sorted(path.name for path in (STATIC / "studio").iterdir() if path.suffix in (".js", ".css"))
    return {name: static(f"studio/{name}") for name in names}
