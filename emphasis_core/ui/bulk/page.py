"""The Bulk page's layout. The button, the progress and the downloads share a bar that is always in view."""

from functools import partial
from importlib.resources import files

import streamlit as st

from emphasis_core.bulk.table import NoTextColumnError, Table
from emphasis_core.errors import EmphasisError
from emphasis_core.ui import tasks
from emphasis_core.ui.bulk import memory
from emphasis_core.ui.bulk.job import Merging, Request, Result, rows_in, run
from emphasis_core.ui.bulk.look import choose_design
from emphasis_core.ui.bulk.many import rows_are_own, show_merging, start_from_file, start_from_studio
from emphasis_core.ui.bulk.output import choose_output, choose_reading
from emphasis_core.ui.bulk.preview import show_preview
from emphasis_core.ui.bulk.results import show_download, show_result
from emphasis_core.ui.bulk.scratch import remove_stale_folders
from emphasis_core.ui.bulk.source import FILE, show_source
from emphasis_core.ui.fetching import require_scorer
from emphasis_core.ui.frame import friendly_errors, show_error, show_note, show_notice
from emphasis_core.ui.studio.keeper import restored_studio
from emphasis_core.ui.studio.state import Studio

_TASK, _ENDED_AT, _RESULT = "bulk", "run_ended_at", "run_result"
_MODE, _TO_MERGE, _MOVED = "bulk_mode", "table_to_merge", "table_moved"
_EACH, _MANY = "A poster for every row", "Make many from one text"
_MODES = {
    _EACH: "Each row of the table has a text of its own.",
    _MANY: "Certificates, tickets and labels: the rows fill one design.",
}


def show_bulk() -> None:
    st.html(f"<style>{files(__package__).joinpath('bulk.css').read_text(encoding='utf-8')}</style>")
    remove_stale_folders()
    studio = restored_studio()
    # A control that was drawn before the browser has said what it kept would send its default back over that.
    ready = memory.recall() and studio.restored
    with st.container(key="bulk_page"):
        if ready:
            _show_page(studio)
        else:
            st.skeleton(height=300)
    memory.remember(task=f"task_{_TASK}", result=_RESULT)


def _show_page(studio: Studio) -> None:
    _take_up_requests(studio)
    with st.container(key="bulk"):
        modes, captions = list(_MODES), list(_MODES.values())
        mode = st.radio(
            "What to make",
            modes,
            captions=captions,
            key=_MODE,
            horizontal=True,
            label_visibility="collapsed",
            persist_state="session",
        )
        with st.container():
            for message in memory.news():
                show_notice(message)
        left, right = st.columns([3, 2], gap="large")
        posters, bar = st.container(), st.container(key="bulk_bar")
    with left:
        source = show_merging(studio) if mode == _MANY else _show_table()
    with right:
        preview, refusal = st.container(), None
        design, output = None, {}
        try:
            design = choose_design(studio, many=mode == _MANY, from_list=mode == _MANY and rows_are_own())
        except EmphasisError as error:
            refusal = error
        try:
            with left.container(border=True):
                output = choose_output(design)
        except EmphasisError as error:
            refusal = refusal or error
        reading = choose_reading()
    with bar:
        request = None
        with st.container(), friendly_errors():
            if refusal:
                show_error(refusal)
            if require_scorer(reading["scorer"]) and source and output.get("design"):
                wanted = Request(source=source, **output, **reading)
                if isinstance(source, Merging):
                    with preview:
                        show_preview(wanted, source)
                request = wanted
        result = _show_bar(request.count if request else rows_in(source) if source else None, request)
    if result:
        with posters:
            show_result(result)


def _take_up_requests(studio: Studio) -> None:
    """Make many is opened from the studio, and by a table with no text column."""
    state = st.session_state
    if state.pop("make_many", False):
        state[_MODE] = _MANY
        start_from_studio(studio)
    if state.pop(_TO_MERGE, False):
        state[_MODE] = _MANY
        start_from_file()


def _show_table() -> Table | None:
    try:
        return show_source()
    except NoTextColumnError:
        # Only once for each file, or the visitor could never come back to replace it.
        if st.session_state.get(_MOVED) != (file := st.session_state[FILE].id):
            st.session_state.update({_MOVED: file, _TO_MERGE: True})
            st.rerun()
        show_notice(f"This table has no column called “text”. Choose “{_MANY}” to use it, or give another table.")
        return None


def _show_bar(total: int | None, request: Request | None) -> Result | None:
    """`request` is None until a run has all that it needs. Returns the last result, which stays until the next."""
    with st.container():
        running = tasks.show_progress(_TASK)
        if not running:
            _show_ending(request)
    result: Result | None = st.session_state.get(_RESULT)
    current = result is not None and result.request == request
    with st.container(horizontal=True, vertical_alignment="center", key="bulk_actions"):
        if not running and not current:
            count = f"{total:,} poster{'s' * (total > 1)}" if total else "the posters"
            # The click may come with a change, so the run starts from this run's request and not from a callback's.
            if st.button(f"Make {count}", type="primary", disabled=request is None, key="make") and request:
                st.session_state.pop(_ENDED_AT, None)
                tasks.start(_TASK, partial(run, request), total=request.count, label="Making the posters…")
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
