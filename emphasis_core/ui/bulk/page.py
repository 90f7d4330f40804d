"""The Bulk page's layout. The button, the progress and the downloads share a bar that is always in view."""

from functools import partial
from importlib.resources import files
from typing import Any

import streamlit as st

from emphasis_core.bulk.table import Table
from emphasis_core.reading.document import PURPOSES
from emphasis_core.ui import tasks
from emphasis_core.ui.bulk.job import Request, Result, paint
from emphasis_core.ui.bulk.look import choose_design
from emphasis_core.ui.bulk.results import show_downloads, show_result
from emphasis_core.ui.bulk.source import show_source
from emphasis_core.ui.fetching import require_scorer
from emphasis_core.ui.frame import friendly_errors, scorer_menu, show_error, show_note
from emphasis_core.ui.studio.state import current_studio as restored_studio

_TASK, _REQUEST, _RESULT = "bulk", "bulk_request", "bulk_result"
_OUTPUTS = {"png": "ZIP of PNGs", "jpg": "ZIP of JPEGs", "svg": "ZIP of SVGs", "pdf": "One PDF, a page each"}


def show_bulk() -> None:
    st.html(f"<style>{files(__package__).joinpath('bulk.css').read_text(encoding='utf-8')}</style>")
    studio = restored_studio()
    with st.container(key="bulk"):
        st.subheader("A poster for every row", anchor=False)
        left, right = st.columns([3, 2], gap="large")
        posters, bar = st.container(), st.container(key="bulk_bar")
    with left:
        table = show_source()
    with right:
        design, options = choose_design(studio), _options()
    with bar:
        ready = False
        with st.container(), friendly_errors():
            ready = require_scorer(options["scorer"]) and getattr(studio, "restored", True)
        result = _show_bar(
            table, Request(table=table, design=design, **options) if table and design and ready else None
        )
    if result:
        with posters:
            show_result(result)


def _options() -> dict[str, Any]:
    """The fields of a Request but its table and design."""
    format = st.selectbox(
        "Download as", list(_OUTPUTS), format_func=_OUTPUTS.__getitem__, key="bulk_format", persist_state="session"
    )
    with st.expander("Reading and emphasis"):
        purpose = st.selectbox(
            "Purpose", PURPOSES, index=None, placeholder="Automatic", key="bulk_purpose", persist_state="session"
        )
        top = st.selectbox(
            "Words to emphasise (m)",
            range(1, 7),
            None,
            placeholder="Automatic",
            key="bulk_top",
            persist_state="session",
        )
        marks = st.checkbox(r"Read \*stars\* and \~tildes\~ as marks", True, key="bulk_marks", persist_state="session")
        scorer = scorer_menu(key="bulk_scorer")
    return {"format": format, "scorer": scorer, "top": top, "purpose": purpose, "marks": marks}


def _show_bar(table: Table | None, request: Request | None) -> Result | None:
    """`request` is None until a run has all that it needs. Returns the last result, which stays until the next."""
    with st.container():
        running = tasks.show_progress(_TASK)
        if not running:
            _show_ending(request)
    result: Result | None = st.session_state.get(_RESULT)
    current = result is not None and result.request == request
    if result and not current and not running:
        show_note("These downloads were made before your last change.")
    with st.container(horizontal=True, vertical_alignment="center", key="bulk_actions"):
        if not running and not current:
            count = f"{len(table.rows):,} poster{'s' * (len(table.rows) > 1)}" if table else "the posters"
            # The click may come with a change, so the run starts from this run's request and not from a callback's.
            if st.button(f"Make {count}", type="primary", disabled=request is None, key="bulk_make") and request:
                st.session_state[_REQUEST] = request
                tasks.start(_TASK, partial(paint, request), total=len(request.table.rows), label="Making the posters…")
                st.rerun()
        if result:
            show_downloads(result, main=current)
    return result


def _show_ending(request: Request | None) -> None:
    """A failure or a cancellation is shown for as long as nothing has changed."""
    if (task := tasks.current(_TASK)) is None:
        return
    if task.result:
        st.session_state[_RESULT] = task.result
    if task.result or st.session_state[_REQUEST] != request:
        tasks.discard(_TASK)
        del st.session_state[_REQUEST]
    elif task.error:
        show_error(task.error)
    else:
        show_note("Cancelled.")
