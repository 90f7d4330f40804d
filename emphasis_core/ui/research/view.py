"""A research page's view: what its controls are set to. The session keeps it, and the address shows it."""

import base64
import secrets
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote_plus, urlencode

import streamlit as st

from emphasis_core.ui.frame import show_notice

_SCRIPT = (Path(__file__).parent / "view.js").read_text(encoding="utf-8")
# Any text that a page accepts is shorter than this in an address. Servers refuse far longer ones.
_LONGEST_VALUE = 16_000


@dataclass
class View:
    """Values are strings, as in the address. One that is at its default is left out of the address."""

    page: str
    defaults: Mapping[str, str]
    values: dict[str, str] = field(default_factory=dict)
    turns: int = 0
    """Each increase scrolls the page to its top."""
    _file: dict[str, str] | None = None
    _replaced: Counter[str] = field(default_factory=Counter)

    def __getitem__(self, name: str) -> str:
        return self.values.get(name, self.defaults[name])

    def update(self, **values: str) -> None:
        self.values.update(values)

    def choice(self, name: str, options: Collection[str], default: str | None = None) -> str:
        """The value if it is one of the options. Any other came from a link, and is dropped with a notice."""
        if self[name] in options:
            return self[name]
        if self[name] != self.defaults[name]:
            show_notice(f"The link's setting “{name}” was left out, since {self[name][:40]!r} is not offered here.")
        self.values.pop(name, None)
        return self[name] if default is None else default

    def key(self, name: str, value: object) -> str:
        """The key for a widget that starts at `value`. If the present one shows another, this replaces the widget.

        Writing to the old widget's state is not enough: the browser misses that if the page reruns at once.
        """
        stem = f"{self.page}_{name}"
        if st.session_state.get(f"{stem}_{self._replaced[name]}", value) != value:
            self._replaced[name] += 1
        return f"{stem}_{self._replaced[name]}"

    def bound(self, name: str, value: object, *, key: str = "", resets: Collection[str] = ()) -> dict[str, Any]:
        """The arguments that make a widget write to `name`. A change puts those in `resets` back to their defaults."""
        key = self.key(key or name, value)

        def changed() -> None:
            chosen = st.session_state[key]
            self.values[name] = ",".join(chosen) if isinstance(chosen, list) else str(chosen)
            for each in resets:
                self.values.pop(each, None)

        return {"key": key, "on_change": changed}

    def menu(
        self, label: str, name: str, labels: Mapping[str, str], chosen: str, *, resets: Collection[str] = ()
    ) -> None:
        options, bound = list(labels), self.bound(name, chosen, resets=resets)
        st.selectbox(label, options, options.index(chosen), format_func=labels.__getitem__, **bound)

    def segments(
        self, label: str, name: str, labels: Mapping[str, str], *, key: str = "", resets: Collection[str] = ()
    ) -> None:
        bound = self.bound(name, self[name], key=key, resets=resets)
        st.segmented_control(label, labels, default=self[name], format_func=labels.__getitem__, required=True, **bound)

    @property
    def query(self) -> str:
        changed = {name: self[name] for name, default in self.defaults.items() if self[name] != default}
        fits = {name: len(quote_plus(value, errors="replace")) <= _LONGEST_VALUE for name, value in changed.items()}
        return urlencode({name: changed[name] for name in changed if fits[name]}, safe=",/", errors="replace")

    def deliver(self, name: str, media_type: str, content: bytes) -> None:
        """Have the browser save a file that this run made.

        Streamlit's download button would give the file of the run before, if the click is what ends an edit.
        """
        self._file = {"name": name, "type": media_type, "content": base64.b64encode(content).decode()}

    def show_in_address(self) -> None:
        """Call this last, once the values are checked."""
        component = st.components.v2.component("emphasis_view", js=_SCRIPT)
        with st.container(key="address"):
            # The script runs only when its data changes, and a click on the open page's tab empties the address.
            data = {"query": self.query, "turns": self.turns, "file": self._file, "run": secrets.token_hex(8)}
            component(key=f"{self.page}_address", data=data)
        self._file = None


def open_view(page: str, defaults: Mapping[str, str]) -> View:
    """The view as the visitor left it, or else as the address that opened the page gives it."""
    if f"{page}_view" not in st.session_state:
        given = {name: st.query_params[name] for name in defaults if name in st.query_params}
        st.session_state[f"{page}_view"] = View(page, defaults, given)
    return st.session_state[f"{page}_view"]
