"""Small browser-side parts, for what Streamlit's widgets cannot do. Their code is in static/."""

import base64
import secrets
from collections.abc import Callable, Mapping, Sequence
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from emphasis_core.emphasis.heatmap import HeatRow, heat_color
from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.reading.words import is_punctuation
from emphasis_core.ui.frame import static


def _mount(name: str, key: str, data: Any, on_pick: Callable[[Any], object] | None = None) -> None:
    # Registered on each use, since the registry belongs to the runtime and this module may outlive one.
    component = st.components.v2.component(
        f"emphasis_{name}", html='<div id="root">\n</div>', css=static("components.css"), js=static(f"{name}.js")
    )

    def picked() -> None:
        if on_pick and (value := st.session_state[key].get("pick")) is not None:
            on_pick(value)

    component(key=key, data=data, on_pick_change=picked)


def word_buttons(emphasis: Emphasis, row: HeatRow, on_toggle: Callable[[str, dict[int, bool]], object]) -> None:
    """The heatmap, each word a toggle. `on_toggle` gets the text that was showing and the words clicked in it."""
    words = [
        {
            "text": word,
            "value": f"{value:.2f}",
            "color": heat_color(value),
            "on": n in emphasis.selected,
            "fixed": is_punctuation(word),
        }
        for n, (word, value) in enumerate(zip(row.words, row.values, strict=True))
    ]
    _mount(
        "words",
        "words",
        {"text": emphasis.text, "words": words, "rtl": row.right_to_left},
        lambda pick: on_toggle(str(pick["text"]), {int(index): bool(on) for index, on in pick["changes"].items()}),
    )


def picture_buttons(
    key: str,
    pictures: Sequence[tuple[str, str]],
    on_pick: Callable[[int], object],
    *,
    chosen: int | None = None,
    wide: bool = False,
) -> None:
    """A grid of (label, data address) to choose from."""
    _mount(
        "pictures",
        key,
        {"pictures": list(pictures), "chosen": chosen, "wide": wide},
        lambda pick: on_pick(int(pick["index"])),
    )


def bridge(query: Mapping[str, str]) -> None:
    """Keep the address bar at this query without filling the history, and commit the text at each pause in typing."""
    _mount("bridge", "bridge", {"query": urlencode(query, safe=",")})


def deliver(data: bytes, name: str, media_type: str) -> None:
    """Have the browser save a file now.

    A download button holds the file of the run before its click, so an edit followed at once by a click
    would save the old poster. A plain button and this make the file in the run that has the edit.
    """
    content = base64.b64encode(data).decode()
    _mount("deliver", "deliver", {"id": secrets.token_hex(8), "name": name, "type": media_type, "content": content})
