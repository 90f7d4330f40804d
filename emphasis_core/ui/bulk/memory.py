"""The page's table and settings outlive a reload and a restart of the server, in the tab's own storage."""

import base64
from contextlib import suppress
from typing import Any

import streamlit as st

from emphasis_core.ui.bulk.widgets import Upload, component, session_mark

KEPT_BYTES = 600_000
"""A larger file is remembered only by its name."""
_PREFIX, _RESTORED, _NEWS = "bulk_", "memory_restored", "memory_news"
_UPLOADS = ("bulk_file", "bulk_design")


def recall() -> bool:
    """Call this before any control is drawn. Returns whether the browser has said what it kept."""
    kept = st.session_state.get("memory", {}).get("kept")
    if _RESTORED not in st.session_state and kept and kept.get("session") == session_mark():
        st.session_state[_RESTORED] = True
        with suppress(KeyError, TypeError, ValueError, AttributeError):
            st.session_state[_NEWS] = _restore(kept["snapshot"])
    return _RESTORED in st.session_state


def news() -> list[str]:
    """What could not be brought back, for as long as that matters."""
    pairs = st.session_state.get(_NEWS, {}).items()
    waiting = st.session_state[_NEWS] = {key: message for key, message in pairs if not st.session_state.get(key)}
    return list(waiting.values())


def remember(*, task: str, result: str) -> None:
    """Call this after every control is drawn. `task` and `result` are the session's keys of a run and its result."""
    snapshot = None
    if _RESTORED in st.session_state:
        state = {str(key): value for key, value in st.session_state.items() if str(key).startswith(_PREFIX)}
        snapshot = {
            "settings": {key: value for key, value in state.items() if isinstance(value, str | int)},
            "uploads": {key: _packed(upload) for key in _UPLOADS if (upload := state.get(key))},
            "run": task if st.session_state.get(task) or st.session_state.get(result) else None,
        }
    with st.container(key="hidden_memory"):
        data = {"session": session_mark(), "snapshot": snapshot}
        component("memory")(key="memory", data=data, on_kept_change=lambda: None)


def _packed(upload: Upload) -> list[str | None]:
    return [upload.name, base64.b64encode(upload.data).decode() if len(upload.data) <= KEPT_BYTES else None, upload.id]


def _restore(snapshot: dict[str, Any]) -> dict[str, str]:
    """Returns messages, each by the session's key whose value puts an end to it."""
    messages, cause = {}, "The page was reloaded, or its server was restarted"
    for key, value in snapshot["settings"].items():
        if key.startswith(_PREFIX) and key not in _UPLOADS and isinstance(value, str | int):
            st.session_state[key] = value
    for key in set(_UPLOADS).intersection(snapshot["uploads"]):
        name, content, id = snapshot["uploads"][key]
        if content is None:
            messages[key] = f"{cause}, and {name} is too large to be kept. Choose it again."
        else:
            st.session_state[key] = Upload(str(name), base64.b64decode(content), str(id))
    if snapshot["run"]:
        messages[snapshot["run"]] = f"{cause}. The settings are back, but the posters must be made again."
    return messages
