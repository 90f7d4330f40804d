"""What one visitor has typed and chosen. Widgets show this and write to it, so a hidden widget loses nothing."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import streamlit as st

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import Design
from emphasis_core.saved.draft import Draft
from emphasis_core.saved.share_link import from_query, to_query
from emphasis_core.scorers import list_scorers
from emphasis_core.ui.frame import STUDIO, show_error, studio_query

EXAMPLE = "Fresh coffee and free books every Sunday"


@dataclass
class Studio:
    draft: Draft
    design: Design
    notices: list[str] = field(default_factory=list)
    """Shown once."""
    refused: dict[str, tuple[Any, str]] = field(default_factory=dict)
    """By control: the value that it was given and could not take, and why."""
    downloading: str = ""
    """The scorer whose download the visitor has asked for."""
    uploads: int = 0
    """Counts finished uploads. Each gets a fresh uploader, so that the last one's file is let go."""

    @property
    def query(self) -> dict[str, str]:
        return to_query(self.draft, self.design)

    def restyle(self, **changes: Any) -> None:
        self.design = replace(self.design, **changes)

    def redraft(self, **changes: Any) -> None:
        self.draft = replace(self.draft, **changes)

    def open(self, draft: Draft, design: Design) -> None:
        self.draft, self.design, self.refused = draft, design, {}
        if draft.scorer != Draft.scorer and draft.scorer not in (info.name for info in list_scorers()):
            self.notices.append(f"The scorer {draft.scorer!r} is not on this server, so the menu is back at “fast”.")
            self.redraft(scorer=Draft.scorer)


def current_studio() -> Studio:
    if STUDIO not in st.session_state:
        link = from_query(studio_query() or st.query_params.to_dict(), default_text=EXAMPLE)
        studio = st.session_state[STUDIO] = Studio(link.draft, link.design, list(link.problems))
        studio.open(link.draft, link.design)
    return st.session_state[STUDIO]


def control(
    studio: Studio,
    widget: Callable[..., Any],
    label: str,
    name: str,
    value: Any,
    apply: Callable[[Any], object],
    **options: Any,
) -> None:
    """Draw a widget that shows `value` and passes each change to `apply`. A refused value stays, with the reason."""
    key = f"studio_{name}"

    def changed() -> None:
        studio.refused.pop(name, None)
        try:
            apply(st.session_state[key])
        except EmphasisError as error:
            studio.refused[name] = st.session_state[key], str(error)

    shown, reason = studio.refused.get(name, (value, None))
    # Writing an equal value would still reach the browser, and undo what is being typed.
    if key not in st.session_state or st.session_state[key] != shown:
        st.session_state[key] = shown
    widget(label, key=key, on_change=changed, **options)
    if reason:
        show_error(reason)


def upload(studio: Studio, label: str, name: str, apply: Callable[[bytes], object], **options: Any) -> None:
    key = f"studio_{name}_{studio.uploads}"

    def received() -> None:
        if (file := st.session_state[key]) is None:
            return
        studio.refused.pop(name, None)
        studio.uploads += 1
        try:
            apply(file.getvalue())
        except EmphasisError as error:
            studio.refused[name] = None, str(error)

    st.file_uploader(label, key=key, on_change=received, **options)
    if name in studio.refused:
        show_error(studio.refused[name][1])
