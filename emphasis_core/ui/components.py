"""Mounts the studio's browser code, which is in static/studio/, with Streamlit's component API."""

from typing import Any

import streamlit as st

from emphasis_core.ui.frame import static
from emphasis_core.ui.site import code_path


def mount(part: str, data: Any = None) -> None:
    """`main.js` lists the parts. What one sends back is `st.session_state[f"studio_{part}"]["batch"]`."""
    # Registered on each use, since the registry belongs to the runtime and this module may outlive one.
    component = st.components.v2.component("emphasis_part", js=static("part.js"), isolate_styles=False)
    component(key=f"studio_{part}", data={"code": f"{code_path()}/main.js", "part": part, "value": data})
