"""What the parts of the Bulk page share: an upload that is kept, a menu, and a table of users' text."""

import html
import secrets
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Any, TypeVar, cast

import streamlit as st

from emphasis_core.errors import EmphasisError
from emphasis_core.ui.frame import show_note

T = TypeVar("T")


@dataclass
class Upload:
    name: str
    data: bytes = field(repr=False)
    id: str
    _last: tuple[Hashable, Any, EmphasisError | None] | None = None

    def read(self, reader: Callable[[], T], *, options: Hashable = None) -> T:
        """What `reader` gives or raises. It runs again only when the options change."""
        if self._last is None or self._last[0] != options:
            try:
                self._last = options, reader(), None
            except EmphasisError as error:
                self._last = options, None, error
        _, value, refusal = self._last
        if refusal:
            raise refusal.with_traceback(None)
        return cast(T, value)


def session_mark() -> str:
    """It tells this session from the one that the page had before."""
    return cast(str, st.session_state.setdefault("session_mark", secrets.token_hex(8)))


def component(name: str) -> Any:
    """One of the scripts beside this file."""
    script = files(__package__).joinpath(f"{name}.js").read_text(encoding="utf-8")
    return st.components.v2.component(f"emphasis_bulk_{name}", js=script, isolate_styles=False)


def kept_upload(label: str, key: str) -> Upload | None:
    """An upload that outlives a change of page. Any type is let in, so that its reader can say what is wrong."""

    # After a restart the browser would go on showing a file that the new session never got.
    widget = f"upload_{key}_{session_mark()}"

    def changed() -> None:
        file = st.session_state[widget]
        st.session_state[key] = file and Upload(file.name, file.getvalue(), file.file_id)

    def remove() -> None:
        st.session_state[key] = None

    shown = st.file_uploader(label, key=widget, on_change=changed)
    kept: Upload | None = st.session_state.get(key)
    if kept and not shown:
        with st.container(horizontal=True, vertical_alignment="center"):
            show_note(f"Using {kept.name}.")
            st.button("Remove", key=f"remove_{key}", type="tertiary", on_click=remove)
    return kept


def menu(label: str, present: Any, names: Mapping[Any, str], *, or_typed: str = "") -> Any:
    """Gives `present` until something is chosen. With `or_typed`, which is its help, it takes typed values too."""
    values = {name: value for value, name in names.items()}
    choice = st.selectbox(
        label,
        list(values),
        index=None,
        placeholder=names.get(present, present),
        accept_new_options=bool(or_typed),
        help=or_typed or None,
        key=f"bulk_{label}",
        persist_state="session",
    )
    return present if choice is None else values.get(choice, choice)


def show_grid(titles: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    def line(cells: Iterable[object], tag: str) -> str:
        return "<tr>" + "".join(f"<{tag} dir=auto>{html.escape(_short(cell))}</{tag}>" for cell in cells) + "</tr>"

    st.html(f'<table class="rows">{line(titles, "th")}{"".join(line(row, "td") for row in rows)}</table>')


def _short(cell: object) -> str:
    text = str(cell)
    return text if len(text) <= 400 else text[:400] + "…"
