"""The Bulk page's layout. The button, the progress and the downloads share a bar that is always in view."""

from functools import partial
from importlib.resources import files
from typing import Any

import streamlit as st

from emphasis_core.bulk.table import Table
from emphasis_core.errors import EmphasisError
from emphasis_core.poster.sizes import find_size
from emphasis_core.reading.document import PURPOSES
from emphasis_core.ui import tasks
from emphasis_core.ui.bulk.job import Request, Result, run
from emphasis_core.ui.bulk.look import choose_design
from emphasis_core.ui.bulk.results import show_download, show_result
from emphasis_core.ui.bulk.source import show_source
from emphasis_core.ui.bulk.widgets import menu
from emphasis_core.ui.fetching import require_scorer
from emphasis_core.ui.frame import friendly_errors, scorer_menu, show_error, show_note
from emphasis_core.ui.studio.keeper import restored_studio

_TASK, _ENDED_AT, _RESULT = "bulk", "bulk_ended_at", "bulk_result"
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
        design, refusal = None, None
        try:
            design = choose_design(studio)
        except EmphasisError as error:
            refusal = error
        options = _options(on_paper=bool(design and find_size(design.size).paper_mm))
    with bar:
        ready = False
        with st.container(), friendly_errors():
            if refusal:
                show_error(refusal)
            ready = require_scorer(options["scorer"])
        request = Request(table=table, design=design, **options) if table and design and ready else None
        result = _show_bar(table, request)
    if result:
        with posters:
            show_result(result)


def _options(*, on_paper: bool) -> dict[str, Any]:
    """The fields of a Request but its table and design."""
    format = menu("Download as", "pdf" if on_paper else "png", _OUTPUTS)
    with st.expander("Reading and emphasis"):
        purpose = menu("Purpose", None, {None: "Automatic"} | {name: name for name in PURPOSES})
        top = menu("Words to emphasise (m)", None, {None: "Automatic"} | {top: str(top) for top in range(1, 7)})
        marks = st.checkbox("Read stars and tildes as marks", True, key="bulk_marks", persist_state="session")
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
    with st.container(horizontal=True, vertical_alignment="center", key="bulk_actions"):
        if not running and not current:
            count = f"{len(table.rows):,} poster{'s' * (len(table.rows) > 1)}" if table else "the posters"
            # The click may come with a change, so the run starts from this run's request and not from a callback's.
            if st.button(f"Make {count}", type="primary", disabled=request is None, key="bulk_make") and request:
                st.session_state.pop(_ENDED_AT, None)
                tasks.start(_TASK, partial(run, request), total=len(request.table.rows), label="Making the posters…")
                st.rerun()
        if result:
            show_download(result, current=current)
    return result


def _show_ending(request: Request | None) -> None:
    """A failure or a cancellation is shown until the next change. Changes made during the run do not hide it."""
    if (task := tasks.current(_TASK)) is None:
        return
    if task.result:
        st.session_state[_RESULT] = task.result
    if task.result or st.session_state.setdefault(_ENDED_AT, request) != request:
        tasks.discard(_TASK)
        st.session_state.pop(_ENDED_AT, None)
    elif task.error:
        show_error(task.error)
    else:
        show_note("Cancelled.")
